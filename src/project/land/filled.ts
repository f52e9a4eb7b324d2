import type { Report } from '../../core/diagnostics/report.ts';
import { within } from '../../data/located.ts';
import type { Fill } from '../fill/fill-file.ts';
import { wordsAt } from '../fill/strings.ts';
import type { Project } from '../game/project.ts';
import type { JobSpec } from '../job.ts';
import { readCatalogue } from './catalogue.ts';
import { readLand } from './spec.ts';

/** The job with the map that its fill file asks for. In a game with no map features, "map" is a field like any other. */
export function withFilledLand(spec: JobSpec, fill: Fill, project: Project, players: number, report: Report): JobSpec {
  const catalogue = readCatalogue(project.files, report);
  const asked = Object.keys(catalogue.features).length > 0 ? spec.filler?.take('map') : undefined;
  if (!asked) return spec;
  const land = readLand(
    within(fill, asked.path, asked.value),
    {
      catalogue,
      assets: spec.host.assets,
      words: spec.data,
      players,
      nameAt: (name, path) => wordsAt(fill, name, [...asked.path, ...path]),
    },
    report,
  );
  return { ...spec, data: { ...spec.data, land } };
}
