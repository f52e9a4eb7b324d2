import { Report, UsageError } from '../core/diagnostics/report.ts';
import { suggest } from '../core/diagnostics/suggest.ts';
import { MOST_PIECES } from './load/reader.ts';
import { setupFor, type Deck, type Rules, type Settled, type Supply } from './model.ts';
import { settleChoices } from './settle.ts';

function pairsOf(option: string, text: string, form: string): Map<string, string> {
  const pairs = new Map<string, string>();
  for (const part of text.split(',')) {
    const [name, value, ...rest] = part.split('=').map((word) => word.trim());
    if (!name || !value || rest.length > 0) {
      throw new UsageError(`${option} cannot read "${part.trim()}"`, `write ${option} ${form},${form}`);
    }
    if (pairs.has(name)) throw new UsageError(`${option} names "${name}" twice`, 'keep one of the two');
    pairs.set(name, value);
  }
  return pairs;
}

/** Reads `KIND=20,KIND=6`. */
export function parseDeckOption(text: string, rules: Rules): Deck {
  const supplies = rules.setups.values().flatMap((setup) => setup.supplies);
  const known = new Set(supplies.flatMap(({ kinds }) => kinds.map(({ id }) => id)));
  const deck = new Map<string, number>();
  for (const [kind, count] of pairsOf('--deck', text, 'KIND=COUNT')) {
    if (!known.has(kind)) throw new UsageError(`--deck names the unknown kind "${kind}"`, suggest(kind, known));
    if (!/^\d+$/.test(count) || Number(count) > MOST_PIECES) {
      throw new UsageError(
        `--deck cannot give "${kind}" the count ${count}`,
        `write a whole number from 0 to ${MOST_PIECES}`,
      );
    }
    deck.set(kind, Number(count));
  }
  return deck;
}

/** The rules with other counts. A kind that is left out, or not in play at a player count, keeps its own. */
export function withDeck(rules: Rules, deck: Deck): Rules {
  const changed = (supply: Supply): Supply => ({
    ...supply,
    onTrial: supply.kinds.some(({ id }) => deck.has(id)),
    kinds: supply.kinds.map((kind) => (kind.inPlay ? { ...kind, count: deck.get(kind.id) ?? kind.count } : kind)),
  });
  const setups = rules.setups.entries();
  return { setups: new Map(setups.map(([n, setup]) => [n, { ...setup, supplies: setup.supplies.map(changed) }])) };
}

/**
 * Reads `CHOICE=OPTION,CHOICE=OPTION`, which may change or add to the `earlier` choices.
 * Each choice must be made at one of these player counts at least.
 */
export function parseChooseOption(
  text: string,
  rules: Rules,
  playerCounts: readonly number[],
  earlier: Settled = {},
): Settled {
  const pairs = new Map([...Object.entries(earlier), ...pairsOf('--choose', text, 'CHOICE=OPTION')]);
  const isMade = (choice: string, players: number): boolean =>
    setupFor(rules, players).choices.some(({ id }) => id === choice);
  const report = new Report();
  for (const players of playerCounts.toSorted((a, b) => b - a)) {
    const chosen = [...pairs]
      .filter(([choice]) => isMade(choice, players) || !playerCounts.some((other) => isMade(choice, other)))
      .map(([choice, option]) => ({ choice, option }));
    settleChoices(rules, players, chosen, report);
  }
  const [mistake] = report.diagnostics;
  if (mistake) throw new UsageError(`--choose: ${mistake.message}`, mistake.hint);
  return Object.fromEntries(pairs);
}
