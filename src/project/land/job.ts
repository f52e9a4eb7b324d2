// The land that a table chose, its mirror world, and a sheet of markers.
import { UsageError, Report } from '../../core/diagnostics/report.ts';
import { OPTIONS_SOURCE } from '../../core/diagnostics/source.ts';
import type { Host } from '../../core/host.ts';
import { fileAt } from '../../data/folder.ts';
import { isMap, within, type Data, type Located } from '../../data/located.ts';
import { readYaml } from '../../data/yaml.ts';
import type { MapOptions } from '../../options/commands.ts';
import { playersFor } from '../game/game.ts';
import { kitSpec } from '../game/job.ts';
import { locateGame, commonFolder } from '../game/locate.ts';
import { loadProject } from '../game/project.ts';
import type { Job, JobSpec } from '../job.ts';
import type { PrintSettings } from '../print-settings.ts';
import { openWording } from '../wording.ts';
import { readCatalogue } from './catalogue.ts';
import { readLand } from './spec.ts';

const PART = 'map';

function readSpec(host: Host, path: string, report: Report): Located {
  const { folder, name } = fileAt(host, path);
  if (!folder.has(name)) throw new UsageError(`there is no file ${path}`, 'check the name given to --spec');
  const file = readYaml(folder, name, report);
  if (!file) return report.stop();
  // A fill file has its map under "map:".
  return isMap(file.value) && isMap(file.value[PART]) ? within(file, [PART], file.value[PART]) : file;
}

function specOf(host: Host, { spec, features, places, seed, title, grid, cell }: MapOptions, report: Report): Located {
  const file = spec === undefined ? undefined : readSpec(host, spec, report);
  const given = Object.fromEntries(
    Object.entries({ features, places, seed, title, grid, cell }).filter(([, value]) => value !== undefined),
  );
  if (file && file.value !== null && !isMap(file.value)) return file;
  const place =
    (find: 'at' | 'keyAt'): Located['at'] =>
    (path) =>
      file && !(String(path[0]) in given) ? file[find](path) : { source: OPTIONS_SOURCE, offset: 0 };
  return {
    source: file?.source ?? OPTIONS_SOURCE,
    value: { ...(file?.value as object), ...given } as Data,
    at: place('at'),
    keyAt: place('keyAt'),
  };
}

export function mapJob(
  host: Host,
  options: MapOptions,
  settings: PrintSettings,
  report: Report,
): Job<{ seed: string }> {
  const project = loadProject(locateGame(host, options.game), report);
  const { folders, design } = project;
  const catalogue = readCatalogue(project.files, report);
  if (Object.keys(catalogue.features).length === 0)
    throw new UsageError(
      `${folders.name} has no map features`,
      'list them in its features.yaml; docs/maps.md says how',
    );
  const players = playersFor(project, options.players);
  const wording = openWording(host, project, options.lang, report);
  const only = options.only?.map((item) => `${PART}/${item}`);
  const kit = kitSpec(project, { settings, players, wording, selection: { only } }, report);
  const land = readLand(
    specOf(host, options, report),
    { catalogue, assets: host.assets, words: kit.data, players },
    report,
  );
  report.throwIfFailed();

  const { seed } = land!;
  const template = design.templates.load(commonFolder(host, 'templates'), 'map.hbs')!;
  const spec: JobSpec = { ...kit, parts: [{ id: PART, stock: 'paper', template }], data: { ...kit.data, land } };
  const name = [folders.name, PART, seed, settings.paper.name, wording.locale.name, ...(options.only ?? [])].join('-');
  return { spec, wording, name, facts: { seed } };
}
