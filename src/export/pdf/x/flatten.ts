// A page without transparency: what is see-through becomes pictures of itself on all that lies under it.
import { outlineOfLine } from '../../../art/glyph-ink.ts';
import { alphaOf, isOpaque, isSeeThrough } from '../../../core/display/colors.ts';
import type { Frame, Item } from '../../../core/display/items.ts';
import { childrenOf, holding, rewrite, transformOf, withChildren, holdsText } from '../../../core/display/walk.ts';
import { boundsOf, EPSILON, grown, overlaps, placed, type Matrix, type Rect } from '../../../core/geometry.ts';
import type { Pixels } from '../../../core/host.ts';
import { boxOn, multiply } from '../../../core/matrix.ts';
import { hasTrueTypeOutlines } from '../font.ts';
import { hullOf, inkBounds, within } from './ink-bounds.ts';
import { colorOfText } from './inks.ts';
import { holdsGradient, onPixels, patchOf } from './patch.ts';

/** An item that is kept or flattened whole. */
interface Leaf {
  readonly item: Item;
  /** On the page. Unset where nothing of it shows. */
  readonly box: Rect | undefined;
  readonly flattens: boolean;
}

/** For `--dpi full`. */
const FINEST_DPI = 600;

const holdsPostScriptText = holding((item) => item.kind === 'text' && !hasTrueTypeOutlines(item.words[0]!.face));
/** A gradient's colours are not in a straight line in CMYK, so it becomes pixels too. */
const mustFlatten = (item: Item): boolean => isSeeThrough(item) || holdsGradient(item);
const isEffect = (item: Item): boolean => item.kind === 'group' && item.role?.type === 'effect';
/** Such as the words under a gradient's shapes. */
const isUnseen = (item: Item): boolean => item.kind === 'text' && alphaOf(item.color) === 0;

function opens(item: Item): boolean {
  if (item.kind === 'use') return isOpaque(item.color ?? '') && mustFlatten(item) && holdsText(item);
  return item.kind === 'field' || (item.kind === 'group' && !item.layer && !isEffect(item));
}

function leavesOf(items: readonly Item[], toPage: Matrix, shown: Rect | undefined): Leaf[] {
  return items.flatMap((item) => {
    if (!opens(item)) {
      const ink = isUnseen(item) ? undefined : inkBounds(item);
      return { item, box: ink && shown && within(boxOn(ink, toPage), shown), flattens: mustFlatten(item) };
    }
    const inner = multiply(toPage, transformOf(item));
    const clip = item.kind === 'group' && item.clip && boxOn(hullOf(item.clip), inner);
    return leavesOf(childrenOf(item), inner, shown && clip ? within(shown, clip) : shown);
  });
}

/** The items with only some of their leaves. */
function only(items: readonly Item[], leaves: readonly Leaf[], wanted: (leaf: Leaf) => boolean): Item[] {
  let next = 0;
  const keep = (some: readonly Item[]): Item[] =>
    some.flatMap((item) => {
      if (!opens(item)) return wanted(leaves[next++]!) ? item : [];
      const kept = keep(childrenOf(item));
      return kept.length > 0 ? withChildren(item, kept) : [];
    });
  return keep(items);
}

/** What is see-through, and whatever lies under that. All else can be drawn over them, as it is. */
function buriedAmong(leaves: readonly Leaf[]): Set<Leaf> {
  const buried: Leaf[] = [];
  for (const leaf of leaves.toReversed()) {
    const { item, box, flattens } = leaf;
    // The shadow of the next line is no reason to turn a line into pixels.
    const buries = (later: Leaf): boolean =>
      overlaps(later.box!, box!) && !(item.kind === 'text' && isEffect(later.item));
    if (box && (flattens || buried.some(buries))) buried.push(leaf);
  }
  return new Set(buried);
}

/** Boxes that meet become one. */
function merged(boxes: readonly Rect[]): Rect[] {
  let apart: Rect[] = [];
  for (let box of boxes) {
    for (let met; (met = apart.filter((other) => overlaps(other, box))).length > 0;) {
      apart = apart.filter((other) => !overlaps(other, box));
      box = boundsOf([box, ...met]);
    }
    apart.push(box);
  }
  return apart;
}

function holds(outer: Rect, inner: Rect): boolean {
  const both = grown(boundsOf([outer, inner]), -EPSILON);
  return both.width <= outer.width && both.height <= outer.height;
}

function flattened({ width, height, items }: Frame, dpi: number, pixels: Pixels): readonly Item[] {
  if (!items.some(mustFlatten)) return items;
  const page = { x: 0, y: 0, width, height };
  const leaves = leavesOf(items, placed(0, 0), page);
  const buried = buriedAmong(leaves);
  const areas = merged(
    leaves.flatMap(({ box, flattens }) => (box && flattens ? within(onPixels(box, dpi), page)! : [])),
  );
  const under = (area: Rect): Item[] => only(items, leaves, (leaf) => buried.has(leaf) && overlaps(leaf.box!, area));
  return [
    ...only(items, leaves, (leaf) => buried.has(leaf) && !areas.some((area) => holds(area, leaf.box!))),
    ...areas.map((area) => patchOf(under(area), area, dpi, pixels)),
    ...only(items, leaves, (leaf) => !buried.has(leaf) && !leaf.flattens),
  ];
}

/** PDF 1.4 cannot hold an OpenType font with PostScript outlines. */
function withPostScriptAsShapes(items: readonly Item[]): Item[] {
  return rewrite(items, (item, inside) => {
    if (!holdsPostScriptText(item)) return item;
    if (item.kind !== 'text') return inside();
    return { kind: 'path', path: outlineOfLine(item), fill: colorOfText(item.color) };
  });
}

/** Makes a function that gives a page as PDF/X-1a can hold it. A back that many cards share is flattened once. */
export function flattener(dpi: number, pixels: Pixels): (page: Frame) => Frame {
  const done = new WeakMap<Frame, Frame>();
  return (page) =>
    done.getOrInsertComputed(page, () => ({
      ...page,
      items: withPostScriptAsShapes(flattened(page, dpi === Infinity ? FINEST_DPI : dpi, pixels)),
    }));
}
