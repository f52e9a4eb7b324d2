// --format png and svg: a file for each face or page.
import { safeName } from '../../data/safe-name.ts';
import { pixelsOf, pngWriter } from '../../export/png/write-png.ts';
import { pictureEmbedder } from '../../export/svg/picture.ts';
import { writeSvg } from '../../export/svg/write-svg.ts';
import { cutOut } from '../../impose/cut-out.ts';
import { entriesIn } from '../draw.ts';
import { printableGroups, type PrintableGroup, type Printable } from '../printables.ts';
import { padded, type ExportRequest, type Output, type PlannedFile } from './format.ts';

interface FaceFile {
  readonly name: string;
  readonly face: Printable;
  readonly group: PrintableGroup;
  readonly title: string | undefined;
}

const LONGEST_TITLE = 60;

export const titleInName = ({ title }: Printable): string[] =>
  title ? [safeName(title.toLowerCase(), LONGEST_TITLE)] : [];

/** `cards-007-title`, and `cards-007-title-back` or else one `cards-back` for all. */
function faceFilesOf(name: string, groups: readonly PrintableGroup[]): FaceFile[] {
  const fronts = groups.flatMap((group) => group.printables.map((front) => ({ front, group })));
  const [first] = fronts;
  const common = fronts.every(({ front }) => front.back === first!.front.back) ? first!.front.back : undefined;
  const named = fronts.flatMap(({ front, group }, index): FaceFile[] => {
    const { title, back } = front;
    const stem = [name, padded(index + 1, fronts.length), ...titleInName(front)].join('-');
    const file = { name: stem, face: front, group, title };
    return back && !common ? [file, { ...file, name: `${stem}-back`, face: back }] : [file];
  });
  return common ? [...named, { name: `${name}-back`, face: common, group: first!.group, title: undefined }] : named;
}

export function exportImages({ host, composed, sheetSettings, format, dpi, inked, stem }: ExportRequest): Output {
  const { bleed = 0 } = sheetSettings;
  // Names that differ only in case are one name on some disks.
  const byName = Map.groupBy(printableGroups(composed, entriesIn(composed), bleed), ({ name }) =>
    safeName(name.toLowerCase()),
  );
  const named = [...byName].flatMap(([name, groups]) => faceFilesOf(name, groups));
  const copies = Map.groupBy(named, ({ face }) => face);
  const drawn = new Map<Printable, Promise<Uint8Array | string>>();
  const [writePng, embed] = [pngWriter(host.pixels), pictureEmbedder(dpi, host.pixels)];

  async function draw({ face, group, title }: FaceFile): Promise<Uint8Array | string> {
    const frame = face.draw();
    const shape = bleed === 0 ? (face.shape ?? 'rect') : 'rect';
    const transparent = shape !== 'rect';
    const shown = transparent ? cutOut(inked(frame), shape) : inked(frame);
    if (format === 'png') return writePng(shown, dpi, transparent);
    const background = transparent ? undefined : '#ffffff';
    return writeSvg(shown, { title: title ?? group.title, background, pictures: await embed(shown) });
  }
  const files = named.map((file): PlannedFile => {
    if (format === 'png') pixelsOf(file.face, dpi);
    function write(): Promise<Uint8Array | string> {
      const content = drawn.getOrInsertComputed(file.face, () => draw(file));
      if (copies.get(file.face)!.at(-1) === file) drawn.delete(file.face);
      return content;
    }
    return { name: `${stem()}/${file.name}.${format}`, pages: 1, write };
  });
  return { files, credited: false, atOnce: host.pixels.atOnce };
}
