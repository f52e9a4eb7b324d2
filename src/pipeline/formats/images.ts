// --format png and svg: a file for each face or page.
import { availableParallelism } from 'node:os';
import type { Frame, Item } from '../../core/display/items.ts';
import { outlineOf } from '../../impose/faces.ts';
import { pixelsOf, writePng } from '../../export/png/write-png.ts';
import { entriesIn } from '../draw.ts';
import { safeName } from '../../host/save.ts';
import { writeSvg } from '../../export/svg/write-svg.ts';
import { padded, type ExportRequest, type Output, type PlannedFile } from './format.ts';
import { pilesOf, type PrintableGroup } from '../printables.ts';

interface Shot {
  readonly name: string;
  readonly frame: Frame;
  readonly pile: PrintableGroup;
  readonly title: string | undefined;
}

const LONGEST_TITLE = 60;
/** Node runs four jobs at most on its other threads. One more than the cores keeps them all fed. */
export const PICTURES_AT_ONCE = Math.min(4, availableParallelism() + 1);

/** `cards-007-title`, and `cards-007-title-back` or else one `cards-back` for all. */
function shotsOf(name: string, piles: readonly PrintableGroup[]): Shot[] {
  const leaves = piles.flatMap((pile) => pile.leaves.map((leaf) => ({ ...leaf, pile })));
  const [first] = leaves;
  const common = leaves.every(({ back }) => back === first!.back) ? first!.back : undefined;
  const shots = leaves.flatMap(({ title, front, back, pile }, index): Shot[] => {
    const words = title ? [safeName(title.toLowerCase(), LONGEST_TITLE)] : [];
    const stem = [name, padded(index + 1, leaves.length), ...words].join('-');
    const shot = { name: stem, frame: front, pile, title };
    return back && !common ? [shot, { ...shot, name: `${stem}-back`, frame: back }] : [shot];
  });
  return common ? [...shots, { name: `${name}-back`, frame: common, pile: first!.pile, title: undefined }] : shots;
}

/** A round or hexagonal face on white, with nothing around it. */
function cutOut(frame: Frame, shape: 'round' | 'hex'): Frame {
  const outline = outlineOf(shape, { x: 0, y: 0, width: frame.width, height: frame.height });
  const paper: Item = { kind: 'path', path: outline, fill: '#ffffff' };
  return { ...frame, items: [paper, { kind: 'group', items: frame.items, clip: outline }] };
}

export function exportImages({ composed, sheetSettings, format, dpi, inked, stem }: ExportRequest): Output {
  const { bleed = 0 } = sheetSettings;
  // Names that differ only in case are one name on some disks.
  const named = Map.groupBy(pilesOf(composed, entriesIn(composed), bleed), ({ name }) => safeName(name.toLowerCase()));
  const shots = [...named].flatMap(([name, piles]) => shotsOf(name, piles));
  const copies = Map.groupBy(shots, ({ frame }) => frame);
  const drawn = new Map<Frame, Promise<Buffer> | string>();

  function draw({ frame, pile, title }: Shot): Promise<Buffer> | string {
    const shape = bleed === 0 ? (pile.set?.shape ?? 'rect') : 'rect';
    const transparent = shape !== 'rect';
    const shown = transparent ? cutOut(inked(frame), shape) : inked(frame);
    if (format === 'png') return writePng(shown, dpi, transparent);
    return writeSvg(shown, { title: title ?? pile.title, background: transparent ? undefined : '#ffffff' });
  }
  const files = shots.map((shot): PlannedFile => {
    if (format === 'png') pixelsOf(shot.frame, dpi);
    function write(): Promise<Buffer> | string {
      const content = drawn.getOrInsertComputed(shot.frame, () => draw(shot));
      if (copies.get(shot.frame)!.at(-1) === shot) drawn.delete(shot.frame);
      return content;
    }
    return { name: `${stem()}/${shot.name}.${format}`, pages: 1, write };
  });
  return { files, credited: false, atOnce: PICTURES_AT_ONCE };
}
