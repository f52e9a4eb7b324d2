import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { ask } from '../state/backend.ts';
import { buildId, subject, view } from '../state/pages.ts';
import { t } from '../words/words.ts';
import { found, showSpot, spotlight } from './marks.ts';

const TYPING_PAUSE = 150;

export function Search(): JSX.Element {
  const [text, searched] = [useSignal(''), useSignal('')];
  useEffect(() => {
    let stale = false;
    const search = async (): Promise<void> => {
      const spots = text.value.trim()
        ? await ask('search', { ...subject.value, text: text.value }).catch(() => [])
        : [];
      if (stale) return;
      // A rebuild marks the words again, but only new words move the reader.
      if (text.value !== searched.value) showSpot(spots[0]);
      else if (text.value) spotlight.value = spots[found.value.indexOf(spotlight.value!)];
      [found.value, searched.value] = [spots, text.value];
    };
    const timer = text.value || searched.value ? setTimeout(() => void search(), TYPING_PAUSE) : undefined;
    return () => ((stale = true), clearTimeout(timer));
  }, [text.value, buildId.value, view.value]);

  const [at, total] = [found.value.indexOf(spotlight.value!), found.value.length];
  const step = (by: number): void => showSpot(found.value[(at + by + total) % total]);
  return (
    <div class="search" role="search">
      <input
        id="search"
        type="search"
        dir="auto"
        placeholder={t('Search the pages')}
        aria-label={t('Search the pages')}
        aria-keyshortcuts="/"
        onInput={(event) => (text.value = event.currentTarget.value)}
        onKeyDown={({ key, shiftKey }) => key === 'Enter' && step(shiftKey ? -1 : 1)}
      />
      <small aria-live="polite">
        {searched.value && (total > 0 ? t('{n} of {total}', { n: at + 1, total }) : t('Not found'))}
      </small>
      {total > 1 && (
        <button type="button" class="quiet" aria-label={t('Next match')} onClick={() => step(1)}>
          ↓
        </button>
      )}
    </div>
  );
}
