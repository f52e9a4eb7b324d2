// The flat shape of a tuck box, seen from outside. From left to right: the flap to glue, left side, front, right side
// and back. Both lids hang on the back and tuck in behind the front.
import type { Die } from '../../core/display/piece.ts';
import { linePath, MM, type Path, type Rect, type Segment, type Size } from '../../core/geometry.ts';
import { transformed } from '../../core/matrix.ts';

export type BoxSide = 'front' | 'back' | 'left' | 'right' | 'top' | 'bottom';

export interface TuckNet extends Size {
  readonly die: Die & { readonly outline: Path };
  readonly places: Readonly<Record<BoxSide | 'glue', Rect>>;
}

/** Room for the box's own card where its flaps lie inside, and for the deck to slide. */
const PLAY = { width: 2 * MM, height: 2 * MM, depth: 1.5 * MM };
/** A narrower side cannot be folded by hand, or carry a title. */
const LEAST_DEPTH = 6 * MM;
/** A flap is narrower than the opening that it enters by this much on each side. */
const EASE = 0.6 * MM;
const TAPER = 3 * MM;

export function tuckNet(card: Size, stack: number): TuckNet {
  const [width, height] = [card.width + PLAY.width, card.height + PLAY.height];
  const depth = Math.max(LEAST_DEPTH, stack + PLAY.depth);
  const glue = Math.min(12 * MM, width / 2);
  const tuck = Math.min(15 * MM, height / 3);
  const dust = Math.min(16 * MM, width / 2 - EASE, depth + tuck);
  const notch = Math.min(8 * MM, width / 5, tuck * 0.55);
  const round = Math.min(0.6 * tuck, width / 4);
  const slit = Math.min(5 * MM, width / 6);
  const [left, front, right, back] = [glue, glue + depth, glue + depth + width, glue + 2 * depth + width];
  const [end, top] = [back + width, tuck + depth];
  const size = { width: end, height: 2 * top + height };

  // The upper half. The lower is its mirror image, but for the thumb notch.
  const dustFlap = (from: number, to: number): Segment[] => {
    const taper = Math.min(TAPER, depth / 4);
    return [
      ['L', from, top],
      ['L', from + EASE, top - TAPER],
      ['L', from + taper, top - dust],
      ['L', to - taper, top - dust],
      ['L', to - EASE, top - TAPER],
      ['L', to, top],
    ];
  };
  const middle = front + width / 2;
  const thumb: Segment[] = [
    ['L', middle - 1.2 * notch, top],
    [
      'C',
      middle - 1.1 * notch,
      top + (4 * notch) / 3,
      middle + 1.1 * notch,
      top + (4 * notch) / 3,
      middle + 1.2 * notch,
      top,
    ],
  ];
  const [near, far] = [back + EASE, end - EASE];
  const half = (notched: boolean): Path => [
    ['M', 0, top + TAPER],
    ...dustFlap(left, front),
    ...(notched ? thumb : []),
    ...dustFlap(right, back),
    ['L', back, tuck],
    ['L', near, tuck],
    ['L', near, round],
    ['C', near, 0.45 * round, near + 0.45 * round, 0, near + round, 0],
    ['L', far - round, 0],
    ['C', far - 0.45 * round, 0, far, 0.45 * round, far, round],
    ['L', far, tuck],
    ['L', end, tuck],
  ];
  const below = (path: Path): Path => transformed(path, [1, 0, 0, -1, 0, size.height]);
  const bothEnds = (paths: Path[]): Path[] => [...paths, ...paths.map(below)];
  const level = (from: number, to: number, y: number): Path => linePath(from, y, to, y);
  const body = (x: number, across: number): Rect => ({ x, y: top, width: across, height });
  return {
    ...size,
    die: {
      outline: [...half(true), ...backwards(below(half(false))), ['Z']],
      // The dust flaps catch in these, and hold the lid shut.
      slits: bothEnds([level(near, back + slit, tuck), level(end - slit, far, tuck)]),
      folds: [
        ...[left, front, right, back].map((x) => linePath(x, top, x, top + height)),
        ...bothEnds([level(left, front, top), level(right, end, top), level(back + slit, end - slit, tuck)]),
      ],
    },
    places: {
      glue: body(0, glue),
      left: body(left, depth),
      front: body(front, width),
      right: body(right, depth),
      back: body(back, width),
      top: { x: back, y: tuck, width, height: depth },
      bottom: { x: back, y: top + height, width, height: depth },
    },
  };
}

/** An open path from its end to its start, with a line that leads to it. */
function backwards(path: Path): Path {
  const endOf = (segment: Segment): [number, number] => segment.slice(-2) as [number, number];
  const steps = path.slice(1).map((segment, index): Segment => {
    const from = endOf(path[index]!);
    return segment[0] === 'C' ? ['C', segment[3], segment[4], segment[1], segment[2], ...from] : ['L', ...from];
  });
  return [['L', ...endOf(path.at(-1)!)], ...steps.reverse()];
}
