// Line breaks for justified text. They are chosen for the whole paragraph at once, so that no line is left gappy.
import { EPSILON } from '../core/geometry.ts';
import { sizeOf, type Atom } from './atoms.ts';
import { SQUEEZE } from './justify.ts';
import { cutAt, hyphenPointsOf, widthOf, type Line, type Measure } from './lines.ts';

/** A place at which one line may end and the next begin. Lengths run from the start of the paragraph. */
interface Break {
  /** The ending line holds the atoms before `upTo`, then `head`. The next starts with `tail`, then the atoms `from`. */
  readonly upTo: number;
  readonly from: number;
  readonly head: readonly Atom[];
  readonly tail: readonly Atom[];
  readonly end: number;
  readonly start: number;
  /** The width of all spaces up to `end`, and up to `start`. */
  readonly spacesToEnd: number;
  readonly spacesToStart: number;
  readonly forced: boolean;
}

interface Route {
  readonly at: Break;
  readonly lines: number;
  readonly cost: number;
  readonly width: number;
  readonly before: Route | undefined;
}

/** Beside a line whose spaces double, which costs about 1. */
const COST = { line: 0.05, hyphen: 0.6, nextHyphen: 1.5, lastWordCut: 2, stub: 0.8, squeeze: 0.5 };
/** The share of a line's letters that counts as room to give, since they too can stand a little wider. */
const LETTERS_GIVE = 0.025;
/** A last line shorter than this share of the width looks stranded. */
const STUB = 0.15;

function breaksIn(atoms: readonly Atom[], shrink: number, hyphens: boolean): Break[] {
  const breaks: Break[] = [];
  let [start, end, spacesToStart, spacesToEnd] = [0, 0, 0, 0];
  const add = (from: number, forced: boolean): Break => {
    return { upTo: from, from, head: [], tail: [], start, end, spacesToStart, spacesToEnd, forced };
  };
  breaks.push(add(0, false));
  atoms.forEach((atom, index) => {
    const width = atom.width * sizeOf(atom.span.style, shrink);
    for (const point of hyphens ? hyphenPointsOf(atom) : []) {
      const [head, tail] = cutAt(atom, point);
      const lengths = { end: start + widthOf(head, shrink), start: start + width - widthOf(tail, shrink) };
      breaks.push({ ...add(index + 1, false), upTo: index, head, tail, ...lengths, spacesToEnd: spacesToStart });
    }
    start += width;
    if (atom.space) spacesToStart += width;
    else [end, spacesToEnd] = [start, spacesToStart];
    const last = index === atoms.length - 1;
    if (last || atom.breakAfter !== 'no') breaks.push(add(index + 1, last || atom.breakAfter === 'must'));
  });
  return breaks;
}

function costOf(from: Break, to: Break, width: number, spaces: number, room: number): number {
  const free = room - width;
  let cost = COST.line;
  if (free < -EPSILON) cost += COST.squeeze * (free / (spaces * SQUEEZE)) ** 2;
  else if (!to.forced) cost += (Math.max(0, free) / (spaces + LETTERS_GIVE * width + EPSILON)) ** 3;
  else if (width < STUB * room) cost += COST.stub;
  if (to.head.length > 0) cost += from.head.length > 0 ? COST.nextHyphen : COST.hyphen;
  return to.forced && from.head.length > 0 && spaces <= EPSILON ? cost + COST.lastWordCut : cost;
}

/** A line may be a little too wide, for `justified` to squeeze. Gives nothing where a word fits on no line. */
export function breakEvenly(
  atoms: readonly Atom[],
  measure: Measure,
  shrink: number,
  hyphens: boolean,
): Line[] | undefined {
  const breaks = breaksIn(atoms, shrink, hyphens);
  // The cheapest way to each break. Beside a float, the number of lines so far matters too.
  const routes = breaks.map(() => new Map<number, Route>());
  routes[0]!.set(0, { at: breaks[0]!, lines: 0, cost: 0, width: 0, before: undefined });
  breaks.forEach((from, index) => {
    for (const before of routes[index]!.values()) {
      const [room, lines] = [measure(before.lines), before.lines + 1];
      const key = measure(lines) < measure(Infinity) ? lines : Infinity;
      for (let next = index + 1; next < breaks.length; next++) {
        const at = breaks[next]!;
        // Both ends of a line inside one word.
        if (at.upTo < from.from) continue;
        const width = Math.max(0, at.end - from.start);
        const spaces = Math.max(0, at.spacesToEnd - from.spacesToStart);
        if (width - spaces * SQUEEZE <= room + EPSILON) {
          const cost = before.cost + costOf(from, at, width, spaces, room);
          if (cost < (routes[next]!.get(key)?.cost ?? Infinity))
            routes[next]!.set(key, { at, lines, cost, width, before });
        } else if (at.head.length === 0) break;
        if (at.forced) break;
      }
    }
  });
  const [best] = [...routes.at(-1)!.values()].sort((a, b) => a.cost - b.cost);
  const lines: Line[] = [];
  for (let route = best; route?.before; route = route.before) {
    const [from, to] = [route.before.at, route.at];
    lines.push({ atoms: [...from.tail, ...atoms.slice(from.from, to.upTo), ...to.head], width: route.width });
  }
  return best && lines.reverse();
}
