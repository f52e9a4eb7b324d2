import { Report } from '../core/diagnostics/report.ts';
import type { Located } from '../data/located.ts';
import { checked } from '../data/schema.ts';
import { checkPileNames, readPiles } from './load/piles.ts';
import { Reader } from './load/reader.ts';
import { readSupplies, type SupplyRows } from './load/supplies.ts';
import { readChoices, readSteps } from './load/takers.ts';
import type { Assertion, GameOptions, Rules, Setup } from './model.ts';
import { rulesSchema, type RulesFile } from './schema.ts';
import type { KindTables } from './table-kinds.ts';

/** Expressions know options, roles and values by their bare names. */
function checkNames(file: Located<RulesFile>, options: GameOptions, report: Report): void {
  for (const section of ['roles', 'values'] as const) {
    for (const id of Object.keys(file.value[section] ?? {}).filter((name) => Object.hasOwn(options, name))) {
      const message = `"${id}" is already an option of the game`;
      report.error({ message, hint: 'rename it, or the option in game.yaml', at: file.keyAt([section, id]) });
    }
  }
}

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

/** The rows of each supply that is a table, or nothing if one cannot be read. */
function readTables(file: Located<RulesFile>, read: KindTables, report: Report): SupplyRows | undefined {
  const tables = Object.entries(file.value.supplies ?? {}).map(([supply, { kinds, table, sheet }]) => {
    if (table !== undefined)
      return [supply, read({ supply, file: table, sheet, at: file.at(['supplies', supply, 'table']) })] as const;
    if (kinds && sheet === undefined) return [supply, []] as const;
    report.error({
      message: `"${supply}" has ${kinds ? 'a sheet, but no table' : 'no kinds'}`,
      hint: `${kinds ? '' : 'list them under "kinds:", or '}name a file, as in "table: cards.csv"`,
      at: file.keyAt(['supplies', supply]),
    });
    return [supply, undefined] as const;
  });
  return tables.every(([, rows]) => rows) ? (new Map<string, unknown>(tables) as SupplyRows) : undefined;
}

function readSetup(reader: Reader, options: GameOptions, rows: SupplyRows): Setup {
  const roles = readRoles(reader);
  const values = readValues(reader);
  const supplies = readSupplies(reader, rows);
  checkPileNames(reader, supplies);
  const steps = readSteps(reader, supplies);
  const choices = readChoices(reader, supplies);
  return {
    players: reader.players,
    options,
    roles,
    values,
    supplies,
    steps,
    choices,
    piles: readPiles(reader, steps, choices),
    assertions: readAssertions(reader),
  };
}

function emptySetup(players: number, options: GameOptions): Setup {
  return { players, options, roles: {}, values: {}, supplies: [], steps: [], choices: [], piles: [], assertions: [] };
}

/** The rules worked out for every player count, or nothing after reporting each mistake in the file. */
export function loadRules(
  file: Located | undefined,
  playerCounts: readonly number[],
  report: Report,
  options: GameOptions = {},
  tables: KindTables = () => [],
): Rules | undefined {
  if (!file || file.value === null) return { setups: new Map(playerCounts.map((n) => [n, emptySetup(n, options)])) };
  const valid = checked(file, rulesSchema, report);
  if (!valid) return undefined;
  const found = new Report();
  checkNames(valid, options, found);
  const rows = readTables(valid, tables, report);
  if (!rows) return undefined;
  const counts = found.ok ? playerCounts : [];
  const setups = new Map(counts.map((n) => [n, readSetup(new Reader(valid, n, options, found), options, rows)]));
  report.include(found.diagnostics);
  return found.ok ? { setups } : undefined;
}
