import { inRanges } from '../../data/tables/table.ts';
import type { Questions, RulesResult } from '../../rules/index.ts';
import { formatAnswers } from './answers.ts';
import { formatLedger } from './ledger.ts';
import { formatOdds } from './odds.ts';

export { formatDeal } from './deal.ts';
export { formatLedger, formatOdds };

/** The ledger of each player count, or the answers in its place, and the odds. Diagnostics are not part of it. */
export function formatRules(result: RulesResult, questions: Questions = {}): string {
  if (result.from) return formatAnswers(result, questions);
  const blocksOf = (ledger: RulesResult['players'][number]): string =>
    [ledger.from ? formatAnswers(ledger, questions) : formatLedger(ledger), formatOdds(ledger.odds ?? [])]
      .filter(Boolean)
      .join('\n\n');
  // Player counts with the same answers share them.
  return [...Map.groupBy(Object.values(result.players), blocksOf)]
    .map(([text, alike]) =>
      alike[0]!.from
        ? `${inRanges(alike.map(({ players }) => players))} players, ${text}`.replace(/^1 players/, '1 player')
        : text,
    )
    .filter(Boolean)
    .join('\n\n');
}
