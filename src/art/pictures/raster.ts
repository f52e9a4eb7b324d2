import type { Report } from '../../core/diagnostics/report.ts';
import type { Span } from '../../core/diagnostics/source.ts';
import type { Drawing, Picture } from '../../core/display/items.ts';
// PNG and JPEG files as pictures.
import type { Pixels } from '../../core/host.ts';
import { LIMITS, pastLimit } from '../../core/limits.ts';

/** `file` is the name that messages show. The contents decide the type, whatever the name says. */
export function readPicture(
  data: Uint8Array,
  file: string,
  pixels: Pixels,
  report: Report,
  at?: Span,
): Picture | undefined {
  let picture: Picture | undefined;
  let fault = 'is not a PNG, JPEG or SVG picture';
  try {
    picture = pixels.readPicture(data);
  } catch {
    fault = 'is damaged or cut short';
  }
  if (!picture) {
    report.error({ message: `${file} ${fault}`, hint: 'open it in a picture editor, and save it as PNG or JPEG', at });
    return undefined;
  }
  if (picture.width * picture.height > LIMITS['picture pixels'].most)
    report.fail(pastLimit('picture pixels', at, file));
  return picture;
}

export function pictureDrawing(picture: Picture): Drawing {
  const { width, height } = picture;
  return { width, height, items: [{ kind: 'image', x: 0, y: 0, width, height, picture }] };
}
