// Handlebars stops where it runs out of ways to go on. What was left open is reported where it opens.
import type { Problem } from '../core/diagnostics/report.ts';
import { type Source, spanAt } from '../core/diagnostics/source.ts';

/** A comment, or a statement up to its end or to the start of the next one. */
const STATEMENT =
  /\{\{~?!--.*?--~?\}\}|\{\{~?!.*?\}\}|(?<!\\)\{\{~?(?<inside>(?:"[^"\n]*"|'[^'\n]*'|(?!\{\{|\}\}).)*)(?<end>\}\})?/gs;

interface Opener {
  readonly name: string;
  readonly offset: number;
  /** Unset where something else starts its line. */
  readonly indent: string | undefined;
}

function leftOpen(source: Source): Problem | undefined {
  const { text } = source;
  const open: Opener[] = [];
  let suspect: Opener | undefined;
  const unclosed = ({ name, offset }: Opener): Problem => ({
    message: `{{#${name}}} is never closed`,
    hint: `close it with {{/${name}}}`,
    at: { source, offset },
  });
  for (const { index: offset, groups } of text.matchAll(STATEMENT)) {
    const { inside, end } = groups!;
    if (inside === undefined) continue;
    const at = { source, offset };
    const quote = /["']/.exec(inside.replaceAll(/"[^"\n]*"|'[^'\n]*'|\[[^\]]*\]/g, ''))?.[0];
    if (!end) return { message: 'this {{ is never closed', hint: 'end it with }}', at };
    if (quote) return { message: 'a quote in here is never closed', hint: `end its text with ${quote}`, at };
    const [, mark, name = ''] = /^([#/])[>*]?\s*([^\s~]+)/.exec(inside) ?? [];
    const indent = /^[ \t]*$/.exec(text.slice(text.lastIndexOf('\n', offset) + 1, offset))?.[0];
    if (mark === '#') open.push({ name, offset, indent });
    if (mark !== '/') continue;
    const last = open.pop();
    if (!last) return { message: `{{/${name}}} closes nothing`, hint: `remove it, or add {{#${name}}} above`, at };
    if (last.name !== name) {
      if (open.some((outer) => outer.name === name)) return unclosed(suspect ?? last);
      return { ...unclosed(last), message: `{{#${last.name}}} is closed by {{/${name}}}` };
    }
    // Among blocks of one kind, the indents show which one took another's end.
    if (indent !== undefined && last.indent !== undefined && indent.length < last.indent.length) suspect ??= last;
  }
  return open.length > 0 ? unclosed(suspect ?? open.at(-1)!) : undefined;
}

export function syntaxProblem(error: Error & { lineNumber?: number; column?: number }, source: Source): Problem {
  const line = error.lineNumber ?? Number(/on line (\d+)/.exec(error.message)?.[1] ?? 1);
  const hint = 'give each {{ its }}, each {{#block}} its {{/block}}, and each quote its pair';
  return (
    leftOpen(source) ?? { message: 'Handlebars cannot read this line', hint, at: spanAt(source, line, error.column) }
  );
}
