// A look as files that its user can change, with a few cards to try it on.
import type { Report } from '../../core/diagnostics/report.ts';
import type { Host, OutgoingFile } from '../../core/host.ts';
import type { Look } from '../../options/card-options.ts';
import { looksFolder } from '../deck/looks.ts';

export function deckFiles(host: Host, look: Look, report: Report): OutgoingFile[] {
  const folder = looksFolder(host);
  const shared = [
    'theme.yaml',
    'symbols.hbs',
    ...folder
      .folder('partials')
      .list()
      .map((name) => `partials/${name}`),
  ];
  const copies = [
    ['card.hbs', `${look}.hbs`],
    ['cards.csv', look === 'counter' ? 'counters.csv' : 'cards.csv'],
    ...shared.map((name) => [name, name]),
  ];
  return copies.map(([name, from]) => ({ name: name!, content: folder.readBytes(from!, report) ?? '' }));
}
