// Every element and attribute that templates accept. docs/templates.md describes each, and a test holds the two equal.
import { BLENDS } from '../core/display/items.ts';
import { GROUNDS, SYMBOLS } from '../map/kinds.ts';
import * as paints from './paint-readers.ts';
import * as read from './readers.ts';
import * as shapes from './shape-readers.ts';

const TYPE = {
  style: read.anyText,
  href: read.address,
  'font-family': read.anyText,
  'font-size': read.lengthFrom('1pt'),
  'min-size': read.lengthFrom('1pt'),
  'font-weight': read.fontWeight,
  'font-style': read.oneOf('normal', 'italic'),
  'font-variant': read.oneOf('normal', 'small-caps'),
  numerals: read.oneOf('normal', 'oldstyle', 'lining', 'tabular'),
  'letter-spacing': read.ems,
  'text-transform': read.oneOf('none', 'uppercase', 'lowercase'),
  'text-decoration': read.oneOf('none', 'underline', 'line-through'),
  'line-height': read.lineHeight,
  'text-align': read.oneOf('start', 'center', 'end', 'justify'),
  'text-wrap': read.oneOf('wrap', 'pretty', 'balance'),
  hyphens: read.oneOf('auto', 'none'),
  direction: read.oneOf('ltr', 'rtl'),
  color: paints.fill,
  accent: paints.paint,
  'text-stroke': read.border,
  'text-shadow': paints.shadows,
  lang: read.languageTag,
};

const BOX = {
  width: read.extent,
  height: read.length,
  'min-width': read.length,
  'min-height': read.length,
  grow: read.number,
  margin: read.edges,
  padding: read.edges,
  gap: read.length,
  'space-before': read.length,
  'space-after': read.length,
  align: read.oneOf('stretch', 'start', 'center', 'end', 'baseline'),
  'align-self': read.oneOf('stretch', 'start', 'center', 'end', 'baseline'),
  justify: read.oneOf('start', 'center', 'end', 'space-between'),
  background: paints.backdrops,
  'background-image': paints.images,
  'background-size': read.oneOf('cover', 'contain'),
  'background-position': shapes.spot,
  pattern: read.anyText,
  border: read.border,
  'border-top': read.border,
  'border-right': read.border,
  'border-bottom': read.border,
  'border-left': read.border,
  'border-radius': shapes.corners,
  'box-shadow': paints.shadows,
  opacity: paints.fraction,
  'mix-blend-mode': read.oneOf(...BLENDS),
  overflow: read.oneOf('auto', 'visible', 'hidden'),
  'clip-path': shapes.clipShape,
  'mask-image': paints.images,
  'z-index': read.integer,
  position: read.oneOf('static', 'absolute'),
  top: shapes.measure,
  right: shapes.measure,
  bottom: shapes.measure,
  left: shapes.measure,
  rotate: shapes.angle,
  fit: read.oneOf('none', 'shrink'),
  'break-before': read.oneOf('auto', 'column', 'page'),
  'break-inside': read.oneOf('auto', 'avoid'),
  'keep-with-next': read.flag,
  float: read.oneOf('none', 'left', 'right'),
  'continue-on': read.oneOf('back', 'card'),
  'show-on': read.oneOf('first', 'later', 'unfinished'),
  on: read.oneOf('odd', 'even'),
  anchor: read.anyText,
  bookmark: read.anyText,
  role: read.oneOf('h1', 'h2', 'h3', 'h4', 'decoration'),
};

/** Of rulebooks, and of pieces that are more than a flat card. */
const BOOKS_AND_COMPONENTS = {
  booklet: read.flag,
  facing: read.flag,
  depth: read.wholeNumber(1, 4),
  start: read.wholeNumber(0),
  side: read.oneOf('front', 'back', 'left', 'right', 'top', 'bottom'),
  for: read.anyText,
  cards: read.wholeNumber(1, 1000),
  thickness: read.lengthFrom('0.05mm'),
  sleeves: read.flag,
  outline: read.anyText,
  base: read.length,
  tabs: read.wholeNumber(1, 10),
  panels: read.panelCounts,
  rows: read.wholeNumber(1, 100),
  rings: read.wholeNumber(1, 50),
  route: read.oneOf('loop', 'snake', 'spiral'),
};

