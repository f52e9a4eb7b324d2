import { byId } from './dom.ts';
import type { Inspector } from './inspector.ts';
import type { PageList } from './page-list.ts';

/** The control that each key presses. */
const CONTROLS: Record<string, string> = {
  '+': 'zoom-in',
  '=': 'zoom-in',
  '-': 'zoom-out',
  '0': 'zoom-fit',
  t: 'trim',
  b: 'bleed',
  s: 'safe',
  x: 'boxes',
  d: 'download',
  escape: 'close',
};

/** To the next or the previous row of pages. */
function turn({ current, pages }: PageList, by: 1 | -1): void {
  if (!current) return;
  const onward = by > 0 ? pages.slice(current.index) : pages.slice(0, current.index).reverse();
  onward.find(({ figure }) => figure.offsetTop !== current.figure.offsetTop)?.figure.scrollIntoView();
}

export function bindKeys(pageList: PageList, inspector: Inspector): void {
  const actions: Record<string, () => void> = {
    v: () => byId(byId('sheets').ariaPressed === 'true' ? 'pieces' : 'sheets').click(),
    n: () => turn(pageList, 1),
    p: () => turn(pageList, -1),
    '.': () => inspector.step(1),
    ',': () => inspector.step(-1),
  };
  document.onkeydown = (event) => {
    const key = event.key.toLowerCase();
    // In a menu, letters choose among its values.
    if (event.ctrlKey || event.metaKey || event.altKey || event.target instanceof HTMLSelectElement) return;
    if (CONTROLS[key]) byId(CONTROLS[key]).click();
    else actions[key]?.();
  };
}
