// Errors and warnings. They take their room from the desk, and never lie over a page.
import { computed, signal } from '@preact/signals';
import type { JSX } from 'preact';
import { describeOthers } from '../../../core/diagnostics/format.ts';
import type { Diagnostic } from '../../../core/diagnostics/report.ts';
import type { Position } from '../../../core/diagnostics/source.ts';
import { job } from '../state/choices.ts';
import { answer, busy, failure, hasSubject, headings } from '../state/pages.ts';
import { count, t } from '../words/words.ts';
import { Excerpt } from './excerpt.tsx';

const MOST_SHOWN = 30;

/** Errors first. */
const problems = computed(() =>
  [...failure.value, ...(answer.value?.diagnostics ?? [])].toSorted((a, b) => a.severity.localeCompare(b.severity)),
);
const errors = computed(() => problems.value.filter(({ severity }) => severity === 'error').length);
/** An error that stands beside its field or its string needs no list. */
const unplaced = computed(() =>
  problems.value
    .filter(
      (problem) =>
        problem.severity === 'error' && !('field' in problem || ('key' in problem && job.value === 'translate')),
    )
    .map(({ message }) => message)
    .join(),
);

/** Unset until the user opens or closes the list. A new error opens it again. */
export const listOpen = signal<boolean | undefined>(undefined);
unplaced.subscribe((messages) => messages && (listOpen.value = undefined));
const isOpen = computed(() => problems.value.length > 0 && (listOpen.value ?? unplaced.value !== ''));

const tally = (): string =>
  [
    errors.value > 0 && count(errors.value, '{n} error', '{n} errors'),
    problems.value.length > errors.value && count(problems.value.length - errors.value, '{n} warning', '{n} warnings'),
  ]
    .filter(Boolean)
    .join(', ');

export function Status(): JSX.Element {
  const kind = busy.value ? 'busy' : errors.value > 0 ? 'error' : problems.value.length > 0 ? 'warning' : 'good';
  return (
    <div class={`status ${kind}`} role="status" hidden={!hasSubject.value}>
      {kind === 'busy' || kind === 'good' ? (
        <span>{kind === 'busy' ? t('Making the pages…') : t('Up to date')}</span>
      ) : (
        <button type="button" aria-expanded={isOpen.value} onClick={() => (listOpen.value = !isOpen.value)}>
          {failure.value[0]?.message ?? tally()}
        </button>
      )}
    </div>
  );
}

/** A message with its hint, for the side of a control. */
export function Remarks({ problems: own, id }: { problems: readonly Diagnostic[]; id?: string }): JSX.Element {
  return (
    <div id={id} class="remarks" aria-live="polite">
      {own.slice(0, 3).map(({ severity, message, hint }, index) => (
        <p key={index} class={severity}>
          <b>{message}</b> <span>{hint}</span>
        </p>
      ))}
    </div>
  );
}

function Problem({ problem }: { problem: Diagnostic }): JSX.Element {
  const { severity, message, detail, hint, line } = problem;
  return (
    <article class={severity}>
      <h3>
        <span class="severity">{severity === 'error' ? t('Error') : t('Warning')}</span> {message}
      </h3>
      {line !== undefined && <Excerpt position={problem as Position} />}
      {[detail, describeOthers(problem), hint].map((text) => text && <p key={text}>{text}</p>)}
    </article>
  );
}

export function Problems(): JSX.Element | null {
  if (!isOpen.value) return null;
  const stale = headings.value.length > 0 && (answer.value?.build?.outdated ?? true);
  const notes = [
    tally(),
    problems.value.length > MOST_SHOWN && t('the first {n} are listed', { n: MOST_SHOWN }),
    stale && t('the pages are from before'),
  ];
  return (
    <section id="problems" class="dock" aria-label={t('Problems')}>
      <header>
        <h2>{notes.filter(Boolean).join(' · ')}</h2>
        <button type="button" class="quiet" onClick={() => (listOpen.value = false)}>
          {t('Close')}
        </button>
      </header>
      <div role="alert" tabindex={0}>
        {problems.value.slice(0, MOST_SHOWN).map((problem, index) => (
          <Problem key={index} problem={problem} />
        ))}
      </div>
    </section>
  );
}
