import type { Folder } from '../content/folder.ts';
import type { Report } from '../diagnostics/report.ts';
import type { Source, Span } from '../diagnostics/source.ts';
import { compileTemplate } from './compile.ts';
import type { Node } from './element.ts';
import type { Environment, Render } from './scope.ts';
import type { Theme } from './theme.ts';

export interface Template {
  readonly source: Source;
  render(data: unknown, environment: Environment, root?: unknown): Node[];
}

/** A game's templates, each compiled once. Its own partials come before the common ones. */
export class Templates {
  /** Every name that a compiled template asks for, and each element that one uses, as `<name>`. */
  readonly mentioned = new Set<string>();
  readonly #partialFolders: readonly Folder[];
  readonly #partials = new Map<string, Render | undefined>();
  readonly #theme: Theme;
  readonly #report: Report;

  constructor(folders: readonly Folder[], theme: Theme, report: Report) {
    this.#partialFolders = folders.map((folder) => folder.folder('partials'));
    this.#theme = theme;
    this.#report = report;
  }

  load(folder: Folder, file: string, at?: Span): Template | undefined {
    const source = folder.readText(file, this.#report, at);
    return source && this.compile(source);
  }

  compile(source: Source): Template {
    const body = this.#compile(source);
    return {
      source,
      render(self, environment, root = self) {
        const out: Node[] = [];
        const data = Object.assign(Object.create(null) as object, { root });
        environment.steps = 0;
        body({ environment, self, outer: undefined, data, parameters: undefined, partials: undefined, depth: 0 }, out);
        return out;
      },
    };
  }

  #compile(source: Source): Render {
    return compileTemplate({
      source,
      report: this.#report,
      theme: this.#theme,
      mentioned: this.mentioned,
      partial: (name) => this.#partial(name),
      partialNames: () =>
        this.#partialFolders.flatMap((folder) => folder.list(/\.hbs$/)).map((file) => file.slice(0, -4)),
    });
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
