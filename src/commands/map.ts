import { basename, dirname } from 'node:path';
import { Folder } from '../data/folder.ts';
import { isMap, within, type Data, type Located } from '../data/located.ts';
import { readYaml } from '../data/yaml.ts';
import { ContentError, Report, UsageError } from '../core/diagnostics/report.ts';
import { playersFor } from '../project/game/game.ts';
import { COMMON } from '../project/game/locate.ts';
import { loadProject } from '../project/game/project.ts';
import { compose } from '../pipeline/compose.ts';
import { kitEdition, translatable } from '../project/game/job.ts';
import { printSettings, type PrintOptions } from '../project/print-settings.ts';
import { publish, type Published } from '../pipeline/publish.ts';
import { readCatalogue } from '../project/land/catalogue.ts';
import { readLand } from '../project/land/spec.ts';
import { openLocale } from '../i18n/translation/locale.ts';
import type { BuildOptions } from './build.ts';

export interface MapOptions extends PrintOptions, Pick<BuildOptions, 'game' | 'players' | 'lang'> {
  /** Each is a kind, or `NAME:KIND`. Without any, the seed picks one for each player. */
  features?: readonly string[] | undefined;
  /** Each is `NAME:KIND`. */
  places?: readonly string[] | undefined;
  /** A YAML file of the same settings. Those given here replace its own. */
  spec?: string | undefined;
  /** Default: 1. */
  seed?: string | number | undefined;
  title?: string | undefined;
  grid?: 'hex' | 'square' | undefined;
  /** From one side of a cell to the opposite one. Default: 25mm. */
  cell?: string | undefined;
  /** Some of `land`, `mirror` and `markers`. */
  only?: readonly string[] | undefined;
}

export interface MapResult extends Published {
  readonly seed: string;
}

const PART = 'map';
/** Options have no file, so their faults are told apart by this name, and are wrong usage. */
const OPTIONS = { file: 'the options', text: '' };

function readSpec(path: string, report: Report): Located {
  const [folder, name] = [new Folder(dirname(path)), basename(path)];
  if (!folder.has(name)) throw new UsageError(`there is no file ${path}`, 'check the name given to --spec');
  const file = readYaml(folder, name, report);
  if (!file) throw new ContentError(report.diagnostics);
  // A fill file has its map under "map:".
  return isMap(file.value) && isMap(file.value[PART]) ? within(file, [PART], file.value[PART]) : file;
}

function specOf({ spec, features, places, seed, title, grid, cell }: MapOptions, report: Report): Located {
  const file = spec === undefined ? undefined : readSpec(spec, report);
  const given = Object.fromEntries(
    Object.entries({ features, places, seed, title, grid, cell }).filter(([, value]) => value !== undefined),
  );
  if (file && file.value !== null && !isMap(file.value)) return file;
  const place =
    (find: 'at' | 'keyAt'): Located['at'] =>
    (path) =>
      file && !(String(path[0]) in given) ? file[find](path) : { source: OPTIONS, offset: 0 };
  return {
    source: file?.source ?? OPTIONS,
    value: { ...(file?.value as object), ...given } as Data,
    at: place('at'),
    keyAt: place('keyAt'),
  };
}

async function drawLand(options: MapOptions): Promise<MapResult> {
  const settings = printSettings(options);
  const report = new Report();
  const project = loadProject(options.game, report);
  const { folders, manifest, design } = project;
  const catalogue = readCatalogue(project.files, report);
  if (Object.keys(catalogue.features).length === 0) {
    throw new UsageError(
      `${folders.name} has no map features`,
      'list them in its features.yaml; docs/maps.md says how',
    );
  }
  const players = playersFor(project, options.players);
  const locale = openLocale(translatable(project, folders, manifest.value.language, report), options.lang, report);
  const only = options.only?.map((item) => `${PART}/${item}`);
  const kit = kitEdition(project, { ...settings, players, locale, selection: { only } }, report);
  const land = readLand(specOf(options, report), { catalogue, words: kit.data, players }, report);
  report.throwIfFailed();

  const template = design.templates.load(COMMON.templates, 'map.hbs')!;
  const spec = { ...kit, parts: [{ id: PART, stock: 'paper' as const, template }], data: { ...kit.data, land } };
  const name = [folders.name, PART, land!.seed, settings.paper.name, locale.name, ...(options.only ?? [])].join('-');
  return { ...(await publish(await compose(spec, report), { ...settings, name }, report)), seed: land!.seed };
}

/** Writes the land that a table chose, its mirror world, and a sheet of markers. The same seed gives the same bytes. */
export async function map(options: MapOptions = {}): Promise<MapResult> {
  try {
    return await drawLand(options);
  } catch (error) {
    const fault =
      error instanceof ContentError ? error.diagnostics.find(({ file }) => file === OPTIONS.file) : undefined;
    throw fault ? new UsageError(fault.message, fault.hint) : error;
  }
}
