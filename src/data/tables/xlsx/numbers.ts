// A stored number as the spreadsheet shows it.
import { decode } from 'saxen';
import { library } from '#lazy-import';
import { visit } from './xml.ts';

export type ShowNumber = (stored: string, style: number) => string;

const GENERAL = 0;
/** Workbooks from old Macs count their days from 1904. */
const DAYS_TO_1904 = 1462;

/** A workbook does not say how its author's computer writes decimals and short dates, so `locale` does. */
export function numberFormats(styles: string, from1904: boolean, locale: string): ShowNumber {
  const custom = new Map<number, string>();
  const formats: number[] = [];
  let list: string | undefined;
  visit(styles, {
    open(name, attributes) {
      if (name === 'numFmts' || name === 'cellXfs') list = name;
      if (name === 'xf' && list === 'cellXfs') formats.push(Number(attributes()['numFmtId'] ?? GENERAL));
      if (name === 'numFmt' && list === 'numFmts')
        custom.set(Number(attributes()['numFmtId']), decode(attributes()['formatCode'] ?? 'General'));
    },
    close(name) {
      if (name === list) list = undefined;
    },
  });
  let numfmt: typeof import('numfmt') | undefined;
  return (stored, style) => {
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
  };
}
