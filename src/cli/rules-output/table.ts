const WIDTH = 100;
/** A supply from a table can have hundreds. --json has them all. */
const [MOST_KINDS, FIRST_KINDS] = [24, 4];

function wrapped(text: string, width: number): string[] {
  const lines: string[] = [];
  for (const word of text.split(' ')) {
    const last = lines.at(-1);
    if (last !== undefined && last.length + word.length < width) lines[lines.length - 1] = `${last} ${word}`;
    else lines.push(word);
  }
  return lines;
}

/** Indented lines in aligned columns, of which the last wraps. An empty row is a blank line; an empty column goes. */
export function table(rows: readonly (readonly string[])[], rightAligned: readonly number[] = []): string[] {
  const last = rows.reduce((most, row) => Math.max(most, row.length - 1), 0);
  const widths = Array.from({ length: last }, (_, at) =>
    rows.reduce((most, row) => Math.max(most, row[at]?.length ?? 0), 0),
  );
  return rows.flatMap((row) => {
    const cells = widths.map((width, at) => (row[at] ?? '')[rightAligned.includes(at) ? 'padStart' : 'padEnd'](width));
    const lead = ['', ...cells.filter(Boolean), ''].join('  ');
    const lines = wrapped(row[last] ?? '', Math.max(40, WIDTH - lead.length));
    return lines.map((line, index) => ((index === 0 ? lead : ' '.repeat(lead.length)) + line).trimEnd());
  });
}

/** "3 a, 2 b", without the kinds of which there are none. */
export function countsInWords(counts: Readonly<Record<string, number>>): string {
  const present = Object.entries(counts).flatMap(([kind, count]) => (count > 0 ? amountInWords(count, kind) : []));
  if (present.length <= MOST_KINDS) return present.join(', ') || 'nothing';
  return `${present.slice(0, FIRST_KINDS).join(', ')} and ${present.length - FIRST_KINDS} more kinds`;
}

/** A kind that is itself a number is set off from its count. */
export const amountInWords = (count: number, kind: string): string => `${count} ${/^\d/.test(kind) ? '× ' : ''}${kind}`;
