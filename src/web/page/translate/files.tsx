// Starting a language, and a translation's way in and out as a file.
import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import type { Diagnostic } from '../../../core/diagnostics/report.ts';
import { FilePicker } from '../parts/controls.tsx';
import { Remarks } from '../parts/problems.tsx';
import { ask, onSite, reasonsOf } from '../state/backend.ts';
import { choices, choose } from '../state/choices.ts';
import { saveAs } from '../state/download.ts';
import { filesChanged } from '../state/pages.ts';
import { languageName } from '../words/names.ts';
import { pageLanguage, t } from '../words/words.ts';
import { allSaved, language, loadStrings, sheet } from './strings.ts';

const working = signal(false);
const problems = signal<readonly Diagnostic[]>([]);

function attempt(work: () => Promise<unknown>): void {
  if (working.value) return;
  [working.value, problems.value] = [true, []];
  void allSaved()
    .then(work)
    .catch((error: unknown) => (problems.value = reasonsOf(error)))
    .finally(() => (working.value = false));
}

function turnTo(lang: string | undefined): Promise<void> {
  choose({ lang });
  filesChanged.value++;
  return loadStrings();
}

function importFile([file]: File[]): void {
  const replaces = file && /\.ya?ml$/i.test(file.name) && language.value;
  if (!file || (replaces && !confirm(t('This file takes the place of your work on its language in this browser.'))))
    return;
  attempt(async () =>
    turnTo(await ask('importStrings', { choices: choices.value, name: file.name, bytes: await file.bytes() })),
  );
}

const OpenFile = (): JSX.Element => (
  <FilePicker label={t('Open a file')} accept=".yaml,.yml,.xlsx,.po" onPick={importFile} />
);

let tagsByName: Map<string, string> | undefined;

/** Every language with a tag of two letters. Any other is typed as its tag. */
function knownLanguages(): Map<string, string> {
  const letters = Array.from('abcdefghijklmnopqrstuvwxyz');
  const tags = Intl.DisplayNames.supportedLocalesOf(
    letters.flatMap((first) => letters.map((second) => first + second)),
  );
  return new Map(tags.map((tag) => [languageName(tag), tag]));
}

/** By its entry in the list, or by either of its names alone. */
function tagNamed(typed: string, known: ReadonlyMap<string, string>): string {
  const wanted = typed.trim().toLowerCase();
  const names = (entry: string): string[] =>
    [entry, ...entry.split(/[\u2068\u2069]| · /)].map((name) => name.toLowerCase());
  return known.entries().find(([entry]) => wanted && names(entry).includes(wanted))?.[1] ?? typed.trim();
}

export function NewLanguage(): JSX.Element {
  const known = (tagsByName ??= knownLanguages());
  const start = (event: Event): void => {
    event.preventDefault();
    const typed = new FormData(event.currentTarget as HTMLFormElement).get('language') as string;
    attempt(async () => turnTo(await ask('saveLanguage', { choices: choices.value, text: tagNamed(typed, known) })));
  };
  return (
    <form class="group" onSubmit={start}>
      <div class="control">
        <label for="new-language">{t('Start a new language')}</label>
        <input
          id="new-language"
          name="language"
          type="text"
          list="languages"
          required
          autocomplete="off"
          placeholder={t('Its name, or a tag such as pt-BR')}
        />
        <datalist id="languages">
          {[...known.keys()].sort(new Intl.Collator(pageLanguage).compare).map((name) => (
            <option key={name} value={name} />
          ))}
        </datalist>
      </div>
      <div class="row">
        <button class="primary" aria-disabled={working.value}>
          {t('Start')}
        </button>
        {onSite && <OpenFile />}
      </div>
      {working.value && <progress aria-label={t('Gathering the strings…')} />}
      <Remarks problems={problems.value} />
    </form>
  );
}

export function TranslationFile(): JSX.Element {
  if (!onSite) return <small>{sheet.value && t('Saved as you type, in {file}', { file: sheet.value.file })}</small>;
  const exportAs = (ending: string) => (): void =>
    attempt(() =>
      ask('exportStrings', { choices: choices.value, ending }).then(({ name, bytes }) => saveAs(name, bytes)),
    );
  const forget = (): void => {
    if (confirm(t('Delete your work on this language from this browser?')))
      attempt(() => ask('forgetStrings', { choices: choices.value }).then(() => turnTo(undefined)));
  };
  return (
    <>
      <button type="button" class="primary" aria-disabled={working.value} onClick={exportAs('yaml')}>
        {t('Download translation')}
      </button>
      <button type="button" class="more" popovertarget="more">
        {t('More')}
      </button>
      <div id="more" popover="auto">
        <OpenFile />
        <button type="button" onClick={exportAs('xlsx')}>
          {t('Download as a workbook')}
        </button>
        <button type="button" onClick={exportAs('po')}>
          {t('Download as a PO file')}
        </button>
        <button type="button" onClick={forget}>
          {t('Delete my work')}
        </button>
      </div>
      <Remarks problems={problems.value} />
    </>
  );
}
