import { signal } from '@preact/signals';
import type { Diagnostic } from '../../../core/diagnostics/report.ts';
import { ask, reasonsOf } from './backend.ts';
import { hasSubject, subject } from './pages.ts';

const LINK_LIFE = 60_000;
const PROGRESS_INTERVAL = 200;
/** A small file can be ready between the two halves of a double click. */
const DOUBLE_CLICK = 700;

/** From 0 to 1, while a download is being made. */
export const progress = signal<number | undefined>(undefined);
export const outcome = signal<{ saved: string } | { failed: readonly Diagnostic[] } | undefined>(undefined);

let last = { at: -Infinity, asked: '' };

subject.subscribe(() => (outcome.value = undefined));

export function saveAs(name: string, content: Uint8Array | string): void {
  const type = name.endsWith('.pdf') ? 'application/pdf' : 'application/octet-stream';
  const href = URL.createObjectURL(new Blob([content as BlobPart], { type }));
  Object.assign(document.createElement('a'), { download: name, href }).click();
  setTimeout(() => URL.revokeObjectURL(href), LINK_LIFE);
}

export async function download(handouts = false): Promise<void> {
  const asked = { ...subject.value, handouts };
  const repeated = last.asked === JSON.stringify(asked) && performance.now() - last.at < DOUBLE_CLICK;
  if (progress.value !== undefined || repeated || !hasSubject.value) return;
  last = { at: performance.now(), asked: JSON.stringify(asked) };
  [progress.value, outcome.value] = [0, undefined];
  let watching = true;
  const watch = async (): Promise<void> => {
    const done = watching ? await ask('progress', asked).catch(() => 0) : 0;
    if (!watching) return;
    progress.value = done;
    setTimeout(() => void watch(), PROGRESS_INTERVAL);
  };
  setTimeout(() => void watch(), PROGRESS_INTERVAL);
  try {
    const { name, bytes } = await ask('pdf', asked);
    saveAs(name, bytes);
    outcome.value = { saved: name };
  } catch (error) {
    outcome.value = { failed: reasonsOf(error) };
  }
  watching = false;
  progress.value = undefined;
}
