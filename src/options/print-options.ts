// The options that `build`, `deck` and `map` share.
import { PAPER_SIZES } from '../core/sizes.ts';
import { SIDES } from '../impose/sheet.ts';
import * as kinds from './kinds.ts';
import { FORMATS, type OptionSchemas, type ValuesOf } from './option.ts';
import { SHOP_NAMES } from './shops.ts';

export const INKS = ['color', 'low'] as const;
export type Ink = (typeof INKS)[number];

/** Counts pages or files. */
export type ProgressListener = (done: number, total: number) => void;

const resolution: kinds.Kind<number | 'full'> = {
  expects: 'a whole number, or full',
  read: (given) => kinds.oneOf(['full']).read(given) ?? kinds.wholeNumber.read(given),
  fromText: (typed) => kinds.wholeNumber.fromText!(typed, undefined),
};

const group = 'Print options:';

export const PRINT_OPTIONS = {
  out: { kind: kinds.text, usage: '--out <dir>', help: 'the folder to write to (default: out)', group },
  paper: {
    kind: kinds.text,
    usage: '--paper <size>',
    help: "a3 to a7, letter, legal, tabloid, 3x5in or WxHmm (default: your region's)",
    group,
    menu: { label: 'Paper', values: [...Object.keys(PAPER_SIZES), '3x5in'] },
  },
  sides: {
    kind: kinds.oneOf(SIDES),
    usage: '--sides <how>',
    help: 'long-edge, short-edge, single or fold (default: long-edge)',
    group,
    formats: ['pdf', 'press', 'png', 'svg', 'cut'],
    menu: { label: 'Sides' },
  },
  offset: {
    kind: kinds.text,
    usage: '--offset <x,y>',
    help: 'move the backs right and down by so many mm; see calibrate',
    group,
    formats: ['pdf'],
  },
  ink: {
    kind: kinds.oneOf(INKS),
    usage: '--ink <how>',
    help: 'color, or low for black only with art in outline (default: color)',
    group,
    formats: ['pdf', 'press', 'png', 'svg', 'tts', 'atlas'],
    menu: { label: 'Ink' },
  },
  format: {
    kind: kinds.oneOf(FORMATS),
    usage: '--format <kind>',
    help: 'pdf, press, png, svg, tts, atlas or cut (default: pdf)',
    group,
  },
  shop: {
    kind: kinds.oneOf(SHOP_NAMES),
    usage: '--shop <name>',
    help: 'write the files that game-crafter, makeplayingcards or drivethrucards takes',
    group,
  },
  profile: {
    kind: kinds.text,
    usage: '--profile <file>',
    help: "make --format press PDF/X-1a, in the CMYK of an ICC profile, or of kitpress's own: swop",
    group,
    formats: ['press'],
  },
  dpi: {
    kind: resolution,
    usage: '--dpi <n>',
    help: 'the resolution of pictures, or full to keep the originals (default: 300)',
    group,
    formats: ['pdf', 'press', 'png', 'svg', 'tts', 'atlas'],
  },
  gap: {
    kind: kinds.textOrNumber,
    usage: '--gap <length>',
    help: 'leave this much bare paper between pieces, such as 3mm',
  },
  bleed: {
    kind: kinds.textOrNumber,
    usage: '--bleed <length>',
    help: 'give each piece a bleed of its own, such as 3mm',
    group,
    formats: ['pdf', 'press', 'png', 'svg', 'cut'],
  },
  tile: {
    kind: kinds.text,
    usage: '--tile <CxR>',
    help: 'spread each page over columns and rows of sheets, such as 2x2',
    group,
    formats: ['pdf'],
  },
  fillable: {
    kind: kinds.flag,
    usage: '--fillable',
    help: 'make the fields of the PDF a form to type in',
    group,
    formats: ['pdf'],
  },
  draft: {
    kind: kinds.flag,
    usage: '--draft',
    help: 'build in spite of errors on the pages, and mark them in red',
    group,
  },
  onProgress: { kind: kinds.callback<ProgressListener>(), help: 'told of each page or file that is finished' },
} as const satisfies OptionSchemas;

export type PrintOptions = ValuesOf<typeof PRINT_OPTIONS>;
