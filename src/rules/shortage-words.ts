import type { Problem } from '../core/diagnostics/report.ts';
import { isCrossed } from './bounds/needs.ts';
import type { PileRange } from './bounds/piles.ts';
import type { Shortage } from './bounds/shortage.ts';
import type { Pile, Setup, Supply } from './model.ts';
import { listInWords, playersInWords } from './words.ts';

const capitalised = (id: string): string => id.replace(/^./, (letter) => letter.toUpperCase());

function withChoices({ worstChoice }: Pick<Shortage, 'worstChoice'>): string {
  const options = Object.values(worstChoice).map(capitalised);
  return options.length > 0 ? `With ${listInWords(options)} chosen, set-up` : 'Set-up';
}

export function pileShortage({ id, at }: Pile, range: PileRange, players: number): Problem {
  return {
    message: `the pile "${id}" runs out during set-up for ${playersInWords(players)}`,
    detail: `${withChoices(range)} puts ${range.holds} into it, and deals ${range.dealt}.`,
    hint: `put ${-range.leftMin} more into it, or deal fewer`,
    at,
  };
}

/** Puts the shortages of one supply into words. */
export class ShortageWords {
  readonly #supply: Supply;
  readonly #players: string;
  readonly #subject: string;
  readonly #holder: string;

  constructor(setup: Setup, supply: Supply) {
    this.#supply = supply;
    this.#players = playersInWords(setup.players);
    this.#subject = setup.supplies.length === 1 ? 'the deck' : `the supply "${supply.id}"`;
    this.#holder = supply.onTrial ? `${this.#subject}, as changed by --deck,` : this.#subject;
  }

  /** `reserve` is the shortage once play is counted too. `onlyDraw` says that no other pool is short. */
  inSetup(shortage: Shortage, reserve: Shortage | undefined, onlyDraw: boolean): Problem {
    const { need, kinds, takes, has } = shortage;
    const what = need.pool !== null && onlyDraw ? '' : ` of ${this.#pieces({ need, kinds: need.kinds })}`;
    const byLuck = need.earlierPools.some((pool) => !pool.isDisjointFrom(kinds) && !pool.isSubsetOf(kinds));
    const coversPlay = reserve && kinds.isSubsetOf(reserve.kinds) && kinds.size === reserve.kinds.size;
    const kind = this.#supply.kinds.find(({ id }) => need.pool === null && kinds.has(id));
    return {
      message: `${this.#subject} runs out${what} during set-up for ${this.#players}`,
      detail: `${withChoices(shortage)} ${byLuck ? 'can take' : 'takes'} ${this.#amount(takes, shortage)}; ${this.#holder} has ${has}.`,
      hint: `${this.#add(shortage)}${coversPlay ? `, or ${reserve.missing} to cover the draws made in play` : ''}`,
      at: (kind ?? this.#supply).at,
    };
  }

  inPlay(shortage: Shortage): Problem {
    const { total } = this.#supply.reserve;
    const left = this.#amount(Math.max(0, total - shortage.missing), shortage);
    return {
      message: `${this.#subject} covers set-up for ${this.#players}, but not the reserve for play`,
      detail: `${withChoices(shortage)} can leave as few as ${left}; the reserve is ${total}.`,
      hint: `${this.#add(shortage)}, or lower the reserve`,
      at: this.#supply.at,
    };
  }

  undecided(bound: Shortage): Problem {
    return {
      message: `it is too costly to tell whether the ${this.#pieces(bound)} last for ${this.#players}`,
      detail: 'Pools that overlap in part, with this many pools or choices, are past the limit of the exact check.',
      hint: `add ${this.#amount(bound.missing, bound)}, which is sure to be enough, or draw from pools that nest`,
      at: this.#supply.at,
    };
  }

  /** Where pools cross, mending the worst case may leave another. */
  #add(shortage: Shortage): string {
    return `add ${isCrossed(shortage.need) ? 'at least ' : ''}${this.#amount(shortage.missing, shortage)}`;
  }

  #label({ need, kinds }: Pick<Shortage, 'need' | 'kinds'>): string {
    return need.pool !== null && kinds.size === need.kinds.size ? need.pool : listInWords([...kinds], 'or');
  }

  #pieces(shortage: Pick<Shortage, 'need' | 'kinds'>): string {
    const label = this.#label(shortage);
    return label === this.#supply.id ? label : `${label} ${this.#supply.id}`;
  }

  /** A supply's id is most often a plural, which does not go with 1. */
  #amount(count: number, shortage: Shortage): string {
    return `${count} ${count === 1 ? 'of the ' : ''}${this.#pieces(shortage)}`;
  }
}
