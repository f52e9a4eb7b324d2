/// <reference types="handlebars" />
import type { Report } from '../core/diagnostics/report.ts';
import { spanAt, type Source, type Span } from '../core/diagnostics/source.ts';
import type { Render } from './scope.ts';
import type { Theme } from './theme.ts';

/** What compiling one template file needs. */
export interface Unit {
  readonly source: Source;
  readonly report: Report;
  readonly theme: Theme;
  /** Filled with every name that a template asks for, and each element once it is rendered, as `<name>`. */
  readonly mentioned: Set<string>;
  /** The partial in the file of that name. It is compiled with the template that names it. */
  partial(name: string): Render | undefined;
  partialNames(): string[];
}

export function spanOf({ loc }: { loc: hbs.AST.SourceLocation }, { source }: Unit): Span {
  return spanAt(source, loc.start.line, loc.start.column);
}
