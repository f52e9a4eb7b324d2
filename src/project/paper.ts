import { UsageError } from '../core/diagnostics/report.ts';
import { suggest } from '../core/diagnostics/suggest.ts';
import { INCH, MM, type Size } from '../core/geometry.ts';
import { PAPER_SIZES, parseSize, PIECE_SIZES } from '../core/sizes.ts';

export interface Paper extends Size {
  /** As it stands in file names: `a4`, `3x5in`. */
  readonly name: string;
  /** As people write it: A4, Letter. */
  readonly label: string;
  /** Whether it is itself an index card. */
  readonly small: boolean;
  /** The index card that goes with it. */
  readonly index: Size;
}

const SMALLEST_SIDE = 40 * MM;
const WIDEST_INDEX_CARD = 106 * MM;
const US_INDEX_CARD: Size = { width: 3 * INCH, height: 5 * INCH };

export function paperNamed(written: string): Paper {
  const name = written.toLowerCase().replaceAll(/\s/g, '').replace('×', 'x').replaceAll(',', '.');
  const size = parseSize(name, PAPER_SIZES);
  if (!size || Math.min(size.width, size.height) < SMALLEST_SIDE) {
    const names = Object.keys(PAPER_SIZES);
    throw new UsageError(
      `"${written}" is not a paper size`,
      suggest(name, names, `use ${names.join(', ')}, or a size of 40 mm or more such as 3x5in or 200x280mm`),
    );
  }
  const small = Math.min(size.width, size.height) <= WIDEST_INDEX_CARD;
  const upright = { width: Math.min(size.width, size.height), height: Math.max(size.width, size.height) };
  const index = small ? upright : /^(letter|legal|tabloid)$|in$/.test(name) ? US_INDEX_CARD : PIECE_SIZES['a7']!;
  return { ...size, name, label: name[0]!.toUpperCase() + name.slice(1), small, index };
}
