// The reader's place and zoom. A place names an item of the kit, so it outlasts other choices, a zoom and a reload.
import { computed, signal } from '@preact/signals';
import type { Heading, Spot } from '../../../preview/protocol.ts';
import { job } from '../state/choices.ts';
import { headings, source, view } from '../state/pages.ts';
import { recall, store } from '../state/stored.ts';

interface Place {
  readonly source: string;
  readonly item: string;
  readonly view: string;
  /** Which of the item's pages, and which of all. */
  readonly nth: number;
  readonly index: number;
  /** This far down the page lies `line` pixels below the top of the desk. */
  readonly down: number;
  readonly line: number;
}

const [LEAST, MOST] = [0.2, 8];
export const ZOOM_STEP = 1.25;
const PIXELS_PER_POINT = 96 / 72;
const MARGIN = 16;
const CAPTION = 26;
/** A whole page is fitted only while its type stays readable, and a token never fills the screen. */
const FIT = { leastWhole: 0.6, sheets: 1.5, pieces: 1.1 };

export const deskSize = signal({ width: 0, height: 0 });
/** The page at the reader's place. */
export const current = signal(0);
/** By view. One that has none fits its pages to the desk. */
const zooms = signal(recall<Record<string, number | undefined>>('sessionStorage', 'zoom') ?? {});

export const zoom = computed(() => {
  const { width, height } = deskSize.value;
  const widest = headings.value.reduce((most, heading) => Math.max(most, heading.width), 1);
  const across = (width - 2 * MARGIN - 1) / (widest * PIXELS_PER_POINT);
  const down = (height - 2 * MARGIN - CAPTION) / ((headings.value[0]?.height ?? 1) * PIXELS_PER_POINT);
  const whole = job.value === 'translate' || width < 700 ? Infinity : Math.max(down, FIT.leastWhole);
  const fitted =
    view.value === 'pieces'
      ? Math.min(across, FIT.pieces, width < 500 ? 0.6 : Infinity)
      : Math.min(across, whole, FIT.sheets);
  return zooms.value[view.value] ?? Math.max(LEAST, fitted);
});

let place = recall<Place>('sessionStorage', 'place');
/** Where this file last scrolled to. A scroll to anywhere else is the reader's. */
let scrolledTo = 0;
let across = 0.5;

const desk = (): HTMLElement => document.getElementById('desk')!;
const figures = (): HTMLElement[] => [...desk().querySelectorAll('figure')];
const partOf = (item: string): string => item.split('/')[0]!;

function setPlace(index: number, down: number, line: number): void {
  const heading = headings.value[index];
  if (!heading) return;
  const nth = headings.value.slice(0, index).filter(({ item }) => item === heading.item).length;
  place = { source: source.value, item: heading.item, view: view.value, nth, index, down, line };
  current.value = index;
  store('sessionStorage', 'place', place);
}

function indexOf({ item, nth, index, view: from }: Place): number {
  const where = (test: (heading: Heading) => boolean): number[] =>
    headings.value.flatMap((heading, at) => (test(heading) ? [at] : []));
  const same = where((heading) => heading.item === item);
  if (same.length > 0) return from === view.value ? (same[nth] ?? same.at(-1)!) : same[0]!;
  const [ofPart] = where((heading) => partOf(heading.item) === partOf(item));
  return ofPart ?? (from === view.value ? Math.min(index, headings.value.length - 1) : 0);
}

/** Call it whenever the pages may have moved. */
export function returnToPlace(): void {
  if (place?.source !== source.value) place = undefined;
  const index = place ? indexOf(place) : 0;
  const figure = figures()[index];
  if (!figure) return;
  const { down, line } = place?.view === view.value ? place : { down: 0, line: MARGIN };
  const element = desk();
  element.scrollTo(
    across * element.scrollWidth - element.clientWidth / 2,
    Math.round(figure.offsetTop + down * figure.offsetHeight - line),
  );
  scrolledTo = element.scrollTop;
  current.value = index;
}

/** `at` is a distance from the top of the desk. */
function markPlace(at: number): void {
  const { scrollTop } = desk();
  const all = figures();
  const index = all.findIndex(
    ({ offsetTop, offsetHeight }) => offsetTop + offsetHeight > scrollTop + Math.min(at, offsetHeight),
  );
  const figure = all[index];
  if (figure) setPlace(index, (scrollTop + at - figure.offsetTop) / figure.offsetHeight, at);
}

export function noteScroll(): void {
  const { scrollTop, scrollLeft, scrollWidth, clientWidth, clientHeight } = desk();
  across = (scrollLeft + clientWidth / 2) / scrollWidth;
  if (scrollTop === scrolledTo || headings.value.length === 0) return;
  scrolledTo = scrollTop;
  if (scrollTop === 0) setPlace(0, 0, MARGIN);
  else markPlace(clientHeight / 3);
}

export function goToPage(index: number): void {
  setPlace(index, 0, MARGIN);
  returnToPlace();
}

export function goToSpot({ index, y }: Spot): void {
  const [figure, heading] = [figures()[index], headings.value[index]];
  if (!figure || !heading) return;
  const { clientHeight } = desk();
  if (figure.offsetHeight + MARGIN <= clientHeight) return goToPage(index);
  setPlace(index, y / heading.height, Math.min(clientHeight / 3, MARGIN + (y / heading.height) * figure.offsetHeight));
  returnToPlace();
}

/** To the next or the previous row of pages. */
export function turn(by: 1 | -1): void {
  const all = figures();
  let index = current.value;
  while (all[index] && all[index]!.offsetTop === all[current.value]!.offsetTop) index += by;
  goToPage(all[index] ? index : current.value);
}

/** Without a factor, the pages are fitted again. What lies `at` a distance from the top of the desk stays there. */
export function zoomBy(factor?: number, at?: number): void {
  if (at !== undefined) markPlace(at);
  zooms.value = { ...zooms.value, [view.value]: factor && Math.max(LEAST, Math.min(MOST, zoom.value * factor)) };
  store('sessionStorage', 'zoom', zooms.value);
}
