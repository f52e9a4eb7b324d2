// The renderer would open any file that an SVG names, so each link is read here and replaced by its contents.
import { decode } from 'saxen';
import type { Report } from '../../core/diagnostics/report.ts';
import type { Source, Span } from '../../core/diagnostics/source.ts';
import type { Folder } from '../../data/folder.ts';
import { readPicture } from './raster.ts';
import { isUrl, neverFetched } from './url.ts';

const LINKING_TAG = /<(?:[^\s<>:]+:)?(image|feImage|use)\s(?:[^<>"']|"[^<"]*"|'[^<']*')*?>/g;
const ATTRIBUTE = /([^\s=]+)\s*=\s*("[^"]*"|'[^']*')/g;
const ENTITY_WITH_MARKUP = /<!ENTITY\s[^"'>]*(?:"[^"]*[<&]|'[^']*[<&])/;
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

function pictureAt(link: string, folder: Folder, report: Report, at: Span): string | undefined {
  const embedded = /^data:[^,]*;base64,/.exec(link)?.[0];
  if (!embedded && link.startsWith('data:')) {
    report.error({ message: 'this embedded picture is not a PNG or JPEG', hint: 'paste it in as shapes', at });
    return undefined;
  }
  if (!embedded && isUrl(link) && !link.startsWith('file:')) {
    report.error({ ...neverFetched(link, at), hint: EMBED_IT });
    return undefined;
  }
  const name = embedded ? 'this embedded picture' : unescaped(link);
  const bytes = embedded
    ? decoded(unescaped(link.slice(embedded.length)))
    : folder.readBytes(name.replace(/^file:\/\/(?:\/(?=[a-z]:))?/i, ''), report, at);
  const picture = bytes && readPicture(bytes, name, folder.host.pixels, report, at);
  return picture && `data:image/${picture.type};base64,${bytes.toBase64()}`;
}

/** The SVG with no link left that leads out of it, or nothing after reporting those that cannot be followed. */
export function selfContained(source: Source, folder: Folder, report: Report): string | undefined {
  const entity = ENTITY_WITH_MARKUP.exec(source.text);
  if (entity) {
    const at = { source, offset: entity.index };
    report.error({ message: 'this entity holds markup', hint: 'open the file in Inkscape and save it again', at });
    return undefined;
  }
  let sound = true;
  const text = source.text.replaceAll(LINKING_TAG, (tag, name: string, offset: number) =>
    tag.replaceAll(ATTRIBUTE, (attribute, key: string, quoted: string) => {
      if (!/(?:^|:)href$/.test(key)) return attribute;
      const link = decode(quoted.slice(1, -1)).trim();
      if (name !== 'image' && /^#[^/\\&]*$/.test(link)) return attribute;
      const at = { source, offset };
      if (name === 'use')
        report.error({ message: `<use> cannot reach "${link}"`, hint: 'copy the shape into this file', at });
      const contents = name === 'use' ? undefined : pictureAt(link, folder, report, at);
      sound &&= contents !== undefined;
      return `${key}="${contents}"`;
    }),
  );
  return sound ? text : undefined;
}
