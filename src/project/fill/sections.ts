// A fill file's `when (CONDITION):` sections, with which one file serves several player counts or options.
import type { Report } from '../../core/diagnostics/report.ts';
import type { Data, DataPath, Located } from '../../data/located.ts';
import type { Scope } from '../../rules/expression.ts';
import { holds } from '../game/conditions.ts';
import type { Fill } from './fill-file.ts';
import { looseKey } from './values.ts';

/** The brackets keep it apart from a field whose name starts with "when". */
const SECTION = /^when\s*\((.*)\)$/is;

/** A value, and its path in the file as it is written. */
interface Entry {
  readonly from: DataPath;
  readonly value: Exclude<Data, object> | Entry[] | Map<string, Entry>;
}

/** Maps merge and lists grow. Any other value takes the place of the earlier one. */
function merged(earlier: Entry, later: Entry): Entry {
  if (Array.isArray(earlier.value) && Array.isArray(later.value))
    return { ...earlier, value: [...earlier.value, ...later.value] };
  if (!(earlier.value instanceof Map && later.value instanceof Map)) return later;
  const members = new Map(earlier.value);
  const keys = new Map(members.keys().map((key) => [looseKey(key), key]));
  for (const [key, entry] of later.value) {
    const known = keys.get(looseKey(key));
    members.set(known ?? key, known === undefined ? entry : merged(members.get(known)!, entry));
  }
  return { ...earlier, value: members };
}

function dataOf({ value }: Entry): Data {
  if (value instanceof Map) return Object.fromEntries(value.entries().map(([key, entry]) => [key, dataOf(entry)]));
  return Array.isArray(value) ? value.map(dataOf) : value;
}

function writtenPath({ from, value }: Entry, [step, ...rest]: DataPath): DataPath {
  const inner = value instanceof Map ? value.get(String(step)) : Array.isArray(value) ? value[Number(step)] : undefined;
  return inner && step !== undefined ? writtenPath(inner, rest) : from;
}

/** The file with each section whose condition holds merged into the map around it, and without the others. */
export function withSections(fill: Fill, scope: Scope, report: Report): Fill {
  function entryOf(value: Data, from: DataPath): Entry {
    if (typeof value !== 'object' || value === null) return { from, value };
    if (Array.isArray(value)) return { from, value: value.map((item, index) => entryOf(item, [...from, index])) };
    const members = new Map<string, Entry>();
    const sections: Entry[] = [];
    for (const [key, item] of Object.entries(value)) {
      const entry = entryOf(item, [...from, key]);
      const condition = SECTION.exec(key)?.[1];
      if (condition === undefined) members.set(key, entry);
      else if (applies(condition, entry)) sections.push(entry);
    }
    return sections.reduce(merged, { from, value: members });
  }

  function applies(condition: string, { from, value }: Entry): boolean {
    const at = fill.keyAt(from);
    if (value instanceof Map) return holds(condition, at, scope, report);
    if (value !== null)
      report.error({ message: 'a "when" section must be a map', hint: 'put "key: value" lines under it', at });
    return false;
  }

  const top = entryOf(fill.value, []);
  const place =
    (find: 'at' | 'keyAt'): Located['at'] =>
    (path) =>
      fill[find](writtenPath(top, path));
  return {
    ...fill,
    value: dataOf(top) as Fill['value'],
    at: place('at'),
    keyAt: place('keyAt'),
    writtenPath: (path) => writtenPath(top, path),
  };
}
