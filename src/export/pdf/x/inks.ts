// sRGB as a press's cyan, magenta, yellow and black.
import { basename } from 'pathe';
import { UsageError } from '../../../core/diagnostics/report.ts';
import { channelsOf } from '../../../core/display/colors.ts';
import type { Color, Raster } from '../../../core/display/items.ts';
import type { Pixels } from '../../../core/host.ts';
import type { PressProfile } from './output-intent.ts';

export interface MarkedRaster extends Raster {
  /** A byte for each pixel, set where it is a grey that is to print as flat paint does: in black ink alone. */
  readonly blackOnly?: Uint8Array;
}

/** In 255ths: 240%, less what rounding each of the four can add. */
const MOST_INK = 2.4 * 255 - 2;
/** The profile is asked once, for every fifth value of red, green and blue. Colours between those are interpolated. */
const STEP = 5;
const NODES = 255 / STEP + 1;
const STRIDES = [4 * NODES * NODES, 4 * NODES, 4] as const;
/** Text this dark and this near to grey is meant as black, and four inks would blur it. */
const BLACK_TEXT = { lightest: 0.2, spread: 0.07 };

export function colorOfText(color: Color): Color {
  const channels = channelsOf(color).slice(0, 3);
  const [least, most] = [Math.min(...channels), Math.max(...channels)];
  const black = color !== 'current' && most <= BLACK_TEXT.lightest && most - least <= BLACK_TEXT.spread;
  return black ? '#000000' : color;
}

function allNodes(): Raster {
  const data = new Uint8Array(4 * NODES ** 3).fill(255);
  for (let at = 0; at < data.length; at += 4)
    STRIDES.forEach((stride, channel) => (data[at + channel] = STEP * (Math.floor(at / stride) % NODES)));
  return { width: NODES * NODES, height: NODES, data };
}

/** Takes the excess from the three colours. What lies between two nodes then keeps the limit too. */
function limitInk(table: Uint8Array): void {
  for (let at = 0; at < table.length; at += 4) {
    const share = (MOST_INK - table[at + 3]!) / (table[at]! + table[at + 1]! + table[at + 2]!);
    if (share < 1) for (let ink = at; ink < at + 3; ink++) table[ink]! *= share;
  }
  // White is the bare paper.
  table.fill(0, table.length - 4);
}

export class Inks {
  readonly ofText = colorOfText;
  readonly #table: Uint8Array;
  readonly #operators = new Map<Color, [fill: string, stroke: string]>();

  private constructor(table: Uint8Array) {
    this.#table = table;
  }

  static async of({ path }: PressProfile, pixels: Pixels): Promise<Inks> {
    const table = await pixels.separate(allNodes(), path).catch(() => {
      throw new UsageError(
        `the profile ${basename(path)} is damaged`,
        'ask the shop for it again, or use --profile swop',
      );
    });
    limitInk(table);
    return new Inks(table);
  }

  /** The four inks of each pixel, in place of its red, green, blue and alpha. */
  separate({ data, blackOnly }: MarkedRaster): Uint8Array {
    const inks = new Uint8Array(data.length);
    for (let at = 0; at < data.length; at += 4) {
      if (blackOnly?.[at / 4]) inks[at + 3] = 255 - data[at]!;
      else this.#lookUp(data[at]!, data[at + 1]!, data[at + 2]!, inks, at);
    }
    return inks;
  }

  /** For a content stream. Greys are black ink alone. */
  operators(color: Color): [fill: string, stroke: string] {
    if (color === 'current') return ['', ''];
    return this.#operators.getOrInsertComputed(color, () => {
      const channels = channelsOf(color).slice(0, 3);
      const grey = new Set(channels).size === 1;
      const data = Uint8Array.from([...channels, 1], (channel) => Math.round(255 * channel));
      const inks = this.separate({ width: 1, height: 1, data, blackOnly: Uint8Array.of(Number(grey)) });
      const amounts = Array.from(inks, (ink) => Math.floor(ink / 0.0255) / 1e4).join(' ');
      return [`${amounts} k `, `${amounts} K `];
    });
  }

  /** From the four corners of the tetrahedron that holds the colour, as colour engines do. */
  #lookUp(red: number, green: number, blue: number, inks: Uint8Array, at: number): void {
    const table = this.#table;
    const [r, g, b] = [red % STEP, green % STEP, blue % STEP];
    const first = ((red - r) * STRIDES[0] + (green - g) * STRIDES[1] + (blue - b) * STRIDES[2]) / STEP;
    const [most, least] = [Math.max(r, g, b), Math.min(r, g, b)];
    const middle = r + g + b - most - least;
    const last = first + (r && STRIDES[0]) + (g && STRIDES[1]) + (b && STRIDES[2]);
    // A corner that has no weight may lie outside the table, so another stands in for it.
    const second = most === 0 ? first : first + STRIDES[r === most ? 0 : g === most ? 1 : 2];
    const third = least === 0 ? last : last - STRIDES[b === least ? 2 : g === least ? 1 : 0];
    for (let ink = 0; ink < 4; ink++) {
      const sum =
        (STEP - most) * table[first + ink]! +
        (most - middle) * table[second + ink]! +
        (middle - least) * table[third + ink]! +
        least * table[last + ink]!;
      inks[at + ink] = sum / STEP + 0.5;
    }
  }
}
