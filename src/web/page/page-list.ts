// The scrolling list of pages, which knows which of them are in view.
import type { Answer, Heading } from '../../preview/protocol.ts';
import { byId } from './dom.ts';
import { PageView } from './page-view.ts';

export class PageList {
  readonly element = byId('desk');
  readonly pages: PageView[] = [];
  readonly #inView = new Set<PageView>();
  readonly #byFigure = new WeakMap<Element, PageView>();
  readonly #sources = new Map<string, string>();
  readonly #observer: IntersectionObserver;
  #contents = '';

  constructor(onScrolled: () => void) {
    const notice = (entries: IntersectionObserverEntry[]): void => {
      const before = this.wanted.join();
      for (const { target, isIntersecting } of entries) {
        const page = this.#byFigure.get(target)!;
        if (isIntersecting && target.isConnected) this.#inView.add(page);
        else if (this.#inView.delete(page)) page.empty();
      }
      if (this.wanted.join() !== before) onScrolled();
    };
    this.#observer = new IntersectionObserver(notice, { root: this.element, rootMargin: '25%' });
  }

  get inView(): PageView[] {
    return [...this.#inView].sort((a, b) => a.index - b.index);
  }

  get wanted(): number[] {
    return this.inView.map(({ index }) => index);
  }

  /** The first page that reaches below the top third of the desk. */
  get current(): PageView | undefined {
    const { top, height } = this.element.getBoundingClientRect();
    const reaches = ({ figure }: PageView): boolean => {
      const box = figure.getBoundingClientRect();
      return box.bottom > top + Math.min(height, box.height) / 3;
    };
    return this.pages.find(reaches) ?? this.pages.at(-1);
  }

  pageAt(target: EventTarget | null): PageView | undefined {
    return this.#byFigure.get((target as Element).closest('figure')!);
  }

  /** Forgets the layers that are no longer shown, and names what it still has. */
  takeStock(): string[] {
    const shown = new Set(this.inView.flatMap((page) => page.layerIds));
    for (const id of this.#sources.keys()) if (!shown.has(id)) this.#sources.delete(id);
    return [this.#contents, ...shown];
  }

  show({ contents, pages }: NonNullable<Answer['build']>): void {
    if (contents.headings) this.#list(contents.headings);
    this.#contents = contents.id;
    for (const drawn of pages) {
      for (const { id, svg } of drawn.layers) if (svg !== undefined) this.#sources.set(id, svg);
      const page = this.pages[drawn.index]!;
      if (this.#inView.has(page)) page.draw(drawn, this.#sources);
    }
  }

  /** Pages are changed in place, so that the scroll position stays. */
  #list(headings: readonly Heading[]): void {
    for (const page of this.pages.splice(headings.length)) {
      this.#observer.unobserve(page.figure);
      this.#inView.delete(page);
      page.figure.remove();
    }
    headings.forEach((heading, index) => (this.pages[index] ??= this.#add(index)).describe(heading));
    this.element.classList.add('ready');
  }

  #add(index: number): PageView {
    const page = new PageView(index);
    this.#byFigure.set(page.figure, page);
    this.element.append(page.figure);
    this.#observer.observe(page.figure);
    return page;
  }
}
