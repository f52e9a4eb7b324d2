// An example's places stand at features by name. The page renames and removes features, and the places must follow.
import { type Data, isMap } from '../data/located.ts';
import { type Fill, valueFor, withValue } from '../project/fill/fill-file.ts';
import { listOf, looseKey, textOf } from '../project/fill/values.ts';

/** Each as "NAME:KIND" or "KIND". */
export function featuresIn(fill: Fill | undefined): string[] {
  const listed = listOf((fill && valueFor(fill, 'map.features')?.value) ?? null);
  return listed.map((each) => (isMap(each) ? `${textOf(each['name'] ?? '')}:${textOf(each['kind']!)}` : textOf(each)));
}

function namedFeatures(fill: Fill): { name: string; kind: string }[] {
  return featuresIn(fill).map((feature) => {
    const colon = feature.lastIndexOf(':');
    return { name: feature.slice(0, Math.max(0, colon)).trim(), kind: feature.slice(colon + 1).trim() };
  });
}

/** `after`, with each place at what its feature in `before` has become, or on its own if that is gone. */
export function withPlacesKept(before: Fill, after: Fill): Fill {
  const places = valueFor(after, 'map.places')?.value;
  if (!Array.isArray(places)) return after;
  const [earlier, later] = [namedFeatures(before), namedFeatures(after)];

  function successorOf(wanted: string): string | undefined {
    const index = earlier.findIndex(({ name, kind }) => [name, kind].map(looseKey).includes(looseKey(wanted)));
    const found = [later[index], ...later].find((feature) => feature && feature.kind === earlier[index]?.kind);
    return found && (found.name || found.kind);
  }

  function moved(place: Data): Data {
    if (!isMap(place))
      return textOf(place).replace(/@([^:]*)$/, (_, wanted: string) => successorOf(wanted)?.replace(/^/, '@') ?? '');
    const { at, ...rest } = place as Record<string, Data>;
    const next = at === undefined ? undefined : successorOf(textOf(at));
    return next === undefined ? rest : { ...rest, at: next };
  }
  return withValue(after, 'map.places', places.map(moved));
}
