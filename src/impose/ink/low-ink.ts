// --ink low: black only, no tints, and large art in outline.
import { outlineOfLine, lineBox } from '../../art/glyph-ink.ts';
import { meanColor, alphaOf, lightness } from '../../core/display/colors.ts';
import type {
  Drawing,
  Frame,
  GroupItem,
  Item,
  PathItem,
  Stroke,
  TextItem,
  UseItem,
  GroundRole,
  FieldItem,
} from '../../core/display/items.ts';
import { FAULT_COLOR } from '../../core/display/marks.ts';
import { type Pattern, patternItem } from '../../core/display/pattern.ts';
import { isArt, withChildren, paint, type Painter } from '../../core/display/walk.ts';
import { MM, rectPath } from '../../core/geometry.ts';
import { scaleOf } from '../../core/matrix.ts';
import { thicknessOf } from './measure.ts';
import { scramble } from './scramble.ts';
import { sketchOf } from './sketch.ts';
import { BLACK, solid, TINT, WHITE, plainGroup } from './solid.ts';

/** Widths on the page, in points. */
const OUTLINE = 0.2;
const SECRET_OUTLINE = 0.45;
const THINNEST_LINE = 0.2;
const WIDEST_RULE = 1;
/** Secret text of this size or more is printed hollow, since broad strokes are what shows through a card. */
const LARGE_TEXT = 14;
/** Art up to this size is a symbol among words, which an outline would blur. */
const LARGEST_SYMBOL = 7.5 * MM;

interface Place {
  /** Points on the page to one unit here. */
  readonly scale: number;
  /** Inside a picture, whose parts are outlined however small, and whose tints are only shading. */
  readonly inArt: boolean;
  /** Whether, so far in this picture, a dark shape has become an outline. A light one on it then needs its own. */
  readonly picture?: { cleared: boolean };
  /** On the front of a secret piece. */
  readonly secret: boolean;
  /** Inside an icon there, which must read as well as a numeral. */
  readonly emblem?: boolean;
  /** Whether, so far on this page, a ground has been scrambled, or a dark one left out. */
  readonly page: { covered: boolean; cleared: boolean };
}

let lining: Pattern | undefined;
const drawings = new WeakMap<Drawing, Map<string, Drawing>>();

/** A fine or a grey line becomes a thinner black one. */
function lineOf(stroke: Stroke, { scale, inArt }: Place): Stroke {
  const { color, width } = stroke;
  if (color === FAULT_COLOR) return stroke;
  const light = lightness(color);
  const thinned = light > TINT || width * scale <= WIDEST_RULE ? width * (1 - light) * (inArt ? 0.5 : 0.75) : width;
  return { ...stroke, color: BLACK, width: Math.max(thinned, Math.min(width, THINNEST_LINE / scale)) };
}

function outlinedPath(item: PathItem, place: Place): PathItem {
  const { scale, inArt, page, picture } = place;
  const { path } = item;
  const mean = item.fill && meanColor(item.fill);
  // A wash over a picture goes, and a panel that text stands on becomes paper.
  const fill = mean && alphaOf(mean) >= 0.5 ? mean.slice(0, 7) : undefined;
  // White showed against a dark ground, and would be lost with it.
  const whiteIsInk = page.cleared && !inArt && !item.stroke?.halo;
  const stroke = item.stroke && (item.stroke.color === WHITE && !whiteIsInk ? item.stroke : lineOf(item.stroke, place));
  const onDark = inArt && picture?.cleared;
  if (!fill || (fill === WHITE && !whiteIsInk && !onDark)) return { ...item, fill, stroke };
  const tint = lightness(fill) > TINT;
  const sliver = thicknessOf(path) * scale < 2 * OUTLINE;
  if (tint && inArt && typeof item.fill === 'string' && (sliver || !onDark)) return { ...item, fill: WHITE, stroke };
  // The outline of a sliver would take more ink than the sliver.
  if (sliver) return { ...item, fill: BLACK, stroke };
  page.cleared ||= !tint && !inArt;
  if (picture && !tint) picture.cleared = true;
  const edge =
    stroke?.color === BLACK
      ? stroke
      : { color: BLACK, width: (place.emblem ? SECRET_OUTLINE : OUTLINE) / scale, round: true };
  return { ...item, fill: WHITE, stroke: edge };
}

