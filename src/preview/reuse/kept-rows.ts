// The elements that a deck's rows rendered to. A kept row still points to its old lines, so only rows that gave no
// diagnostic are kept.
import { Phrase } from '../../data/phrase.ts';
import { Report } from '../../core/diagnostics/report.ts';
import type { Node } from '../../template/element.ts';
import type { RowRenderer } from '../../template/templates.ts';

interface Row {
  readonly inputs: unknown;
  readonly nodes: Node[];
  readonly printed: readonly Phrase[];
}

/** Its members are worked out only when a template asks, and asking has the deck laid out twice. */
const KIT = 'kit';

/** Whether two values print alike. `known` holds pairs that do, since all rows share some of their data. */
function alike(one: unknown, other: unknown, known: Map<unknown, unknown>, depth = 0): boolean {
  if (typeof one !== 'object' || typeof other !== 'object' || !one || !other) return one === other;
  if (one instanceof Phrase)
    return (
      other instanceof Phrase && one.text === other.text && one.key === other.key && one.language === other.language
    );
  if (known.get(one) === other) return true;
  const [keys, otherKeys] = [Object.keys(one), Object.keys(other)];
  if (one.constructor !== other.constructor || keys.length !== otherKeys.length) return false;
  const same = keys.every(
    (key, index) =>
      key === otherKeys[index] &&
      ((key === KIT && depth === 1) || alike(one[key as keyof object], other[key as keyof object], known, depth + 1)),
  );
  if (same && depth <= 2) known.set(one, other);
  return same;
}

export class KeptRows {
  /** How many rows the last build had to render. */
  rendered = 0;
  #kept: (Row | undefined)[] = [];
  #fresh: (Row | undefined)[] = [];
  #templates = '';

  /** A row is known by its place, since a template can print that. `templates` is the text of all of them. */
  startBuild(templates: string, mentioned: ReadonlySet<string>): RowRenderer | undefined {
    if (templates !== this.#templates) this.#kept = [];
    [this.#templates, this.#fresh, this.rendered] = [templates, [], 0];
    if (mentioned.has(KIT)) return undefined;
    const known = new Map<unknown, unknown>();
    return (inputs, environment, render) => {
      const kept = this.#kept[this.#fresh.length];
      if (kept && alike(kept.inputs, inputs, known)) {
        for (const phrase of kept.printed) environment.printed(phrase);
        this.#fresh.push({ ...kept, inputs });
        return kept.nodes;
      }
      this.rendered++;
      const [report, printed] = [new Report(environment.report), [] as Phrase[]];
      let paged = false;
      const nodes = render({
        ...environment,
        report,
        printed: (phrase) => (printed.push(phrase), environment.printed(phrase)),
        pageOf: (anchor, at) => ((paged = true), environment.pageOf(anchor, at)),
      });
      environment.report.include(report.diagnostics);
      this.#fresh.push(paged || report.diagnostics.length > 0 ? undefined : { inputs, nodes, printed });
      return nodes;
    };
  }

  /** Call it after a build without errors. `warned` has the children of each element whose layout gave a warning. */
  keep(warned: ReadonlySet<readonly Node[]>): void {
    const holdsWarned = (nodes: readonly Node[]): boolean =>
      warned.has(nodes) || nodes.some((node) => node.kind === 'element' && holdsWarned(node.children));
    this.#kept = this.#fresh.map((row) => (row && warned.size > 0 && holdsWarned(row.nodes) ? undefined : row));
  }
}
