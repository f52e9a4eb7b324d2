// The tag tree that screen readers and copying follow.
import type { Tag } from '../../core/display/items.ts';
import { utf16Hex, Verbatim, type Document, type Reference } from './pdfkit.ts';

interface Node {
  readonly reference: Reference;
  /** Its entries but for its kids and its page, as PDF. Through pdfkit's dictionaries they take three times as long. */
  readonly entries: string;
  kids: string;
  page: Reference | undefined;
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
    this.#root = this.#section = this.#add(
      { role: 'Document' },
      { reference: tree, entries: '', kids: '', page: undefined },
    );
    tree.data['K'] = [this.#root.reference];
  }

  /** Tags met inside `draw` form a section of their own, even if they were met before. */
  inSection(draw: () => void): void {
    const [nodes, open] = [this.#nodes, this.#open.length];
    this.#section = this.#add({ role: 'Sect' }, this.#root);
    this.#nodes = new Map();
    draw();
    [this.#section, this.#nodes] = [this.#root, nodes];
    this.#write(open);
  }

  /** Adds the next marked content of the current page to a tag, and returns its id. */
  mark(tag: Tag): number {
    const { page } = this.#document;
    const node = this.#nodeOf(tag);
    const id = this.#document.getStructParentTree().get(page.structParentTreeKey).push(node.reference) - 1;
    node.page ??= page.dictionary;
    node.kids += node.page === page.dictionary ? ` ${id}` : `<</Type/MCR/Pg ${page.dictionary.id} 0 R/MCID ${id}>>`;
    return id;
  }

  /** Makes an annotation of the current page the content of a tag. */
  annotate(annotation: Reference, tag: Tag): void {
    const node = this.#nodeOf(tag);
    const key = (annotation.data['StructParent'] = this.#document.createStructParentTreeNextKey());
    this.#document.getStructParentTree().add(key, node.reference);
    node.page = this.#document.page.dictionary;
    node.kids += `<</Type/OBJR/Obj ${annotation.id} 0 R>>`;
  }

  finish(): void {
    this.#write(0);
  }

  #write(from: number): void {
    for (const { reference, entries, kids, page } of this.#open.splice(from)) {
      Object.assign(reference, { data: new Verbatim(`<<${entries}/K[${kids}]${page ? `/Pg ${page.id} 0 R` : ''}>>`) });
      reference.end();
    }
  }

  #nodeOf(tag: Tag): Node {
    let node = this.#nodes.get(tag);
    if (!node) this.#nodes.set(tag, (node = this.#add(tag, tag.parent ? this.#nodeOf(tag.parent) : this.#section)));
    return node;
  }

  #add({ role, alt, language, scope }: Omit<Tag, 'parent'>, parent: Node): Node {
    let entries = `/S/${role}/P ${parent.reference.id} 0 R`;
    if (alt) entries += `/Alt<feff${utf16Hex(alt)}>`;
    if (language) entries += `/Lang(${language})`;
    if (scope) entries += `/A<</O/Table/Scope/${scope}>>`;
    const node: Node = { reference: this.#document.ref(), entries, kids: '', page: undefined };
    parent.kids += ` ${node.reference.id} 0 R`;
    this.#open.push(node);
    return node;
  }
}