function outlinedUse(item: UseItem, place: Place): Item {
  const { drawing, color = 'current' } = item;
  const exact = place.scale * scaleOf(item.transform);
  const symbol =
    !place.inArt && drawing.height * exact <= LARGEST_SYMBOL && drawing.width * exact <= 2 * LARGEST_SYMBOL;

  if (symbol && lightness(color) <= TINT) return solid(item);
  // Uses of about one size share one outline.
  const scale = 2 ** (Math.round(2 * Math.log2(exact)) / 2);
  const inArt = place.inArt || isArt(item);
  const emblem = place.secret && !place.inArt && drawing.items.every(({ kind }) => kind === 'path');
  const cleared = place.picture?.cleared ?? false;
  const outlined = drawings
    .getOrInsertComputed(drawing, () => new Map())
    .getOrInsertComputed(
      `${scale} ${inArt} ${place.secret} ${emblem} ${place.page.covered} ${place.page.cleared} ${cleared}`,
      () => ({
        ...drawing,
        items: outline(drawing.items, { ...place, scale, inArt, emblem, picture: { cleared } }),
      }),
    );
  return { ...item, drawing: outlined, color: BLACK };
}

/** Light text stood on a dark ground. Where that may still be there, it gets a clear strip. */
function blackText(item: TextItem, { page, secret, scale }: Place): Item[] {
  const { size, color } = item;
  if (secret && size * scale >= LARGE_TEXT && color !== FAULT_COLOR) {
    // The white fill lies over the inner half of the line, and over the places where a glyph's parts overlap.
    const [path, stroke] = [outlineOfLine(item), { color: BLACK, width: (2 * SECRET_OUTLINE) / scale, round: true }];
    return [
      { ...item, color: WHITE },
      { kind: 'path', path, stroke },
      { kind: 'path', path, fill: WHITE },
    ];
  }
  const black = color === FAULT_COLOR ? item : { ...item, color: BLACK };
  if (!page.covered || lightness(color) <= TINT) return [black];
  return [{ kind: 'path', path: rectPath(lineBox(item, 0.03)), fill: WHITE }, black];
}

function ground(item: GroupItem, { background = WHITE, pattern, conceals }: GroundRole, place: Place): Item[] {
  const [below, above] = [lightness(background), lightness(pattern ?? WHITE)];
  if (conceals && Math.min(below, above) <= TINT) {
    place.page.covered = true;
    return [patternItem((lining ??= scramble()), conceals.area, conceals.cell, conceals.outline)];
  }
  place.page.cleared ||= below <= TINT;
  const shows = pattern !== undefined && Math.abs(below - above) > 1 - TINT;
  return shows ? outline(item.items.slice(-1), { ...place, inArt: true }) : [];
}

function outlinedGroup(item: GroupItem, place: Place): Item | Item[] {
  const [plain] = plainGroup(item);
  if (!plain) return [];
  const { role, items, transform } = plain;
  if (role?.type === 'ground') return ground(item, role, place);
  const inner = {
    ...place,
    scale: place.scale * scaleOf(transform),
    secret: place.secret || (role?.type === 'piece' && role.secret),
  };
  return withChildren(plain, outline(items, inner));
}

function outlinedField(item: FieldItem, place: Place): Item {
  const { entry } = item;
  // A filled circle in outline would read as an empty one.
  const inked = (inner: Item): Item => (inner.kind === 'use' ? outlinedUse(inner, place) : solid(inner, Infinity));
  return {
    ...item,
    items: item.items.map(inked),
    entry: entry.type === 'tick' ? { ...entry, mark: inked(entry.mark) } : { ...entry, color: BLACK },
  };
}

function outline(items: readonly Item[], place: Place): Item[] {
  const painter: Painter<Item | Item[]> = {
    text: (item) => blackText(item, place),
    path: (item) => outlinedPath(item, place),
    use: (item) => outlinedUse(item, place),
    image: (item) => ({ ...item, picture: sketchOf(item.picture, item.width * place.scale) }),
    group: (item) => outlinedGroup(item, place),
    field: (item) => outlinedField(item, place),
    anchor: (item) => item,
    region: (item) => item,
  };
  return items.flatMap((item) => paint(item, painter));
}

/** The red marks of a draft stay red. */
export function lowInk<Drawn extends Frame>(frame: Drawn): Drawn {
  return {
    ...frame,
    items: outline(frame.items, {
      scale: 1,
      inArt: false,
      secret: false,
      page: { covered: false, cleared: false },
    }),
  };
}
