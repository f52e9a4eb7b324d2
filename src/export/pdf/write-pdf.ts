import type { Host } from '../../core/host.ts';
import type { Sheet, Sides } from '../../impose/sheet.ts';
import { Content } from './content.ts';
import type { Form } from './form/form.ts';
import { Links } from './links.ts';
import { createDocument, type Dictionary, type Outline } from './pdfkit.ts';
import { writePrivateData } from './private-data.ts';
import { Resources } from './resources.ts';
import { Structure } from './structure.ts';
import type { PressProfile } from './x/output-intent.ts';

export interface PdfPage {
  readonly sheet: Sheet;
  /** How much of each edge is to be trimmed off. */
  readonly bleed?: number | undefined;
  /** The titles of the part, and of the item in it, that start here; and the names that links know them by. */
  readonly starts?: {
    readonly part?: string | undefined;
    readonly item?: string | undefined;
    readonly names?: readonly string[];
  };
}

export interface PdfInfo {
  readonly title: string;
  readonly author?: string | undefined;
  readonly language: string;
  readonly rightToLeft: boolean;
  readonly sides: Sides;
  /** The resolution to which finer pictures are reduced. Infinity keeps them as they are. */
  readonly dpi: number;
  readonly form?: ((resources: Resources) => Form) | undefined;
  /** Makes the file PDF/X-1a. */
  readonly profile?: PressProfile | undefined;
  readonly subject?: string | undefined;
  /** Kept in the file for kitpress itself. It is asked for once the pages are drawn. */
  readonly privateData?: () => string;
}

/** A fixed date, so that the same input gives the same bytes. */
const CREATED = new Date(0);
const DUPLEX: Partial<Record<Sides, string>> = {
  'long-edge': 'DuplexFlipLongEdge',
  'short-edge': 'DuplexFlipShortEdge',
};
/** Streams that may wait for their compression before drawing waits for them. */
const STREAMS_IN_FLIGHT = 8;

/** The file in parts, so that its pictures are never all in memory. */
export async function* writePdf(pages: Iterable<PdfPage>, info: PdfInfo, host: Host): AsyncGenerator<Uint8Array> {
  const press = info.profile && (await (await import('./x/press.ts')).pressFor(info.profile, info.dpi, host.pixels));
  const options = {
    autoFirstPage: false,
    font: null,
    pdfVersion: '1.7',
    objectStreams: true,
    tagged: true,
    displayTitle: true,
    lang: info.language,
    info: {
      Title: info.title,
      ...(info.author && { Author: info.author }),
      ...(info.subject && { Subject: info.subject }),
      Creator: 'kitpress',
      CreationDate: CREATED,
    },
  };
  const document = press ? press.createDocument(options) : createDocument(options);
  Object.assign((document._root.data['ViewerPreferences'] as { data: Dictionary }).data, {
    // These are newer than PDF/X-1a.
    ...(!press && { PrintScaling: 'None', PickTrayByPDFSize: true, Duplex: DUPLEX[info.sides] ?? 'Simplex' }),
    Direction: info.rightToLeft ? 'R2L' : 'L2R',
  });
  const resources = new Resources(document, host, press?.inks);
  const structure = new Structure(document);
  const links = new Links(document, structure);
  const form = info.form?.(resources);

  let part: Outline = document.outline;
  let item: Outline = part;
  /** The headings that are open, the highest first. */
  const headings: { level: number; outline: Outline }[] = [];

  for (const { sheet: given, starts, bleed } of pages) {
    const sheet = press?.flatten(given) ?? given;
    document.addPage({ size: [sheet.width, sheet.height], margin: 0 });
    // pdfkit's own stream holds one short line, which is not worth a compressor.
    document.page.content.compress = false;
    delete document.page.content.data['Filter'];
    const content = new Content(resources, { structure, widgets: form?.widgets });
    content.draw(form?.place(sheet) ?? sheet.items);
    resources.pictures.note(sheet);
    const { page } = document;
    // pdfkit's own stream turns the page so that y runs down; ours follows it.
    Object.assign(page.dictionary.data, {
      Resources: resources.dictionary,
      Contents: [page.content, resources.stream(content.finish())],
    });
    // Without this, some viewers mix colours in CMYK, and the whole page shifts.
    if (resources.paints.mixes) page.dictionary.data['Group'] = { S: 'Transparency', CS: 'DeviceRGB' };
    if (bleed !== undefined) {
      Object.assign(page.dictionary.data, {
        BleedBox: [0, 0, sheet.width, sheet.height],
        TrimBox: [bleed, bleed, sheet.width - bleed, sheet.height - bleed],
      });
    }

    if (starts?.part) part = item = document.outline.addItem(starts.part, {});
    if (starts?.item) item = part.addItem(starts.item, {});
    if (starts?.part || starts?.item) headings.length = 0;
    for (const { bookmark, y, level } of content.anchors) {
      if (!bookmark) continue;
      while (level && headings.length > 0 && headings.at(-1)!.level >= level) headings.pop();
      const outline = ((level && headings.at(-1)?.outline) || item).addItem(bookmark, { fit: false, top: y });
      if (level) headings.push({ level, outline });
    }
    const named = (starts?.names ?? []).map((id) => ({ id, y: 0 }));
    // PDF/X allows no annotation on what is printed.
    links.add(press ? [] : content.links, [...named, ...content.anchors], sheet.height);
    await resources.flush(STREAMS_IN_FLIGHT);
  }
  form?.finish();
  links.finish();
  structure.finish();
  for await (const _ of resources.writePictures(info.dpi)) yield document.takeWritten();
  if (info.privateData) writePrivateData(resources, info.privateData(), CREATED);
  await resources.finish();
  document.end();
  yield document.takeWritten();
}
