/// <reference types="handlebars" />
import type { Report } from '../core/diagnostics/report.ts';
import { spanAt, type Source, type Span } from '../core/diagnostics/source.ts';
import type { Theme } from './theme.ts';

export const COMPUTED_PARTIAL = '(computed)';
/** Among the names that templates mention, once one of them prints a Markdown file. */
export const READS_MARKDOWN = '(markdown)';

/** What compiling one template file needs. */
export interface Unit {
  readonly source: Source;
  readonly report: Report;
  readonly theme: Theme;
  /** Filled with every name that the template asks for. */
  readonly mentioned: Set<string>;
  /** Filled with the partials that it names, and with COMPUTED_PARTIAL if it works a name out. */
  readonly partials: Set<string>;
}

export function spanOf({ loc }: { loc: hbs.AST.SourceLocation }, { source }: Unit): Span {
  return spanAt(source, loc.start.line, loc.start.column);
}

/** Among the names that templates mention, this stands for the `lang` attribute. */
export const LANG_ATTRIBUTE = 'lang=';
