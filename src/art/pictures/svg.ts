// An SVG file as art: paths where it is plain, and pixels where it is not.
import { Report, ContentError } from '../../core/diagnostics/report.ts';
import type { Source } from '../../core/diagnostics/source.ts';
import type { Picture, PictureView, Raster } from '../../core/display/items.ts';
import type { Pixels } from '../../core/host.ts';
import type { Folder } from '../../data/folder.ts';
import type { Illustration } from '../kinds.ts';
import { plainDrawing } from './plain-svg.ts';
import { pictureDrawing } from './raster.ts';
import { checkColors, withSrgbColors } from './svg-colors.ts';
import { viewportOf, type Viewport } from './svg-geometry.ts';
import { selfContained, type SvgParts } from './svg-links.ts';
import { parseSvg, SAVE_AGAIN } from './svg-tree.ts';
import { viewOf, WHOLE } from './uses.ts';

const HAS_TEXT = /<(?:\w+:)?text[\s>]/;
const MOST_PIXELS = 4096;
const ROOT_TAG = /<!--.*?-->|(<(?:svg:)?svg)(\s(?:[^>"']|"[^"]*"|'[^']*')*)/gs;
const SIZING = /\s(?:width|height|viewBox)\s*=\s*(?:"[^"]*"|'[^']*')/g;
/** What the renderer would leave out. */
const UNDRAWN: [RegExp, what: string, hint: string][] = [
  [/<(?:svg:)?flowPara\b[^<>]*(?<!\/)>(?!\s*<\/)/, 'flowed text', 'select it, and choose Text > Convert to Text'],
  [/<(?:svg:)?(?:meshgradient|hatch)\b/i, 'a mesh gradient or a hatch', 'export the picture as PNG'],
  [/(?<!<switch>\s*)<foreignObject\b/, 'HTML', 'export the picture as PNG'],
];

/** The SVG with its size in pixels, so that the renderer takes it for the shape that layout did. */
function sized(svg: string, { viewBox: { x, y, width, height } }: Viewport, { size }: PictureView): string {
  const root = svg.matchAll(ROOT_TAG).find(([, name]) => name)!;
  const sizing = ` width="${size.width}" height="${size.height}" viewBox="${x} ${y} ${width} ${height}"`;
  const tag = root[1] + sizing + root[2]!.replaceAll(SIZING, '');
  return svg.slice(0, root.index) + tag + svg.slice(root.index + root[0].length);
}

/** The renderer knows neither EXIF nor colour profiles, so it gets a linked picture upright and in sRGB. */
async function dataUrlOf(picture: Picture, pixels: Pixels): Promise<string> {
  const scale = MOST_PIXELS / Math.max(picture.width, picture.height);
  const raster = await picture.decode(
    viewOf(picture, { width: scale * picture.width, height: scale * picture.height }, WHOLE),
  );
  return `data:image/png;base64,${(await pixels.encode(raster, { type: 'png' })).toBase64()}`;
}

function rendered(source: Source, parts: SvgParts, viewport: Viewport, pixels: Pixels): Picture {
  const scale = MOST_PIXELS / Math.max(viewport.width, viewport.height);
  const [width, height] = [Math.ceil(scale * viewport.width), Math.ceil(scale * viewport.height)];

  async function decode(view: PictureView): Promise<Raster> {
    try {
      let svg = '';
      for (const part of parts) svg += typeof part === 'string' ? withSrgbColors(part) : await dataUrlOf(part, pixels);
      // The text is UTF-8 by now, whatever its declaration says.
      return await pixels.renderSvg(
        sized(svg.replace(/^\s*<\?xml\s[^>]*>/, ''), viewport, view),
        view,
        HAS_TEXT.test(source.text),
      );
    } catch (error) {
      if (error instanceof ContentError) throw error;
      const [message, detail] = ['this SVG cannot be drawn', (error as Error).message.trim()];
      return new Report().fail({ message, detail, hint: SAVE_AGAIN, at: { source, offset: 0 } });
    }
  }
  const contents: Picture['contents'] = () =>
    parts.flatMap((part) => (typeof part === 'string' ? part : part.contents()));
  return { id: crypto.randomUUID(), width, height, nature: 'svg', opaque: false, contents, decode };
}

/** `folder` is the one that the file's links start from. */
export function readSvg(source: Source, folder: Folder, report: Report): Illustration | undefined {
  for (const [pattern, what, hint] of UNDRAWN) {
    const offset = source.text.search(pattern);
    if (offset >= 0) report.error({ message: `kitpress cannot draw ${what} in an SVG`, hint, at: { source, offset } });
  }
  const parts = selfContained(source, folder, report);
  const tree = parts && parseSvg(source, report);
  if (!tree) return undefined;
  checkColors(tree, source, report);
  const viewport = viewportOf(tree.root.attributes);
  if (!viewport) {
    const at = { source, offset: source.text.search(/<(?:svg:)?svg/) };
    const hint = 'give <svg> a viewBox, such as "0 0 100 100"';
    report.error({ message: 'this SVG has no size', hint, at });
    return undefined;
  }
  const plain = plainDrawing(tree, viewport);
  const { width, height } = plain ?? viewport;
  return { width, height, drawing: plain ?? pictureDrawing(rendered(source, parts, viewport, folder.host.pixels)) };
}
