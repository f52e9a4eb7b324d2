import { createRequire } from 'node:module';

type Resvg = typeof import('@resvg/resvg-js');

/** Glyphs are outlines already, and looking for the system's fonts is slow. */
export const NO_FONTS = { font: { loadSystemFonts: false } };

/** The native library, loaded when it is first needed. */
export function resvg(): Resvg {
  return createRequire(import.meta.url)('@resvg/resvg-js') as Resvg;
}
