// What is drawn over the pages: guides, the boxes of a page, the picked box, and words that were found.
import { computed, effect, signal } from '@preact/signals';
import type { Rect } from '../../../core/geometry.ts';
import type { Box, Spot } from '../../../preview/protocol.ts';
import { ask } from '../state/backend.ts';
import { buildId, subject, view, wanted } from '../state/pages.ts';
import { current, goToSpot } from './place.ts';

export type Overlay = 'trim' | 'bleed' | 'safe' | 'boxes';

export const overlays = signal<ReadonlySet<Overlay>>(new Set());
export const boxes = signal<ReadonlyMap<number, readonly Box[]>>(new Map());
export const picked = signal<{ index: number; place: number } | undefined>(undefined);
export const found = signal<readonly Spot[]>([]);
export const spotlight = signal<Spot | undefined>(undefined);

export const holds = (box: Rect, x: number, y: number): boolean =>
  x >= box.x && x <= box.x + box.width && y >= box.y && y <= box.y + box.height;

export function toggleOverlay(overlay: Overlay): void {
  overlays.value = overlays.value.symmetricDifference(new Set([overlay]));
}

/** Starts empty for each build and view. */
const asking = computed(() => ({ of: [buildId.value, view.value], asked: new Map<number, Promise<readonly Box[]>>() }));

function boxesOf(index: number): Promise<readonly Box[]> {
  const { asked } = asking.value;
  return asked.getOrInsertComputed(index, async () => {
    const own = await ask('boxes', { ...subject.peek(), index }).catch(() => []);
    if (asked === asking.value.asked)
      boxes.value = new Map([...boxes.value].filter(([each]) => asked.has(each))).set(index, own);
    return own;
  });
}

// After a rebuild, the same box stays picked, with its lines as they are now.
effect(() => {
  if (overlays.value.has('boxes')) for (const index of wanted.value) void boxesOf(index);
  if (picked.value) void boxesOf(picked.value.index);
});
view.subscribe(() => (picked.value = undefined));

/** A frame or a badge names no content of its own; the nearest box around it that does is what it was drawn for. */
export const pickedBox = computed((): Box | undefined => {
  const { index = -1, place = -1 } = picked.value ?? {};
  const all = boxes.value.get(index) ?? [];
  const box = all[place];
  if (!box) return undefined;
  const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
  return { ...box, content: all.slice(0, place + 1).findLast((outer) => outer.content && holds(outer, x, y))?.content };
});

export async function pickAt(index: number, x: number, y: number): Promise<void> {
  const all = await boxesOf(index);
  const smallest = all
    .filter((box) => holds(box, x, y))
    .sort((a, b) => b.width * b.height - a.width * a.height)
    .at(-1);
  picked.value = smallest && { index, place: all.indexOf(smallest) };
}

/** Picks the next or the previous box of the page, round and round. */
export async function stepBoxes(by: 1 | -1): Promise<void> {
  const index = picked.value && wanted.value.includes(picked.value.index) ? picked.value.index : current.value;
  const all = await boxesOf(index);
  const from = picked.value?.index === index ? picked.value.place : Math.min(0, -by);
  const place = (from + by + all.length) % all.length;
  if (!all[place]) return;
  picked.value = { index, place };
  goToSpot({ ...all[place], index });
}

export function showSpot(spot: Spot | undefined): void {
  spotlight.value = spot;
  if (spot) goToSpot(spot);
}

export function closeInspector(): void {
  if (picked.value) document.getElementById('desk')!.focus();
  picked.value = undefined;
}
