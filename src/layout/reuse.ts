// Laying out a card, a symbol or a run of pages once, for as long as its elements and its art stay the same.
import { Memo } from '../core/memo.ts';
import type { Element, Node } from '../template/element.ts';
import type { Props } from '../template/vocabulary.ts';
import type { LayoutContext, ArtUses } from './context.ts';
import { Sameness } from './sameness.ts';

const sameness = new Sameness();
/** A deck's unchanged row gives the same nodes as before, so their key is not worked out again. */
const keys = new WeakMap<readonly Node[], string>();

function keyOf({ name, props, children }: Element, { host }: Memo): string {
  const inside = keys.getOrInsertComputed(children, () =>
    host.digest(children.map((child) => sameness.of(child)).join('')),
  );
  return `${name} ${sameness.ofProps(props)} ${inside}`;
}

/** `setting` is all that decides the result besides the element, the theme, the fonts and the language. */
export function layOutOnce<Laid>(
  element: Element,
  setting: readonly (number | string | Props)[],
  context: LayoutContext,
  layOut: (context: LayoutContext) => Laid,
): Laid {
  const { memo, theme, fonts, language, art } = context;
  // A layout for inspection holds line numbers, which any edit can move.
  if (!memo || context.inspect) return layOut(context);
  const given = setting.map((part) => (typeof part === 'object' ? sameness.ofProps(part) : part));
  const key = memo.keyOf(['layout', theme, fonts.families, language.tag, keyOf(element, memo), ...given]);
  return memo.keep(
    key,
    context.report,
    (report) => {
      const used: ArtUses = { icon: new Map(), image: new Map() };
      return { laid: layOut({ ...context, report, used }), used };
    },
    ({ used }) => art.stillGives(used, context),
  ).laid;
}
