import { closeInspector, stepBoxes, toggleOverlay } from './desk/marks.ts';
import { turn, ZOOM_STEP, zoomBy } from './desk/place.ts';
import { onSite } from './state/backend.ts';
import { choose } from './state/choices.ts';
import { download } from './state/download.ts';
import { hasSubject, view } from './state/pages.ts';

const ACTIONS: Readonly<Record<string, () => unknown>> = {
  '+': () => zoomBy(ZOOM_STEP),
  '=': () => zoomBy(ZOOM_STEP),
  '-': () => zoomBy(1 / ZOOM_STEP),
  '0': () => zoomBy(),
  '/': () => document.getElementById('search')!.focus(),
  t: () => toggleOverlay('trim'),
  b: () => toggleOverlay('bleed'),
  s: () => toggleOverlay('safe'),
  x: () => toggleOverlay('boxes'),
  d: () => download(),
  v: () => choose({ view: view.value === 'sheets' ? 'pieces' : 'sheets' }),
  n: () => turn(1),
  p: () => turn(-1),
  ...(!onSite && { '.': () => stepBoxes(1), ',': () => stepBoxes(-1) }),
};

/** Where letters are words. A closed menu is not among them: there a shortcut would choose a value by its first letter. */
const TYPING = 'textarea, input:not([type=checkbox], [type=file]), .field select, option';

export function bindKeys(): void {
  document.addEventListener('keydown', (event) => {
    const action = ACTIONS[event.key.toLowerCase()];
    if (event.key === 'Escape') closeInspector();
    if (!action || !hasSubject.value || event.ctrlKey || event.metaKey || event.altKey) return;
    if ((event.target as Element).matches(TYPING)) return;
    event.preventDefault();
    void action();
  });
}
