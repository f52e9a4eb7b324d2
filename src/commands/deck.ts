import { deckEdition, type DeckOptions } from '../project/deck/job.ts';
import { Report } from '../core/diagnostics/report.ts';
import { compose } from '../pipeline/compose.ts';
import { publish, type Published } from '../pipeline/publish.ts';

export type { DeckOptions };

export interface DeckResult extends Published {
  /** With their copies. */
  readonly cards: number;
}

/** Writes a table's rows as a deck of cards. Throws a ContentError or a UsageError, and then writes nothing. */
export async function deck(options: DeckOptions): Promise<DeckResult> {
  const report = new Report();
  const { spec, settings, name, cards } = deckEdition(options, report);
  return { ...(await publish(await compose(spec, report), { ...settings, name }, report)), cards };
}
