// What CSS says of an SVG's elements, as far as drawing programs use it.
import type { Properties, SvgElement, SvgTree } from './svg-tree.ts';

interface Rule {
  /** Each is a tag with its classes and id, or `>`. */
  readonly steps: readonly string[];
  /** The heavier rule wins. */
  readonly weight: number;
  readonly properties: Properties;
}

const SELECTOR = /^[\w\s.#>*-]+$/;
const PART = /[.#]?[\w-]+|\*/g;
const RULE = /([^{}]*)\{([^{}]*)\}/g;
const MOST_STEPS = 4;

export function declarationsIn(css = ''): Properties {
  const found = css.replaceAll(/\/\*.*?\*\//gs, '').matchAll(/(?<![\w-])([\w-]+)\s*:([^;{}]*)(?=[;}]|$)/g);
  return Object.fromEntries(Array.from(found, ([, name, value]) => [name!.toLowerCase(), value!.trim()]));
}

/** The text of each rule in the file's style sheets. */
export function rulesIn({ elements }: SvgTree): { selectors: string; body: string }[] {
  const sheets = elements.filter(({ name }) => name === 'style');
  const css = sheets.map(({ text }) => text.replaceAll(/\/\*.*?\*\//gs, '')).join('');
  return Array.from(css.matchAll(RULE), ([, selectors, body]) => ({ selectors: selectors!.trim(), body: body! }));
}

function namesOf({ name, attributes: { id, class: classes = '' } }: SvgElement): string[] {
  return ['*', name, `#${id}`, ...classes.split(/\s+/).map((each) => `.${each}`)];
}

function matches(element: SvgElement | undefined, steps: readonly string[]): boolean {
  if (!element) return false;
  const [names, before] = [namesOf(element), steps.slice(0, -1)];
  if (
    !steps
      .at(-1)!
      .match(PART)
      ?.every((part) => names.includes(part))
  )
    return false;
  if (before.length === 0) return true;
  if (before.at(-1) === '>') return before.length > 1 && matches(element.parent, before.slice(0, -1));
  for (let above = element.parent; above; above = above.parent) if (matches(above, before)) return true;
  return false;
}

/** Gives an element's attributes with its styles over them. Nothing, where the style sheets need more of CSS. */
export function stylesOf(tree: SvgTree): ((element: SvgElement) => Properties) | undefined {
  if (tree.elements.some(({ name, text }) => name === 'style' && /@(?!font-face)|!important/.test(text)))
    return undefined;
  const byName = new Map<string, Rule[]>();
  for (const [index, { selectors, body }] of rulesIn(tree).entries()) {
    for (const selector of selectors.startsWith('@') ? [] : selectors.split(',')) {
      const steps = selector.match(/>|[^\s>]+/g) ?? [];
      const parts = selector.match(PART);
      if (!SELECTOR.test(selector) || !parts || steps.length > MOST_STEPS) return undefined;
      const specificity = parts.reduce((sum, [first]) => sum + ({ '#': 1e4, '.': 100, '*': 0 }[first!] ?? 1), 0);
      const rule = { steps, weight: specificity * 1e7 + index, properties: declarationsIn(body) };
      byName.getOrInsert(parts.at(-1)!, []).push(rule);
    }
  }
  return (element) => {
    const rules = namesOf(element)
      .flatMap((name) => byName.get(name) ?? [])
      .filter(({ steps }) => matches(element, steps))
      .sort((one, other) => one.weight - other.weight);
    const { attributes } = element;
    return Object.assign(
      {},
      attributes,
      ...rules.map(({ properties }) => properties),
      declarationsIn(attributes['style']),
    );
  };
}
