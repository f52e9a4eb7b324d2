import type { Problem, Report } from '../core/diagnostics/report.ts';
import type { Span } from '../core/diagnostics/source.ts';
import { closest, suggest } from '../core/diagnostics/suggest.ts';
import { alternativeOf, setupFor, splitChosen, type Choice, type Option, type Rules, type Settled } from './model.ts';
import { playersInWords } from './words.ts';

/** One choice as a user wrote it. */
export interface Chosen {
  readonly choice: string;
  /** `OPTION` or `OPTION:ALTERNATIVE`. */
  readonly option: string;
  readonly at?: Span;
}

function unknownChoice(rules: Rules, players: number, { choice, at }: Chosen): Problem {
  const idsAt = (count: number): string[] => setupFor(rules, count).choices.map(({ id }) => id);
  const elsewhere = [...rules.setups.keys()].filter((count) => idsAt(count).includes(choice));
  if (elsewhere.length === 0)
    return { message: `unknown choice "${choice}"`, hint: suggest(choice, idsAt(players)), at };
  const message = `"${choice}" makes no choice with ${playersInWords(players)}`;
  return { message, hint: `leave it out, or play with ${elsewhere.join(' or ')}`, at };
}

function notOffered(rules: Rules, players: number, { choice, option: written, at }: Chosen): Problem | undefined {
  const [option] = splitChosen(written);
  const offers = (count: number): boolean =>
    setupFor(rules, count).choices.some(
      ({ id, options }) => id === choice && options.some((each) => each.id === option),
    );
  const elsewhere = [...rules.setups.keys()].filter(offers);
  if (elsewhere.length === 0 || elsewhere.includes(players)) return undefined;
  const message = `"${option}" is not offered with ${playersInWords(players)}`;
  return { message, hint: `choose another, or give --players ${elsewhere.join(' or ')}`, at };
}

function unknownAlternative({ id, alternatives, names }: Option, wanted: string, at: Span | undefined): Problem {
  const known = names ?? alternatives.map((_, index) => String(index + 1));
  const hint = known.length > 1 ? `write ${known.map((name) => `${id}:${name}`).join(' or ')}` : `write only ${id}`;
  return { message: `"${id}" has no alternative "${wanted}"`, hint, at };
}

function mistakeIn(choice: Choice, chosen: Chosen, made: ReadonlyMap<Choice, string>): Problem | undefined {
  const { at } = chosen;
  const [option, alternative] = splitChosen(chosen.option);
  const known = choice.options.map(({ id }) => id);
  if (!known.includes(option)) {
    const hint = closest(option, known) ? suggest(option, known) : `use one of: ${known.join(', ')}`;
    return { message: `"${option}" is not an option of "${choice.id}"`, hint, at };
  }
  const found = choice.options[known.indexOf(option)]!;
  if (alternative !== undefined && !alternativeOf(found, alternative))
    return unknownAlternative(found, alternative, at);
  if (made.has(choice)) return { message: `"${choice.id}" chooses twice`, hint: 'keep one of the two', at };
  const rival = made.keys().find((other) => other.list === choice.list && splitChosen(made.get(other)!)[0] === option);
  if (!rival || !choice.mustDiffer) return undefined;
  const message = `"${rival.id}" and "${choice.id}" must differ, but both chose "${option}"`;
  return { message, hint: 'give one of them another option', at };
}

/** The choices, ready for `viewRules` and the rest, or nothing after reporting each one that is not legal. */
export function settleChoices(
  rules: Rules,
  players: number,
  chosen: readonly Chosen[],
  report: Report,
): Settled | undefined {
  const { choices } = setupFor(rules, players);
  const made = new Map<Choice, string>();
  for (const entry of chosen) {
    const choice = choices.find(({ id }) => id === entry.choice);
    const problem = choice
      ? (notOffered(rules, players, entry) ?? mistakeIn(choice, entry, made))
      : unknownChoice(rules, players, entry);
    if (problem) report.error(problem);
    else made.set(choice!, entry.option);
  }
  if (made.size < chosen.length) return undefined;
  return Object.fromEntries(made.entries().map(([{ id }, option]) => [id, option]));
}
