// A small picture of each symbol, for keys and markers. The bundle holds them ready drawn.
import type { Drawing } from '../core/display/items.ts';
import { arc, beside, moved, resampled, rounded, shape, stretches, through } from './curves.ts';
import { inked, stamp, type Sketch } from './ink/stamp.ts';
import { SYMBOLS, type MapSymbol } from './kinds.ts';
import { beacon, house, ship } from './motifs/buildings.ts';
import { haystack, plot } from './motifs/farmland.ts';
import { LANDMARK_SKETCHES } from './motifs/landmarks.ts';
import { broadleaf, conifer, flower, puddle, reeds, sprig, tuft } from './motifs/plants.ts';
import { mound, peak } from './motifs/relief.ts';
import { chasm } from './motifs/rocks.ts';
import { banks, breaker, pier, wavelet } from './motifs/waters.ts';

const SIDE = 72;
const MARGIN = 2;
/** Lines must survive being printed a third of an inch wide. */
const WEIGHT = 1.3;

const SKETCHES: Record<MapSymbol, Sketch> = {
  ...LANDMARK_SKETCHES,
  chasm: (pen) => chasm(pen, 24, 6.5),
  peaks(pen) {
    peak(pen, 11, 8.5, [5.5, -2.5]);
    peak(pen, 17, 14, [-1, 0]);
    peak(pen, 9, 5.5, [-5.5, 2]);
  },
  mounds(pen) {
    mound(pen, 12, 5, [0.5, -5]);
    mound(pen, 11, 4.4, [-4.5, -1.5]);
    mound(pen, 13, 5, [3, 2]);
  },
  trees(pen) {
    conifer(pen, [-2.6, -3], 1.5);
    broadleaf(pen, [3, -3.4], 1.5);
    broadleaf(pen, [-5.4, 0.6], 1.4);
    conifer(pen, [6, 1], 1.4);
    broadleaf(pen, [0.4, 2.6], 1.6);
  },
  furrows(pen) {
    plot(pen, shape('-6.5,-6 1,-6.8 0.5,-1.4 -8,-0.6'), 0);
    plot(pen, shape('1,-6.8 7.5,-6 8.6,-1 0.5,-1.4'), 1);
    plot(pen, shape('-8,-0.6 0.5,-1.4 0,5.6 -9.5,5.4'), 5);
    plot(pen, shape('0.5,-1.4 8.6,-1 9.6,5 0,5.6'), 2);
    haystack(pen, [3.6, -5], 1.3);
  },
  flowers(pen) {
    flower(pen, [0, -1], 3);
    flower(pen, [-5, 1.4], 2.2);
    flower(pen, [5, 2], 2.1);
    sprig(pen, [-1.2, 4], 1.5);
    for (const foot of shape('-6,4 2.6,4.4 7,4')) tuft(pen, foot, 1.3);
  },
  reeds(pen) {
    reeds(pen, [-3, -1], 2.3);
    reeds(pen, [4.4, 2], 1.6);
    puddle(pen, [-3.4, 3.4], 1.2);
  },
  waves(pen) {
    for (const foot of shape('-4.4,-3 4.4,-3')) breaker(pen, foot, 1.25);
    breaker(pen, [0, 2.6], 1.5);
    wavelet(pen, [0, 5.6], 1.7, 4);
  },
  isle(pen) {
    const shore = rounded(pen.shaky(shape('-7,0 -5,-3 1,-3.6 6.5,-2 7,1.4 2.5,2 -1,3.6 -5.5,2.6 -7,0'), 0.18), 2);
    pen.line(moved(shore, 0, 0.25, 1.2, 1.32), 0.2);
    pen.body(shore, 0.45);
    mound(pen, 9, 5.6, [-1.4, -0.4]);
    broadleaf(pen, [3.6, 0.4], 1.25);
    for (const crest of shape('-5,7.6 5,6.8')) wavelet(pen, crest, 1.1, 2);
  },
  pool(pen) {
    const shore = rounded(shape('-9,0.5 -8,-4 -2.5,-5.4 1,-3 7,-4.6 10,-0.5 7,4.6 0,4.4 -4,6.4 -8.6,4 -9,0.5'), 3);
    conifer(pen, [1.4, -4.4], 0.9);
    conifer(pen, [4.4, -4.8], 0.7);
    pen.body(shore, 0.45);
    pen.hatch(moved(shore, 0, 0.1, 0.9, 0.86), 0, 0.75, 0.26, 0.6);
    reeds(pen, [7.6, 5.4], 1);
  },
  stream(pen) {
    const course = resampled(rounded(shape('3,-9 -4,-6.5 -3,-3.5 5.5,-1.5 5,2.5 -3,4 -4,9'), 3), 0.6);
    const halves = course.map((_, at) => 0.35 + (2.3 * at) / course.length);
    pen.fill(banks(course, halves));
    pen.blank(banks([...course, [-4.1, 9.6]], [...halves, halves.at(-1)!], 0.48));
    for (let at = 14; at < course.length - 5; at += 5) {
      pen.stroke(
        beside(course.slice(at, at + 7), () => (at % 2 ? 0.3 : -0.3) * halves[at]!),
        0.2,
      );
    }
    for (const foot of shape('-7,0.5 5.5,8 6.5,-5.4')) tuft(pen, foot, 1.4);
  },
  track(pen) {
    const course = resampled(rounded(shape('-4,-8 4,-6 3,-2.6 -4.5,0 -4,4.5 0,9'), 3), 0.6);
    for (const sign of [-1, 1]) {
      const verge = beside(course, (share) => sign * (0.5 + 1.7 * share));
      for (const dash of stretches(verge, (_, at) => at % 4 < 3)) pen.line(dash, 0.36);
    }
    pen.line(through(5.6, 8, 5.6, 1), 0.5);
    pen.body(shape('3.4,1.6 8,1.6 9.2,2.5 8,3.4 3.4,3.4 3.4,1.6'), 0.28);
    tuft(pen, [5.6, 8.2], 1.5);
    broadleaf(pen, [-7, -2.6], 1.1);
  },
  port(pen) {
    beacon(pen, [-7, -1.6]);
    house(pen, [-3.4, -1.2], 1);
    pen.stroke(arc([-9, -1.6], 9, 2.6, 0.27, -0.02), 0.45);
    pier(pen, [-5, 1.2], 0.5, 5.4);
    ship(pen, [4.4, 2.4], 1.1);
    wavelet(pen, [-1, 6.6], 1.1, 4);
  },
};

/** A square vignette of a symbol in `current` ink, with white behind its shapes. */
function drawVignette(symbol: MapSymbol): Drawing {
  const motif = inked(`vignette/${symbol}`, SKETCHES[symbol], WEIGHT);
  const { x, y, width, height } = motif.box;
  const scale = (SIDE - 2 * MARGIN) / Math.max(width, height);
  const origin = [SIDE / 2 - (x + width / 2) * scale, SIDE / 2 - (y + height / 2) * scale] as const;
  return { width: SIDE, height: SIDE, items: [stamp(motif, origin, scale)] };
}

export const VIGNETTES: ReadonlyMap<string, Drawing> = new Map(SYMBOLS.map((symbol) => [symbol, drawVignette(symbol)]));
