// A template for one card as a template for the whole deck.
import { Report } from '../../core/diagnostics/report.ts';
import type { Table } from '../../data/tables/table.ts';
import { roleNamed, nameKey, type Role } from '../../data/tables/usual-headers.ts';
import { type Element, type Node, elementsIn } from '../../template/element.ts';
import type { Environment } from '../../template/scope.ts';
import type { Template } from '../../template/templates.ts';
import type { Props } from '../../template/vocabulary.ts';
import type { Columns } from './columns.ts';
import { headerFor, textOf, type Cell, type DeckRow } from './rows.ts';

/** For each name that a template can use, the columns to look in. */
export type Bindings = ReadonlyMap<string, readonly string[]>;

export function bindingsOf(mentioned: ReadonlySet<string>, { headers, ofRole, assigned }: Columns): Bindings {
  const bindings = new Map<string, readonly string[]>(headers.map((header) => [header, [header]]));
  for (const name of mentioned) {
    const role = roleNamed(name);
    const own = headers.filter((header) => nameKey(header) === nameKey(name));
    if (role && (own.length === 0 || assigned.has(role))) bindings.set(name, ofRole.get(role)!);
    else if (own.length > 0)
      bindings.set(
        name,
        own.toSorted((a, b) => Number(b === name) - Number(a === name)),
      );
  }
  return bindings;
}

/** The columns that a template of the user's does not ask for. Counts and players apply by themselves. */
export function unusedColumns(columns: Columns, mentioned: ReadonlySet<string>): string[] {
  if (mentioned.has('figures') || mentioned.has('lookup')) return [];
  const bindings = bindingsOf(mentioned, columns);
  const used = new Set(
    [...mentioned, 'count', 'players'].flatMap((name) => bindings.get(name) ?? columns.ofRole.get(name as Role) ?? []),
  );
  return columns.headers.filter((header) => !used.has(header));
}

export function warnOfUnusedColumns(table: Table, columns: Columns, unused: readonly string[], report: Report): void {
  for (const header of unused) {
    if (table.hidden?.has(header)) continue;
    const row = table.value.findIndex((cells) => (cells[header] ?? '') !== '');
    if (row < 0) continue;
    report.warning({
      message: `the template does not use the column "${header}"`,
      hint: `print it${columns.ofRole.get('back')!.includes(header) ? ' in a <back>' : ''} with {{${/^\p{L}\w*$/u.test(header) ? header : `[${header}]`}}}, or add --column "${header}=none"`,
      at: table.keyAt([row, header]),
    });
  }
}

const withCount = new WeakMap<Props, Map<number, Props>>();

/** Equal settings stay one object, since layout keeps what it derives from them. */
function copied(card: Element, count: number): Element {
  if (count === 1 || card.props.count !== undefined) return card;
  const props = withCount
    .getOrInsertComputed(card.props, () => new Map())
    .getOrInsertComputed(count, () => ({ ...card.props, count }));
  return { ...card, props };
}

function titled(card: Element, title: string | undefined): Element {
  return title && !card.props.title ? { ...card, props: { ...card.props, title } } : card;
}

/** A row's title, or else its first cell. */
export function rowTitle(row: DeckRow, columns: Columns): string {
  return textOf(row.cells[headerFor('title', row, columns) ?? columns.headers[0]!] ?? null);
}

/** A row as a template reads it: each cell under its header and under its usual names. */
export function rowValues({ cells }: DeckRow, bindings: Bindings): Record<string, Cell> {
  const values: Record<string, Cell> = {};
  for (const [name, headers] of bindings)
    if (name !== '__proto__')
      values[name] = cells[headers.find((header) => cells[header] !== null) ?? headers[0]!] ?? null;
  return values;
}

export function rowTemplate(
  template: Template,
  rows: readonly DeckRow[],
  bindings: Bindings,
  viewOf: ((row: DeckRow) => object) | undefined,
  titleOf: ((row: DeckRow) => string) | undefined,
  deck: object,
): Template {
  function renderRow(row: DeckRow, data: unknown, environment: Environment): Node[] {
    const self = rowValues(row, bindings);
    const root = { ...(data as object), deck, row: self, number: row.index + 1, card: viewOf?.(row) };
    // A template may declare its symbols with the first row, whether or not that one is printed.
    if (row.copies === 0)
      return elementsIn(template.render(self, { ...environment, report: new Report() }, root)).filter(
        ({ name }) => name === 'symbol',
      );
    return template.render(self, environment, root).flatMap((node) => {
      if (node.kind === 'inline') return node;
      if (node.name !== 'pieces' && node.name !== 'pages')
        return node.name === 'card' ? copied(titled(node, titleOf?.(row)), row.copies) : node;
      const hint = 'write one <card>: it is drawn for each row';
      environment.report.error({ message: `<${node.name}> cannot stand in a deck's template`, hint, at: node.at });
      return [];
    });
  }
  const rendered = rows.filter(({ copies, index }) => copies > 0 || index === 0);
  return {
    source: template.source,
    render: (data, environment) => rendered.flatMap((row) => renderRow(row, data, environment)),
  };
}
