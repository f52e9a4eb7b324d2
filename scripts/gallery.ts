// The pictures of docs/gallery.md: faces as kitpress draws them, laid on a table.
import { join } from 'node:path';
import { createCanvas, loadImage } from '@napi-rs/canvas';
import { render } from '../src/index.ts';

/** Faces are drawn larger and scaled down, which keeps turned ones sharp. */
const OVERSAMPLING = 1.5;

/** A face by the end of its file's name, then the place of its middle and its turn. Lengths are in mm. */
type Placed = readonly [name: string, x: number, y: number, degrees?: number];

interface Spread {
  readonly job: Parameters<typeof render>[0];
  readonly size: readonly [width: number, height: number];
  readonly pixelsPerMm: number;
  readonly corner: number;
  readonly faces: readonly Placed[];
}

function deckIn(folder: string, file = 'cards.csv'): Spread['job'] {
  const path = join(import.meta.dirname, '..', 'docs', 'gallery', folder);
  return { command: 'deck', file: join(path, file), template: join(path, 'card.hbs') };
}

const row = (names: readonly string[], x: number, y: number, step: number): Placed[] =>
  names.map((name, index) => [name, x + index * step, y]);

const UNITS = ['1-12', '12-art', '7-gds', '3-mech', '9-hus', '1-40', '40-art', '5-tank', '2-lan'];
const UNITS_BACKS = UNITS.map((name) => `${name}-back`);

export const SPREADS: Readonly<Record<string, Spread>> = {
  thistledown: {
    job: { command: 'build', game: 'thistledown', only: ['rulebook', 'cards', 'board'] },
    size: [514, 290],
    pixelsPerMm: 3.1,
    corner: 3,
    faces: [
      ['rulebook-001', 86, 112, -1],
      ['board', 266, 145],
      ['gullhaven', 405, 51, -1],
      ['starfell', 474, 52, 2],
      ['snow-wind', 406, 145, 1],
      ['full-burner', 474, 145, -1],
      ['evening-air', 405, 239, -2],
      ['harvest-wind', 474, 238, 1],
      ['sea-breeze', 56, 238, -4],
      ['highcrag', 114, 239, 4],
    ],
  },
  trading: {
    job: deckIn('trading'),
    size: [209, 98],
    pixelsPerMm: 5,
    corner: 3,
    faces: row(['wyvern', 'serpent', 'glade'], 36.5, 49, 68),
  },
  playing: {
    job: deckIn('playing'),
    size: [346, 192],
    pixelsPerMm: 3,
    corner: 3,
    faces: [
      ...row(['a-spade', '3-diamond', '7-club', '8-heart', '10-spade'], 37, 49.5, 68),
      ...row(['9-diamond', 'j-club', 'q-heart', 'k-spade', 'back'], 37, 142.5, 68),
    ],
  },
  counters: {
    job: deckIn('counters'),
    size: [166, 40],
    pixelsPerMm: 6,
    corner: 0.8,
    faces: [...row(UNITS, 11, 11, 18), ...row(UNITS_BACKS, 11, 29, 18)],
  },
  spells: {
    job: deckIn('spells', 'cards.yaml'),
    size: [209, 99],
    pixelsPerMm: 5,
    corner: 3,
    faces: row(['moon', 'bargain', 'bargain-back'], 36.5, 49.5, 68),
  },
};

/** As a WebP file. */
export async function drawSpread({ job, size, pixelsPerMm, corner, faces }: Spread): Promise<Buffer> {
  const dpi = Math.round(25.4 * pixelsPerMm * OVERSAMPLING);
  const { files, diagnostics } = await render({ ...job, format: 'png', paper: 'a4', dpi } as Spread['job']);
  if (diagnostics[0]) throw new Error(diagnostics[0].message);
  const canvas = createCanvas(Math.round(size[0] * pixelsPerMm), Math.round(size[1] * pixelsPerMm));
  const context = canvas.getContext('2d');
  Object.assign(context, { fillStyle: '#d9d2c7', imageSmoothingQuality: 'high' });
  context.fillRect(0, 0, canvas.width, canvas.height);
  context.scale(pixelsPerMm, pixelsPerMm);
  for (const [name, x, y, degrees = 0] of faces) {
    const file = files.find((each) => each.name.endsWith(`${name}.png`));
    if (!file) throw new Error(`no face is called ${name}`);
    const image = await loadImage(file.bytes);
    const [width, height] = [(image.width * 25.4) / dpi, (image.height * 25.4) / dpi];
    context.save();
    context.translate(x, y);
    context.rotate((degrees * Math.PI) / 180);
    context.beginPath();
    context.roundRect(-width / 2, -height / 2, width, height, corner);
    Object.assign(context, { shadowColor: '#0008', shadowBlur: 7, shadowOffsetY: 2 });
    context.fill();
    context.shadowColor = 'transparent';
    context.clip();
    context.drawImage(image, -width / 2, -height / 2, width, height);
    context.restore();
  }
  return canvas.toBuffer('image/webp', 82);
}
