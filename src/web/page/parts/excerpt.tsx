import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import type { Position } from '../../../core/diagnostics/source.ts';
import { ask, onSite, reasonsOf } from '../state/backend.ts';
import { t } from '../words/words.ts';

const AROUND = 160;

/** A file's name and line, and that line with the tag or the value at its column marked. */
export function Excerpt({ position }: { position: Position }): JSX.Element {
  const { file, line, column, excerpt } = position;
  const refused = useSignal('');
  const before = excerpt
    .slice(0, column - 1)
    .trimStart()
    .slice(-AROUND);
  const [, marked = '', after = ''] = /^(<[\w-]+|\{\{.*?\}\}|.*)(.*)/s.exec(
    excerpt.slice(column - 1, column + 2 * AROUND),
  )!;
  const place = `${file}:${line}:${column}`;
  const open = (): void =>
    void ask('openEditor', { place: { file, line, column } }).then(
      () => (refused.value = ''),
      (error: unknown) =>
        (refused.value = reasonsOf(error)
          .map(({ message, hint }) => `${message}: ${hint}`)
          .join()),
    );
  return (
    <div class="excerpt">
      {onSite ? (
        <code>{place}</code>
      ) : (
        <button type="button" class="link" title={t('Open in your editor')} onClick={open}>
          <code>{place}</code>
        </button>
      )}
      <pre>
        {before}
        <mark>{marked}</mark>
        {after}
      </pre>
      {refused.value && (
        <p class="error" role="alert">
          {refused.value}
        </p>
      )}
    </div>
  );
}
