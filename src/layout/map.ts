// A <map>: the generator inks the land and says where its labels go, and they are set here.
import type { Span } from '../core/diagnostics/source.ts';
import { suggest } from '../core/diagnostics/suggest.ts';
import { faultMark } from '../core/display/marks.ts';
import { MM, placed, type Rect } from '../core/geometry.ts';
import { setAlong } from '../map/along.ts';
import { type SiteGround, SEA_GROUNDS } from '../map/kinds.ts';
import { MapError, type DrawnMap, type LabelRole, type MapRequest } from '../map/request.ts';
import { inline, type Element } from '../template/element.ts';
import type { Props } from '../template/vocabulary.ts';
import { Block, type Setup, type WidthRange } from './block.ts';
import type { Pen } from './context.ts';
import { Paragraph } from './paragraph.ts';
import { shaperOf } from './spans.ts';
import { deriveStyle } from './style.ts';

const LEAST = { width: 120 * MM, height: 90 * MM };
const DEFAULT_CELL = 25 * MM;

/** A theme changes these with styles named `map-title`, `map-water` and so on. */
const LETTERING: Record<LabelRole, Props> = {
  title: { 'font-size': 20, 'font-variant': 'small-caps', 'letter-spacing': 0.04 },
  feature: { 'font-size': 11 },
  range: { 'font-size': 12, 'font-variant': 'small-caps', 'letter-spacing': 0.14 },
  water: { 'font-size': 12, 'font-style': 'italic', 'letter-spacing': 0.04 },
  place: { 'font-size': 11, 'font-weight': 600 },
  caption: { 'font-size': 8.5, 'font-style': 'italic' },
  compass: { 'font-size': 11 },
};
const ONE_LINE: Props = { 'line-height': { ratio: 1.2 }, hyphens: 'none', 'text-align': 'center' };

const whereIs = ({ from, at }: Element): Span => from?.at ?? at;

export class MapBlock extends Block {
  readonly #features: readonly Element[];
  readonly #places: readonly Element[];
  readonly #labels = new Map<string, Paragraph>();

  constructor(setup: Setup, children: readonly Element[]) {
    super(setup);
    this.#features = children.filter(({ name, props }) => name === 'feature' && props.symbol && props.ground);
    this.#places = children.filter(({ name }) => name === 'place');
  }

  protected contentWidths(): WidthRange {
    return { least: 0, most: LEAST.width };
  }

  protected contentHeight(): number {
    return LEAST.height;
  }

  protected drawContent(area: Rect, _shrink: number, pen: Pen): void {
    const drawn = this.#generate(area);
    if (!drawn) return void pen.items.push(faultMark(area));
    const { props, style, tag, context } = this.setup;
    const figure = tag === null ? undefined : { role: 'Figure', parent: tag, alt: props.alt ?? props.title ?? '' };
    pen.items.push({
      kind: 'use',
      drawing: drawn.drawing,
      transform: placed(area.x, area.y),
      color: style.color,
      tag: figure,
    });
    for (const label of drawn.labels) {
      const { text, role, x, y, width, height, scale, course } = label;
      const inner: Pen = { items: [] };
      // A hair wider than measured, so that rounding cannot wrap it.
      const paragraph = this.#label(text, role);
      const space = shaperOf(paragraph.setup.style, context).shape(' ', false)[0]!.word;
      paragraph.draw({ x: -1, y: 0, width: width / scale + 2, height: height / scale }, 0, inner);
      pen.items.push(
        course
          ? { kind: 'group', items: setAlong(inner.items, space, label, course), transform: placed(area.x, area.y) }
          : { kind: 'group', items: inner.items, transform: placed(area.x + x, area.y + y, scale) },
      );
    }
  }

  #label(text: string, role: LabelRole): Paragraph {
    return this.#labels.getOrInsertComputed(`${role} ${text}`, () => {
      const { context, tag } = this.setup;
      const owner = [...this.#features, ...this.#places].find(({ props }) => props.name === text) ?? this.setup.element;
      const style = [ONE_LINE, LETTERING[role], context.theme.style(`map-${role}`) ?? ONE_LINE].reduce(
        deriveStyle,
        this.setup.style,
      );
      const element = { ...owner, children: [inline(text.replaceAll(/\s+/g, ' '), owner.from)] };
      return new Paragraph({
        element,
        props: ONE_LINE,
        style,
        context,
        tag: tag === null ? null : { role: 'P', parent: tag },
      });
    });
  }

  /** The index of the feature that a place is at. */
  #hostOf(place: Element): number | undefined {
    const { at } = place.props;
    if (!at) return undefined;
    const ids = this.#features.map(({ props }) => props.id ?? '');
    if (ids.includes(at)) return ids.indexOf(at);
    const hint = suggest(at, ids.filter(Boolean), `give a <feature> id="${at}"`);
    this.setup.context.report.error({
      message: `this map has no feature with the id "${at}"`,
      hint,
      at: whereIs(place),
    });
    return undefined;
  }

  /** A place never changes the land, so it stands inland unless a feature brings the water that it needs. */
  #groundOf(place: Element): SiteGround | undefined {
    const ground = place.props.ground as SiteGround | undefined;
    if (place.props.at !== undefined || (ground !== 'shore' && ground !== 'offshore')) return ground;
    const [what, brings]: [string, readonly unknown[]] =
      ground === 'shore' ? ['a sea', SEA_GROUNDS] : ['an island', ['offshore']];
    if (this.#features.some(({ props }) => brings.includes(props.ground))) return ground;
    this.setup.context.report.warning({
      message: `this place needs ${what} and the land has none, so it stands inland`,
      hint: `add ${what} to the features`,
      at: whereIs(place),
    });
    return undefined;
  }

  #request({ width, height }: Rect): MapRequest {
    const { props, context } = this.setup;
    const named = ({ props: { name, label } }: Element): object => ({ name, kindName: label });
    const places = this.#places.map((place) => ({
      ...named(place),
      emblem: context.art.icon(place.props.icon ?? '', context, () => whereIs(place))?.drawing ?? {
        width: 1,
        height: 1,
        items: [],
      },
      portal: place.props.portal,
      ground: this.#groundOf(place),
      at: this.#hostOf(place),
    }));
    return {
      width,
      height,
      seed: props.seed ?? '1',
      title: props.title,
      mirrorTitle: props['mirror-title'],
      mirror: props.mirror,
      north: props.north ?? '',
      grid: props.grid && { shape: props.grid, cell: props.cell ?? DEFAULT_CELL },
      features: this.#features.map((feature) => ({
        ...named(feature),
        symbol: feature.props.symbol!,
        ground: feature.props.ground!,
      })),
      places,
      measure: (text, role) => {
        const label = this.#label(text, role);
        const { most } = label.widths(0);
        return { width: most, height: label.height(most + 2, 0) };
      },
    };
  }

  #generate(area: Rect): DrawnMap | undefined {
    const { context, element } = this.setup;
    try {
      return context.art.map(this.#request(area));
    } catch (error) {
      if (!(error instanceof MapError)) throw error;
      const { message, hint, subject } = error;
      const culprit = subject && (subject.list === 'features' ? this.#features : this.#places)[subject.index];
      context.report.error({ message, hint, at: whereIs(culprit ?? element) });
      return undefined;
    }
  }
}
