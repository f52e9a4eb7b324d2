import { Report } from '../core/diagnostics/report.ts';
import type { Located } from '../data/located.ts';
import { checked } from '../data/schema.ts';
import { Reader } from './load/reader.ts';
import { readSupplies } from './load/supplies.ts';
import { readChoices, readSteps } from './load/takers.ts';
import type { Assertion, Rules, Setup } from './model.ts';
import { rulesSchema } from './schema.ts';

function readRoles(reader: Reader): Record<string, boolean> {
  const roles = Object.entries(reader.file.value.roles ?? {});
  return Object.fromEntries(
    roles.map(([id, counts]) => [id, (reader.scope[id] = reader.applies(counts, ['roles', id]))]),
  );
}

/** A value may use the roles, and the values above it. */
function readValues(reader: Reader): Record<string, number> {
  const values: Record<string, number> = {};
  for (const [id, amount] of Object.entries(reader.file.value.values ?? {})) {
    if (Object.hasOwn(reader.scope, id)) reader.badKey(['values', id], `"${id}" is already a role`, 'rename the value');
    else reader.scope[id] = values[id] = reader.number(amount, ['values', id]) ?? 1;
  }
  return values;
}

function readAssertions(reader: Reader): Assertion[] {
  return (reader.file.value.assertions ?? []).flatMap(({ that, message, hint, players }, index) => {
    const condition = reader.expression(that, ['assertions', index, 'that']);
    const applies = reader.applies(players, ['assertions', index, 'players']);
    return condition && applies ? [{ condition, message, hint }] : [];
  });
}

function readSetup(reader: Reader): Setup {
  const roles = readRoles(reader);
  const values = readValues(reader);
  const supplies = readSupplies(reader);
  const steps = readSteps(reader, supplies);
  const choices = readChoices(reader, supplies);
  return { players: reader.players, roles, values, supplies, steps, choices, assertions: readAssertions(reader) };
}

function emptySetup(players: number): Setup {
  return { players, roles: {}, values: {}, supplies: [], steps: [], choices: [], assertions: [] };
}

/** The rules worked out for every player count, or nothing after reporting each mistake in the file. */
export function loadRules(
  file: Located | undefined,
  playerCounts: readonly number[],
  report: Report,
): Rules | undefined {
  if (!file || file.value === null) return { setups: new Map(playerCounts.map((n) => [n, emptySetup(n)])) };
  const valid = checked(file, rulesSchema, report);
  if (!valid) return undefined;
  const found = new Report();
  const setups = new Map(playerCounts.map((players) => [players, readSetup(new Reader(valid, players, found))]));
  report.include(found.diagnostics);
  return found.ok ? { setups } : undefined;
}
