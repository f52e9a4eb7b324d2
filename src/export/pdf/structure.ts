// The tag tree that screen readers and copying follow.
import type { Tag } from '../../frame/frame.ts';
import { pdfText, type Document, type Reference } from './pdfkit.ts';

interface Node {
  readonly reference: Reference;
  readonly kids: unknown[];
}

export class Structure {
  readonly #document: Document;
  readonly #root: Node;
  #section: Node;
  #nodes = new Map<Tag, Node>();
  /** The nodes that are not yet written. */
  readonly #open: Node[] = [];

  constructor(document: Document) {
    this.#document = document;
    const tree = document.getStructTreeRoot();
    this.#root = this.#section = this.#add('Document', { reference: tree, kids: (tree.data['K'] = []) });
  }

  /** Tags met inside `draw` form a section of their own, even if they were met before. */
  inSection(draw: () => void): void {
    const [nodes, open] = [this.#nodes, this.#open.length];
    this.#section = this.#add('Sect', this.#root);
    this.#nodes = new Map();
    draw();
    [this.#section, this.#nodes] = [this.#root, nodes];
    this.#write(open);
  }

  /** Adds the next marked content of the current page to a tag, and returns its id. */
  mark(tag: Tag): number {
    const { page } = this.#document;
    const { reference, kids } = this.#nodeOf(tag);
    const id = this.#document.getStructParentTree().get(page.structParentTreeKey).push(reference) - 1;
    reference.data['Pg'] ??= page.dictionary;
    kids.push(reference.data['Pg'] === page.dictionary ? id : { Type: 'MCR', Pg: page.dictionary, MCID: id });
    return id;
  }

  /** Makes an annotation of the current page the content of a tag. */
  annotate(annotation: Reference, tag: Tag): void {
    const { reference, kids } = this.#nodeOf(tag);
    const key = (annotation.data['StructParent'] = this.#document.createStructParentTreeNextKey());
    this.#document.getStructParentTree().add(key, reference);
    reference.data['Pg'] = this.#document.page.dictionary;
    kids.push({ Type: 'OBJR', Obj: annotation });
  }

  finish(): void {
    this.#write(0);
  }

  #write(from: number): void {
    for (const { reference } of this.#open.splice(from)) reference.end();
  }

  #nodeOf(tag: Tag): Node {
    let node = this.#nodes.get(tag);
    if (!node)
      this.#nodes.set(
        tag,
        (node = this.#add(tag.role, tag.parent ? this.#nodeOf(tag.parent) : this.#section, tag.alt)),
      );
    return node;
  }

  #add(role: string, parent: Node, alt?: string): Node {
    const kids: unknown[] = [];
    const node = {
      kids,
      reference: this.#document.ref({ S: role, P: parent.reference, K: kids, Alt: alt && pdfText(alt) }),
    };
    parent.kids.push(node.reference);
    this.#open.push(node);
    return node;
  }
}
