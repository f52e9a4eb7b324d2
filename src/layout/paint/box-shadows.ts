// A blur is a stack of faint shapes, each a little smaller than the last, so that it stays vector in every format.
import { alphaOf, faded, CLEAR } from '../../core/display/colors.ts';
import type { Color, Drawing, Item } from '../../core/display/items.ts';
import { effectOf } from '../../core/display/marks.ts';
import { type Path, type Rect, rectPath, grown, placed } from '../../core/geometry.ts';
import { transformed, pointsOf } from '../../core/matrix.ts';
import type { DropShadow } from '../../template/paint-readers.ts';
import type { Props } from '../../template/vocabulary.ts';
import type { Setup } from '../block.ts';
import { colorOf } from '../style.ts';
import { outlineOfBox } from './outlines.ts';

const STEPS = { least: 4, most: 24, perPoint: 4 };

/** From the outside in: how far each shape reaches past the sharp edge, and its colour. */
export function blurSteps(blur: number, color: Color): [reach: number, color: Color][] {
  if (blur === 0) return [[0, color]];
  const count = Math.min(STEPS.most, Math.max(STEPS.least, Math.ceil(blur * STEPS.perPoint)));
  const alpha = alphaOf(color);
  return Array.from({ length: count }, (_, step) => {
    // Shade then rises along a smooth S, close to the Gaussian curve of CSS.
    const reach = 2 * blur * Math.sin(Math.asin(1 - (2 * step + 1) / count) / 3);
    return [reach, faded(color, 1 / (count - alpha * step))];
  });
}

/** All of `around` but what an outline holds. It runs the other way round, which makes the hole. */
function without(outline: Path, around: Rect): Path {
  const turning = pointsOf(outline).reduce(
    (sum, [x, y], at, all) => sum + all.at(at - 1)![0] * y - x * all.at(at - 1)![1],
    0,
  );
  const ring = rectPath(around);
  return [...outline, ...(turning > 0 ? transformed(ring, [-1, 0, 0, 1, 2 * around.x + around.width, 0]) : ring)];
}

export const reachOf = ({ x, y, blur, spread }: DropShadow): number => Math.hypot(x, y) + blur + Math.abs(spread);

function shadowItem(setup: Setup, shadow: DropShadow, box: Rect): Item {
  const { x, y, blur, spread, inset, paint } = shadow;
  const [edge, around] = [outlineOfBox(setup, box), grown(box, 2 * reachOf(shadow) + 1)];
  const items = blurSteps(blur, colorOf(paint, setup.style) ?? CLEAR).flatMap(([reach, fill]): Item[] => {
    const by = (inset ? -1 : 1) * (spread + reach);
    const shape = grown({ ...box, x, y }, by);
    const path = shape.width > 0 && shape.height > 0 ? outlineOfBox(setup, shape, by) : [];
    return [{ kind: 'path', path: inset ? without(path, around) : path, fill }];
  });
  return { kind: 'group', items, clip: inset ? edge : without(edge, around) };
}

const drawings = new WeakMap<Props, Map<string, Drawing>>();

/** Those outside a box, or those inside it. Boxes that are alike share one drawing. */
export function boxShadows(setup: Setup, { x, y, width, height }: Rect, inset: boolean): Item[] {
  const { props, style } = setup;
  const shadows = props['box-shadow']?.filter((shadow) => shadow.inset === inset).reverse();
  if (!shadows?.length) return [];
  const drawing = drawings
    .getOrInsertComputed(props, () => new Map())
    .getOrInsertComputed(
      [width.toFixed(2), height.toFixed(2), inset, style.color, style.accent, style.rightToLeft].join(),
      () => ({
        width,
        height,
        items: shadows.map((shadow) => shadowItem(setup, shadow, { x: 0, y: 0, width, height })),
      }),
    );
  return [effectOf([{ kind: 'use', drawing, transform: placed(x, y), color: style.color }])];
}
