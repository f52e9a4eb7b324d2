import { UsageError } from '../core/diagnostics/report.ts';
import type { Span } from '../core/diagnostics/source.ts';
import type { Scalar } from '../data/located.ts';
import type { Expression } from './expression.ts';

export interface Kind {
  readonly id: string;
  readonly count: number;
  /** False where the kind enters only at other player counts. */
  readonly inPlay: boolean;
  readonly properties: Readonly<Record<string, Scalar>>;
  readonly at: Span;
}

/** Kinds that are shuffled together. A supply is also a pool, under its own id. */
export interface Pool {
  readonly id: string;
  readonly kinds: readonly string[];
}

export interface Reserve {
  readonly pool: Pool;
  readonly parts: Readonly<Record<string, number>>;
  readonly total: number;
}

export interface Supply {
  readonly id: string;
  readonly kinds: readonly Kind[];
  readonly pools: readonly Pool[];
  readonly reserve: Reserve;
  readonly secret: boolean;
  readonly at: Span;
  /** Its counts come from the command line, not from the line at `at`. */
  readonly onTrial: boolean;
}

/** Pieces that leave a supply: drawn blind if `pool` is set, else each picked from `kinds` before the shuffle. */
export interface Pull {
  readonly supply: string;
  readonly count: number;
  readonly kinds: readonly string[];
  readonly pool: string | null;
  /** Set on a draw from a pile, which `supply` and `pool` then name. It has no `kinds`. */
  readonly fromPile?: true;
}

/** What steps and choices put together, to be shuffled and dealt. */
export interface Pile {
  readonly id: string;
  /** Where its pieces come from. */
  readonly supplies: readonly string[];
  readonly at: Span;
}

/** Someone whom set-up gives pieces to: a role, a numbered player, or (null) the table. */
export interface Taker {
  readonly id: string;
  readonly role: string | null;
  readonly apart: boolean;
  /** The pile that the pieces go to. */
  readonly into?: string | undefined;
}

/** A step for each player stands once for each of them, under one id. */
export interface Step extends Taker {
  readonly eachPlayer: boolean;
  /** The roles among which the pieces are shared out. Empty where the taker keeps them. */
  readonly to: readonly string[];
  readonly unseen: boolean;
  readonly pulls: readonly Pull[];
}

export interface Option {
  readonly id: string;
  readonly alternatives: readonly (readonly Pull[])[];
  /** One for each alternative, or none. */
  readonly names?: readonly string[];
}

export interface Choice extends Taker {
  readonly list: string;
  readonly mustDiffer: boolean;
  readonly options: readonly Option[];
}

export interface Assertion {
  readonly condition: Expression;
  readonly message: string;
  readonly hint: string | undefined;
}

/** Whether each option that the game declares is on. */
export type GameOptions = Readonly<Record<string, boolean>>;

/** The rules at one player count, with every amount worked out. Kind ids are unique across supplies. */
export interface Setup {
  readonly players: number;
  readonly options: GameOptions;
  readonly roles: Readonly<Record<string, boolean>>;
  readonly values: Readonly<Record<string, number>>;
  readonly supplies: readonly Supply[];
  readonly steps: readonly Step[];
  readonly choices: readonly Choice[];
  /** Each comes after those that it is filled from. */
  readonly piles: readonly Pile[];
  readonly assertions: readonly Assertion[];
}

export interface Rules {
  readonly setups: ReadonlyMap<number, Setup>;
}

/** By choice id: `OPTION`, or `OPTION:ALTERNATIVE` with the alternative's name or its number from 1. */
export type Settled = Readonly<Record<string, string>>;

/** Counts by kind id. */
export type Deck = ReadonlyMap<string, number>;

export const deckOf = ({ kinds }: Supply): Deck => new Map(kinds.map(({ id, count }) => [id, count]));

/** The two halves of `OPTION:ALTERNATIVE`. */
export function splitChosen(written: string): [option: string, alternative?: string] {
  const [option = '', ...rest] = written.split(':').map((half) => half.trim());
  return rest.length > 0 ? [option, rest.join(':')] : [option];
}

export const chosenIn = (settled: Settled, choice: string): string | null =>
  Object.hasOwn(settled, choice) ? splitChosen(settled[choice]!)[0] : null;

export function alternativeOf({ alternatives, names }: Option, wanted: string): readonly Pull[] | undefined {
  return alternatives.find((_, index) => wanted === names?.[index] || wanted === String(index + 1));
}

/** The option with only the alternative that the choice is settled on, if it is. */
export function narrowed(option: Option, settled: Settled, choice: string): Option {
  const alternative = chosenIn(settled, choice) === option.id ? splitChosen(settled[choice]!)[1] : undefined;
  return alternative === undefined ? option : { id: option.id, alternatives: [alternativeOf(option, alternative)!] };
}

/** The names that expressions can use. */
export function scopeOf({ players, options, roles, values }: Setup): Record<string, number | boolean> {
  return { players, ...options, ...roles, ...values };
}

/** The set-up at a player count, where a settled choice has only its chosen option. */
export function setupFor(rules: Rules, players: number, settled: Settled = {}): Setup {
  const setup = rules.setups.get(players);
  if (!setup) {
    const counts = [...rules.setups.keys()].join(', ');
    throw new UsageError(`this game is not for ${players} players`, `use one of: ${counts}`);
  }
  const choices = setup.choices.map((choice) => {
    const chosen = chosenIn(settled, choice.id);
    if (chosen === null) return choice;
    const options = choice.options.filter(({ id }) => id === chosen);
    return { ...choice, options: options.map((option) => narrowed(option, settled, choice.id)) };
  });
  return { ...setup, choices };
}

/** Every pull that some set-up makes. */
export function possiblePulls({ steps, choices }: Pick<Setup, 'steps' | 'choices'>): Pull[] {
  const options = new Set(choices.flatMap((choice) => choice.options));
  return [...steps.flatMap(({ pulls }) => pulls), ...[...options].flatMap(({ alternatives }) => alternatives.flat())];
}
