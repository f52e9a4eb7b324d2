// The foot of a panel: what the pages cost, how to print them, and the download.
import type { JSX } from 'preact';
import type { PageRange } from '../../../options/results.ts';
import { download, outcome, progress } from '../state/download.ts';
import { answer, build } from '../state/pages.ts';
import { nameOfValue } from '../words/names.ts';
import { count, t } from '../words/words.ts';
import { Remarks } from './problems.tsx';

const HOW: Readonly<Record<string, string>> = {
  'long-edge': t('Print on both sides, flipped on the long edge.'),
  'short-edge': t('Print on both sides, flipped on the short edge.'),
  single: t('Print on one side.'),
  fold: t('Print on one side. Fold and glue the sheets of pieces.'),
};

const ROOMY = matchMedia('(width > 1000px) and (height > 760px)').matches;

const pagesOf = ({ first, last }: PageRange): string => (first === last ? String(first) : `${first}–${last}`);

export function PrintingSteps(): JSX.Element | null {
  if (!build.value) return null;
  const { onPaper, onCard, sides, tiled } = build.value.summary;
  const paper = nameOfValue('paper', answer.value!.switches['paper']!.chosen);
  const steps = [
    t('Choose {paper} and actual size (100%), not “fit to page”.', { paper }),
    HOW[sides],
    onPaper &&
      count(onPaper.last - onPaper.first + 1, 'Page {pages} goes on plain paper.', 'Pages {pages} go on plain paper.', {
        pages: pagesOf(onPaper),
      }),
    onCard &&
      count(
        onCard.last - onCard.first + 1,
        'Page {pages} goes on card. Cut along the marks.',
        'Pages {pages} go on card. Cut along the marks.',
        { pages: pagesOf(onCard) },
      ),
    tiled && t('Cut the tiles on their dashed lines, and glue them together.'),
  ];
  return <ol class="steps">{steps.map((step) => step && <li key={step}>{step}</li>)}</ol>;
}

export function Outcome(): JSX.Element {
  const result = outcome.value;
  return (
    <div class="outcome">
      {progress.value !== undefined && <progress aria-label={t('Making the PDF…')} value={progress.value} />}
      <div aria-live="polite">
        {result && 'saved' in result && <p class="saved">{t('Saved as {name}', { name: result.saved })}</p>}
        {result && 'failed' in result && (
          <p class="error">
            <b>{t('Nothing was downloaded.')}</b>
          </p>
        )}
      </div>
      <Remarks problems={result && 'failed' in result ? result.failed.slice(0, 1) : []} />
    </div>
  );
}

export function DownloadBar(): JSX.Element {
  const { onPaper, onCard, handouts } = build.value?.summary ?? {};
  const working = progress.value !== undefined;
  const cost = [
    onPaper && count(onPaper.sheets, '{n} sheet of paper', '{n} sheets of paper'),
    onCard && count(onCard.sheets, '{n} sheet of card', '{n} sheets of card'),
  ];
  return (
    <footer>
      <details class="cost" open={ROOMY || Boolean(outcome.value && 'saved' in outcome.value)}>
        <summary>
          <b>{cost.filter(Boolean).join(', ')}</b> <span>{t('How to print')}</span>
        </summary>
        <PrintingSteps />
      </details>
      <div class="row">
        <button
          type="button"
          class="primary"
          aria-disabled={working}
          aria-keyshortcuts="d"
          onClick={() => void download()}
        >
          {working ? t('Making the PDF…') : t('Download PDF')}
        </button>
        {handouts && (
          <button
            type="button"
            aria-disabled={working}
            title={t('A PDF for each player, with their secrets, and one for the table')}
            onClick={() => void download(true)}
          >
            {t('Handouts')}
          </button>
        )}
      </div>
      <Outcome />
    </footer>
  );
}
