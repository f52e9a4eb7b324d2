import type { Problem, Report } from '../../core/diagnostics/report.ts';
import { suggest } from '../../core/diagnostics/suggest.ts';
import type { Data, DataPath } from '../../data/located.ts';
import type { ContentFile } from './content-files.ts';
import type { Manifest } from './manifest.ts';

const keysOf = (value: Data | undefined): string[] =>
  typeof value === 'object' && !Array.isArray(value) ? Object.keys(value ?? {}) : [];
const child = (value: Data | undefined, key: string): Data | undefined =>
  keysOf(value).includes(key) ? (value as Record<string, Data>)[key] : undefined;

/** Checks that each lookup table under `tables:` in game.yaml has one cell for every combination of its keys, and no other. */
export function checkTables(manifest: Manifest, files: readonly ContentFile[], report: Report): void {
  const problems: Problem[] = [];
  for (const [name, { keys: levels, cells }] of Object.entries(manifest.value.tables ?? {})) {
    const steps = name.split('.');
    const holder = files.find(({ names }) => names.every((each, index) => steps[index] === each));
    const inside = steps.slice(holder?.names.length);
    const table = inside.reduce(child, holder?.file.value);
    if (!holder || table === undefined) {
      problems.push({
        message: `there is no table "${name}"`,
        hint: 'name a content file, or FILE.KEY for a table inside one',
        at: manifest.keyAt(['tables', name]),
      });
      continue;
    }
    const { file } = holder;
    const visit = (value: Data | undefined, path: DataPath, depth: number): void => {
      const wanted = levels[depth];
      if (!wanted) {
        const fits = cells === 'number' ? typeof value === 'number' : typeof value !== 'object';
        if (!fits)
          problems.push({
            message: `this cell of "${name}" must be ${cells === 'number' ? 'a number' : 'a value'}`,
            hint: 'fill it in',
            at: file.at(path),
          });
        return;
      }
      const written = keysOf(value);
      for (const key of written) {
        if (wanted.includes(key)) visit(child(value, key), [...path, key], depth + 1);
        else
          problems.push({
            message: `the table "${name}" has no key "${key}" here`,
            hint: suggest(key, wanted),
            at: file.keyAt([...path, key]),
          });
      }
      const lacking = wanted.filter((key) => !written.includes(key));
      if (lacking.length > 0)
        problems.push({
          message: `the table "${name}" is incomplete: ${lacking.join(', ')} missing here`,
          hint: `add "${lacking[0]}:"`,
          at: file.keyAt(path),
        });
    };
    visit(table, inside, 0);
  }
  for (const problem of problems) report.error(problem);
  // Templates would trip over the same cells, and repeat each error at a line that is not at fault.
  if (problems[0]) report.fail(problems[0]);
}
