import { Random } from '../core/random.ts';

/** `count` of the ids, chosen by the seed. None comes again until all have been taken. */
export function pickFeatures<Id>(ids: readonly Id[], count: number, seed: string): Id[] {
  const random = new Random(`${seed}/pick`);
  const picked: Id[] = [];
  while (ids.length > 0 && picked.length < count) picked.push(...random.shuffled(ids));
  return picked.slice(0, count);
}
