// The page: a header, the panel of the chosen job, and the desk with its pages.
import { computed, signal, useSignalEffect } from '@preact/signals';
import type { JSX } from 'preact';
import { openDropped } from './cards/open.ts';
import { CardsPanel } from './cards/panel.tsx';
import { Welcome } from './cards/welcome.tsx';
import { Desk } from './desk/desk.tsx';
import { Inspector } from './desk/inspector.tsx';
import { Toolbar } from './desk/toolbar.tsx';
import { Problems, Status } from './parts/problems.tsx';
import { PrintPanel } from './print/panel.tsx';
import { onSite } from './state/backend.ts';
import { chooseJob, job } from './state/choices.ts';
import { answer, hasSubject } from './state/pages.ts';
import { TranslatePanel } from './translate/panel.tsx';
import { pageLanguage, t } from './words/words.ts';

const JOBS = { print: t('Print'), translate: t('Translate'), cards: t('Make cards') };
const PANELS = { print: PrintPanel, translate: TranslatePanel, cards: CardsPanel };

/** `kitpress dev` shows one game or one deck. */
const isDeck = computed(() => !onSite && answer.value?.kind === 'deck');
const shownJob = computed(() => (isDeck.value ? 'cards' : !onSite && job.value === 'cards' ? 'print' : job.value));
const title = computed(() => answer.value?.title);
/** On a phone, the pages can have the whole screen. */
const folded = signal(false);

function Header(): JSX.Element {
  const jobs = Object.entries(JOBS).filter(([name]) => onSite || (!isDeck.value && name !== 'cards'));
  return (
    <header class="top">
      <h1 dir="auto">{title.value ?? 'kitpress'}</h1>
      <nav aria-label={t('What to do')}>
        {jobs.map(([name, label]) => (
          <button
            key={name}
            type="button"
            aria-current={name === shownJob.value && 'page'}
            onClick={() => chooseJob(name)}
          >
            {label}
          </button>
        ))}
      </nav>
      <Status />
    </header>
  );
}

function onDrag(event: DragEvent): void {
  if (!onSite || !event.dataTransfer?.types.includes('Files')) return;
  event.preventDefault();
  if (event.type === 'drop') openDropped(event.dataTransfer);
}

export function App(): JSX.Element {
  useSignalEffect(() => {
    document.documentElement.lang = pageLanguage;
    document.title = title.value ? `${title.value} · kitpress` : 'kitpress';
  });
  const Panel = PANELS[shownJob.value];
  return (
    <div class={`app ${shownJob.value} ${folded.value ? 'folded' : ''}`} onDragOver={onDrag} onDrop={onDrag}>
      <Header />
      {hasSubject.value ? (
        <>
          <Panel />
          <button
            type="button"
            class="fold"
            aria-expanded={!folded.value}
            onClick={() => (folded.value = !folded.value)}
          >
            {folded.value ? t('Show the choices') : t('Larger pages')}
          </button>
          <main>
            <Toolbar />
            <Desk />
            <Problems />
            <Inspector />
          </main>
        </>
      ) : (
        <Welcome />
      )}
    </div>
  );
}
