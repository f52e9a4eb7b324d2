import type { Report } from '../../core/diagnostics/report.ts';
import type { Data } from '../../data/located.ts';
import type { Rules } from '../../rules/model.ts';
import type { Template } from '../../template/templates.ts';
import { readCommonWords, readContentFiles, readMarkdownFiles, type ContentFile } from './content-files.ts';
import { loadDesign, type Design, artFoldersOf } from './design.ts';
import { openGame, type Game } from './game.ts';
import { UNTRANSLATED_IN_GLOSSARY } from './glossary.ts';
import { MANIFEST, type GameFolders } from './locate.ts';
import { checkTables } from './tables.ts';
import { UNTRANSLATED } from './words.ts';

export interface Part {
  readonly id: string;
  readonly stock: 'paper' | 'card';
  readonly template: Template;
}

/** A game with all its files read and its templates compiled. */
export interface Project extends Game {
  readonly rules: Rules;
  readonly files: readonly ContentFile[];
  readonly untranslated: ReadonlySet<string>;
  readonly design: Design;
  /** Those on card stock come last, so that their pages are together. */
  readonly parts: readonly Part[];
}

/** Throws where a file cannot be read at all. Faults in templates are left in the report, so that those of layout join them. */
export function loadProject(folders: GameFolders, report: Report, wanted?: readonly string[]): Project {
  const game = openGame(folders, report, wanted);
  const { manifest, rules } = game;
  const { title, subtitle, author, mirror, icons, options, parts: written, untranslated = [] } = manifest.value;
  const printed = {
    title,
    ...(subtitle && { subtitle }),
    ...(author && { author }),
    ...(mirror && { mirror }),
    ...(icons && { icons }),
    ...(options && {
      options: Object.fromEntries(
        Object.entries(options).map(([id, { title, about }]) => [id, { title, ...(about && { about }) }]),
      ),
    }),
    parts: written,
  } as Data;
  const files: ContentFile[] = [
    { names: ['game'], file: { ...manifest, value: printed } },
    ...readContentFiles(folders.content, [MANIFEST, game.rulesFile], report),
    ...readCommonWords(folders.content.host, report),
  ];
  const readable = report.ok;
  if (readable) checkTables(manifest, files, report);
  const design = loadDesign(folders.templates, report, [
    ...artFoldersOf(folders.templates),
    ...files.flatMap(({ file }) => ('pictures' in file && file.pictures) || []),
  ]);
  const parts = Object.entries(written).flatMap(([id, { stock = 'paper', template: file = `${id}.hbs` }]) => {
    const template = design.templates.load(folders.templates, file, manifest.keyAt(['parts', id]));
    return template ? [{ id, stock, template }] : [];
  });
  files.push(...readMarkdownFiles(folders.content, design.templates.mentioned, report));
  if (Object.keys(written).length === 0)
    report.error({
      message: 'this game has no parts',
      hint: 'list one, such as "cards: { title: Cards }"',
      at: manifest.at(['parts']),
    });
  if (!rules || !readable || parts.length === 0) return report.stop();
  parts.sort((a, b) => Number(a.stock === 'card') - Number(b.stock === 'card'));
  return {
    ...game,
    rules,
    files,
    untranslated: new Set([...UNTRANSLATED, ...UNTRANSLATED_IN_GLOSSARY, 'game.author', ...untranslated]),
    design,
    parts,
  };
}

export function hasMap({ files }: Project): boolean {
  return files.some(({ names, file }) => names.join() === 'features' && Object.keys(file.value ?? {}).length > 0);
}
