// Make cards: a deck's files, its look, and what each of its columns became.
import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import type { ColumnList } from '../../../preview/protocol.ts';
import { Check, FilePicker, Group, Menu, OtherMenus, PrinterMenus, SwitchMenu } from '../parts/controls.tsx';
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

/** Another sheet, or a newer file, may lack a column that was given a meaning. */
function forgetOtherColumns({ columns }: ColumnList): void {
  const known = new Set(columns.map(({ header }) => `column.${header}`));
  const gone = Object.keys(choices.value).filter((name) => name.startsWith('column.') && !known.has(name));
  if (gone.length > 0) choose(Object.fromEntries(gone.map((name) => [name, undefined])));
}

function Columns(): JSX.Element | null {
  const list = useSignal<ColumnList | undefined>(undefined);
  useEffect(() => {
    // Where the table cannot be read, the list of problems says why.
    const read = async (): Promise<void> => {
      list.value = await ask('columns', subject.value).catch(() => undefined);
      if (list.value) forgetOtherColumns(list.value);
    };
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
            entries={[...new Set([...meanings, meaning])].map((each) => [each, nameOfValue('column', each)])}
            value={choices.value[`column.${header}`] ?? meaning}
            onChoose={(value) => choose({ [`column.${header}`]: value })}
          />
        ))}
      </div>
    </Group>
  );
}

export function CardsPanel(): JSX.Element {
  // The columns have their own list, and a menu stands in for each option of the command line.
  const notes = (answer.value?.notes ?? []).flatMap((note) =>
    note.startsWith('Columns:') ? [] : note.replace(/(?<=\.) [^.]* --[a-z][^.]*\.$/, ''),
  );
  return (
    <aside class="panel" aria-label={t('Make cards')}>
      <div class="scrolling">
        <Files />
        <SwitchMenu name="sheet" />
        <SwitchMenu name="encoding" />
        <Group title={t('The cards')}>
          <div class="menus">
            <SwitchMenu name="look" />
            <SwitchMenu name="size" />
          </div>
          <Check
            label={t('Add a box to fold')}
            checked={choices.value['tuckBox'] === 'yes'}
            onToggle={(on) => choose({ tuckBox: on ? 'yes' : undefined })}
          />
        </Group>
        <Columns />
        {notes.map((note) => (
          <p key={note} class="hint" lang="en">
            {note}
          </p>
        ))}
        <div class="menus">
          <OtherMenus placed={['sheet', 'encoding', 'look', 'size']} />
        </div>
        <Group title={t('Your printer')}>
          <PrinterMenus />
        </Group>
      </div>
      <DownloadBar />
    </aside>
  );
}
