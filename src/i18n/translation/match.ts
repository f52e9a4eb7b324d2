// Pairs a job's strings with those of a translator's file.
import type { Phrase } from '../../data/phrase.ts';
import { pairItems, type Item } from './pair-items.ts';
import { CREDIT, escapeNote, type Translated } from './read-file.ts';

/** One of the game's strings, with the keys that lead to it. */
export interface SourceString {
  readonly phrase: Phrase;
  readonly names: readonly string[];
  /** Unset on words. A picture's name is never offered, and a fill file's value only where it is printed. */
  readonly offered?: 'never' | 'if printed' | undefined;
}

export interface Match {
  readonly translated: Translated;
  /** The source text that it was made from, where that is no longer the game's. */
  readonly was: string | undefined;
}

export interface Matches {
  readonly byKey: ReadonlyMap<string, Match>;
  /** What the file holds beyond the game's strings. */
  readonly left: readonly Translated[];
}

/** A string of either side, on the way down its key. */
interface Leaf<Value> {
  readonly steps: readonly string[];
  readonly source: string | undefined;
  readonly value: Value;
}

/** A number in a key is a place in a list, which another item may take. */
export const isPlace = (step: string): boolean => /^\d+$/.test(step);

const itemOf = (leaves: readonly Leaf<unknown>[], depth: number): Item =>
  new Map(leaves.flatMap(({ steps, source }) => (source === undefined ? [] : [[steps.slice(depth).join(), source]])));

/** For each key, the file's string that has the same role in the same item. */
function counterparts(now: Leaf<string>[], before: Leaf<Translated>[], depth = 0): [string, Translated][] {
  const [current, earlier] = [
    Map.groupBy(now, ({ steps }) => steps[depth]),
    Map.groupBy(before, ({ steps }) => steps[depth]),
  ];
  // An item that the file has no source text for can only be taken at its key.
  const loose = [...earlier.keys()]
    .filter((step) => step && isPlace(step) && earlier.get(step)!.some(({ source }) => source !== undefined))
    .sort((a, b) => Number(a) - Number(b));
  const unsure = new Set(loose);
  const seeking = [...current.keys()].filter((step) => step && (unsure.has(step) || !earlier.has(step)));
  // A bare string that is given an id moves one step down, as to `text`.
  const role = seeking
    .map((step) => current.get(step)!)
    .find(({ length }) => length === 1)?.[0]!
    .steps.slice(depth + 1);
  for (const step of role ? loose : []) {
    const [only, other] = earlier.get(step)!;
    if (!other && only!.steps.length === depth + 1)
      earlier.set(step, [{ ...only!, steps: [...only!.steps, ...role!] }]);
  }
  const pairs = pairItems(
    loose.length > 0 ? seeking.map((step) => itemOf(current.get(step)!, depth + 1)) : [],
    loose.map((step) => itemOf(earlier.get(step)!, depth + 1)),
  );
  const moved = new Map(pairs.entries().map(([index, old]) => [seeking[index], loose[old]]));
  return [...current].flatMap(([step, leaves]): [string, Translated][] => {
    const found = moved.has(step) || !unsure.has(step) ? earlier.get(moved.get(step) ?? step) : undefined;
    if (!found) return [];
    return step === undefined ? [[leaves[0]!.value, found[0]!.value]] : counterparts(leaves, found, depth + 1);
  });
}

/** The source text counts for more than the key, so that a translation follows its sentence wherever that goes. */
export function matchStrings(sources: readonly SourceString[], strings: readonly Translated[] = []): Matches {
  const free = new Set(strings.filter(({ key }) => key !== CREDIT));
  const current = sources.map(({ phrase: { key = '', text }, offered }) => ({
    steps: key.split('.'),
    source: offered === 'never' ? undefined : escapeNote(text),
    text: escapeNote(text),
    value: key,
  }));
  const unoffered = new Set(current.flatMap(({ source, text }) => (source === undefined ? [text] : [])));
  const own = new Map(
    counterparts(
      current,
      [...free]
        .filter(({ unused }) => !unused)
        .map((value) => ({
          steps: value.key.split('.'),
          source: unoffered.has(value.source!) ? undefined : value.source,
          value,
        })),
    ),
  );
  const worthKeeping = [...free].filter(({ text, comments }) => text || comments.length > 0);
  const withSource = Map.groupBy(worthKeeping, ({ source }) => source);
  const setAside = Map.groupBy(worthKeeping, ({ key, unused }) => unused && key);
  const byKey = new Map<string, Match>();

  function pass(find: (key: string, text: string) => Translated | undefined): void {
    for (const { value: key, text } of current) {
      const translated = byKey.has(key) ? undefined : find(key, text);
      if (!translated) continue;
      free.delete(translated);
      const was = translated.was ?? translated.source;
      byKey.set(key, { translated, was: translated.text && was !== text ? was : undefined });
    }
  }
  const firstFree = (all: readonly (Translated | undefined)[] = []): Translated | undefined =>
    all.find((found) => found && free.has(found));
  const roleOf = (key: string): string => key.replace(/\..*\./, '.');

  pass((key, text) => firstFree([own.get(key)].filter((found) => found?.text && (found.source ?? text) === text)));
  pass((key, text) => firstFree([own.get(key)].filter((found) => found?.source === text && found.comments.length > 0)));
  pass((key, text) => {
    const claimed = own.get(key)?.source === text;
    return firstFree(withSource.get(text)?.filter(({ unused }) => unused || !claimed));
  });
  pass((key) => firstFree([own.get(key), ...(key.split('.').some(isPlace) ? [] : (setAside.get(key) ?? []))]));
  // A new string that reads as others of its kind do, such as one more card of a known type.
  pass((key, text) => {
    const [first, ...others] = withSource.get(text)?.filter((each) => roleOf(each.key) === roleOf(key)) ?? [];
    return first && others.every((other) => other.text === first.text) ? { ...first, comments: [] } : undefined;
  });
  return { byKey, left: [...free] };
}
