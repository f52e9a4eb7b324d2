// A rendered template as runs of pages and of pieces.
import { paperAsPiece } from '../impose/plan.ts';
import { allowedIn } from '../layout/build-block.ts';
import { layoutTuckBox } from '../layout/components/tuck-box.ts';
import type { LayoutContext } from '../layout/context.ts';
import { layoutPages, type PageRun } from '../layout/pages.ts';
import { layoutPieces, type PieceRun, type PieceSizing } from '../layout/pieces.ts';
import type { Paper } from '../project/paper.ts';
import type { Element, Node } from '../template/element.ts';
import { PIECE } from '../template/vocabulary.ts';

export type Run = PageRun | PieceRun;

/** The <pages> and <pieces> of a template. Loose cards of one size, one after another, count as one <pieces>. */
export function topElements(nodes: readonly Node[], context: LayoutContext, at: Element['at']): Element[] {
  const elements: Element[] = [];
  let loose: { key: string; cards: Element[] } | undefined;
  for (const element of allowedIn(nodes, undefined, context, at)) {
    if (element.name === 'card') {
      const key = JSON.stringify(PIECE.map((name) => element.props[name]));
      if (loose?.key !== key)
        elements.push({ ...element, name: 'pieces', props: {}, children: (loose = { key, cards: [] }).cards });
      loose.cards.push(element);
    } else if (element.name !== 'symbol') {
      loose = undefined;
      elements.push(element);
    }
  }
  return elements;
}

export function layoutRun(
  element: Element,
  paper: Paper,
  context: LayoutContext,
  asked: Pick<PieceSizing, 'forced' | 'frontsOnly'>,
): Run {
  if (element.name === 'pages') return layoutPages(element, paper, context);
  return (element.name === 'tuck-box' ? layoutTuckBox : layoutPieces)(
    element,
    { ...asked, index: paper.index, fillsPaper: (size) => paperAsPiece(size, paper) !== undefined },
    context,
  );
}
