import { MARKUPS } from '../text/markup.ts';
import * as kinds from './kinds.ts';
import type { OptionSchemas } from './option.ts';

export const LOOKS = ['classic', 'painted', 'plain', 'counter', 'picture'] as const;
export type Look = (typeof LOOKS)[number];

/** How a table's rows become cards. */
export const CARD_OPTIONS = {
  template: {
    kind: kinds.text,
    usage: '--template <file>',
    help: 'a template that draws one row as a <card> (default: a look)',
  },
  look: {
    kind: kinds.oneOf(LOOKS),
    usage: '--look <name>',
    help: `${LOOKS.join(', ')} (default: the one that suits the table)`,
  },
  size: {
    kind: kinds.text,
    usage: '--size <size>',
    help: "poker, bridge, tarot, mini, a6, 63x88mm and so on (default: the template's, or poker)",
  },
  sheet: { kind: kinds.text, usage: '--sheet <name>', help: "a workbook's sheet, or a list in a YAML or JSON map" },
  column: {
    kind: kinds.pairs('Snark=quote', kinds.text),
    usage: '--column <list>',
    help: 'what a column means: Snark=quote,Notes=none',
  },
  encoding: {
    kind: kinds.text,
    usage: '--encoding <name>',
    help: 'the encoding of a file that is not Unicode, such as windows-1250 (default: a guess)',
  },
  markup: {
    kind: kinds.oneOf(MARKUPS),
    usage: '--markup <kind>',
    help: 'stars for **bold**, html for <b>bold</b>, or none (default: stars)',
  },
  tuckBox: {
    kind: kinds.flag,
    usage: '--tuck-box',
    help: 'add a box that fits the deck',
    formats: ['pdf', 'press', 'png', 'svg', 'cut'],
  },
  sleeves: { kind: kinds.flag, usage: '--sleeves', help: 'size the box for cards in sleeves' },
  thickness: {
    kind: kinds.textOrNumber,
    usage: '--thickness <length>',
    help: 'of one card, for the box (default: 0.32mm)',
  },
} as const satisfies OptionSchemas;
