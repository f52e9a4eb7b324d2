// The parts of a briar, drawn once with svg.js. The stem runs along y = 0 in a band from -10 to 10.
// The bundle holds them ready drawn.
import type { G, Svg } from '@svgdotjs/svg.js';
import type { Drawing } from '../core/display/items.ts';
import { createCanvas, motifReader } from './canvas.ts';

export const BAND = 20;
/** The length of one bend of the stem. */
export const BEND = 26;

const PAPER = '#ffffff';
const PETALS = 5;

interface Motifs {
  bloom: Drawing;
  /** Bends that rise and fall once, each with something else in its hollow. */
  bends: readonly Drawing[];
  /** Where a stem ends. */
  tip: Drawing;
}

function put(parent: G | Svg, motif: G, x: number, y: number, angle: number, scale: number, scaleY = scale): void {
  parent.use(motif).attr('transform', `translate(${x} ${y}) rotate(${angle}) scale(${scale} ${scaleY})`);
}

function line(parent: G, path: string, width: number, color = 'currentColor'): void {
  parent.path(path).attr({ fill: 'none', stroke: color, 'stroke-width': width, 'stroke-linecap': 'round' });
}

/** Ten units long, pointing along x, with toothed edges and its veins cut out. */
function drawLeaf(leaf: G): G {
  const edge = (side: number): string[] =>
    [
      [1.6, 1.9],
      [3.3, 2.85],
      [3.2, 2.45],
      [5.3, 2.85],
      [5.1, 2.35],
      [7.2, 2.15],
      [6.9, 1.7],
      [8.7, 1.15],
      [8.4, 0.8],
    ].map(([x, y]) => `L${x} ${y! * side}`);
  leaf.path(`M0 0${edge(1).join('')}L10.4 0${edge(-1).reverse().join('')}Z`);
  line(leaf, 'M1.2 0H7.8M2.4 0L3.9 1.5M2.4 0L3.9 -1.5M4.7 0L6 1.15M4.7 0L6 -1.15', 0.36, PAPER);
  return leaf;
}

/** A five-petalled flower of radius ten. */
function drawBloom(bloom: G, petal: G, sepal: G): G {
  sepal.path('M-2 -6.5Q-1.4 -9 0 -10.9Q1.4 -9 2 -6.5Z');
  petal
    .path(
      'M0 0C-2.6 -2.4 -5.6 -4.6 -5.3 -7.2C-5 -9.6 -1.8 -10.2 0 -8.7C1.8 -10.2 5 -9.6 5.3 -7.2C5.6 -4.6 2.6 -2.4 0 0Z',
    )
    .attr({ fill: PAPER, stroke: 'currentColor', 'stroke-width': 0.85, 'stroke-linecap': 'round' });
  line(petal, 'M0 -3.8V-6.2M-1.3 -3.7L-1.9 -5.4M1.3 -3.7L1.9 -5.4', 0.5);
  for (let turn = 0; turn < PETALS; turn++) put(bloom, sepal, 0, 0, ((turn + 0.5) * 360) / PETALS, 1);
  for (let turn = 0; turn < PETALS; turn++) put(bloom, petal, 0, 0, (turn * 360) / PETALS, 1);
  bloom.path('M-2.6 0a2.6 2.6 0 1 0 5.2 0a2.6 2.6 0 1 0 -5.2 0Z');
  bloom.path('M-0.9 0a0.9 0.9 0 1 0 1.8 0a0.9 0.9 0 1 0 -1.8 0Z').attr('fill', PAPER);
  return bloom;
}

function drawMotifs(canvas: Svg): Motifs {
  const group = (): G => canvas.defs().group();
  const leaf = drawLeaf(group());
  const bloom = drawBloom(group(), group(), group());
  const thorn = group();
  thorn.path('M-1.5 0Q-0.6 -1 -1.5 -3.1Q0.5 -1.9 1.5 0Z');
  const hip = group();
  hip.path('M0 0C0.6 -2.9 4.6 -2.9 5.6 -0.7L7.9 -1.7L6.7 0L7.9 1.7L5.6 0.7C4.6 2.9 0.6 2.9 0 0Z');
  line(hip, 'M1.6 -0.7Q2.4 -1.4 3.5 -1.2', 0.4, PAPER);

  const bend = (): G => {
    const stem = group();
    line(stem, `M0 0C8 -7.2 18 -7.2 ${BEND} 0`, 1.15);
    put(stem, thorn, 5.2, -3.6, -26, 1);
    put(stem, thorn, 22.6, -2.7, 32, 0.85);
    put(stem, thorn, 17.5, -4.7, 14, 0.8, -0.8);
    return stem;
  };
  const [spray, flowering, fruiting] = [bend(), bend(), bend()];
  line(spray, 'M2.5 -2C6 -3.4 8.5 0.5 13 2.4', 0.6);
  put(spray, leaf, 12.6, 2.2, 20, 0.92);
  put(spray, leaf, 8.6, -0.4, 84, 0.76);
  put(spray, leaf, 12.5, -5.6, -20, 0.7);
  line(flowering, 'M2.5 -2C6 -3.6 8.5 -1.6 11 1.5', 0.6);
  put(flowering, bloom, 13.4, 3.4, 18, 0.6);
  put(flowering, leaf, 11.5, -5.6, -22, 0.72);
  line(fruiting, 'M2.5 -2C8 -4.4 15 -1.6 14.4 3.4C14 6.6 9.6 7 9.2 4.2C9 2.4 11.4 2 11.8 3.5', 0.55);
  line(fruiting, 'M11 -1.9Q14.5 -1 16.4 1.2', 0.55);
  put(fruiting, hip, 16.2, 1, 48, 0.86);
  put(fruiting, leaf, 12, -5.6, -19, 0.7);

  const tip = group();
  line(tip, 'M0 0C4 -3.6 8 -3.6 12.5 -1.4', 0.95);
  put(tip, leaf, 12, -1.6, 16, 0.96);
  put(tip, leaf, 8, -2.7, -42, 0.7);
  put(tip, leaf, 6.5, -2.6, 66, 0.72);
  const read = motifReader(canvas);
  return { bloom: read(bloom), bends: [spray, flowering, spray, fruiting].map(read), tip: read(tip) };
}

export const MOTIFS: Motifs = drawMotifs(createCanvas(BAND, BAND));
