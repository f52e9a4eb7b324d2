// A rendered template as runs of pages and of pieces.
import { allowedIn } from '../layout/build-block.ts';
import { layoutPages, type PageRun } from '../layout/pages.ts';
import { layoutPieces, type FaceMaker, type PieceRun, type PieceSizing } from '../layout/pieces.ts';
import type { LayoutContext } from '../layout/context.ts';
import { paperAsPiece } from '../impose/plan.ts';
import type { Element, Node } from '../template/element.ts';
import type { RowRenderer } from '../template/templates.ts';
import type { ArtLibrary } from '../layout/art-library.ts';
import type { Paper } from '../project/paper.ts';

export type Run = PageRun | PieceRun;

/** Stands in for rendering and laying out, so that the preview can keep what an edit has not changed. */
export interface Shortcuts {
  readonly art: ArtLibrary;
  readonly face: FaceMaker;
  readonly pages: typeof layoutPages;
  readonly row?: RowRenderer | undefined;
}

/** The <pages> and <pieces> of a template. Loose cards of one size, one after another, count as one <pieces>. */
export function topElements(nodes: readonly Node[], context: LayoutContext, at: Element['at']): Element[] {
  const elements: Element[] = [];
  let loose: { key: string; cards: Element[] } | undefined;
  for (const element of allowedIn(nodes, undefined, context, at)) {
    if (element.name === 'card') {
      const key = JSON.stringify([element.props.size, element.props.shape, element.props.secret]);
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
  forced?: PieceSizing['forced'],
  shortcuts?: Shortcuts,
): Run {
  if (element.name === 'pages') return (shortcuts?.pages ?? layoutPages)(element, paper, context);
  return layoutPieces(
    element,
    { index: paper.index, forced, fillsPaper: (size) => paperAsPiece(size, paper) !== undefined },
    context,
    shortcuts?.face,
  );
}
