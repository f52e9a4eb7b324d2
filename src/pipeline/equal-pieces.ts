// A template that loops over a supply writes one card for each copy. Formats that count copies must find them again.
import type { Piece } from '../core/display/piece.ts';
import type { PieceRun } from '../layout/pieces.ts';
import { Sameness } from '../layout/sameness.ts';
import { elementsIn, type Element, type Node } from '../template/element.ts';
import type { Props } from '../template/vocabulary.ts';
import type { Composed } from './compose.ts';
import { entriesIn } from './draw.ts';
import { printableGroups, type PrintableGroup } from './printables.ts';
import type { Run } from './runs.ts';

export const writtenShape = (element: Element): Props['shape'] =>
  element.props.shape ?? elementsIn(element.children).find(({ name }) => name === 'card')?.props.shape;

/** A field's name does not show. */
function withoutFieldNames(node: Node): Node {
  if (node.kind === 'inline') return node;
  const props = node.name === 'field' || node.name === 'tick' ? { ...node.props, name: '' } : node.props;
  return { ...node, props, children: node.children.map(withoutFieldNames) };
}

function withEqualPiecesAsOne(run: PieceRun): PieceRun {
  const cards = elementsIn(run.element.children).filter(({ name, props }) => name === 'card' && props.count !== 0);
  const distinct = [...new Set(run.pieces)];
  // Not so where text continues on further pieces, or only some are picked.
  const oneForEach =
    cards.length === distinct.length && cards.every(({ props }, at) => props.title === distinct[at]!.title);
  // A divider's tab moves with its place.
  if (!oneForEach || writtenShape(run.element) === 'divider') return run;
  const [sameness, firsts] = [new Sameness(), new Map<string, Piece>()];
  const first = new Map(
    distinct.map((piece, index) => [piece, firsts.getOrInsert(sameness.of(withoutFieldNames(cards[index]!)), piece)]),
  );
  return { ...run, pieces: run.pieces.map((piece) => first.get(piece)!) };
}

/** As `printableGroups` for the whole job, with cards that are written alike as copies of one. */
export function groupsWithCopies(composed: Composed, bleed: number): PrintableGroup[] {
  const merged = new Map<Run, Run>();
  const merge = (run: Run): Run => (run.kind === 'pieces' ? withEqualPiecesAsOne(run) : run);
  const entries = entriesIn(composed).map((entry) => ({
    ...entry,
    runs: entry.runs.map((run) => merged.getOrInsertComputed(run, merge)),
  }));
  return printableGroups(composed, entries, bleed);
}
