// A kit's fields as a form, and what is typed into that form as a fill file.
import { ContentError, Report } from '../core/diagnostics/report.ts';
import type { Frame } from '../core/display/items.ts';
import { isArt, walk } from '../core/display/walk.ts';
import { type Rect, rectPath } from '../core/geometry.ts';
import type { Host } from '../core/host.ts';
import { boundsOn } from '../core/matrix.ts';
import type { Data } from '../data/located.ts';
import type { BuildOptions } from '../options/commands.ts';
import type { Composed } from '../pipeline/compose.ts';
import { entriesIn } from '../pipeline/draw.ts';
import { type Fill, valueFor, withValue } from '../project/fill/fill-file.ts';
import { openFill } from '../project/fill/open-fill.ts';
import { asPrinted } from '../project/fill/strings.ts';
import { flagOf, isOption, listOf, looseKey, textOf } from '../project/fill/values.ts';
import { locateGame } from '../project/game/locate.ts';
import { loadProject } from '../project/game/project.ts';
import { openWording } from '../project/wording.ts';
import { forEachElement } from '../template/element.ts';
import type { Props } from '../template/vocabulary.ts';
import { withPlacesKept } from './map-places.ts';
import type { Field, Typed } from './protocol.ts';

export type Form = ReadonlyMap<string, Omit<Field, 'places'>>;

function shapeOf(isTick: boolean, all: readonly Props[]): Pick<Field, 'kind' | 'options'> {
  const { options, lines = 1, value, 'up-to': upTo } = all[0]!;
  if (!isTick) {
    const listed = options?.split('|').map((option) => ({ value: option.trim(), label: option.trim() })) ?? [];
    return { kind: options ? 'one' : lines > 1 ? 'lines' : 'line', options: listed };
  }
  if (value === undefined) return { kind: 'tick', options: [] };
  const labelled = new Set(all.map(({ label }) => label)).size > 1;
  const byValue = new Map(all.map((own) => [own.value ?? '', (labelled && !upTo && own.label) || (own.value ?? '')]));
  return { kind: upTo ? 'one' : 'some', options: Array.from(byValue, ([each, label]) => ({ value: each, label })) };
}

/** `example` is the fill file that the kit was made with. */
export function formOf(composed: Composed, example: Fill | undefined): Form {
  const found = new Map<string, { isTick: boolean; all: Props[] }>();
  const elements = entriesIn(composed).flatMap(({ runs }) => runs.map(({ element }) => element));
  forEachElement(elements, ({ name, props }) => {
    if ((name === 'field' || name === 'tick') && props.name && !props.computed)
      found.getOrInsert(props.name, { isTick: name === 'tick', all: [] }).all.push(props);
  });
  const holderOf = (name: string): string | undefined =>
    composed.spec.handouts?.find(({ secrets }) =>
      secrets.some((secret) => `${looseKey(name)}.`.startsWith(`${looseKey(secret.name)}.`)),
    )?.holder;
  return new Map(
    found.entries().map(([name, { isTick, all }]) => {
      const { kind, options } = shapeOf(isTick, all);
      const given = listOf((example && valueFor(example, name)?.value) ?? null).map((item) =>
        kind === 'tick'
          ? String(flagOf(item))
          : (options.find(({ value }) => isOption(item, value))?.value ?? textOf(item)),
      );
      const label = (kind !== 'some' && all[0]!.label) || name;
      return [name, { name, label, kind, options, holder: holderOf(name), given }];
    }),
  );
}

/** The chosen example as it is printed, for what is typed to be added to. A choice keeps the word that the game knows it by. */
export function exampleOf(host: Host, request: BuildOptions, form: Form): Fill | undefined {
  if (request.fill === undefined) return undefined;
  const choices = new Set(form.values().flatMap(({ name, kind }) => (kind.startsWith('line') ? [] : [looseKey(name)])));
  try {
    const project = loadProject(locateGame(host, request.game), new Report(), request.with);
    const { locale } = openWording(host, project, request.lang, new Report());
    const fill = { ...openFill(project, request, new Report()).fill!, locale };
    return withPlacesKept(
      fill,
      asPrinted(fill, (name) => choices.has(looseKey(name))),
    );
  } catch (error) {
    // The build says what is wrong with it.
    if (error instanceof ContentError) return undefined;
    throw error;
  }
}

export function fieldsOn({ items }: Frame, form: Form): Field[] {
  const places = new Map<string, Rect[]>();
  walk(items, (item, toPage) => {
    if (item.kind === 'field' && form.has(item.name))
      places.getOrInsert(item.name, []).push(boundsOn(toPage, rectPath(item)));
    return !isArt(item);
  });
  return Array.from(places, ([name, rects]) => ({ ...form.get(name)!, places: rects }));
}

/** The file's text, and the name that each of its lines gives a value to. */
export function fillFileOf(typed: Typed, example: Fill | undefined): { text: string; names: string[] } {
  const joined = Object.entries(typed).reduce(
    (so, [name, value]) => withValue(so, name, value as Data),
    example ?? ({ value: {} } as Fill),
  );
  const fill = example ? withPlacesKept(example, joined) : joined;
  const [lines, names]: [string[], string[]] = [[], []];
  function add(lead: string, value: Data, steps: readonly string[]): void {
    const inner = typeof value === 'object' && value !== null ? Object.entries(value) : [];
    lines.push(inner.length > 0 ? lead : `${lead} ${JSON.stringify(value)}`);
    names.push(steps.join('.'));
    const indent = '  '.repeat(steps.length);
    for (const [key, item] of inner) {
      if (Array.isArray(value)) add(`${indent}-`, item, [...steps, String(Number(key) + 1)]);
      else add(`${indent}${JSON.stringify(key)}:`, item, [...steps, key]);
    }
  }
  for (const [key, value] of Object.entries(fill.value)) add(`${JSON.stringify(key)}:`, value, [key]);
  return { text: `${lines.join('\n')}\n`, names };
}
