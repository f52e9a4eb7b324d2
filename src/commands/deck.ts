import { deckEdition, type DeckOptions } from '../deck/edition.ts';
import { Report } from '../diagnostics/report.ts';
import { compose } from '../kit/compose.ts';
import { publish, type Published } from '../kit/publish.ts';

export type { DeckOptions };

export interface DeckResult extends Published {
  /** With their copies. */
  readonly cards: number;
}

/** Writes a table's rows as a deck of cards. Throws a ContentError or a UsageError, and then writes nothing. */
export async function deck(options: DeckOptions): Promise<DeckResult> {
  const report = new Report();
  const { edition, settings, name, cards } = deckEdition(options, report);
  return { ...(await publish(await compose(edition, report), { ...settings, name }, report)), cards };
}