const OWN = {
  ...BOOKS_AND_COMPONENTS,
  id: read.anyText,
  title: read.anyText,
  sides: read.oneOf('one', 'two'),
  follow: read.flag,
  'fit-pages': read.wholeNumber(1),
  orientation: read.oneOf('portrait', 'landscape'),
  size: read.pieceSize,
  shape: read.oneOf('rect', 'round', 'hex', 'standee', 'tent', 'divider'),
  secret: read.flag,
  'share-sheet': read.flag,
  count: read.wholeNumber(0),
  columns: read.tracks,
  'row-gap': read.length,
  wrap: read.flag,
  rule: read.border,
  marker: read.anyText,
  'marker-style': read.anyText,
  name: read.anyText,
  label: read.anyText,
  alt: read.anyText,
  lines: read.wholeNumber(1, 1000),
  keywords: read.flag,
  arc: read.signedLength,
  'line-gap': read.lengthFrom('2mm'),
  scale: read.number,
  src: read.anyText,
  'object-fit': read.oneOf('contain', 'cover', 'auto'),
  bleed: read.length,
  'object-position': shapes.spot,
  tint: paints.fill,
  points: shapes.points,
  'inner-radius': paints.fraction,
  kind: read.oneOf('line', 'frame', 'wreath'),
  seed: read.anyText,
  d: read.anyText,
  'view-box': read.viewBox,
  fill: paints.fill,
  stroke: read.border,
  options: read.anyText,
  min: read.integer,
  max: read.integer,
  value: read.anyText,
  checked: read.flag,
  symbol: read.oneOf(...SYMBOLS),
  ground: read.oneOf(...GROUNDS),
  icon: read.anyText,
  portal: read.flag,
  at: read.anyText,
  mirror: read.flag,
  'mirror-title': read.anyText,
  north: read.anyText,
  grid: read.oneOf('hex', 'square'),
  cell: read.length,
  computed: read.flag,
  'up-to': read.flag,
  mark: read.oneOf('check', 'solid'),
};

export const ATTRIBUTES = { ...TYPE, ...BOX, ...OWN };

export type AttributeName = keyof typeof ATTRIBUTES;
export type Props = {
  readonly [Name in AttributeName]?: (typeof ATTRIBUTES)[Name] extends read.Reader<infer Value> ? Value : never;
};

export const TYPE_ATTRIBUTES = Object.keys(TYPE) as AttributeName[];
export const BOX_ATTRIBUTES = Object.keys(BOX) as AttributeName[];

export interface ElementRule {
  /** What it may hold: boxes, words, either of the two, nothing, or the named elements. */
  holds: 'boxes' | 'words' | 'either' | 'nothing' | readonly string[];
  /** Where it may stand, if not among boxes. */
  stands?: 'top' | 'words' | 'anywhere' | 'parent';
  own?: readonly (keyof typeof OWN)[];
  needs?: readonly (keyof typeof OWN)[];
}

export const PIECE = ['size', 'shape', 'secret', 'outline', 'base', 'tabs', 'panels'] as const;

