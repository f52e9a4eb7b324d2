// Translate: each string beside its source, grouped by the first place where it is printed.
import { computed, signal, untracked } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect, useMemo } from 'preact/hooks';
import { Menu, Segments } from '../parts/controls.tsx';
import { Outcome } from '../parts/download.tsx';
import { GameMenu } from '../parts/game-menu.tsx';
import { Remarks } from '../parts/problems.tsx';
import { choices, choose } from '../state/choices.ts';
import { download } from '../state/download.ts';
import { answer } from '../state/pages.ts';
import { languageName } from '../words/names.ts';
import { t } from '../words/words.ts';
import { NewLanguage, TranslationFile } from './files.tsx';
import { StringRow } from './string.tsx';
import {
  allSaved,
  type Entry,
  findings,
  language,
  loadStrings,
  sheet,
  sheetProblems,
  translations,
} from './strings.ts';

const FILTERS: Record<string, [label: string, test: (entry: Entry) => boolean]> = {
  all: [t('All'), () => true],
  missing: [t('Missing'), ({ row }) => ['missing', 'broken'].includes(row.value.status)],
  changed: [t('Changed'), ({ row }) => row.value.status === 'changed'],
  unfit: [
    t('Not fitting'),
    ({ row }) => findings.value.get(row.value.key)?.some(({ severity }) => severity === 'error') ?? false,
  ],
};

/** A new object with each choice, so that choosing a filter again applies it again. */
const filter = signal({ name: 'all', words: '' });
const ready = computed(() => answer.value !== undefined);
const game = computed(() => choices.value['game']);

function Filters(): JSX.Element {
  const entries = sheet.value?.entries ?? [];
  const counted = entries.filter(({ row }) => row.value.status !== 'optional');
  const done = counted.filter(({ row }) => row.value.status === 'done').length;
  return (
    <>
      <div class="done">
        <small>{t('{n} of {total} done', { n: done, total: counted.length })}</small>
        <progress aria-label={t('Translated')} value={done} max={counted.length || 1} />
      </div>
      <Segments
        label={t('Show')}
        entries={Object.entries(FILTERS).map(([name, [label, test]]) => [
          name,
          name === 'all' ? label : `${label} ${entries.filter(test).length}`,
        ])}
        value={filter.value.name}
        onChoose={(name) => (filter.value = { ...filter.value, name })}
      />
      <input
        type="search"
        dir="auto"
        placeholder={t('Find a string')}
        aria-label={t('Find a string')}
        value={filter.value.words}
        onInput={(event) => (filter.value = { ...filter.value, words: event.currentTarget.value })}
      />
    </>
  );
}

function Strings(): JSX.Element {
  const entries = sheet.value?.entries;
  // A string stays in the list while it is being mended, until a filter is chosen again.
  const groups = useMemo(
    () =>
      untracked(() => {
        const words = filter.value.words.trim().toLowerCase();
        const shown = (entries ?? []).filter((entry) => {
          const { key, source, translation, where } = entry.row.value;
          return (
            FILTERS[filter.value.name]![1](entry) &&
            [key, source, translation, where].join('\n').toLowerCase().includes(words)
          );
        });
        const rightToLeft = new Intl.Locale(language.value!).getTextInfo().direction === 'rtl';
        return Array.from(
          Map.groupBy(shown, ({ row }) => row.value.where.split('; ')[0]!),
          ([where, own]) => (
            <section key={where}>
              <h2>
                <bdi>{where}</bdi>
              </h2>
              <ul>
                {own.map((entry) => (
                  <StringRow key={entry.row.value.key} entry={entry} rightToLeft={rightToLeft} />
                ))}
              </ul>
            </section>
          ),
        );
      }),
    [entries, filter.value],
  );
  const otherwise = entries
    ? t('No string is left here.')
    : sheetProblems.value.length === 0 && t('Gathering the strings…');
  return (
    <div class="scrolling strings">
      {groups.length > 0 ? groups : <p class="hint">{otherwise}</p>}
      <Remarks problems={sheetProblems.value} />
    </div>
  );
}

function Start(): JSX.Element {
  return (
    <div class="scrolling start">
      <section class="group">
        <h2>{t('Translate the kit')}</h2>
        <p>
          {t(
            'You see each string beside its source, and its page is redrawn as you type. Your work is kept as you go.',
          )}
        </p>
        <GameMenu />
      </section>
      {ready.value && <NewLanguage />}
      {translations.value.length > 0 && (
        <section class="group">
          <small>{t('Or go on with one')}</small>
          <div class="row">
            {translations.value.map((lang) => (
              <button key={lang} type="button" onClick={() => choose({ lang })}>
                {languageName(lang)}
              </button>
            ))}
          </div>
        </section>
      )}
    </div>
  );
}

function LanguageMenu(): JSX.Element {
  const entries = [
    ...translations.value.map((tag) => [tag, languageName(tag)] as const),
    ['', t('Another language…')] as const,
  ];
  return <Menu label={t('Language')} entries={entries} value={language.value!} onChoose={(lang) => choose({ lang })} />;
}

export function TranslatePanel(): JSX.Element {
  useEffect(() => void loadStrings(), [language.value, game.value]);
  return (
    <aside class="panel" aria-label={t('Translate')}>
      {language.value ? (
        <>
          <div class="strings-head">
            <LanguageMenu />
            {sheet.value && <Filters />}
          </div>
          <Strings />
          <footer>
            <div class="row">
              <TranslationFile />
              <button type="button" onClick={() => void allSaved().then(() => download())}>
                {t('Download PDF')}
              </button>
            </div>
            <Outcome />
          </footer>
        </>
      ) : (
        <Start />
      )}
    </aside>
  );
}
