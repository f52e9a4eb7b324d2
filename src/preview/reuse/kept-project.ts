// A game's files, read once. After an edit, only the file that changed is read again, where that is enough.
import { resolve } from 'node:path';
import { readYaml } from '../../data/yaml.ts';
import { Report } from '../../core/diagnostics/report.ts';
import { loadDesign } from '../../project/game/design.ts';
import { loadProject, type Project } from '../../project/game/project.ts';
import { checkTables } from '../../project/game/tables.ts';

function withContent(project: Project, shown: string, report: Report): Project | undefined {
  const { files, folders, manifest } = project;
  const index = files.findIndex(({ file }) => file.source.file === shown && file.source !== manifest.source);
  const file = index >= 0 && /\.ya?ml$/i.test(shown) && readYaml(folders.content, resolve(shown), report);
  if (!file) return undefined;
  const changed = files.with(index, { ...files[index]!, file });
  checkTables(manifest, changed, report);
  return { ...project, files: changed };
}

/** Compiled templates hold the theme's styles, so only while that is the same can they be kept. */
function withTemplates(project: Project, changed: readonly string[], report: Report): Project {
  const { folder, templates, symbols } = project.design;
  const afresh = changed.some((file) => /(theme\.yaml|symbols\.hbs)$/.test(file));
  const design = afresh ? loadDesign(folder, report) : { ...project.design, templates: templates.revision(report) };
  if (!afresh && symbols) Object.assign(design, { symbols: design.templates.compile(symbols.source) });
  const parts = project.parts.flatMap((part) => {
    const template = design.templates.load(folder, resolve(part.template.source.file));
    return template ? [{ ...part, template }] : [];
  });
  return { ...project, design, parts };
}

export class KeptProject {
  readonly #game: string | undefined;
  /** The last that had no diagnostics, and the files that have changed since. */
  #sound: Project | undefined;
  readonly #changed = new Set<string>();
  #current: Project | undefined;
  /** That of the current project. Its templates go on reporting to it as they compile partials. */
  #report = new Report();

  constructor(game: string | undefined) {
    this.#game = game;
  }

  /** `shown` is the path as messages show it. */
  changed(shown: string): void {
    this.#changed.add(shown);
    this.#current = undefined;
  }

  load(report: Report): Project {
    this.#current ??= this.#patched() ?? loadProject(this.#game, (this.#report = new Report()));
    const { diagnostics } = this.#report;
    report.include(diagnostics);
    if (diagnostics.length === 0) {
      this.#sound = this.#current;
      this.#changed.clear();
    }
    return this.#current;
  }

  /** Any diagnostic leaves it to a full load, so that messages are those of a build. */
  #patched(): Project | undefined {
    if (this.#report.diagnostics.length > 0) return undefined;
    const report = new Report();
    const { content = [], templates } = Object.groupBy(this.#changed, (file) =>
      /\.hbs$|(^|[\\/])templates[\\/].*theme\.yaml$/.test(file) ? 'templates' : 'content',
    );
    let project = this.#sound;
    for (const file of content) project &&= withContent(project, file, report);
    if (templates) project &&= withTemplates(project, templates, report);
    if (!project || report.diagnostics.length > 0) return undefined;
    if (templates) this.#report = report;
    return project;
  }
}
