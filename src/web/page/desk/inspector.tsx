// From a place on a page to the template line and the content line that made it, where the words can be changed.
import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import type { Diagnostic } from '../../../core/diagnostics/report.ts';
import type { FileText, Place } from '../../../preview/protocol.ts';
import { Excerpt } from '../parts/excerpt.tsx';
import { Remarks } from '../parts/problems.tsx';
import { ask, reasonsOf } from '../state/backend.ts';
import { t } from '../words/words.ts';
import { boxes, closeInspector, picked, pickedBox } from './marks.ts';

function TextEditor({ place }: { place: Place }): JSX.Element {
  const read = useSignal<(FileText & { place: Place }) | undefined>(undefined);
  const [edited, problems] = [useSignal<string | undefined>(undefined), useSignal<readonly Diagnostic[]>([])];
  const fail = (error: unknown): void => void (problems.value = reasonsOf(error));
  const load = (): void =>
    void ask('text', { place }).then((text) => {
      // Words that are being typed keep the version that they started from, so that a newer file is noticed.
      if (edited.value === undefined) [read.value, problems.value] = [{ ...text, place }, []];
    }, fail);
  useEffect(load, [boxes.value]);
  const save = (event: Event): void => {
    event.preventDefault();
    const text = edited.value;
    if (text === undefined) return;
    ask('saveText', { ...read.value!, text }).then(() => {
      read.value = { ...read.value!, text };
      if (edited.value === text) edited.value = undefined;
      load();
    }, fail);
  };
  if (!read.value) return <small>{problems.value[0]?.message}</small>;
  return (
    <form class="editor" onSubmit={save}>
      <textarea
        dir="auto"
        aria-label={t('Text')}
        value={edited.value ?? read.value.text}
        onInput={(event) => (edited.value = event.currentTarget.value)}
        onKeyDown={(event) => event.key === 'Enter' && !event.shiftKey && !event.isComposing && save(event)}
      />
      <button class="primary" disabled={edited.value === undefined}>
        {t('Save')}
      </button>
      {edited.value !== undefined && (
        <button type="button" onClick={() => ((edited.value = undefined), load())}>
          {t('Discard')}
        </button>
      )}
      <Remarks problems={problems.value} />
    </form>
  );
}

export function Inspector(): JSX.Element | null {
  if (!pickedBox.value) return null;
  const { template, content } = pickedBox.value;
  return (
    <section id="inspector" class="dock" aria-label={t('Source')}>
      <header>
        <h2>{t('Source')}</h2>
        <button type="button" class="quiet" aria-keyshortcuts="Escape" onClick={closeInspector}>
          {t('Close')}
        </button>
      </header>
      <div id="sources">
        {content && (
          <article class="content">
            <h3>{t('Content')}</h3>
            <Excerpt position={content} />
            <TextEditor
              key={JSON.stringify(picked.value)}
              place={{ file: content.file, line: content.line, column: content.column }}
            />
          </article>
        )}
        <article class="template" aria-live="polite">
          <h3>{t('Template')}</h3>
          <Excerpt position={template} />
        </article>
      </div>
    </section>
  );
}
