// PNG, JPEG, WebP and AVIF files as pictures.
import { Report, type Problem } from '../../core/diagnostics/report.ts';
import type { Span } from '../../core/diagnostics/source.ts';
import type { Drawing, Picture } from '../../core/display/items.ts';
import type { PictureHeader, Pixels } from '../../core/host.ts';
import { LIMITS, pastLimit } from '../../core/limits.ts';
import type { PictureFile } from './picture-file.ts';

/** No painting packs into so few bits a pixel without loss. */
const MOST_BITS_OF_LINE_ART = 2;
const DAMAGED = 'is damaged or cut short';

function unreadable(name: string, fault: string, at: Span | undefined): Problem {
  return { message: `${name} ${fault}`, hint: 'open it in a picture editor, and save it as PNG or JPEG', at };
}

function pictureOf(header: PictureHeader, length: number, file: PictureFile, pixels: Pixels): Picture {
  const { type, width, height, orientation, opaque } = header;
  const sparse = type === 'png' && 8 * length < MOST_BITS_OF_LINE_ART * width * height;

  async function withBytes<Result>(work: (bytes: Uint8Array) => Promise<Result>): Promise<Result> {
    return work(file.read()).catch(() => new Report().fail(unreadable(file.name, DAMAGED, file.at())));
  }
  return {
    id: crypto.randomUUID(),
    width,
    height,
    opaque,
    nature: type === 'jpeg' ? 'painting' : sparse ? 'line art' : undefined,
    contents: () => [file.read()],
    decode: (view) => withBytes((bytes) => pixels.decode(bytes, view)),
    ...(type === 'jpeg' && {
      plainJpeg: () => withBytes(async (bytes) => ((await pixels.isSrgb(bytes)) ? { bytes, orientation } : undefined)),
    }),
  };
}

/** The contents decide the type, whatever the name says. */
export function readPicture(
  bytes: Uint8Array,
  file: PictureFile,
  pixels: Pixels,
  report: Report,
  at?: Span,
): Picture | undefined {
  let header: PictureHeader | undefined;
  let fault = 'is not a PNG, JPEG, WebP, AVIF or SVG picture';
  try {
    header = pixels.readHeader(bytes);
  } catch {
    fault = DAMAGED;
  }
  if (!header) {
    report.error(unreadable(file.name, fault, at));
    return undefined;
  }
  if (header.width * header.height > LIMITS['picture pixels'].most)
    report.fail(pastLimit('picture pixels', at, file.name));
  return pictureOf(header, bytes.length, file, pixels);
}

export function pictureDrawing(picture: Picture): Drawing {
  const { width, height } = picture;
  return { width, height, items: [{ kind: 'image', x: 0, y: 0, width, height, picture }] };
}
