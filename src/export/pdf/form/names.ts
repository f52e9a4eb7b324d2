// A form's fields are a tree, with a level for each step of a dotted name.
import type { FieldItem } from '../../../core/display/items.ts';
import { pdfText, type Document, type Reference } from '../pdfkit.ts';

export interface Named {
  readonly name: string;
  readonly widget: Reference;
}

/** The field's path in a fill file. A tick that stands for a value has that as a last step. */
export function nameOf({ name, entry }: FieldItem): string {
  const path = entry.type === 'tick' && entry.option !== undefined ? `${name}.${entry.option}` : name;
  return path
    .split('.')
    .map((step) => step || '_')
    .join('.');
}

function branchesOf(name: string): string[] {
  return Array.from(name.matchAll(/\./g), ({ index }) => name.slice(0, index));
}

/** Fields of one name would share their text, which copies and blank cards must not. So a repeat gets a number. */
function uniqueNames(wanted: readonly string[]): string[] {
  const branches = new Set(wanted.flatMap(branchesOf));
  const reserved = new Set([...branches, ...wanted]);
  const counts = new Map<string, number>();
  return wanted.map((name) => {
    let count = (counts.get(name) ?? 0) + 1;
    const plain = count === 1 && !branches.has(name);
    if (!plain) while (reserved.has(`${name}_${count}`)) count++;
    counts.set(name, count);
    return plain ? name : `${name}_${count}`;
  });
}

/** Names the widgets and writes them, with the branches above them. Returns the top level. */
export function writeFieldTree(fields: readonly Named[], document: Document): Reference[] {
  const top: Reference[] = [];
  const branches = new Map<string, Reference>();

  function attach(name: string, node: Reference): Reference {
    const dot = name.lastIndexOf('.');
    const parent =
      dot < 0
        ? undefined
        : branches.getOrInsertComputed(name.slice(0, dot), (path) => attach(path, document.ref({ Kids: [] })));
    Object.assign(node.data, { T: pdfText(name.slice(dot + 1)), Parent: parent });
    (parent ? (parent.data['Kids'] as Reference[]) : top).push(node);
    return node;
  }
  const names = uniqueNames(fields.map(({ name }) => name));
  fields.forEach(({ widget }, index) => attach(names[index]!, widget).end());
  for (const branch of branches.values()) branch.end();
  return top;
}
