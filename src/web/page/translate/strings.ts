// The strings of the chosen language. What is typed shows on its page at once, and is saved at a pause.
import { batch, computed, signal, type Signal } from '@preact/signals';
import type { Diagnostic } from '../../../core/diagnostics/report.ts';
import type { Choices } from '../../../preview/protocol.ts';
import type { Row } from '../../translating/worksheets.ts';
import { ask, reasonsOf } from '../state/backend.ts';
import { choices } from '../state/choices.ts';
import { answer, draft, filesChanged } from '../state/pages.ts';
import { recall, store } from '../state/stored.ts';

export interface Entry {
  readonly row: Signal<Row>;
  /** Set until it is saved. */
  readonly typed: Signal<string | undefined>;
  readonly refused: Signal<readonly Diagnostic[]>;
  /** Which game and language it belongs to. */
  readonly choices: Choices;
}

type Unsaved = Record<string, { text: string; version: string } | undefined>;

const SAVE_AFTER = 2000;

export const sheet = signal<{ file: string; entries: readonly Entry[] } | undefined>(undefined);
export const sheetProblems = signal<readonly Diagnostic[]>([]);

/** The languages that the game is translated into. Its own comes first in the menu. */
export const translations = computed(
  () => answer.value?.switches['lang']?.values.slice(1).filter((tag) => !tag.startsWith('pseudo')) ?? [],
);
export const language = computed(() => translations.value.find((tag) => tag === choices.value['lang']));

/** The faults on the pages, by the key of their string. */
export const findings = computed(() => Map.groupBy(answer.value?.diagnostics ?? [], ({ key }) => key));

let timer: ReturnType<typeof setTimeout> | undefined;
let saving = Promise.resolve();

const unsavedName = ({ game = '', lang }: Choices): string => `unsaved ${game} ${lang}`;

/** Each keystroke is noted at once, since a tab may close before its save. */
function noteUnsaved({ row, typed, choices: own }: Entry): void {
  const { key, translation: version } = row.value;
  const noted = typed.value === undefined ? undefined : { text: typed.value, version };
  store('localStorage', unsavedName(own), { ...recall<Unsaved>('localStorage', unsavedName(own)), [key]: noted });
}

async function saveNow(entry: Entry): Promise<void> {
  const { row, typed, refused } = entry;
  const text = typed.value;
  if (text === undefined) return;
  try {
    const saved = await ask('saveString', {
      choices: entry.choices,
      key: row.value.key,
      text,
      version: row.value.translation,
    });
    batch(() => {
      [row.value, refused.value] = [saved, []];
      if (typed.value === text) typed.value = undefined;
      if (typed.value === undefined && draft.value?.key === saved.key) draft.value = undefined;
      filesChanged.value++;
    });
    noteUnsaved(entry);
  } catch (error) {
    refused.value = reasonsOf(error);
  }
}

export function save(entry: Entry): Promise<void> {
  clearTimeout(timer);
  return (saving = saving.then(() => saveNow(entry)));
}

export const allSaved = (): Promise<void> => saving;

export function type(entry: Entry, text: string): void {
  entry.typed.value = text;
  draft.value = { key: entry.row.value.key, text };
  noteUnsaved(entry);
  clearTimeout(timer);
  timer = setTimeout(() => void save(entry), SAVE_AFTER);
}

/** Ends a clash with another's change, for the one or the other. */
export async function settle(entry: Entry, keepMine: boolean): Promise<void> {
  const { rows } = await ask('strings', { choices: entry.choices }).catch(() => ({ rows: [] }));
  entry.row.value = rows.find(({ key }) => key === entry.row.value.key) ?? entry.row.value;
  if (keepMine) return save(entry);
  [entry.typed.value, entry.refused.value, draft.value] = [undefined, [], undefined];
  noteUnsaved(entry);
}

let loads = 0;

export async function loadStrings(): Promise<void> {
  const load = ++loads;
  [sheet.value, sheetProblems.value, draft.value] = [undefined, [], undefined];
  if (!language.value) return;
  const own = choices.value;
  try {
    const { file, rows } = await ask('strings', { choices: own });
    if (load !== loads) return;
    const unsaved = recall<Unsaved>('localStorage', unsavedName(own)) ?? {};
    const entries = rows.map((row): Entry => {
      const { text, version = row.translation } = unsaved[row.key] ?? {};
      return { row: signal({ ...row, translation: version }), typed: signal(text), refused: signal([]), choices: own };
    });
    sheet.value = { file, entries };
    for (const entry of entries) if (entry.typed.value !== undefined) void save(entry);
  } catch (error) {
    if (load === loads) sheetProblems.value = reasonsOf(error);
  }
}
