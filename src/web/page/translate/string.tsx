// One string: its source beside its translation, with whatever is wrong with it.
import { useComputed, useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useId } from 'preact/hooks';
import { showSpot, spotlight } from '../desk/marks.ts';
import { Remarks } from '../parts/problems.tsx';
import { ask } from '../state/backend.ts';
import { subject } from '../state/pages.ts';
import { t } from '../words/words.ts';
import { type Entry, findings, save, settle, type } from './strings.ts';

/** Placeholders and icons, which a translation keeps as they are. */
const KEPT = /(\{[\w.]+\}|:[a-z][\w-]*:)/i;

function toNext({ currentTarget }: Event): void {
  const all = [...document.querySelectorAll<HTMLElement>('.string textarea')];
  (all[all.indexOf(currentTarget as HTMLElement) + 1] ?? document.getElementById('desk')!).focus();
}

export function StringRow({ entry, rightToLeft }: { entry: Entry; rightToLeft: boolean }): JSX.Element {
  const id = useId();
  const { key, source, translation, status, was, example, doubts } = entry.row.value;
  const unprinted = useSignal(false);
  /** What is typed keeps its closing space, which a save trims, for as long as the box has the focus. */
  const inBox = useSignal<string | undefined>(undefined);
  const onPages = useComputed(() => findings.value.get(key)).value ?? [];
  // That a string's source has changed is said here in its own way.
  const faults = onPages.filter(({ severity }) => status !== 'changed' || severity === 'error');
  const problems = [...entry.refused.value, ...faults, ...(entry.typed.value === undefined ? doubts : [])];

  async function show(box: HTMLElement): Promise<void> {
    const spot = await ask('locate', { ...subject.value, key, text: translation || source }).catch(() => undefined);
    unprinted.value = spot === null;
    if (document.activeElement === box) showSpot(spot ?? undefined);
    if (entry.typed.value !== undefined) spotlight.value = undefined;
  }

  return (
    <li class={`string ${status}`}>
      <label for={id} dir="auto">
        {source.split(KEPT).map((part, index) => (index % 2 ? <var key={index}>{part}</var> : part))}
      </label>
      <textarea
        id={id}
        rows={1}
        lang={entry.choices['lang']}
        dir={rightToLeft ? 'rtl' : 'ltr'}
        value={entry.typed.value ?? (inBox.value?.trim() === translation ? inBox.value : translation)}
        aria-invalid={status === 'broken' || problems.some(({ severity }) => severity === 'error')}
        aria-describedby={`${id}-notes`}
        onFocus={(event) => void show(event.currentTarget)}
        onInput={(event) => {
          // The mark was round the earlier words.
          spotlight.value = undefined;
          type(entry, (inBox.value = event.currentTarget.value));
        }}
        onBlur={() => ((spotlight.value = undefined), void save(entry))}
        onKeyDown={(event) => {
          if (event.key !== 'Enter' || event.shiftKey || event.isComposing) return;
          event.preventDefault();
          toNext(event);
        }}
      />
      <div id={`${id}-notes`} class="notes">
        {example && (
          <small class="example" dir="auto">
            {example}
          </small>
        )}
        {unprinted.value && (
          <small class="example">{t('These pages do not print it. Another player count or option may.')}</small>
        )}
        {status === 'changed' && (
          <p class="was">
            <b>{t('The source has changed. It was:')}</b> <bdi>{was}</bdi>{' '}
            <button type="button" class="link" onClick={() => (type(entry, translation), void save(entry))}>
              {t('Still right')}
            </button>
          </p>
        )}
        <Remarks problems={problems} />
        {entry.refused.value.length > 0 && (
          <div class="row">
            <button type="button" onClick={() => void settle(entry, true)}>
              {t('Save mine')}
            </button>
            <button type="button" onClick={() => void settle(entry, false)}>
              {t('Discard')}
            </button>
          </div>
        )}
      </div>
    </li>
  );
}
