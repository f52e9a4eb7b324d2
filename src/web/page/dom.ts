// Users' words enter the page only as text nodes, through these.
import type { Position } from '../../core/diagnostics/source.ts';

export const byId = <Found extends HTMLElement>(id: string): Found => document.getElementById(id) as Found;

export function html(tag: string, className: string, ...children: (Node | string)[]): HTMLElement {
  const element = Object.assign(document.createElement(tag), { className });
  element.append(...children);
  return element;
}

export function svg(tag: string, attributes: Record<string, string> = {}, ...children: Node[]): SVGElement {
  const element = document.createElementNS('http://www.w3.org/2000/svg', tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.append(...children);
  return element;
}

/** Writing the same words again would still have the browser lay them out, and a screen reader say them. */
export function setText(element: Element, text: string): void {
  if (element.textContent !== text) element.textContent = text;
}

const AROUND = 160;

/** A file's name and line, and that line with the tag or the value at its column marked. */
export function excerptOf({ file, line, column, excerpt }: Position, name?: string): HTMLElement[] {
  const before = excerpt
    .slice(0, column - 1)
    .trimStart()
    .slice(-AROUND);
  const [, marked = '', after = ''] = /^(<[\w-]+|\{\{.*?\}\}|.*)(.*)/s.exec(
    excerpt.slice(column - 1, column + 2 * AROUND),
  )!;
  return [
    html('p', 'place', name ? html('b', '', name) : '', html('code', '', `${file}:${line}:${column}`)),
    html('pre', '', before, html('mark', '', marked), after),
  ];
}
