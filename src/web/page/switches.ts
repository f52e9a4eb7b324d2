// The switches. Their values live in the address, so that a reload or a bookmark keeps them.
import type { Choices, Switches } from '../../preview/protocol.ts';
import { byId, html } from './dom.ts';

const VIEW_BUTTONS = ['sheets', 'pieces'];

export function choices(): Choices {
  return Object.fromEntries(new URLSearchParams(location.search));
}

export function onSwitch(changed: () => void): void {
  function choose(name: string, value: string): void {
    history.replaceState(
      null,
      '',
      `?${new URLSearchParams({ ...choices(), [name]: value } as Record<string, string>)}`,
    );
    changed();
  }
  byId('menus').onchange = ({ target }) =>
    choose((target as HTMLSelectElement).id, (target as HTMLSelectElement).value);
  for (const view of VIEW_BUTTONS) byId(view).onclick = () => choose('view', view);
}

const labelOf = (name: string, value: string): string =>
  name === 'lang' ? value : value[0]!.toUpperCase() + value.slice(1).replace('-', ' ');

export function showSwitches({ view, ...menus }: Switches): void {
  for (const button of VIEW_BUTTONS) byId(button).ariaPressed = String(button === view?.chosen);
  for (const [name, { label, values, chosen }] of Object.entries(menus)) {
    if (!byId(name)) byId('menus').append(html('label', '', label, Object.assign(html('select', ''), { id: name })));
    const menu = byId<HTMLSelectElement>(name);
    if (values.join() !== [...menu.options].map(({ value }) => value).join())
      menu.replaceChildren(...values.map((value) => new Option(labelOf(name, value), value)));
    if (menu.value !== chosen) menu.value = chosen;
  }
}
