import type { Report } from '../../core/diagnostics/report.ts';
import { spanAt, type Source } from '../../core/diagnostics/source.ts';
import type { Drawing } from '../../core/display/items.ts';
import { INCH } from '../../core/geometry.ts';
// An SVG file as art: paths where it is plain, and pixels where it is not.
import type { ParsedSvg } from '../../core/host.ts';
import type { Folder } from '../../data/folder.ts';
import type { Illustration } from '../kinds.ts';
import { plainDrawing } from './plain-svg.ts';
import { pictureDrawing } from './raster.ts';
import { selfContained } from './svg-links.ts';

const HAS_TEXT = /<(?:\w+:)?text[\s>]/;
const LEAST_DPI = 400;
/** A picture's longer side has one of these, so that uses of about one size share it. */
const PIXEL_STEPS = [1024, 2048, 4096];
/** What the renderer would leave out. */
const UNDRAWN: [RegExp, what: string, hint: string][] = [
  [/<(?:svg:)?flowPara\b[^<>]*(?<!\/)>(?!\s*<\/)/, 'flowed text', 'select it, and choose Text > Convert to Text'],
  [/<(?:svg:)?(?:meshgradient|hatch)\b/i, 'a mesh gradient or a hatch', 'export the picture as PNG'],
  [/(?<!<switch>\s*)<foreignObject\b/, 'HTML', 'export the picture as PNG'],
];

const vector = (drawing: Drawing): Illustration => ({ ...drawing, drawing: () => drawing });

function rasterised(parsed: ParsedSvg): Illustration {
  const { width, height } = parsed;
  const drawings = new Map<number, Drawing>();

  return {
    width,
    height,
    drawing(longerSide) {
      const pixels = PIXEL_STEPS.find((step) => step >= (longerSide / INCH) * LEAST_DPI) ?? PIXEL_STEPS.at(-1)!;
      return drawings.getOrInsertComputed(pixels, () => pictureDrawing(parsed.render(pixels)));
    },
  };
}

/** `folder` is the one that the file's links start from. */
export function readSvg(source: Source, folder: Folder, report: Report): Illustration | undefined {
  const asWritten = plainDrawing(source.text);
  if (asWritten) return vector(asWritten);
  for (const [pattern, what, hint] of UNDRAWN) {
    const offset = source.text.search(pattern);
    if (offset >= 0) report.error({ message: `kitpress cannot draw ${what} in an SVG`, hint, at: { source, offset } });
  }
  const svg = selfContained(source, folder, report);
  if (svg === undefined) return undefined;
  let parsed: ParsedSvg;
  try {
    parsed = folder.host.pixels.parseSvg(svg, HAS_TEXT.test(svg));
  } catch (error) {
    const [, cause, line = 1] = /^(?:.*cause )?(.*?)(?: at (\d+):\d+)?$/s.exec((error as Error).message)!;
    const hint = 'open it in Inkscape and save it again';
    report.error({ message: `this is not an SVG picture: ${cause}`, hint, at: spanAt(source, Number(line)) });
    return undefined;
  }

  const reduced = HAS_TEXT.test(svg) ? undefined : plainDrawing(parsed.simplified());
  return reduced ? vector(reduced) : rasterised(parsed);
}
