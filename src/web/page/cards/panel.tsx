// Make cards: a deck's files, its look, and what each of its columns became.
import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import type { ColumnList } from '../../../preview/protocol.ts';
import { FilePicker, Group, Menu, OtherMenus, PrinterMenus } from '../parts/controls.tsx';
import { DownloadBar } from '../parts/download.tsx';
import { Remarks } from '../parts/problems.tsx';
import { ask } from '../state/backend.ts';
import { choices, choose, chooseAnew } from '../state/choices.ts';
import { answer, buildId, filesChanged, subject } from '../state/pages.ts';
import { shelves } from '../state/shelves.ts';
import { nameOfValue } from '../words/names.ts';
import { count, t } from '../words/words.ts';
import { closeFiles, openPicked, openProblems } from './open.ts';

/** The table is read again for its columns, which must not hold up the repaint after a save. */
const AFTER_REPAINT = 120;

function Files(): JSX.Element | null {
  if (!shelves.value) return null;
  const { tables, templates, count: files } = shelves.value.opened;
  const entries = (names: readonly string[]): [string, string][] => names.map((name) => [name, name]);
  return (
    <Group title={count(files, '{n} file', '{n} files')}>
      <Menu
        label={t('Spreadsheet')}
        entries={entries(tables)}
        value={choices.value['table'] ?? tables[0]!}
        onChoose={(table) => chooseAnew({ table })}
      />
      {templates.length > 0 && (
        <Menu
          label={t('Template')}
          entries={[...entries(templates), ['none', t('None')]]}
          value={choices.value['template'] ?? templates[0]!}
          onChoose={(template) => choose({ template })}
        />
      )}
      <div class="row">
        <FilePicker label={t('Add files')} onPick={openPicked} />
        <button type="button" onClick={() => void closeFiles()}>
          {t('Close all')}
        </button>
      </div>
      <Remarks problems={openProblems.value} />
    </Group>
  );
}

function Columns(): JSX.Element | null {
  const list = useSignal<ColumnList | undefined>(undefined);
  useEffect(() => {
    // Where the table cannot be read, the list of problems says why.
    const read = async (): Promise<unknown> =>
      (list.value = await ask('columns', subject.value).catch(() => undefined));
    const timer = setTimeout(() => void read(), AFTER_REPAINT);
    return () => clearTimeout(timer);
  }, [buildId.value, choices.value, filesChanged.value, answer.value?.diagnostics.length]);
  if (!list.value) return null;
  const { columns, meanings } = list.value;
  return (
    <Group title={t('What each column became')}>
      <div class="columns">
        {columns.map(({ header, meaning, sample }) => (
          <Menu
            key={header}
            label={header}
            note={sample}
            entries={meanings.map((each) => [each, nameOfValue('column', each)])}
            value={choices.value[`column.${header}`] ?? meaning}
            onChoose={(value) => choose({ [`column.${header}`]: value })}
          />
        ))}
      </div>
    </Group>
  );
}

export function CardsPanel(): JSX.Element {
  const notes = answer.value?.notes.filter((note) => !note.startsWith('Columns:')) ?? [];
  return (
    <aside class="panel" aria-label={t('Make cards')}>
      <div class="scrolling">
        <Files />
        <Group title={t('The cards')}>
          <div class="menus">
            <OtherMenus placed={[]} />
          </div>
        </Group>
        <Columns />
        {notes.map((note) => (
          <p key={note} class="hint" lang="en">
            {note}
          </p>
        ))}
        <Group title={t('Your printer')}>
          <PrinterMenus />
        </Group>
      </div>
      <DownloadBar />
    </aside>
  );
}
