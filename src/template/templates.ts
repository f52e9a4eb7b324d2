import type { Folder } from '../data/folder.ts';
import type { Report } from '../core/diagnostics/report.ts';
import type { Source, Span } from '../core/diagnostics/source.ts';
import { compileTemplate } from './compile.ts';
import type { Node } from './element.ts';
import type { Environment, Render } from './scope.ts';
import type { Theme } from './theme.ts';

export interface Template {
  readonly source: Source;
  render(data: unknown, environment: Environment, root?: unknown): Node[];
}

/** Stands in for rendering one row of a deck. `inputs` are all the data that the template can reach. */
export type RowRenderer = (
  inputs: readonly [self: unknown, root: unknown],
  environment: Environment,
  render: (environment: Environment) => Node[],
) => Node[];

interface Compiled {
  readonly text: string;
  readonly body: Render;
  readonly mentioned: ReadonlySet<string>;
  readonly partials: ReadonlySet<string>;
}

/** What the revisions of a set of templates share. */
interface Shelf {
  /** By file. */
  readonly compiled: Map<string, Compiled>;
  /** The revision that is compiling or rendering, in which a kept template finds its partials. */
  atWork: Templates;
}

/** A game's templates, each compiled once. Its own partials come before the common ones. */
export class Templates {
  /** Every name that a compiled template asks for, and each element that one uses, as `<name>`. */
  readonly mentioned = new Set<string>();
  /** Every template and partial that has been loaded. */
  readonly sources: Source[] = [];
  rowRenderer: RowRenderer | undefined;
  readonly #folders: readonly Folder[];
  readonly #partials = new Map<string, Render | undefined>();
  readonly #theme: Theme;
  readonly #report: Report;
  #shelf: Shelf = { compiled: new Map(), atWork: this };

  constructor(folders: readonly Folder[], theme: Theme, report: Report) {
    this.#folders = folders;
    this.#theme = theme;
    this.#report = report;
  }

  /** An empty set with the same theme, which compiles only the files whose text has changed. */
  revision(report: Report): Templates {
    const next = new Templates(this.#folders, this.#theme, report);
    next.#shelf = this.#shelf;
    return next;
  }

  load(folder: Folder, file: string, at?: Span): Template | undefined {
    const source = folder.readText(file, this.#report, at);
    return source && this.compile(source);
  }

  compile(source: Source): Template {
    const body = this.#compile(source);
    return {
      source,
      render: (self, outer, root = self) => {
        const render = (environment: Environment): Node[] => {
          const out: Node[] = [];
          const data = Object.assign(Object.create(null) as object, { root });
          environment.steps = 0;
          this.#shelf.atWork = this;
          body(
            { environment, self, outer: undefined, data, parameters: undefined, partials: undefined, depth: 0 },
            out,
          );
          return out;
        };
        return this.rowRenderer && root !== self ? this.rowRenderer([self, root], outer, render) : render(outer);
      },
    };
  }

  get #partialFolders(): Folder[] {
    return this.#folders.map((folder) => folder.folder('partials'));
  }

  #compile(source: Source): Render {
    this.sources.push(source);
    const kept = this.#shelf.compiled.get(source.file);
    const compiled = kept?.text === source.text ? kept : this.#compileAnew(source);
    for (const name of compiled.mentioned) this.mentioned.add(name);
    for (const name of compiled.partials) this.#partial(name);
    return compiled.body;
  }

  #compileAnew(source: Source): Compiled {
    const shelf = this.#shelf;
    const [mentioned, partials] = [new Set<string>(), new Set<string>()];
    let compiling = true;
    shelf.atWork = this;
    const body = compileTemplate({
      source,
      report: this.#report,
      theme: this.#theme,
      // Names are added as it is compiled, and elements as it is rendered.
      mentioned: { add: (name) => (compiling ? mentioned : shelf.atWork.mentioned).add(name) } as Set<string>,
      partial(name) {
        if (compiling) partials.add(name);
        return shelf.atWork.#partial(name);
      },
      partialNames: () =>
        shelf.atWork.#partialFolders.flatMap((folder) => folder.list(/\.hbs$/)).map((file) => file.slice(0, -4)),
    });
    compiling = false;
    const compiled = { text: source.text, body, mentioned, partials };
    if (this.#report.diagnostics.length === 0) shelf.compiled.set(source.file, compiled);
    return compiled;
  }

  #partial(name: string): Render | undefined {
    if (!this.#partials.has(name)) {
      // A partial may name itself; by the time it runs, its entry is filled.
      this.#partials.set(name, undefined);
      const source = this.#partialFolders
        .find((folder) => folder.has(`${name}.hbs`))
        ?.readText(`${name}.hbs`, this.#report);
      this.#partials.set(name, source && this.#compile(source));
    }
    return this.#partials.get(name);
  }
}
