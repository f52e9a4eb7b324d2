// Each picture that an SVG links to is read here, within the folder's bounds, and the renderer is given only its pixels.
import { decode } from 'saxen';
import type { Report } from '../../core/diagnostics/report.ts';
import type { Source, Span } from '../../core/diagnostics/source.ts';
import type { Picture } from '../../core/display/items.ts';
import type { Folder } from '../../data/folder.ts';
import { fileAtPlace, storedName } from './picture-file.ts';
import { readPicture } from './raster.ts';
import { isUrl, neverFetched } from './url.ts';

/** An SVG's text, with a picture in the place of each link. */
export type SvgParts = readonly (string | Picture)[];

const LINKING_TAG = /<(?:[^\s<>:]+:)?(image|feImage|use)\s(?:[^<>"']|"[^<"]*"|'[^<']*')*?>/g;
const ATTRIBUTE = /([^\s=]+)\s*=\s*("[^"]*"|'[^']*')/g;
const ENTITY_WITH_MARKUP = /<!ENTITY\s[^"'>]*(?:"[^"]*[<&]|'[^']*[<&])/;
/** XML cannot hold it. */
const GAP = '\0';
const EMBED_IT = 'embed the picture: in Inkscape, right-click it and choose Embed Image';

/** A percent sign that starts no escape stays as it is. */
const unescaped = (link: string): string =>
  link.replaceAll(/(?:%[\da-f]{2})+/gi, (run) => new TextDecoder().decode(Uint8Array.fromHex(run.replaceAll('%', ''))));

/** Damaged data gives no bytes, and so is reported as no picture. */
function decoded(base64: string): Uint8Array {
  try {
    return Uint8Array.fromBase64(base64);
  } catch {
    return new Uint8Array();
  }
}

function pictureAt(link: string, folder: Folder, report: Report, at: Span): Picture | undefined {
  const embedded = /^data:[^,]*;base64,/.exec(link)?.[0];
  if (!embedded && link.startsWith('data:')) {
    report.error({
      message: 'this embedded picture is not a PNG, JPEG, WebP or AVIF',
      hint: 'paste it in as shapes',
      at,
    });
    return undefined;
  }
  if (!embedded && isUrl(link) && !link.startsWith('file:')) {
    report.error({ ...neverFetched(link, at), hint: EMBED_IT });
    return undefined;
  }
  const { pixels } = folder.host;
  if (embedded) {
    const read = (): Uint8Array => decoded(unescaped(link.slice(embedded.length)));
    return readPicture(read(), { name: 'this embedded picture', read, at: () => at }, pixels, report, at);
  }
  const name = storedName(folder, unescaped(link).replace(/^file:\/\/(?:\/(?=[a-z]:))?/i, ''));
  const bytes = folder.readBytes(name, report, at);
  return (
    bytes &&
    readPicture(
      bytes,
      fileAtPlace({ folder, name }, () => at),
      pixels,
      report,
      at,
    )
  );
}

/** The SVG with no link left that leads out of it, or nothing after reporting those that cannot be followed. */
export function selfContained(source: Source, folder: Folder, report: Report): SvgParts | undefined {
  const entity = ENTITY_WITH_MARKUP.exec(source.text);
  if (entity) {
    const at = { source, offset: entity.index };
    report.error({ message: 'this entity holds markup', hint: 'open the file in Inkscape and save it again', at });
    return undefined;
  }
  const pictures: (Picture | undefined)[] = [];
  const text = source.text.replaceAll(GAP, ' ').replaceAll(LINKING_TAG, (tag, name: string, offset: number) =>
    tag.replaceAll(ATTRIBUTE, (attribute, key: string, quoted: string) => {
      if (!/(?:^|:)href$/.test(key)) return attribute;
      const link = decode(quoted.slice(1, -1)).trim();
      if (name !== 'image' && /^#[^/\\&]*$/.test(link)) return attribute;
      const at = { source, offset };
      if (name === 'use')
        report.error({ message: `<use> cannot reach "${link}"`, hint: 'copy the shape into this file', at });
      pictures.push(name === 'use' ? undefined : pictureAt(link, folder, report, at));
      return `${key}="${GAP}"`;
    }),
  );
  if (pictures.includes(undefined)) return undefined;
  return text.split(GAP).flatMap((part, index) => [part, pictures[index] ?? '']);
}
