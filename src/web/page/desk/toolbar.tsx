import type { JSX } from 'preact';
import { Check, Segments } from '../parts/controls.tsx';
import { onSite } from '../state/backend.ts';
import { choose } from '../state/choices.ts';
import { headings, view } from '../state/pages.ts';
import { t } from '../words/words.ts';
import { type Overlay, overlays, toggleOverlay } from './marks.ts';
import { current, goToPage, zoom, ZOOM_STEP, zoomBy } from './place.ts';
import { Search } from './search.tsx';

const OVERLAYS: readonly [Overlay, label: string, key: string][] = [
  ['trim', t('Cut lines'), 'T'],
  ['bleed', t('Bleed'), 'B'],
  ['safe', t('Safe zone'), 'S'],
  ['boxes', t('Boxes'), 'X'],
];

const KEYS: readonly [keys: string, does: string][] = [
  ['P N', t('Turn the pages')],
  ['+ − 0', t('Zoom')],
  ['V', t('Sheets or pieces')],
  ['/', t('Search the pages')],
  ['D', t('Download PDF')],
  ...(onSite ? [] : [[', .', t('Step through the boxes')] as [string, string]]),
];

function PartMenu(): JSX.Element | null {
  const sections = [...new Set(headings.value.map(({ section }) => section))];
  if (sections.length < 2) return null;
  return (
    <select
      aria-label={t('Go to')}
      value={headings.value[current.value]?.section}
      onChange={({ currentTarget: { value } }) =>
        goToPage(headings.value.findIndex(({ section }) => section === value))
      }
    >
      {sections.map((section) => (
        <option key={section} value={section}>
          {section}
        </option>
      ))}
    </select>
  );
}

export function Toolbar(): JSX.Element {
  return (
    <div class="toolbar">
      <Segments
        label={t('View')}
        entries={[
          ['sheets', t('Sheets')],
          ['pieces', t('Pieces')],
        ]}
        value={view.value}
        onChoose={(value) => choose({ view: value })}
      />
      <PartMenu />
      <Search />
      <button type="button" class="quiet guides-button" popovertarget="guides">
        {t('Guides')}
      </button>
      <div id="guides" popover="auto">
        {OVERLAYS.map(([overlay, label, key]) => (
          <Check
            key={overlay}
            label={label}
            aside={<kbd>{key}</kbd>}
            checked={overlays.value.has(overlay)}
            onToggle={() => toggleOverlay(overlay)}
          />
        ))}
        <dl>
          {KEYS.map(([keys, does]) => (
            <div key={keys}>
              <dt>{does}</dt>
              <dd>
                {keys.split(' ').map((key) => (
                  <kbd key={key}>{key}</kbd>
                ))}
              </dd>
            </div>
          ))}
        </dl>
      </div>
      <div class="zoom" role="group" aria-label={t('Zoom')}>
        <button type="button" class="quiet" aria-label={t('Zoom out')} onClick={() => zoomBy(1 / ZOOM_STEP)}>
          −
        </button>
        <button type="button" class="quiet" title={t('Fit the page')} onClick={() => zoomBy()}>
          {Math.round(zoom.value * 100)}%
        </button>
        <button type="button" class="quiet" aria-label={t('Zoom in')} onClick={() => zoomBy(ZOOM_STEP)}>
          +
        </button>
      </div>
    </div>
  );
}
