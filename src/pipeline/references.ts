// What a template says of the rest of the kit: a <piece> to show, the deck of a <tuck-box>, and where a link leads.
import type { Report } from '../core/diagnostics/report.ts';
import type { Span } from '../core/diagnostics/source.ts';
import { suggest } from '../core/diagnostics/suggest.ts';
import type { Size } from '../core/geometry.ts';
import { PIECE_SIZES } from '../core/sizes.ts';
import { slugOf } from '../data/markdown/document.ts';
import { covers } from '../project/selection.ts';
import { elementsIn, forEachElement, type Element, type Node } from '../template/element.ts';
import type { NamedElement } from './declared-names.ts';

export interface Kit {
  /** The <pages> and <pieces> of all parts. */
  items(): Promise<readonly NamedElement[]>;
  /** The size that a written one comes to in this job. */
  sizeOf(written: Size | 'index'): Size;
  pageOf(anchor: string, at: Span): number;
}

interface Listed {
  readonly item: string;
  readonly set: Element;
  readonly card: Element;
  readonly size: Size;
}

function cardsOf(items: readonly NamedElement[], kit: Kit): Listed[] {
  return items.flatMap(({ name: item, element: set }) => {
    const cards = set.name === 'pieces' ? elementsIn(set.children).filter(({ name }) => name === 'card') : [];
    const size = kit.sizeOf(set.props.size ?? cards[0]?.props.size ?? PIECE_SIZES['poker']!);
    return cards.map((card) => ({ item, set, card, size }));
  });
}

/** Its title in the game's own language, so that one name serves every translation. */
function originalTitle(card: Element): string | undefined {
  const { title } = card.props;
  const inside = (node: Node): string | undefined =>
    node.from && node.from.text === title
      ? node.from.original
      : node.kind === 'element'
        ? node.children.values().map(inside).find(Boolean)
        : undefined;
  return title && (inside(card) ?? title);
}

function withPiece(figure: Element, cards: readonly Listed[], report: Report): Element {
  const { name = '', side = 'front' } = figure.props;
  const at = figure.from?.at ?? figure.at;
  const wanted = slugOf(figure.from?.text === name ? figure.from.original : name);
  const namesOf = ({ card }: Listed): string[] =>
    [card.props.id, originalTitle(card)].filter((each) => each !== undefined);
  const found =
    cards.find((listed) => namesOf(listed).some((each) => slugOf(each) === wanted)) ??
    cards.find(({ item, card }) => covers(name.split(/\s/)[0]!, item) && card.props.count !== 0);
  if (side !== 'front' && side !== 'back')
    report.error({ message: `a piece has no ${side} side`, hint: 'show its front or its back', at });
  if (!found) {
    const names = new Set([...cards.flatMap(namesOf), ...cards.map(({ item }) => item)]);
    report.error({ message: `the kit has no piece "${name}"`, hint: suggest(name, names), at });
    return figure;
  }
  const { set, card, size } = found;
  const backs = elementsIn(set.children).filter((child) => child.name === 'back');
  const props = { ...elementsIn(set.children).find((child) => child.name === 'card')!.props };
  const { shape, outline, base, tabs, panels } = props;
  const alone = { ...card, props: { ...card.props, shape, outline, base, tabs, panels, count: 1 } };
  const children = [{ ...set, props: { ...set.props, size }, children: [alone, ...backs] }];
  return { ...figure, props: { alt: card.props.title, ...figure.props }, children };
}

/** The box is as wide and as tall as the largest of the pieces. */
function withDeck(box: Element, cards: readonly Listed[], report: Report): Element {
  const names = box.props.for!.trim().split(/\s+/);
  const lacking = names.find((name) => !cards.some(({ item }) => covers(name, item)));
  if (lacking !== undefined) {
    const hint = suggest(lacking, new Set(cards.map(({ item }) => item)));
    report.error({ message: `the kit has no cards in "${lacking}"`, hint, at: box.at });
    return box;
  }
  const held = cards.filter(({ item }) => names.some((name) => covers(name, item)));
  const most = (side: keyof Size): number => held.reduce((longest, { size }) => Math.max(longest, size[side]), 0);
  const count = held.reduce((sum, { card }) => sum + (card.props.count ?? 1), 0);
  return { ...box, props: { cards: count, size: { width: most('width'), height: most('height') }, ...box.props } };
}

export async function resolveReferences(nodes: readonly Node[], kit: Kit, report: Report): Promise<readonly Node[]> {
  const needsCards = ({ name, props }: Element): boolean =>
    name === 'piece' || (name === 'tuck-box' && props.for !== undefined);
  let needed = false;
  forEachElement(nodes, (element) => {
    needed ||= needsCards(element);
    if (element.props.href?.startsWith('#')) kit.pageOf(element.props.href.slice(1), element.from?.at ?? element.at);
  });
  if (!needed) return nodes;
  const cards = cardsOf(await kit.items(), kit);
  function resolve(node: Node): Node {
    if (node.kind === 'inline') return node;
    if (node.name === 'piece') return withPiece(node, cards, report);
    const element = { ...node, children: node.children.map(resolve) };
    return needsCards(node) ? withDeck(element, cards, report) : element;
  }
  return nodes.map(resolve);
}
