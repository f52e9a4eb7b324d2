// --since: a kit, less what an earlier PDF has of it already.
import type { Report } from '../../core/diagnostics/report.ts';
import type { Change, Changes } from '../../options/results.ts';
import { copiesOf, isPartial, isSelected } from '../../project/selection.ts';
import type { Composed } from '../compose.ts';
import { entriesOnSheets } from '../pagination.ts';
import { holdingsOf, type Holding, type KitManifest, type Unit } from './manifest.ts';
import { repacked } from './repack.ts';
import { unitsOf } from './units.ts';

export { readManifest } from './earlier.ts';

const labelOf = ({ name, title }: Pick<Unit, 'name' | 'title'>): string => `${name} ${title}`;

/** The units that the holdings lack, and the holdings that no unit needs. Of alike pieces, one of the same name is used first. */
function difference<Wanted extends Unit>(
  units: readonly Wanted[],
  holdings: readonly Holding[],
): { lacking: Wanted[]; spare: (Unit & { count: number })[] } {
  const held = holdings.map(([name, fingerprint, count, title]) => ({ name, fingerprint, count, title }));
  const lackingBy = (wanted: readonly Wanted[], keyOf: (unit: Unit) => string): Wanted[] => {
    const stocks = Map.groupBy(held, keyOf);
    return wanted.filter((unit) => {
      const stock = stocks.get(keyOf(unit))?.find(({ count }) => count > 0);
      if (stock) stock.count--;
      return !stock;
    });
  };
  const unmatched = lackingBy(units, (unit) => `${unit.fingerprint} ${labelOf(unit)}`);
  return {
    lacking: lackingBy(unmatched, ({ fingerprint }) => fingerprint),
    spare: held.filter(({ count }) => count > 0),
  };
}

function listed(units: readonly (Unit & { count?: number })[], reasonOf: (unit: Unit) => Change['reason']): Change[] {
  return [...Map.groupBy(units, (unit) => `${reasonOf(unit)} ${labelOf(unit)}`).values()]
    .map((alike) => {
      const { name: part, title } = alike[0]!;
      return { part, title, count: alike.reduce((sum, { count = 1 }) => sum + count, 0), reason: reasonOf(alike[0]!) };
    })
    // In the order of printing, the list would say which secret piece is which.
    .sort((one, other) =>
      `${one.part} ${one.title}`.localeCompare(`${other.part} ${other.title}`, 'en', { numeric: true }),
    );
}

export function changedSince(
  composed: Composed,
  earlier: KitManifest,
  since: string,
  report: Report,
): { composed: Composed; changes: Changes } {
  const { selection, settings } = composed.spec;
  const { compared = [], aside = [] } = Object.groupBy(earlier.holdings, ([name]) =>
    isSelected(selection, name) && copiesOf(selection, name) > 0 ? 'compared' : 'aside',
  );
  const units = unitsOf(composed);
  const { lacking, spare } = difference(units, compared);

  const reasons = (others: readonly Unit[], alike: Set<string>, [same, none]: Change['reason'][]) => {
    const labels = new Set(others.map(labelOf));
    return (unit: Unit): Change['reason'] =>
      alike.has(unit.fingerprint) ? same! : labels.has(labelOf(unit)) ? 'changed' : none!;
  };
  const changes = {
    since,
    printed: listed(lacking, reasons(spare, new Set(compared.map(([, fingerprint]) => fingerprint)), ['more', 'new'])),
    takeOut: listed(spare, reasons(lacking, new Set(units.map(({ fingerprint }) => fingerprint)), ['fewer', 'gone'])),
    unchanged: units.length - lacking.length,
  };

  if (earlier.partial && changes.printed.some(({ reason }) => reason === 'new'))
    report.notes.add(`${since} held only some of its kit, so the rest counts as new.`);
  if (changes.unchanged === 0 && compared.length > 1)
    report.warning({
      message: `nothing is as it was in ${since}`,
      hint: 'if that is a surprise, give the same --ink, --sides, --size and --lang as then, and check that it is the same game',
      at: undefined,
    });
  const pieces = lacking.flatMap((unit) => ('placed' in unit ? unit.placed : []));
  if (changes.unchanged > 0 && pieces.some(({ run }) => run.secret))
    report.notes.add(
      'Some of these pieces are secret. Print them on the same stock and printer, or their backs will give them away.',
    );

  const pages = lacking.flatMap((unit) => ('page' in unit ? { from: unit.page, to: unit.page } : []));
  const kept = entriesOnSheets(composed.pagination.job, pages, settings.sheetSettings);
  const manifest: KitManifest = {
    format: 1,
    partial: earlier.partial && isPartial(selection),
    holdings: [...aside, ...holdingsOf(units)],
  };
  return { composed: { ...composed, manifest, pagination: repacked(composed, kept, pieces) }, changes };
}
