// From a place on a page to the template line and the content line that made it.
import type { Box } from '../../preview/protocol.ts';
import { ask } from './ask.ts';
import { byId, excerptOf, html } from './dom.ts';
import type { PageList } from './page-list.ts';
import type { PageView } from './page-view.ts';
import { choices } from './switches.ts';

const holds = (box: Box, x: number, y: number): boolean =>
  x >= box.x && x <= box.x + box.width && y >= box.y && y <= box.y + box.height;
const area = ({ width, height }: Box): number => width * height;

/** A frame or a badge names no content of its own; the nearest box around it that does is what it was drawn for. */
function contentOf(box: Box, all: readonly Box[]): Box['content'] {
  const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
  return all.slice(0, all.indexOf(box) + 1).findLast((outer) => outer.content && holds(outer, x, y))?.content;
}

export class Inspector {
  readonly #pageList: PageList;
  readonly #boxes = new Map<PageView, Promise<Box[]>>();
  #picked: { page: PageView; place: number } | undefined;

  constructor(pageList: PageList) {
    this.#pageList = pageList;
    pageList.element.onclick = (event) => void this.#pickAt(event);
    byId('close').onclick = () => {
      this.#drop();
      pageList.element.focus();
    };
    byId('boxes').onchange = () => this.drawBoxes();
  }

  /** After a rebuild, the same box stays picked, with its lines as they are now. */
  refresh(): void {
    this.#boxes.clear();
    const picked = this.#picked;
    if (picked) void this.#pick(picked.page, () => picked.place, false);
  }

  drawBoxes(): void {
    if (!byId<HTMLInputElement>('boxes').checked) return;
    for (const page of this.#pageList.inView) void this.#boxesOf(page).then((boxes) => page.showBoxes(boxes));
  }

  /** Picks the next or the previous box of the page, round and round. */
  step(by: 1 | -1): void {
    const from = this.#picked && this.#pageList.inView.includes(this.#picked.page) ? this.#picked : undefined;
    const page = from?.page ?? this.#pageList.current;
    const next = (boxes: Box[]): number => {
      const place = this.#picked?.page === page ? this.#picked!.place : Math.min(0, -by);
      return (place + by + boxes.length) % boxes.length;
    };
    if (page) void this.#pick(page, next, true);
  }

  #boxesOf(page: PageView): Promise<Box[]> {
    const asked =
      this.#boxes.get(page) ??
      ask('/boxes', { choices: choices(), wanted: [page.index] }).then(
        (response) => response.json() as Promise<Box[]>,
        () => [],
      );
    this.#boxes.set(page, asked);
    return asked;
  }

  async #pickAt(event: MouseEvent): Promise<void> {
    const page = this.#pageList.pageAt(event.target);
    if (!page) return this.#drop();
    const { x, y } = new DOMPoint(event.clientX, event.clientY).matrixTransform(page.canvas.getScreenCTM()!.inverse());
    const smallest = (boxes: Box[]): Box | undefined =>
      boxes
        .filter((box) => holds(box, x, y))
        .sort((a, b) => area(b) - area(a))
        .at(-1);
    await this.#pick(page, (boxes) => boxes.indexOf(smallest(boxes)!), false);
  }

  async #pick(page: PageView, choose: (boxes: Box[]) => number, reveal: boolean): Promise<void> {
    const boxes = await this.#boxesOf(page);
    const place = choose(boxes);
    const box = boxes[place];
    this.#drop();
    if (!box) return;
    this.#picked = { page, place };
    page.pick(box, reveal);
    const content = contentOf(box, boxes);
    byId('inspector').hidden = false;
    byId('sources').replaceChildren(
      html('article', 'template', ...excerptOf(box.template, 'Template')),
      content ? html('article', 'content', ...excerptOf(content, 'Content')) : '',
    );
  }

  #drop(): void {
    this.#picked?.page.pick(undefined, false);
    this.#picked = undefined;
    byId('inspector').hidden = true;
  }
}
