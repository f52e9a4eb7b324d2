// What copying from a chat or a web page, or a slip of the hand, leaves in a data file.
import type { Problem } from '../core/diagnostics/report.ts';
import type { Source } from '../core/diagnostics/source.ts';

const OPENING_FENCE = /^\s*```\w*[ \t]*\n/;
const CLOSING_FENCE = /\n```\s*$/;

/** These characters break a YAML parser, whose own message would not name them. */
const SLIPS: [RegExp, message: string, hint: string][] = [
  [/^ *\t/m, 'this line is indented with a tab', 'indent with spaces'],
  [/^ *(?:"[^"\n]*"|[\w.-]+):"/m, 'a colon needs a space after it', 'type a space before the quote'],
  [
    /^ *(?:-|(?:- )?[^\s:"']+:)?\u00a0/m,
    'a no-break space stands where YAML needs a plain one',
    'delete it, and type a space',
  ],
  [
    /^ *(?:"[^"\n]*"|[\w.-]+): +"[^"\n]*[“”](?= *$)/m,
    'the closing quote is a curly one',
    'type a straight " in its place',
  ],
  [
    /^ *(?:"[^"\n]*"|[\w.-]+): +"(?:[^"\\\n]|\\.)*"(?= *[^\s#,}\]])/m,
    'text goes on after its closing quote',
    'keep it all between one pair of quotes; write a quote inside as \\" or as “ ”',
  ],
  [/^[ \t]*\/[/*]/m, 'neither YAML nor JSON has comments of this kind', 'remove it, or start it with #'],
];

/** The text inside a Markdown code fence, on the same lines. */
export function unfenced(source: Source): Source {
  if (!OPENING_FENCE.test(source.text)) return source;
  return { ...source, text: source.text.replace(/```\w*/, '').replace(CLOSING_FENCE, '\n') };
}

/** The likely cause of a syntax error at `offset`, if one stands on its line or above. */
export function slipBefore(source: Source, offset: number): Problem | undefined {
  const end = source.text.indexOf('\n', offset);
  const text = end < 0 ? source.text : source.text.slice(0, end);
  // Between brackets, as in JSON, a tab is sound, and so is a colon with no space.
  const bracketed = /^\s*(?:\/[/*].*\s*)?[[{]/.test(text);
  for (const [pattern, message, hint] of bracketed ? SLIPS.slice(2) : SLIPS) {
    const found = pattern.exec(text);
    if (found) return { message, hint, at: { source, offset: found.index + found[0].length - 1 } };
  }
  return undefined;
}
