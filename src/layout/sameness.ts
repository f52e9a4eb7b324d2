import { isBlank, type Inline, type Node } from '../template/element.ts';
import type { Props } from '../template/vocabulary.ts';

/** Turns nodes into keys that are equal where the nodes look alike, whichever lines they came from. */
export class Sameness {
  readonly #byProps = new WeakMap<Props, number>();
  readonly #byValues = new Map<string, number>();

  of(node: Node): string {
    if (node.kind === 'element') {
      let key = `<${node.name} ${this.ofProps(node.props)}`;
      for (const child of node.children) key += this.of(child);
      return `${key}>`;
    }
    if (isBlank(node)) return node.markup ? ' ' : '_';
    let key = `"${node.from?.language ?? ''}`;
    for (const mark in node) if (node[mark as keyof Inline] === true) key += ` ${mark}`;
    const { gloss } = node;
    if (gloss) key += JSON.stringify([gloss.kind, this.ofProps(gloss.props), gloss.icon?.text, gloss.label]);
    return `${key} ${node.text.length}:${node.text}`;
  }

  ofProps(props: Props): number {
    return this.#byProps.getOrInsertComputed(props, () =>
      this.#byValues.getOrInsert(JSON.stringify(props), this.#byValues.size),
    );
  }
}
