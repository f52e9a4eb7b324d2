// --back-lang: each card's front again on its back, in another language.
import type { Locale } from '../../i18n/translation/locale.ts';
import { elementsIn, type Element, type Node } from '../../template/element.ts';
import { speaking, type Speech } from '../../template/scope.ts';
import type { Template } from '../../template/templates.ts';

const isCard = (node: Node): node is Element => node.kind === 'element' && node.name === 'card';
const frontOf = ({ children }: Element): Node[] =>
  children.filter((node) => node.kind !== 'element' || node.name !== 'back');

/** `backs` draws the same cards as `fronts`, from the rows in the other language. */
export function withBacksIn({ language, localise }: Locale, fronts: Template, backs: Template): Template {
  const speech: Speech = {
    language,
    localise: (phrase) => (phrase.key === undefined ? phrase : localise(phrase.source ?? phrase)),
  };
  return {
    source: fronts.source,
    render(data, environment) {
      const nodes = fronts.render(data, environment);
      const others = elementsIn(speaking(environment, speech, () => backs.render(data, environment))).filter(isCard);
      let next = 0;
      return nodes.map((node) => {
        const other = isCard(node) && others[next++];
        if (!other) return node;
        const props = { ...other.props, lang: language.tag };
        return { ...node, children: [...frontOf(node), { ...other, name: 'back', props, children: frontOf(other) }] };
      });
    },
  };
}
