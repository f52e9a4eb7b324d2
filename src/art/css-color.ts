import { library } from '#lazy-import';

/** As `#rrggbb`, or as `#rrggbbaa` if it lets anything through. */
export function readColor(written: string): string | undefined {
  const text = written
    .replace(/\s+icc-color\(.*/s, '')
    .trim()
    .toLowerCase();
  if (/^#[\da-f]{6}$/.test(text)) return text;
  return library('culori').formatHex8(text)?.replace(/ff$/, '');
}
