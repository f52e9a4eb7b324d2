// The switches. Their values live in the address, so that a reload or a bookmark keeps them.
import { SWITCHES, type Choices, type Switch, type Switches } from '../../preview/protocol.ts';
import { byId } from './dom.ts';

const VIEWS = ['sheets', 'pieces'];
const MENUS = SWITCHES.filter((name) => name !== 'view');

export function choices(): Choices {
  const query = new URLSearchParams(location.search);
  return Object.fromEntries(SWITCHES.flatMap((name) => (query.has(name) ? [[name, query.get(name)]] : [])));
}

export function onSwitch(changed: () => void): void {
  function choose(name: Switch, value: string): void {
    history.replaceState(null, '', `?${new URLSearchParams({ ...choices(), [name]: value })}`);
    changed();
  }
  for (const name of MENUS) byId(name).onchange = () => choose(name, byId<HTMLSelectElement>(name).value);
  for (const view of VIEWS) byId(view).onclick = () => choose('view', view);
}

const labelOf = (name: Switch, value: string): string =>
  name === 'lang' ? value : value[0]!.toUpperCase() + value.slice(1).replace('-', ' ');

export function showSwitches(switches: Switches): void {
  for (const view of VIEWS) byId(view).ariaPressed = String(view === switches.view?.chosen);
  for (const name of MENUS) {
    const menu = byId<HTMLSelectElement>(name);
    const { values = [], chosen = '' } = switches[name] ?? {};
    menu.parentElement!.hidden = values.length === 0;
    if (values.join() !== [...menu.options].map(({ value }) => value).join())
      menu.replaceChildren(...values.map((value) => new Option(labelOf(name, value), value)));
    if (menu.value !== chosen) menu.value = chosen;
  }
}
