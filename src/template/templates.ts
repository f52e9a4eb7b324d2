import { Report } from '../core/diagnostics/report.ts';
import type { Source, Span } from '../core/diagnostics/source.ts';
import { remember } from '../core/memo.ts';
import { Folder } from '../data/folder.ts';
import { compileTemplate } from './compile.ts';
import type { Node } from './element.ts';
import type { Environment, Render, PartialFiles } from './scope.ts';
import { Theme } from './theme.ts';
import type { Unit } from './unit.ts';

export interface Template {
  readonly source: Source;
  render(data: unknown, environment: Environment, root?: unknown): Node[];
}

interface Compiled extends Pick<Unit, 'source' | 'mentioned' | 'partials'> {
  readonly body: Render;
}

/** A game's templates, each compiled once. Its own partials come before the common ones. */
export class Templates implements PartialFiles {
  /** Every name that a compiled template asks for. */
  readonly mentioned = new Set<string>();
  /** Every template and partial that has been loaded. */
  readonly loaded: Compiled[] = [];
  readonly #folders: readonly Folder[];
  readonly #partials = new Map<string, Render | undefined>();
  readonly #theme: Theme;
  readonly #report: Report;

  constructor(folders: readonly Folder[], theme: Theme, report: Report) {
    this.#folders = folders.map((folder) => folder.folder('partials'));
    this.#theme = theme;
    this.#report = report;
  }

  load(folder: Folder, file: string, at?: Span): Template | undefined {
    const compiled = this.#read(folder, file, at);
    return compiled && this.#templateOf(compiled);
  }

  compile(source: Source): Template {
    return this.#templateOf(this.#compile(source, this.#report));
  }

  partial(name: string): Render | undefined {
    if (!this.#partials.has(name)) {
      const compiled = this.#read(
        this.#folders.find((folder) => folder.has(`${name}.hbs`)),
        `${name}.hbs`,
      );
      // Before its own partials are loaded, since it may name itself.
      this.#partials.set(name, compiled?.body);
      if (compiled) this.#register(compiled);
    }
    return this.#partials.get(name);
  }

  partialNames(): string[] {
    return this.#folders.flatMap((folder) => folder.list(/\.hbs$/)).map((file) => file.slice(0, -'.hbs'.length));
  }

  #read(folder: Folder | undefined, file: string, at?: Span): Compiled | undefined {
    if (!folder) return undefined;
    return remember(folder.host.memo, ['template', folder.path, file, this.#theme], this.#report, (report) => {
      const source = folder.readText(file, report, at);
      return source && this.#compile(source, report);
    });
  }

  #compile(source: Source, report: Report): Compiled {
    const unit = { source, report, theme: this.#theme, mentioned: new Set<string>(), partials: new Set<string>() };
    return { ...unit, body: compileTemplate(unit) };
  }

  #register(compiled: Compiled): void {
    this.loaded.push(compiled);
    for (const name of compiled.mentioned) this.mentioned.add(name);
    for (const name of compiled.partials) this.partial(name);
  }

  #templateOf(compiled: Compiled): Template {
    this.#register(compiled);
    return {
      source: compiled.source,
      render: (self, environment, root = self) => {
        const out: Node[] = [];
        const data = Object.assign(Object.create(null) as object, { root });
        environment.steps = 0;
        const unset = { outer: undefined, parameters: undefined, partials: undefined };
        compiled.body({ environment, files: this, self, data, depth: 0, ...unset }, out);
        return out;
      },
    };
  }
}
