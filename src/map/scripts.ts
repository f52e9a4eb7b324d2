// What each writing system allows along a curve. Keep this free of heavy imports.

/** A course counts as running down the page from this angle on. */
export const STEEP = (55 * Math.PI) / 180;

const APART =
  /^[\p{sc=Latin}\p{sc=Greek}\p{sc=Cyrillic}\p{sc=Han}\p{sc=Hira}\p{sc=Kana}\p{sc=Hangul}\p{sc=Zyyy}\p{sc=Zinh}]*$/u;
const UPRIGHT = /[\p{sc=Han}\p{sc=Hira}\p{sc=Kana}\p{sc=Hangul}]/u;

/** Whether its letters stand apart, so that each can be turned alone. Those of Arabic or Hindi join. */
export function canBend(text: string): boolean {
  return APART.test(text);
}

/** Whether it has letters that stay upright, one below the other, when a line runs down the page. */
export function canStack(text: string): boolean {
  return UPRIGHT.test(text);
}
