import type { HanScript } from './conventions.ts';

export interface BundledFamily {
  /** As the font packages name them: weight, name and slant. */
  faces: readonly string[];
  /** As a fallback, how much smaller it is set to match the x-height of a book face. */
  scale?: number;
  /** The least line height, in ems, at which its marks clear the next line. */
  leading?: number;
  scripts?: readonly HanScript[];
}

export const DEFAULT_FAMILY = 'EB Garamond';

export const EMOJI_FAMILY = 'Noto Emoji';

const REGULAR_AND_BOLD = ['400Regular', '700Bold'];
const WITH_ITALICS = ['400Regular', '400Regular_Italic', '700Bold', '700Bold_Italic'];

/** In the order in which they are tried for a character that the chosen family lacks. */
export const BUNDLED_FAMILIES: Record<string, BundledFamily> = {
  [DEFAULT_FAMILY]: { faces: ['400Regular', '400Regular_Italic', '600SemiBold', '700Bold', '700Bold_Italic'] },
  'Noto Naskh Arabic': { faces: REGULAR_AND_BOLD, scale: 0.96, leading: 1.45 },
  'Noto Serif Hebrew': { faces: REGULAR_AND_BOLD, scale: 0.92 },
  'Noto Serif Devanagari': { faces: REGULAR_AND_BOLD, scale: 0.9, leading: 1.5 },
  'Noto Sans Thai Looped': { faces: REGULAR_AND_BOLD, scale: 0.86, leading: 1.6 },
  'Noto Sans Symbols 2': { faces: ['400Regular'], scale: 0.9 },
  'Noto Sans Symbols': { faces: ['400Regular'] },
  [EMOJI_FAMILY]: { faces: ['400Regular'], scale: 0.85 },
  'STIX Two Text': { faces: ['400Regular', '400Regular_Italic', '700Bold'] },
  'Playfair Display': { faces: ['400Regular', '400Regular_Italic', '700Bold', '900Black'] },
  'Noto Serif JP': { faces: REGULAR_AND_BOLD, scale: 0.84, leading: 1.45, scripts: ['Jpan'] },
  'Source Sans 3': { faces: WITH_ITALICS },
  'Roboto Condensed': { faces: WITH_ITALICS },
  Cinzel: { faces: REGULAR_AND_BOLD },
  'Grenze Gotisch': { faces: REGULAR_AND_BOLD },
  Bangers: { faces: ['400Regular'] },
};

export function fontFile(family: string, face: string): string {
  return `${family.replaceAll(' ', '')}_${face}.ttf`;
}
