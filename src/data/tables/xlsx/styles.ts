// What a cell's style does to its value.
import { decode } from 'saxen';
import { library } from '#lazy-import';
import { visit, isTrue } from './xml.ts';

export interface CellStyles {
  showNumber(stored: string, style: number): string;
  /** Undefined under a format such as ";;;". */
  showText(text: string, style: number): string;
  isStruck(style: number): boolean;
}

const GENERAL = 0;
/** Workbooks from old Macs count their days from 1904. */
const DAYS_TO_1904 = 1462;

/** A workbook does not say how its author's computer writes decimals and short dates, so `locale` does. */
export function cellStyles(styles: string, from1904: boolean, locale: string): CellStyles {
  const custom = new Map<number, string>();
  const formats: number[] = [];
  const [struckFonts, fonts]: [boolean[], number[]] = [[], []];
  let list: string | undefined;
  visit(styles, {
    open(name, attributes) {
      if (name === 'numFmts' || name === 'cellXfs' || name === 'fonts') list = name;
      if (name === 'font' && list === 'fonts') struckFonts.push(false);
      if (name === 'strike' && list === 'fonts')
        struckFonts[struckFonts.length - 1] = isTrue(attributes()['val'] ?? '1');
      if (name === 'xf' && list === 'cellXfs') fonts.push(Number(attributes()['fontId'] ?? 0));
      if (name === 'xf' && list === 'cellXfs') formats.push(Number(attributes()['numFmtId'] ?? GENERAL));
      if (name === 'numFmt' && list === 'numFmts')
        custom.set(Number(attributes()['numFmtId']), decode(attributes()['formatCode'] ?? 'General'));
    },
    close(name) {
      if (name === list) list = undefined;
    },
  });
  let numfmt: typeof import('numfmt') | undefined;
  function showNumber(stored: string, style: number): string {
    const id = formats[style] ?? GENERAL;
    if (id === GENERAL && /^-?\d{1,15}$/.test(stored)) return stored;
    numfmt ??= library('numfmt');
    const written = custom.get(id) ?? numfmt.getFormatFromId(id, locale);
    const pattern = written && numfmt.isValidFormat(written) ? written : 'General';
    const number = Number(stored);
    const value = Number.isNaN(number)
      ? (numfmt.parseDate(stored.replace('T', ' ').replace('Z', ''))?.value ?? stored)
      : number;
    const shift = from1904 && number >= 1 && numfmt.isDateFormat(pattern) && !/\[[hms]/i.test(pattern);
    return numfmt.format(pattern, shift ? number + DAYS_TO_1904 : value, { locale, throws: false });
  }
  function showText(text: string, style: number): string {
    const pattern = custom.get(formats[style] ?? GENERAL);
    return pattern && library('numfmt').isValidFormat(pattern)
      ? library('numfmt').format(pattern, text, { throws: false })
      : text;
  }
  return { showNumber, showText, isStruck: (style) => struckFonts[fonts[style] ?? 0] ?? false };
}
