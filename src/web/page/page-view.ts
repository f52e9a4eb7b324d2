// One sheet or piece on the desk. It holds a drawing only while it is in view.
import type { Rect } from '../../core/geometry.ts';
import type { DrawnPage, Guides, Heading } from '../../preview/protocol.ts';
import { html, setText, svg } from './dom.ts';

const parser = new DOMParser();

const outline = ({ x, y, width, height }: Rect): string => `M${x} ${y}h${width}v${height}h${-width}z`;

export class PageView {
  readonly index: number;
  readonly canvas = svg('svg') as SVGSVGElement;
  readonly figure = html('figure', '', html('figcaption', ''), this.canvas);
  heading: Heading = { width: 0, height: 0, section: '', label: '' };
  readonly #art = svg('g', { class: 'art' });
  readonly #guides = svg('g', { class: 'guides' });
  readonly #boxes = svg('path', { class: 'boxes' });
  readonly #picked = svg('path', { class: 'picked' });
  #layers: { id: string; element: Element }[] = [];
  #drawnGuides = '';

  constructor(index: number) {
    this.index = index;
  }

  get layerIds(): string[] {
    return this.#layers.map(({ id }) => id);
  }

  describe(heading: Heading): void {
    const { width, height, label } = heading;
    setText(this.figure.firstElementChild!, label);
    if (width !== this.heading.width || height !== this.heading.height) {
      this.figure.style.setProperty('--width', String(width));
      this.figure.style.setProperty('--height', String(height));
      this.canvas.setAttribute('viewBox', `0 0 ${width} ${height}`);
    }
    this.heading = heading;
  }

  /** Layers that it has already stay where they are. */
  draw({ layers, guides }: DrawnPage, sources: ReadonlyMap<string, string>): void {
    if (!this.#art.isConnected) this.canvas.append(this.#art, this.#guides);
    const spare = Map.groupBy(this.#layers, ({ id }) => id);
    this.#layers = layers.map(
      ({ id }) =>
        spare.get(id)?.shift() ?? {
          id,
          element: parser.parseFromString(sources.get(id)!, 'image/svg+xml').documentElement,
        },
    );
    for (const { element } of [...spare.values()].flat()) element.remove();
    this.#layers.forEach(({ element }, place) => {
      const there = this.#art.children[place] ?? null;
      if (there !== element) this.#art.insertBefore(element, there);
    });
    this.#drawGuides(guides);
  }

  empty(): void {
    this.#layers = [];
    this.#art.replaceChildren();
    this.canvas.replaceChildren();
  }

  showBoxes(boxes: readonly Rect[]): void {
    this.#boxes.setAttribute('d', boxes.map(outline).join(''));
  }

  pick(box: Rect | undefined, reveal: boolean): void {
    this.#picked.setAttribute('d', box ? outline(box) : '');
    if (reveal) this.#picked.scrollIntoView({ block: 'nearest', inline: 'nearest' });
  }

  #drawGuides(guides: Guides): void {
    const key = JSON.stringify(guides);
    if (key === this.#drawnGuides) return;
    this.#drawnGuides = key;
    // Neighbours may share a cut, and a bleed lies only where no piece does.
    const outside = outline({ ...this.heading, x: 0, y: 0 }) + guides.trim;
    const clip = `outside-${this.index}`;
    this.#guides.replaceChildren(
      svg('clipPath', { id: clip }, svg('path', { d: outside, 'clip-rule': 'evenodd' })),
      svg('path', { class: 'waste', d: outside, 'fill-rule': 'evenodd' }),
      svg('path', { class: 'bleed', d: guides.bleed, 'clip-path': `url(#${clip})` }),
      svg('path', { class: 'safe', d: guides.safe }),
      svg('path', { class: 'trim', d: guides.trim }),
      this.#boxes,
      this.#picked,
    );
  }
}
