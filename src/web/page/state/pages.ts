// Keeps the pages up to date. One question is open at a time, so a burst of keystrokes never queues up builds.
import { batch, computed, signal } from '@preact/signals';
import type { Diagnostic } from '../../../core/diagnostics/report.ts';
import type { Answer, DrawnPage, Heading, StringDraft, Subject } from '../../../preview/protocol.ts';
import { ask, onSite, pause, reasonsOf } from './backend.ts';
import { choices, job } from './choices.ts';
import { shelves } from './shelves.ts';
import { typed } from './typed.ts';

const RETRY_AFTER = 1000;

export const answer = signal<Answer | undefined>(undefined);
/** The last that had pages. */
export const build = signal<Answer['build']>(undefined);
export const buildId = computed(() => build.value?.id);
export const headings = signal<readonly Heading[]>([]);
export const drawn = signal<ReadonlyMap<number, DrawnPage>>(new Map());
export const view = computed(() => answer.value?.switches['view']?.chosen ?? 'sheets');
export const failure = signal<readonly Diagnostic[]>([]);
export const busy = signal(true);

/** The pages in view. */
export const wanted = signal<readonly number[]>([0]);
export const filling = signal(false);
export const draft = signal<StringDraft | undefined>(undefined);
/** Counts the page's own changes to files. */
export const filesChanged = signal(0);

/** The SVG of each layer that is drawn. */
export const layerSources = new Map<string, string>();

export const hasSubject = computed(
  () => !onSite || job.value !== 'cards' || Boolean(shelves.value?.opened.tables.length),
);

export const subject = computed((): Subject => {
  if (job.value === 'print') return { choices: choices.value, typed: typed.value };
  if (job.value === 'cards') return { choices: choices.value };
  // A translator sees every page, and nothing that was typed for a table.
  const { without: _, view: __, ...rest } = choices.value;
  return { choices: rest, draft: draft.value };
});

/** Names the game or the table that is shown. */
export const source = computed(() => [job.value === 'cards', choices.value['game'], choices.value['table']].join());

function heldIds(): string[] {
  const shown = new Set(drawn.value.values().flatMap(({ layers }) => layers.map(({ id }) => id)));
  for (const id of layerSources.keys()) if (!shown.has(id)) layerSources.delete(id);
  return [build.value?.contents.id ?? '', ...shown];
}

function show(next: Answer): void {
  const { build: made } = next;
  answer.value = next;
  failure.value = [];
  if (!made) return;
  for (const { id, svg } of made.pages.flatMap(({ layers }) => layers))
    if (svg !== undefined) layerSources.set(id, svg);
  build.value = made;
  if (made.contents.headings) headings.value = made.contents.headings;
  drawn.value = new Map(made.pages.map((page) => [page.index, page]));
}

export async function follow(): Promise<never> {
  let changes = new AbortController();
  const asked = computed(() => ({ ...subject.value, wanted: wanted.value, withFields: filling.value }));
  for (const input of [asked, filesChanged, hasSubject]) input.subscribe(() => changes.abort());
  for (const input of [choices, hasSubject]) input.subscribe(() => (busy.value = true));
  source.subscribe(() =>
    batch(() => {
      answer.value = build.value = undefined;
      headings.value = [];
      drawn.value = new Map();
    }),
  );

  for (let settled = false; ;) {
    const { signal: changed } = (changes = new AbortController());
    const from = source.value;
    // Only a folder changes by itself, and then the server ends the wait.
    if (!hasSubject.value || (settled && onSite)) {
      busy.value = false;
      await new Promise((resolve) => changed.addEventListener('abort', resolve));
      settled = false;
      continue;
    }
    const stamp: string | undefined = settled ? answer.value?.stamp : undefined;
    try {
      const next = await ask('pages', { ...asked.value, held: heldIds(), stamp }, settled ? changed : undefined);
      if (from === source.value) batch(() => show(next));
    } catch (error) {
      if (!changed.aborted) failure.value = reasonsOf(error);
      if (!changed.aborted && !onSite) await pause(RETRY_AFTER);
    }
    settled = !changed.aborted && (onSite || failure.value.length === 0);
    if (!changed.aborted) busy.value = false;
  }
}
