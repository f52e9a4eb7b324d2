import type { Choice, Pile, Pull, Step, Supply } from '../model.ts';
import { possiblePulls } from '../model.ts';
import type { RulesFile } from '../schema.ts';
import type { Reader } from './reader.ts';

/** Every pile that the file names, at whichever player count. */
export function pileNames({ steps = {}, choices = {} }: RulesFile): string[] {
  return [...new Set([...Object.values(steps), ...Object.values(choices)].flatMap(({ into }) => into ?? []))];
}

export function checkPileNames(reader: Reader, supplies: readonly Supply[]): void {
  const pools = new Set(supplies.flatMap((supply) => supply.pools.map(({ id }) => id)));
  for (const section of ['steps', 'choices'] as const) {
    for (const [id, { into }] of Object.entries(reader.file.value[section] ?? {})) {
      if (into === undefined || !pools.has(into)) continue;
      reader.badValue([section, id, 'into'], `"${into}" is already a supply or a pool`, 'give the pile its own name');
    }
  }
}

/** The piles in use, in the order in which they are first dealt from. Each must be complete by then. */
export function readPiles(reader: Reader, steps: readonly Step[], choices: readonly Choice[]): Pile[] {
  const takers = [
    ...steps.map(({ id, into, pulls }) => ({ path: ['steps', id], into, pulls })),
    ...choices.map((choice) => ({
      path: ['choices', choice.list],
      into: choice.into,
      pulls: possiblePulls({ steps: [], choices: [choice] }),
    })),
  ];
  const dealt = new Map<string, (typeof takers)[number]>();
  for (const taker of takers) {
    const { path, into, pulls } = taker;
    for (const { supply } of pulls.filter(({ fromPile }) => fromPile)) dealt.getOrInsert(supply, taker);
    if (into === undefined) continue;
    if (path[0] === 'choices' && pulls.some(({ fromPile }) => fromPile)) {
      reader.badKey([...path, 'into'], 'a choice cannot move pieces from pile to pile', 'let a step do that');
    } else if (path[0] === 'steps' && dealt.has(into)) {
      const message = `the pile "${into}" is dealt by "${dealt.get(into)!.path[1]}" before it is complete`;
      reader.badKey([...path, 'into'], message, 'fill a pile in steps above those that draw from it');
    }
  }
  const fillersOf = (id: string): typeof takers => takers.filter(({ into }) => into === id);
  const piles = new Map<string, Pile>();
  const sourcesOf = ({ supply, fromPile }: Pull): readonly string[] =>
    fromPile ? (piles.get(supply)?.supplies ?? []) : [supply];
  for (const id of new Set([...dealt.keys(), ...takers.flatMap(({ into }) => into ?? [])])) {
    const supplies = [...new Set(fillersOf(id).flatMap(({ pulls }) => pulls.flatMap(sourcesOf)))];
    piles.set(id, { id, supplies, at: reader.file.keyAt((dealt.get(id) ?? fillersOf(id)[0]!).path) });
  }
  return [...piles.values()];
}