export const ELEMENTS = {
  pages: {
    holds: 'boxes',
    stands: 'top',
    own: ['id', 'title', 'sides', 'follow', 'fit-pages', 'orientation', 'size', 'booklet', 'facing'],
  },
  pieces: { holds: ['card', 'back'], stands: 'top', own: ['id', 'title', 'share-sheet', ...PIECE] },
  card: { holds: 'boxes', stands: 'top', own: ['id', 'title', 'count', ...PIECE] },
  back: { holds: 'boxes', stands: 'parent' },
  symbol: { holds: 'boxes', stands: 'top', own: ['name', 'alt', 'scale'], needs: ['name'] },
  box: { holds: 'boxes' },
  circle: { holds: 'boxes' },
  polygon: { holds: 'boxes', own: ['points'], needs: ['points'] },
  star: { holds: 'boxes', own: ['points', 'inner-radius'] },
  row: { holds: 'boxes', own: ['wrap', 'row-gap'] },
  grid: { holds: 'boxes', own: ['columns', 'row-gap'], needs: ['columns'] },
  columns: { holds: 'boxes', own: ['count', 'row-gap', 'rule'] },
  table: { holds: ['tr'], own: ['columns', 'row-gap'] },
  tr: { holds: ['th', 'td'], stands: 'parent' },
  th: { holds: 'either', stands: 'parent' },
  td: { holds: 'either', stands: 'parent' },
  list: { holds: ['item'], own: ['marker', 'marker-style', 'start'] },
  item: { holds: 'either', stands: 'parent' },
  text: { holds: 'words', own: ['lines', 'keywords', 'arc'] },
  span: { holds: 'words', stands: 'words' },
  br: { holds: 'nothing', stands: 'words' },
  'page-number': { holds: 'nothing', stands: 'words' },
  icon: { holds: 'nothing', stands: 'anywhere', own: ['name', 'alt', 'scale'], needs: ['name'] },
  image: { holds: 'nothing', own: ['src', 'alt', 'object-fit', 'object-position', 'tint', 'bleed'], needs: ['src'] },
  path: { holds: 'nothing', own: ['d', 'view-box', 'fill', 'stroke'], needs: ['d', 'view-box'] },
  ornament: { holds: 'nothing', own: ['kind', 'seed', 'size'] },
  map: {
    holds: ['feature', 'place'],
    own: ['seed', 'title', 'alt', 'north', 'grid', 'cell', 'mirror', 'mirror-title'],
  },
  feature: {
    holds: 'nothing',
    stands: 'parent',
    own: ['symbol', 'ground', 'id', 'name', 'label'],
    needs: ['symbol', 'ground'],
  },
  place: {
    holds: 'nothing',
    stands: 'parent',
    own: ['icon', 'ground', 'at', 'portal', 'name', 'label'],
    needs: ['icon'],
  },
  'map-symbol': { holds: 'nothing', own: ['name', 'alt'], needs: ['name'] },
  field: {
    holds: 'words',
    own: ['name', 'label', 'lines', 'line-gap', 'rule', 'value', 'options', 'min', 'max', 'computed'],
    needs: ['name'],
  },
  tick: { holds: 'nothing', own: ['name', 'label', 'value', 'checked', 'up-to', 'mark'], needs: ['name'] },

  cover: { holds: 'boxes', stands: 'parent' },
  'running-head': { holds: 'nothing', stands: 'words', own: ['depth'] },
  piece: { holds: 'nothing', own: ['name', 'side', 'alt'], needs: ['name'] },
  'tuck-box': {
    holds: ['panel'],
    stands: 'top',
    own: ['id', 'title', 'share-sheet', 'for', 'cards', 'size', 'thickness', 'sleeves'],
  },
  panel: { holds: 'boxes', stands: 'parent', own: ['side'], needs: ['side'] },
  tab: { holds: 'boxes', stands: 'parent' },
  board: { holds: ['cell'], own: ['grid', 'cell', 'columns', 'rows', 'rings', 'route', 'rule'] },
  cell: { holds: 'boxes', stands: 'parent', own: ['at'] },
} as const satisfies Record<string, ElementRule>;

export type ElementName = keyof typeof ELEMENTS;

export function ruleOf(name: ElementName): ElementRule {
  return ELEMENTS[name];
}

export function attributesOf(name: ElementName): AttributeName[] {
  const { stands, own = [] } = ruleOf(name);
  // An outline or a shadow is drawn for a whole paragraph at once.
  if (stands === 'words')
    return [...own, ...TYPE_ATTRIBUTES.filter((each) => each !== 'text-stroke' && each !== 'text-shadow')];
  return [...own, ...TYPE_ATTRIBUTES, ...BOX_ATTRIBUTES];
}
