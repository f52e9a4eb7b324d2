import { within } from '../content/located.ts';
import type { Report } from '../diagnostics/report.ts';
import type { Fill } from '../fill/fill-file.ts';
import type { Project } from '../game/project.ts';
import type { Edition } from '../kit/compose.ts';
import { readCatalogue } from './catalogue.ts';
import { readLand } from './spec.ts';

/** The edition with the map that its fill file asks for. In a game with no map features, "map" is a field like any other. */
export function withFilledLand(
  edition: Edition,
  fill: Fill,
  project: Project,
  players: number,
  report: Report,
): Edition {
  const catalogue = readCatalogue(project.files, report);
  const asked = Object.keys(catalogue.features).length > 0 ? edition.filler?.take('map') : undefined;
  if (!asked) return edition;
  const land = readLand(within(fill, asked.path, asked.value), { catalogue, words: edition.data, players }, report);
  return { ...edition, data: { ...edition.data, land } };
}
