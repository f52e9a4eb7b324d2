// An SVG's colours, read as a browser reads them.
import type { Report } from '../../core/diagnostics/report.ts';
import type { Source } from '../../core/diagnostics/source.ts';
import { readColor } from '../css-color.ts';
import { declarationsIn, rulesIn } from './svg-style.ts';
import type { SvgTree } from './svg-tree.ts';

const COLORED = ['fill', 'stroke', 'color', 'stop-color', 'flood-color', 'lighting-color'];
/** Values of `fill` and `stroke` that are valid but are no colour. */
const NO_COLOR = /^(?:|none|currentcolor|inherit|initial|unset|context-(?:fill|stroke)|(?:url|var|light-dark)\(.*)$/is;
/** Their `fill` says what happens when they end. */
const ANIMATION = /^(?:animate|set$)/;
const COLOR_FUNCTION = /\b(?:(?:ok)?l(?:ab|ch)|color)\([^()]*\)/gi;

/** The renderer would paint these black. */
export function withSrgbColors(svg: string): string {
  return svg.replaceAll(COLOR_FUNCTION, (written) => readColor(written) ?? written);
}

/** Reports each colour that cannot be read. */
export function checkColors(tree: SvgTree, source: Source, report: Report): void {
  const styles = [
    ...tree.elements
      .filter(({ name }) => !ANIMATION.test(name) && !name.includes(':'))
      .flatMap(({ attributes }) => [attributes, declarationsIn(attributes['style'])]),
    ...rulesIn(tree).map(({ body }) => declarationsIn(body)),
  ];
  const values = styles.flatMap((style) => COLORED.flatMap((name) => style[name] ?? []));
  for (const value of new Set(values.map((each) => each.replace('!important', '').trim()))) {
    if (NO_COLOR.test(value) || readColor(value)) continue;
    report.error({
      message: `kitpress cannot read the colour "${value}"`,
      hint: 'write it as #rrggbb, rgb(), hsl() or one of the names in CSS',
      at: { source, offset: Math.max(0, source.text.indexOf(value)) },
    });
  }
}
