// The bridge from svg.js to the display list. Importing it loads svg.js and svgdom, so import it on need.
import { registerWindow, SVG, type Element, type Svg } from '@svgdotjs/svg.js';
import { createSVGWindow } from 'svgdom';
import type { Drawing, Item, Stroke } from '../core/display/items.ts';
import { placed, type Matrix } from '../core/geometry.ts';
import { parsePath } from './path-data.ts';

const window = createSVGWindow();
registerWindow(window, window.document);

export function createCanvas(width: number, height: number): Svg {
  return SVG().size(width, height);
}

function attribute(element: Element, name: string): string | undefined {
  return element.node.getAttribute(name) ?? undefined;
}

/** Paint is black ink in SVG unless set; here it is the colour that the drawing's user gives. */
function paint(value: string | undefined): string | undefined {
  return value === 'none' ? undefined : value === undefined || value === 'currentColor' ? 'current' : value;
}

function strokeOf(element: Element): Stroke | undefined {
  const color = paint(attribute(element, 'stroke') ?? 'none');
  if (!color) return undefined;
  return {
    color,
    width: Number(attribute(element, 'stroke-width') ?? 1),
    dash: attribute(element, 'stroke-dasharray')?.split(/[ ,]+/).map(Number),
    round: attribute(element, 'stroke-linecap') === 'round',
  };
}

function transformOf(element: Element): Matrix | undefined {
  if (!attribute(element, 'transform')) return undefined;
  const { a, b, c, d, e, f } = element.matrixify();
  return [a, b, c, d, e, f];
}

/**
 * Reads a canvas, or a group in its `defs`, as a drawing. It knows `path`, `g`, and `use` of a group in `defs`, which
 * becomes a shared drawing. Paint stands on each path and is not inherited. Groups and uses take a `transform`.
 */
export function motifReader(canvas: Svg): (motif: Element) => Drawing {
  const size = { width: Number(canvas.width()), height: Number(canvas.height()) };
  const definitions = new Map<string, Element>();
  for (const element of canvas.defs().children()) definitions.set(`#${element.id()}`, element);
  const drawings = new Map<Element, Drawing>();

  const itemsOf = (parent: Element): Item[] => Array.from(parent.children()).flatMap(itemOf);
  const read = (motif: Element): Drawing =>
    drawings.getOrInsertComputed(motif, () => ({ ...size, items: itemsOf(motif) }));
  function itemOf(element: Element): Item[] {
    switch (element.type) {
      case 'defs':
        return [];
      case 'g':
        return [{ kind: 'group', items: itemsOf(element), transform: transformOf(element) }];
      case 'use': {
        const motif = definitions.get(attribute(element, 'href') ?? attribute(element, 'xlink:href') ?? '')!;
        return [{ kind: 'use', drawing: read(motif), transform: transformOf(element) ?? placed(0, 0) }];
      }
      case 'path': {
        const path = parsePath(attribute(element, 'd') ?? '');
        const evenOdd = attribute(element, 'fill-rule') === 'evenodd';
        return [{ kind: 'path', path, fill: paint(attribute(element, 'fill')), evenOdd, stroke: strokeOf(element) }];
      }
      default:
        throw new Error(`toDrawing does not read <${element.type}>`);
    }
  }
  return read;
}

export function toDrawing(canvas: Svg): Drawing {
  return motifReader(canvas)(canvas);
}
