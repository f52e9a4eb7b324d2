import { library } from '#lazy-import';
import { pluralForms } from './lint.ts';
import { CHANGED, CHANGED_NOTE, CREDIT, escapeNote, NOTE, SOURCE_NOTE, SOURCES, UNUSED } from './read-file.ts';
import type { Worksheet } from './rows.ts';

type Notes = readonly (string | false | undefined)[];

/** A no-break space is spelt out, since it looks like any other. */
const quoted = (text: string): string =>
  library('yaml')
    .stringify(text, { defaultStringType: 'QUOTE_DOUBLE', doubleQuotedAsJSON: true, lineWidth: 0 })
    .trimEnd()
    .replaceAll('\u00a0', '\\_');
// Older YAML readers take a bare no, on or 1 for something other than text.
const keyOf = (name: string): string =>
  /^[a-z_][\w.-]*$/i.test(name) && !/^(y|n|yes|no|on|off|true|false|null)$/i.test(name) ? name : quoted(name);

/** What a translator needs to know in any kind of file. */
export const adviceFor = (language: string): string[] => [
  'Keep each {placeholder}, :icon:, **bold** and *italic* mark, wherever your sentence needs it.',
  `Any {number} can become {number, plural, ${pluralForms(language)
    .map((form) => `${form} {# …}`)
    .join(' ')}}.`,
  'A name can list its forms, as in "Name {gen: …, gender: f}". A sentence asks for one as {name.gen}.',
];

const guide = (title: string, language: string): string[] => [
  `${escapeNote(title)}: a translation for kitpress.`,
  'Type each translation between its quotes. Write a quote inside one as \\" or use your language\'s own.',
  ...adviceFor(language),
  'Lines that start with "#." are rewritten by "kitpress translate". Your own "#" comments are kept.',
];

/** The text of a translator's YAML file. */
export function formatTranslation({ language, title, rows, groupComments, closingComments = [] }: Worksheet): string {
  const groups = new Map(Object.entries(groupComments ?? {}));
  const takeComments = (group: string): readonly string[] => {
    const comments = groups.get(group) ?? [];
    groups.delete(group);
    return comments;
  };
  const lines = [
    ...takeComments(''),
    ...guide(title, language).map((line) => `${NOTE} ${line}`),
    `${keyOf(language)}:`,
  ];
  let open: readonly string[] = [];

  function add(names: readonly string[], text: string, notes: Notes = []): void {
    const indented = (depth: number, all: Notes): string[] =>
      all.filter(Boolean).map((line) => '  '.repeat(depth + 1) + String(line));
    const parents = names.slice(0, -1);
    const shared = parents.findIndex((name, depth) => open[depth] !== name);
    for (let depth = shared < 0 ? parents.length : shared; depth < parents.length; depth++) {
      lines.push(
        ...(depth === 0 ? [''] : []),
        ...indented(depth, [...takeComments(names.slice(0, depth + 1).join('.')), `${keyOf(names[depth]!)}:`]),
      );
    }
    open = parents;
    lines.push(...indented(parents.length, [...notes, `${keyOf(names.at(-1)!)}: ${quoted(text)}`]));
  }

  const taken = new Set<string>();
  const sources: [string, string][] = [];
  const changes: [string, string, string][] = [];
  for (const row of rows) {
    const { key, translation, where, example, status } = row;
    const comments = (row.comments ?? [])
      .flatMap((comment) => comment.split(/[\n\r]/))
      .map((comment) => (comment.startsWith('#') ? comment : `# ${comment}`));
    if (key === CREDIT) {
      add(key.split('.'), translation, [...comments, `${NOTE} ${escapeNote(where)}`]);
      continue;
    }
    const unused = status === 'unused';
    const source = escapeNote(row.source);
    const was = row.was !== undefined && (unused || status === 'changed') && escapeNote(row.was);
    let name = key;
    while (unused && taken.has(name)) name += '~';
    const names = unused ? [UNUSED, name] : (row.steps ?? key.split('.'));
    add(names, translation, [
      unused &&
        taken.size === 0 &&
        `${NOTE} The game no longer has these strings. They return to their place if it does again.`,
      ...comments,
      where && `${NOTE} where: ${escapeNote(where)}`,
      example && `${NOTE} for example: ${escapeNote(example)}`,
      was && `${CHANGED_NOTE} ${was}`,
      source && `${SOURCE_NOTE} ${source}`,
    ]);
    if (unused) taken.add(name);
    if (source) sources.push([names.join('.'), source]);
    if (was) changes.push([names.join('.'), was, translation]);
  }

  const heading = `${NOTE} From here on is kitpress's record of what was translated, for tools that drop comments. Leave it as it is.`;
  for (const [index, [key, source]] of sources.entries()) add([SOURCES, key], source, [index === 0 && heading]);
  for (const [key, was, translation] of changes) {
    add([CHANGED, key, 'was'], was);
    add([CHANGED, key, 'translation'], translation);
  }
  return [...lines, ...[...groups.values()].flat(), ...closingComments, ''].join('\n');
}
