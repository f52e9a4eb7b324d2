// Outlines, shadows and gradients on words and icons. They are drawn as shapes, so each word is selected once.
import { placedGlyphs } from '../../art/glyph-ink.ts';
import { parsePath } from '../../art/path-data.ts';
import { CLEAR } from '../../core/display/colors.ts';
import { boundsOfPath } from '../../core/display/cover.ts';
import type { Color, Drawing, Item, Typeface } from '../../core/display/items.ts';
import { effectOf } from '../../core/display/marks.ts';
import { rewrite, walk } from '../../core/display/walk.ts';
import { type Matrix, type Path, boundsOf, placed } from '../../core/geometry.ts';
import { multiply, scaleOf, transformed } from '../../core/matrix.ts';
import { type TextEffects, type TextStyle, colorOf } from '../style.ts';
import { blurSteps } from './box-shadows.ts';
import { gradientIn } from './gradient.ts';

/** A glyph or an icon. */
interface Shape {
  readonly path: Path;
  readonly evenOdd?: boolean | undefined;
  readonly transform: Matrix;
  /** Whether it has the paragraph's own colour. */
  readonly inherits: boolean;
}

const glyphPaths = new WeakMap<Typeface, Map<number, Path>>();
const drawings = new WeakMap<Path, Map<string, Drawing>>();

function shapesOf(item: Item, toBox: Matrix, color: Color): Shape[] {
  if (item.kind === 'text') {
    const { face } = item.words[0]!;
    const paths = glyphPaths.getOrInsertComputed(face, () => new Map());
    return placedGlyphs(item).map(([id, toLine]) => ({
      path: paths.getOrInsertComputed(id, () => parsePath(face.outlineOf(id))),
      transform: multiply(toBox, toLine),
      inherits: item.color === color,
    }));
  }
  const shapes: Shape[] = [];
  if (item.kind !== 'use') return shapes;
  // A symbol with colours of its own is a badge, and stays as it is.
  let plain = true;
  walk(
    [item],
    (part, transform) => {
      if (part.kind === 'path' && part.fill === 'current')
        shapes.push({ ...part, transform, inherits: item.color === color });
      else plain &&= part.kind === 'use' || part.kind === 'group';
      return true;
    },
    toBox,
  );
  return plain ? shapes : [];
}

/** Each shape, made thicker by each reach in turn. A deck's glyphs share their drawings. */
function thickened(
  shapes: readonly Shape[],
  steps: readonly (readonly [reach: number, color: Color])[],
  shift: Matrix,
): Item[] {
  return shapes.flatMap(({ path, evenOdd, transform }) => {
    if (path.length === 0) return [];
    const scale = scaleOf(transform);
    const drawing = drawings
      .getOrInsertComputed(path, () => new Map())
      .getOrInsertComputed(`${scale.toFixed(6)} ${steps.join()}`, () => ({
        width: 1,
        height: 1,
        items: steps.map(([reach, color]) => ({
          kind: 'path',
          path,
          evenOdd,
          fill: color,
          stroke: reach > 0 ? { color, width: (2 * reach) / scale, round: true } : undefined,
        })),
      }));
    return { kind: 'use', drawing, transform: multiply(shift, transform) };
  });
}

/** A thin stroke cannot shrink as a box can, so a blur keeps only its outer steps. */
function shadowSteps(blur: number, outline: number, color: Color): [number, Color][] {
  const steps = blurSteps(blur, color).filter(([reach]) => reach >= 0);
  return steps.map(([reach, shade]) => [outline + reach, shade]);
}

export function withTextEffects(
  items: readonly Item[],
  { gradient, stroke, shadows = [] }: TextEffects,
  style: TextStyle,
): Item[] {
  const shapes: Shape[] = [];
  const plain = rewrite(items, (item, inside, toBox) => {
    if (item.kind === 'group') return inside();
    const own = shapesOf(item, toBox, style.color);
    shapes.push(...own);
    // The words stay, unseen, under the shapes that show the gradient.
    return gradient && own[0]?.inherits && (item.kind === 'text' || item.kind === 'use')
      ? { ...item, color: CLEAR }
      : item;
  });
  const [outline, line] = [stroke?.width ?? 0, colorOf(stroke?.paint, style)];
  const behind = shadows
    .toReversed()
    .flatMap(({ x, y, blur, spread, paint }) =>
      thickened(shapes, shadowSteps(blur, outline + spread, colorOf(paint, style) ?? CLEAR), placed(x, y)),
    );
  if (outline > 0 && line) behind.push(...thickened(shapes, [[outline, line]], placed(0, 0)));
  const filled = shapes
    .filter(({ inherits, path }) => gradient && inherits && path.length > 0)
    .map(({ path, evenOdd, transform }) => ({ path: transformed(path, transform), evenOdd: Boolean(evenOdd) }));
  const fill =
    gradient && filled.length > 0
      ? gradientIn(gradient, boundsOf(filled.map(({ path }) => boundsOfPath(path))), style)
      : undefined;
  const front = Map.groupBy(filled, ({ evenOdd }) => evenOdd)
    .entries()
    .map(([evenOdd, parts]): Item => ({ kind: 'path', path: parts.flatMap(({ path }) => path), evenOdd, fill }));
  return [effectOf([...behind, ...front]), ...plain];
}
