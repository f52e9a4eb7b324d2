import { Report } from '../core/diagnostics/report.ts';
import type { Frame } from '../core/display/items.ts';
import { MM } from '../core/geometry.ts';
import { inline, type Element, type Inline } from '../template/element.ts';
import type { Props } from '../template/vocabulary.ts';
import { buildBlock } from './build-block.ts';
import type { Pen, LayoutContext } from './context.ts';

const HEIGHT = 3.2 * MM;
const SMALL_PRINT: Props = {
  'font-size': 7,

  'line-height': { ratio: 1 },
  'text-align': 'center',
  color: { base: '#444444', tint: 1 },
  justify: 'end',
  // Descenders must stay out of the printer's margin too.
  padding: [0, 0, 0.4 * MM, 0],
  fit: 'shrink',
  lines: 1,
};

/** One line of small print. Where it is too long for the sheet, its first phrases are dropped. */
export function captionFrame(
  phrases: readonly (readonly Inline[])[],
  width: number,
  context: LayoutContext,
  at: Element['at'],
): Frame {
  const report = new Report();
  const children = phrases.flatMap((phrase, index) => (index > 0 ? [inline('  ·  '), ...phrase] : phrase));
  const pen: Pen = { items: [] };
  const element: Element = { kind: 'element', name: 'text', props: SMALL_PRINT, children, at, from: undefined };
  buildBlock(element, { style: context.rootStyle, context: { ...context, report, inspect: false }, tag: null }).draw(
    { x: 0, y: 0, width, height: HEIGHT },
    0,
    pen,
  );
  return report.ok || phrases.length === 0
    ? { width, height: HEIGHT, items: pen.items }
    : captionFrame(phrases.slice(1), width, context, at);
}
