// What a fill file holds that no field takes.
import type { Problem } from '../../core/diagnostics/report.ts';
import { suggest } from '../../core/diagnostics/suggest.ts';
import type { Data, DataPath } from '../../data/located.ts';
import type { Fill } from './fill-file.ts';
import { isBlank, looseKey } from './values.ts';

const KEYS_SHOWN = 4;
const MOST_KEYS_LISTED = 60;
/** Each hint searches every field, and nobody reads more errors than these. */
const MOST_PROBLEMS = 100;

/** A path as the steps of a field's name, which count a list's items from 1. */
const stepsOf = (path: DataPath): string[] => path.map((step) => String(typeof step === 'number' ? step + 1 : step));

export const pathKey = (path: DataPath): string => JSON.stringify(path);

export function refusal(fill: Fill, path: DataPath, value: Data, hint: string): Problem {
  const shown = Array.isArray(value) ? 'a list' : typeof value === 'object' ? 'a map' : `"${value}"`;
  const key = path.at(-1);
  const subject = typeof key === 'number' ? `item ${key + 1} of "${stepsOf(path).at(-2)}"` : `"${String(key)}"`;
  return {
    message: `${subject} cannot be ${shown}`,
    hint,
    at: typeof value === 'object' ? fill.keyAt(path) : fill.at(path),
  };
}

/** `names` are the kit's fields, and `taken` the keys of the paths that they took. */
export function findUnusedValues(fill: Fill, names: Iterable<string>, taken: ReadonlySet<string>): Problem[] {
  function unknown(path: DataPath, known: readonly string[]): Problem {
    const steps = stepsOf(path);
    const at = fill.keyAt(path);
    if (known.every(isPlace)) {
      const message = `the kit has no place for item ${steps.at(-1)} of "${steps.at(-2)}"`;
      return { message, hint: `it has room for ${known.length}; remove the rest, or check the player count`, at };
    }
    return {
      message: `the kit has no field "${steps.join('.')}"`,
      hint: suggest(
        steps.at(-1)!,
        known,
        known.length > MOST_KEYS_LISTED ? undefined : `use one of: ${known.join(', ')}`,
      ),
      at,
    };
  }

  /** `below` holds the rest of each name that runs through `path`. */
  function* visit(value: Data, path: DataPath, below: readonly string[][]): Generator<Problem> {
    if (taken.has(pathKey(path)) || isBlank(value)) return;
    const known = [...new Set(below.flatMap(([step]) => step ?? []))];
    const entries: [string | number, Data][] = Array.isArray(value)
      ? [...value.entries()]
      : Object.entries(typeof value === 'object' ? value! : {});
    const wantsList = known.every(isPlace);
    const misshapen = Array.isArray(value)
      ? !known.some(isPlace)
      : typeof value !== 'object' || (wantsList && entries.some(([key]) => !isPlace(String(key))));
    if (misshapen) {
      const hint = wantsList
        ? 'write a list, with "- " before each item'
        : `write a map with keys such as ${known.slice(0, KEYS_SHOWN).join(', ')}`;
      yield refusal(fill, path, value, hint);
      return;
    }
    const seen = new Map<string, string | number>();
    const byStep = Map.groupBy(below, ([head]) => looseKey(head ?? ''));
    for (const [key, item] of entries) {
      const inner = [...path, key];
      const step = looseKey(stepsOf(inner).at(-1)!);
      const first = seen.getOrInsert(step, key);
      const rest = byStep.get(step)?.map((name) => name.slice(1));
      if (first !== key)
        yield { message: `"${key}" repeats "${first}"`, hint: 'remove one of the two', at: fill.keyAt(inner) };
      else if (rest) yield* visit(item, inner, rest);
      else yield unknown(inner, known);
    }
  }
  const split = [...names].map((name) => name.split('.'));
  return visit(fill.value, [], split).take(MOST_PROBLEMS).toArray();
}

function isPlace(step: string): boolean {
  return /^\d+$/.test(step);
}
