// Rendering a deck's row once, for as long as its data and the templates stay the same.
import { Memo } from '../../core/memo.ts';
import { Phrase } from '../../data/phrase.ts';
import type { Node } from '../../template/element.ts';
import type { Environment } from '../../template/scope.ts';
import { type Template, Templates } from '../../template/templates.ts';
import { COMPUTED_PARTIAL, LANG_ATTRIBUTE } from '../../template/unit.ts';

interface RenderedRow {
  /** All the data that the template could reach. */
  readonly inputs: unknown;
  readonly nodes: Node[];
  readonly printed: readonly Phrase[];
  /** Whether it holds a page number, which can change while its data does not. */
  readonly paged: boolean;
}

/** Its members are worked out only when a template asks, and asking has the deck laid out twice. */
const KIT = 'kit';

/** Whether two values print alike. `known` holds pairs that do, since all rows share some of their data. */
function alike(one: unknown, other: unknown, known: Map<unknown, unknown>, depth = 0): boolean {
  if (typeof one !== 'object' || typeof other !== 'object' || !one || !other) return one === other;
  if (one instanceof Phrase)
    return (
      other instanceof Phrase &&
      one.text === other.text &&
      one.key === other.key &&
      one.language === other.language &&
      one.source?.text === other.source?.text &&
      one.column === other.column &&
      alike(one.runs, other.runs, known, Infinity)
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

function renderRow(card: Template, inputs: readonly [unknown, unknown], environment: Environment): RenderedRow {
  const printed: Phrase[] = [];
  let paged = false;
  const pageOf: Environment['pageOf'] = (anchor, at) => ((paged = true), environment.pageOf(anchor, at));
  const nodes = card.render(
    inputs[0],
    { ...environment, pageOf, printed: (phrase) => void printed.push(phrase) },
    inputs[1],
  );
  return { inputs, nodes, printed, paged };
}

/** A row is known by its number, since a template can print that. */
export function reusingRows(card: Template, templates: Templates, memo: Memo | undefined): Template {
  const { loaded, mentioned } = templates;
  if (
    !memo ||
    mentioned.has(KIT) ||
    mentioned.has(LANG_ATTRIBUTE) ||
    loaded.some(({ partials }) => partials.has(COMPUTED_PARTIAL))
  )
    return card;
  const [version, known] = [memo.keyOf(loaded), new Map<unknown, unknown>()];
  return {
    source: card.source,
    render(self, environment, root) {
      const inputs = [self, root] as const;
      const { nodes, printed } = memo.keep(
        memo.keyOf(['row', (root as { number: number }).number, environment.language.tag, version]),
        environment.report,
        (report) => renderRow(card, inputs, { ...environment, report }),
        (kept) => !kept.paged && alike(kept.inputs, inputs, known),
      );
      for (const phrase of printed) environment.printed(phrase);
      return nodes;
    },
  };
}
