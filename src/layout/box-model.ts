import type { Border, Edges, Extent } from '../template/readers.ts';
import type { Props } from '../template/vocabulary.ts';

type Align = NonNullable<Props['align']>;

/** The box attributes that layout reads for every element, with their defaults filled in. */
export interface BoxModel {
  readonly margin: Edges;
  /** Margin and padding together. Borders are drawn over the padding and take no room. */
  readonly inset: Edges;
  readonly marginX: number;
  readonly marginY: number;
  readonly insetX: number;
  readonly insetY: number;
  readonly width: Extent | undefined;
  readonly height: number | undefined;
  readonly minWidth: number;
  readonly minHeight: number;
  readonly grow: number;
  readonly gap: number;
  readonly spaceBefore: number | undefined;
  readonly spaceAfter: number | undefined;
  readonly align: Align;
  readonly alignSelf: Align | undefined;
  readonly justify: NonNullable<Props['justify']>;
  readonly shrinks: boolean;
  readonly decorated: boolean;
  /** Whether anything applies to it together with all that it holds. */
  readonly composed: boolean;
  readonly borders: readonly (Border | undefined)[];
}

const COMPOSING = ['clip-path', 'mask-image', 'opacity', 'mix-blend-mode', 'rotate', 'z-index'] as const;
const NO_EDGES: Edges = [0, 0, 0, 0];
const models = [new WeakMap<Props, BoxModel>(), new WeakMap<Props, BoxModel>()] as const;

/** Left and right change places in a right-to-left kit. */
function mirrored<Side>(
  [top, right, bottom, left]: readonly [Side, Side, Side, Side],
  rightToLeft: boolean,
): [Side, Side, Side, Side] {
  return rightToLeft ? [top, left, bottom, right] : [top, right, bottom, left];
}

function create(props: Props, rightToLeft: boolean): BoxModel {
  const margin = mirrored(props.margin ?? NO_EDGES, rightToLeft);
  const padding = mirrored(props.padding ?? NO_EDGES, rightToLeft);
  const inset: Edges = [margin[0] + padding[0], margin[1] + padding[1], margin[2] + padding[2], margin[3] + padding[3]];
  const sides = [props['border-top'], props['border-right'], props['border-bottom'], props['border-left']] as const;
  const borders = mirrored(sides, rightToLeft).map((side) => side ?? props.border);
  return {
    margin,
    inset,
    marginX: margin[1] + margin[3],
    marginY: margin[0] + margin[2],
    insetX: inset[1] + inset[3],
    insetY: inset[0] + inset[2],
    width: props.width,
    height: props.height,
    minWidth: props['min-width'] ?? 0,
    minHeight: props['min-height'] ?? 0,
    grow: props.grow ?? 0,
    gap: props.gap ?? 0,
    spaceBefore: props['space-before'],
    spaceAfter: props['space-after'],
    align: props.align ?? 'stretch',
    alignSelf: props['align-self'],
    justify: props.justify ?? 'start',
    shrinks: props.fit === 'shrink',
    decorated:
      Boolean(props.background ?? props['background-image'] ?? props.pattern ?? props['box-shadow']) ||
      borders.some(Boolean),
    composed: COMPOSING.some((name) => props[name] !== undefined),
    borders,
  };
}

export function boxModel(props: Props, rightToLeft: boolean): BoxModel {
  const cache = models[rightToLeft ? 1 : 0];
  let model = cache.get(props);
  if (!model) cache.set(props, (model = create(props, rightToLeft)));
  return model;
}

/** How far along `free` space a child starts. */
export function offsetFor(position: Align | BoxModel['justify'], free: number): number {
  return free <= 0 ? 0 : position === 'center' ? free / 2 : position === 'end' ? free : 0;
}
