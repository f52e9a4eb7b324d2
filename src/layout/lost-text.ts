import { inkBoxes, lineBox, textOfLine } from '../art/glyph-ink.ts';
// Text that was laid out and would not be seen: it leaves its piece or page, or something opaque lies over it.
import { openingOf } from '../core/diagnostics/counted.ts';
import { type Span, editableLine } from '../core/diagnostics/source.ts';
import { covers, opaqueBounds } from '../core/display/cover.ts';
import type { Frame, Item, TextItem, GroupItem } from '../core/display/items.ts';
import { isFaultMark } from '../core/display/marks.ts';
import { type Shape, clearanceOf } from '../core/display/piece.ts';
import { childrenOf, transformOf, isArt } from '../core/display/walk.ts';
import { placed, type Matrix, type Rect, overlaps, type Path, grown } from '../core/geometry.ts';
import { multiply, type Point, cornersOf, inverse, boxOn } from '../core/matrix.ts';
import { encloses } from '../core/polygon.ts';
import type { Element, Node } from '../template/element.ts';
import type { LayoutContext } from './context.ts';
import { floatThatDrew } from './float.ts';

interface Placed<Kind extends Item = Item> {
  readonly item: Kind;
  readonly toFrame: Matrix;
  readonly bounds: Rect;
  /** The absolute box that drew it. */
  readonly float: Element | undefined;
}

/** What the groups around an item do to it. */
interface Within {
  readonly clips: readonly { path: Path; toFrame: Matrix }[];
  readonly seeThrough: boolean;
}

const holdsLines = (item: Item): boolean => item.kind === 'text' || (!isArt(item) && childrenOf(item).some(holdsLines));

/** In ems: the box around a letter that leans or is round has empty corners. */
const OVERHANG = 0.1;
/** A letter is hidden once two of these spots of its box are. */
const SPOTS: readonly Point[] = [
  [0.5, 0.5],
  [0.25, 0.25],
  [0.75, 0.25],
  [0.25, 0.75],
  [0.75, 0.75],
];

function hides(cover: Placed & { own: Rect }, line: Placed<TextItem>): boolean {
  if (!overlaps(cover.bounds, line.bounds)) return false;
  const toCover = multiply(inverse(cover.toFrame), line.toFrame);
  if (!covers(cover.item, boxOn(lineBox(line.item, 0), toCover))) return false;
  return inkBoxes(line.item).some(({ x, y, width, height }) => {
    const spots = SPOTS.map(([across, down]) =>
      boxOn({ x: x + across * width, y: y + down * height, width: 0, height: 0 }, toCover),
    );
    return spots.filter((spot) => overlaps(cover.own, spot) && covers(cover.item, spot)).length >= 2;
  });
}

function leaves({ item, toFrame, bounds }: Placed<TextItem>, { width, height }: Frame, shape: Shape): boolean {
  if (
    shape === 'rect' &&
    bounds.x >= 0 &&
    bounds.y >= 0 &&
    bounds.x + bounds.width <= width &&
    bounds.y + bounds.height <= height
  )
    return false;
  const trim = { x: 0, y: 0, width, height };
  const isOut = (box: Rect, transform: Matrix): boolean =>
    cornersOf(box, transform).some((corner) => clearanceOf(corner, shape, trim) < -OVERHANG * item.size);
  // An outline can cut into a line between its corners.
  return (
    (typeof shape === 'object' || isOut(bounds, placed(0, 0))) && inkBoxes(item).some((box) => isOut(box, toFrame))
  );
}

function isCut({ item, toFrame }: Placed<TextItem>, clip: Within['clips'][number]): boolean {
  const toClip = multiply(inverse(clip.toFrame), toFrame);
  const isOut = (box: Rect): boolean => cornersOf(box, toClip).some((corner) => !encloses(clip.path, corner));
  return inkBoxes(item).some((box) => isOut(grown(box, -Math.min(box.width, box.height) / 4)));
}

/** Each line that is lost, with what covers it. Text in art and in symbols is ornament, and is left alone. */
function lostLines(frame: Frame, shape: Shape): Map<Placed<TextItem>, Placed | 'clip' | undefined> {
  const lines: Placed<TextItem>[] = [];
  const lost = new Map<Placed<TextItem>, Placed | 'clip' | undefined>();
  let faulty = false;
  function visit(items: readonly Item[], toFrame: Matrix, outerFloat: Element | undefined, within: Within): void {
    for (const item of items) {
      const float = floatThatDrew(item) ?? outerFloat;
      if (item.kind === 'text') {
        const line = { item, toFrame, float, bounds: boxOn(lineBox(item, 0), toFrame) };
        lines.push(line);
        if (leaves(line, frame, shape)) lost.set(line, undefined);
        else if (within.clips.some((clip) => isCut(line, clip))) lost.set(line, 'clip');
      } else if (
        item.kind === 'field' ||
        (item.kind === 'group' && (item.clip ? holdsLines(item) : item.role?.type !== 'effect'))
      ) {
        const inner = multiply(toFrame, transformOf(item));
        const { clip, layer } = item.kind === 'group' ? item : ({} as GroupItem);
        const clips = clip ? [...within.clips, { path: clip, toFrame: inner }] : within.clips;
        visit(
          childrenOf(item),
          inner,
          float,
          clip || layer ? { clips, seeThrough: within.seeThrough || Boolean(layer) } : within,
        );
      } else if (isFaultMark(item)) faulty = true;
      else if (lines.length > 0 && !within.seeThrough) {
        const own = opaqueBounds(item);
        const cover = own && { item, toFrame, float, own, bounds: boxOn(own, toFrame) };
        if (cover) for (const line of lines) if (!lost.has(line) && hides(cover, line)) lost.set(line, cover);
      }
    }
  }
  visit(frame.items, placed(0, 0), undefined, { clips: [], seeThrough: false });
  // Text that overflows its box has had its error.
  return faulty ? new Map() : lost;
}

/** The content that a line was set from, or else the element whose own words it is. */
function sourceOf(text: string, element: Element): Span | undefined {
  const placeIn = (node: Node): Span | undefined =>
    node.kind === 'element'
      ? sourceOf(text, node)
      : node.text.includes(text)
        ? (node.from?.at ?? element.at)
        : undefined;
  return element.children.values().map(placeIn).find(Boolean);
}

export function reportLostText(frame: Frame, shape: Shape, element: Element, { report }: LayoutContext): void {
  const what = element.name === 'pages' ? 'page' : 'piece';
  for (const [line, reason] of lostLines(frame, shape)) {
    const cover = reason === 'clip' ? undefined : reason;
    const text = textOfLine(line.item).trim();
    const culprit = (cover ?? line).float;
    const words = sourceOf(text, element) ?? element.at;
    const at = culprit && editableLine(culprit.at) ? culprit.at : words;
    const cure = cover
      ? 'an absolute box paints over the flow and over earlier boxes: put the text in a later absolute box, or keep the two apart'
      : `move its box, or shorten the text. An ornament that is meant to leave the ${what} can be a <symbol>`;
    report.error({
      message: cover
        ? `text is hidden under ${culprit ? `this <${culprit.name}>` : 'another box'}`
        : reason
          ? 'text is cut off by a box around it'
          : `text runs off the ${what}`,
      detail: `It is "${openingOf(text)}".`,
      hint: editableLine(element.at) ? cure : 'shorten the text, or choose a larger --size or --paper',
      at,
      cause: `${cover ? 'cover' : 'off'} ${(culprit ?? element).at.source.file} ${(culprit ?? element).at.offset}`,
    });
  }
}
