// A template for one card as a template for the whole deck.
import type { Report } from '../../core/diagnostics/report.ts';
import type { Table } from '../../data/tables/table.ts';
import type { Element, Node } from '../../template/element.ts';
import type { Template } from '../../template/templates.ts';
import type { Props } from '../../template/vocabulary.ts';
import { nameKey, roleNamed, type Columns } from './columns.ts';
import type { Cell, DeckRow } from './rows.ts';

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

export function warnOfUnusedColumns(
  table: Table,
  columns: Columns,
  mentioned: ReadonlySet<string>,
  report: Report,
): void {
  if (mentioned.has('figures') || mentioned.has('lookup')) return;
  const bindings = bindingsOf(mentioned, columns);
  const used = new Set([...mentioned].flatMap((name) => bindings.get(name) ?? []));
  for (const header of columns.headers) {
    if (used.has(header) || (['count', 'players'] as const).some((role) => columns.ofRole.get(role)!.includes(header)))
      continue;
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

export function rowTemplate(
  template: Template,
  rows: readonly DeckRow[],
  bindings: Bindings,
  viewOf: ((row: DeckRow) => object) | undefined,
): Template {
  const names = [...bindings].filter(([name]) => name !== '__proto__');
  return {
    source: template.source,
    render(data, environment) {
      const nodes: Node[] = [];
      rows.forEach((row, index) => {
        const self: Record<string, Cell> = {};
        for (const [name, headers] of names)
          self[name] = row.cells[headers.find((header) => row.cells[header] !== null) ?? headers[0]!] ?? null;
        const root = { ...(data as object), row: self, number: index + 1, card: viewOf?.(row) };
        for (const node of template.render(self, environment, root)) {
          if (node.kind === 'inline' || node.name !== 'card') {
            if (node.kind === 'inline' || (node.name !== 'pieces' && node.name !== 'pages')) nodes.push(node);
            else
              environment.report.error({
                message: `<${node.name}> cannot stand in a deck's template`,
                hint: 'write one <card>: it is drawn for each row',
                at: node.at,
              });
          } else nodes.push(copied(node, row.copies));
        }
      });
      return nodes;
    },
  };
}
