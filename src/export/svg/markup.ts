import type { Matrix, Path, Size } from '../../core/geometry.ts';
import { MM } from '../../core/geometry.ts';

export function rounded(value: number, digits = 2): number {
  return Math.round(value * 10 ** digits) / 10 ** digits;
}

/** Text for an element or a quoted attribute, without the characters that XML forbids. */
export function escaped(text: string): string {
  return text
    .toWellFormed()
    .replaceAll(/[\p{Cc}\ufffe\uffff]/gu, ' ')
    .replaceAll(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}

export function pathData(path: Path): string {
  let data = '';
  for (const [command, ...points] of path) data += command + points.map((value) => rounded(value, 3)).join(' ');
  return data;
}

export function transformAttribute([a, b, c, d, x, y]: Matrix, digits = 3): string {
  return ` transform="matrix(${[a, b, c, d].map((value) => rounded(value, 7)).join(' ')} ${rounded(x, digits)} ${rounded(y, digits)})"`;
}

export function trueSize({ width, height }: Size): string {
  return `width="${rounded(width / MM, 3)}mm" height="${rounded(height / MM, 3)}mm"`;
}
