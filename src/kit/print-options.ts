import { UsageError } from '../diagnostics/report.ts';
import { suggest } from '../diagnostics/suggest.ts';
import { MM } from '../frame/geometry.ts';
import { parseLength } from '../frame/sizes.ts';
import { isTwoSided, SIDES, type Press, type Sides } from '../impose/sheet.ts';
import { paperNamed, type Paper } from './paper.ts';

/** What `build`, `deck` and `map` share. Sizes and lengths are written as on the command line. */
export interface PrintOptions {
  /** The folder to write to. Default: `out`. */
  out?: string | undefined;
  /** `a4`, `letter`, `3x5in`, `200x280mm`. Default: the paper of the user's region. */
  paper?: string | undefined;
  /** Default: `long-edge`. */
  sides?: Sides | undefined;
  /** `X,Y` in mm: how far to move every back right and down. */
  offset?: string | undefined;
  /** A bleed around each piece, such as `3mm`. */
  bleed?: string | undefined;
  /** Build in spite of errors on the pages, and mark them in red. */
  draft?: boolean | undefined;
}

export interface PrintSettings {
  readonly out: string;
  readonly paper: Paper;
  readonly press: Press;
  readonly draft: boolean;
}

const LONGEST_SHIFT = 10;

export function choice<const Choice extends string>(option: string, given: string, choices: readonly Choice[]): Choice {
  const found = choices.find((each) => each === given.toLowerCase());
  if (!found) throw new UsageError(`--${option} cannot be "${given}"`, suggest(given, choices));
  return found;
}

/** A bare number is millimetres. */
function shortLength(text: string): number | undefined {
  const bare = text.trim().replace(/^\+/, '');
  const length = parseLength(bare) ?? parseLength(`${bare}mm`);
  return length !== undefined && Math.abs(length) <= LONGEST_SHIFT * MM ? length : undefined;
}

function offsetOf(written: string): Press['offset'] {
  const [x, y, ...more] = written.split(',').map(shortLength);
  if (x !== undefined && y !== undefined && more.length === 0) return { x, y };
  throw new UsageError(
    `--offset cannot be "${written}"`,
    `give two amounts of up to ${LONGEST_SHIFT} mm, such as --offset 1.5,-2`,
  );
}

function bleedOf(written: string): number {
  const bleed = shortLength(written);
  if (bleed !== undefined && bleed >= 0) return bleed;
  throw new UsageError(`--bleed cannot be "${written}"`, `give a length of up to ${LONGEST_SHIFT} mm, such as 3mm`);
}

export function printSettings(options: PrintOptions): PrintSettings {
  const paper = paperNamed(options.paper);
  const sides = choice('sides', options.sides ?? 'long-edge', SIDES);
  if (options.offset !== undefined && !isTwoSided(sides)) {
    throw new UsageError(
      `--offset moves the backs of two-sided sheets, and --sides ${sides} prints none`,
      'leave out one of the two',
    );
  }
  const bleed = options.bleed === undefined ? undefined : bleedOf(options.bleed);
  return {
    out: options.out ?? 'out',
    paper,
    press: { paper, sides, offset: offsetOf(options.offset ?? '0,0'), bleed },
    draft: options.draft ?? false,
  };
}
