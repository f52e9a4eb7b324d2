import type { RulesResult } from '../../rules/index.ts';
import { formatLedger } from './ledger.ts';
import { formatOdds } from './odds.ts';

export { formatDeal } from './deal.ts';
export { formatLedger, formatOdds };

/** The ledger of each player count, with its odds if they were asked for. Diagnostics are not part of it. */
export function formatRules({ players }: RulesResult): string {
  return Object.values(players)
    .flatMap((ledger) => [formatLedger(ledger), formatOdds(ledger.odds ?? [])])
    .filter(Boolean)
    .join('\n\n');
}
