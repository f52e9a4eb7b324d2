// A YAML or JSON list of maps as a table.
import { UsageError, type Report } from '../../core/diagnostics/report.ts';
import { type Source, positionOf } from '../../core/diagnostics/source.ts';
import { suggest } from '../../core/diagnostics/suggest.ts';
import { isMap, typedScalar, type Data, type DataPath, type Located, type Scalar } from '../located.ts';
import { parseYaml } from '../yaml.ts';
import { type Row, type Table, type TableOptions, noteLeftOut } from './table.ts';

/** The header of a list that holds bare text. */
const ONLY_COLUMN = 'text';
/** A plain value, or none, and then a comment with no space after its mark. */
const CUT_BY_COMMENT = /(?:[^\s"'|>[{][^\n#"]*)?[ \t]#[^\s#]/y;

/** Programs write an empty cell as null. */
const cellScalar = (text: string): Scalar => (text === 'null' || text === '~' ? null : typedScalar(text));

export const parseData = (source: Source, report: Report): Located | undefined => parseYaml(source, report, cellScalar);

function pathToList(file: Located, { sheet }: TableOptions, report: Report): DataPath | undefined {
  const { value, source } = file;
  const lists = isMap(value) ? Object.keys(value).filter((key) => Array.isArray(value[key])) : [];
  if (sheet !== undefined) {
    if (lists.includes(sheet)) return [sheet];
    throw new UsageError(
      `${source.file} has no list "${sheet}"`,
      lists.length > 0 ? suggest(sheet, lists) : 'leave out --sheet',
    );
  }
  if (Array.isArray(value) || value === null) return [];
  const ofMaps = lists.filter((key) => ((value as Row)[key] as Data[]).some(isMap));
  const found = ofMaps.length > 0 ? ofMaps : lists;
  if (found.length === 1) return found;
  report.error(
    found.length > 1
      ? {
          message: `this file holds several lists: ${found.join(', ')}`,
          hint: `choose one, as in --sheet ${found[0]}`,
          at: file.keyAt([found[1]!]),
        }
      : { message: 'this file holds no list', hint: 'start each row with a dash, as in "- title: …"', at: file.at([]) },
  );
  return undefined;
}

function warnOfComments(table: Table, report: Report): void {
  const { text } = table.source;
  if (/\.json$/i.test(table.source.file) || !/[ \t]#[^\s#]/.test(text)) return;
  table.value.forEach((row, index) => {
    for (const [header, cell] of Object.entries(row)) {
      if (typeof cell === 'object' && cell !== null) continue;
      const at = table.at([index, header]);
      CUT_BY_COMMENT.lastIndex = at.offset;
      const line = CUT_BY_COMMENT.exec(text)?.[0];
      // A quoted value or a block starts after its key, and keeps its "#".
      if (line === undefined || String(cell).includes('#')) continue;
      report.warning({
        message: 'YAML reads the rest of this line as a comment',
        hint: 'if the # is text, put the value in "double quotes"; if not, put a space after it',
        at,
      });
    }
  });
}

export function listTable(source: Source, options: TableOptions, report: Report): Table | undefined {
  const file = parseData(source, report);
  const base = file && pathToList(file, options, report);
  if (!base) return undefined;
  const items = ((base.length > 0 ? (file.value as Row)[base[0] as string] : file.value) ?? []) as Data[];
  const headers = new Set<string>();
  const value: Row[] = [];
  const places: number[] = [];
  items.forEach((item, index) => {
    if (Array.isArray(item)) {
      const hint = 'give each value its name, as in "title: …"';
      return report.error({ message: 'this row is a list', hint, at: file.at([...base, index]) });
    }
    const row = isMap(item) ? (item as Row) : { [ONLY_COLUMN]: item };
    if (Object.values(row).every((cell) => cell === null || cell === '')) return;
    for (const header in row) headers.add(header);
    value.push(row);
    places.push(index);
  });
  const whole = ([row, ...rest]: DataPath): DataPath => [...base, places[row as number] ?? -1, ...rest];
  const title = isMap(file.value) ? (file.value['title'] ?? file.value['name']) : undefined;
  const table: Table = {
    source,
    value,
    headers: [...headers],
    title: typeof title === 'string' ? title : undefined,
    numberOf: (row) => positionOf(file.at(whole([row]))).line,
    at: (path) => file.at(whole(path)),
    keyAt: (path) => file.keyAt(whole(path)),
  };
  const others = isMap(file.value)
    ? Object.entries(file.value).filter(([key, item]) => key !== base[0] && item !== null && item !== table.title)
    : [];
  noteLeftOut(
    report,
    source.file,
    'key',
    others.map(([key]) => `"${key}"`),
    `not in the list "${String(base[0])}"`,
  );
  warnOfComments(table, report);
  return table;
}
