import { byId } from './dom.ts';
import type { PageList } from './page-list.ts';

const [LEAST, MOST] = [0.25, 8];
const STEP = 1.25;
const PIXELS_PER_POINT = 96 / 72;
/** The desk's padding and a page's caption, in pixels. */
const AROUND_PAGE = 76;
/** Pieces fit no larger than this, so that a token does not fill the screen. */
const LARGEST_FIT = 1.75;

export class Zoom {
  readonly #pageList: PageList;
  #level = 1;

  constructor(pageList: PageList) {
    this.#pageList = pageList;
    this.#set(1);
    byId('zoom-in').onclick = () => this.#scale(STEP);
    byId('zoom-out').onclick = () => this.#scale(1 / STEP);
    byId('zoom-fit').onclick = () => this.fit();
    const onWheel = (event: WheelEvent): void => {
      if (!event.ctrlKey) return;
      event.preventDefault();
      this.#scale(STEP ** Math.max(-1, Math.min(1, -event.deltaY / 40)), event);
    };
    pageList.element.addEventListener('wheel', onWheel, { passive: false });
  }

  fit(page = this.#pageList.current): void {
    if (!page) return;
    const { clientWidth, clientHeight } = this.#pageList.element;
    const { width, height } = page.heading;
    const room = Math.min((clientWidth - AROUND_PAGE) / width, (clientHeight - AROUND_PAGE) / height);
    this.#set(Math.min(room / PIXELS_PER_POINT, LARGEST_FIT));
    page.figure.scrollIntoView();
  }

  #set(level: number): void {
    this.#level = Math.max(LEAST, Math.min(MOST, level));
    this.#pageList.element.style.setProperty('--zoom', String(this.#level));
    byId('zoom-fit').textContent = `${Math.round(this.#level * 100)}%`;
  }

  /** What lies under the pointer, or in the middle of the desk, stays there. */
  #scale(factor: number, pointer?: MouseEvent): void {
    const page = (pointer && this.#pageList.pageAt(pointer.target)) ?? this.#pageList.current;
    if (!page) return;
    const pageList = this.#pageList.element.getBoundingClientRect();
    const before = page.canvas.getBoundingClientRect();
    const x = Math.max(before.left, Math.min(before.right, pointer?.x ?? pageList.x + pageList.width / 2));
    const y = Math.max(before.top, Math.min(before.bottom, pointer?.y ?? pageList.y + pageList.height / 2));
    this.#set(this.#level * factor);
    const after = page.canvas.getBoundingClientRect();
    const grown = after.width / before.width;
    this.#pageList.element.scrollBy(after.x + (x - before.x) * grown - x, after.y + (y - before.y) * grown - y);
  }
}
