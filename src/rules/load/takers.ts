import { counted } from '../../core/diagnostics/counted.ts';
import { suggest } from '../../core/diagnostics/suggest.ts';
import type { DataPath } from '../../data/located.ts';
import type { Choice, Option, Pull, Step, Supply } from '../model.ts';
import { EACH_PLAYER, type ChoiceListEntry } from '../schema.ts';
import { sumOf } from '../sum.ts';
import { playersInWords } from '../words.ts';
import { readPulls } from './pulls.ts';
import type { Reader } from './reader.ts';

const MOST_OPTIONS = 200;

/** Those at the table whom a `role:` or `by:` stands for; null is the table itself. */
function presentAs(reader: Reader, who: string | undefined, path: DataPath): (string | null)[] {
  if (who === undefined) return [null];
  if (who === EACH_PLAYER) return Array.from({ length: reader.players }, (_, index) => `player${index + 1}`);
  const known = Object.keys(reader.file.value.roles ?? {});
  if (known.includes(who)) return reader.scope[who] ? [who] : [];
  reader.badValue(path, `unknown role "${who}"`, suggest(who, [...known, EACH_PLAYER]));
  return [null];
}

function readReceivers(
  reader: Reader,
  written: string[] | undefined,
  pulls: readonly Pull[],
  path: DataPath,
): string[] {
  if (!written) return [];
  const present = written.flatMap((who, index) => presentAs(reader, who, [...path, index]));
  const receivers = [...new Set(present)].filter((role) => role !== null);
  const pieces = sumOf(pulls, ({ count }) => count);
  if (pieces > 0 && pieces % receivers.length !== 0 && !present.includes(null)) {
    const message = `${counted(pieces, 'piece')} cannot be shared evenly among ${counted(receivers.length, 'role')}`;
    reader.badKey(path, `${message} (${playersInWords(reader.players)})`, 'change the amount, or the roles');
  }
  return receivers;
}

export function readSteps(reader: Reader, supplies: readonly Supply[]): Step[] {
  return Object.entries(reader.file.value.steps ?? {}).flatMap(([id, entry]) => {
    const path = ['steps', id];
    const roles = presentAs(reader, entry.role, [...path, 'role']);
    const applies = reader.applies(entry.players, [...path, 'players']);
    const holds =
      entry.when === undefined || reader.expression(entry.when, [...path, 'when'])?.test(reader.scope, reader.report);
    if (!applies || !holds || roles.length === 0) return [];
    const pulls = readPulls(reader, supplies, entry.take, [...path, 'take']);
    const eachPlayer = entry.role === EACH_PLAYER;
    const to = readReceivers(reader, entry.to, pulls, [...path, 'to']);
    const { into, unseen = false } = entry;
    if (entry.to && into !== undefined)
      reader.badKey([...path, 'into'], 'the pieces cannot go both to roles and into a pile', 'remove "to" or "into"');
    const apart = entry.apart === true || to.length > 0 || into !== undefined;
    return roles.map((role) => ({ id, role, apart, into, eachPlayer, to, unseen, pulls }));
  });
}

function readOptions(reader: Reader, supplies: readonly Supply[], list: string, entry: ChoiceListEntry): Option[] {
  const named = new Map(Object.entries(entry.alternatives ?? {}));
  for (const [id, names] of named) {
    const path = ['choices', list, 'alternatives', id];
    const wanted = [entry.options[id]].flat().length;
    if (!Object.hasOwn(entry.options, id))
      reader.badKey(path, `unknown option "${id}"`, suggest(id, Object.keys(entry.options)));
    else if (names.length !== wanted || new Set(names).size !== wanted)
      reader.badKey(path, `"${id}" has ${counted(wanted, 'alternative')}`, 'give each a name of its own');
  }
  const offered = new Map(Object.entries(entry.offered ?? {}));
  for (const id of offered.keys().filter((name) => !Object.hasOwn(entry.options, name)))
    reader.badKey(['choices', list, 'offered', id], `unknown option "${id}"`, suggest(id, Object.keys(entry.options)));
  const isOffered = ([id]: [string, unknown]): boolean =>
    reader.applies(offered.get(id), ['choices', list, 'offered', id]);
  return Object.entries(entry.options)
    .filter(isOffered)
    .map(([id, written]) => {
      const path = ['choices', list, 'options', id];
      const alternatives = Array.isArray(written)
        ? written.map((takes, index) => readPulls(reader, supplies, takes, [...path, index]))
        : [readPulls(reader, supplies, written ?? {}, path)];
      const names = named.get(id);
      return { id, alternatives, ...(names && { names }) };
    });
}

function checkOptionCount(reader: Reader, list: string, options: number, wanted: number): void {
  const path = ['choices', list, 'options'];
  if (options > MOST_OPTIONS) {
    reader.badKey(path, `"${list}" is past the limit of ${MOST_OPTIONS} options`, 'split the list, or shorten it');
  } else if (options < wanted) {
    const message = `"${list}" has too few options for ${playersInWords(reader.players)}`;
    reader.badKey(path, message, `add ${wanted - options} more${wanted > 1 ? ', or remove "mustDiffer"' : ''}`);
  }
}

/** A choice is named for who makes it, and `list.who` where they choose from several lists. */
export function readChoices(reader: Reader, supplies: readonly Supply[]): Choice[] {
  const lists = Object.entries(reader.file.value.choices ?? {});
  const declared = lists.flatMap(([list, { by }]) => [...new Set([by ?? list].flat())]);
  const choosesOnce = (who: string): boolean => declared.indexOf(who) === declared.lastIndexOf(who);

  return lists.flatMap(([list, entry]) => {
    const { by, mustDiffer = false, into } = entry;
    const apart = entry.apart === true || into !== undefined;
    const choosers = [...new Set([by].flat())].flatMap((who, index) =>
      presentAs(reader, who, ['choices', list, 'by', index]).map((role) => ({
        id: role === null ? list : choosesOnce(who!) ? role : `${list}.${role}`,
        role,
      })),
    );
    if (!reader.applies(entry.players, ['choices', list, 'players']) || choosers.length === 0) return [];
    const options = readOptions(reader, supplies, list, entry);
    checkOptionCount(reader, list, options.length, mustDiffer ? choosers.length : 1);
    return choosers.map((chooser) => ({ ...chooser, apart, into, list, mustDiffer, options }));
  });
}
