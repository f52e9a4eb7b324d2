import { readFileSync } from 'node:fs';
import { assetPath } from '../host/package-root.ts';
import { BUNDLED_FAMILIES, fontFile } from './bundled-fonts.ts';
import { Font } from './font.ts';

export interface FaceChoice {
  weight: number;
  italic: boolean;
}

export interface Family {
  readonly faces: readonly (FaceChoice & { load(): Font })[];
  readonly scale: number;
  readonly leading: number;
  /** Answers without loading a bundled font. */
  covers(codePoint: number): boolean;
}

const loaded = new Map<string, Font>();
let coverage: Record<string, number[]> | undefined;

function bundledCovers(name: string, codePoint: number): boolean {
  coverage ??= JSON.parse(readFileSync(assetPath('fonts', 'coverage.json'), 'utf8')) as Record<string, number[]>;
  const index = coverage[name]!.findIndex((bound) => bound >= codePoint);
  return index % 2 === 1 || coverage[name]![index] === codePoint;
}

const bundled = new Map<string, Family>(
  Object.entries(BUNDLED_FAMILIES).map(([name, { faces, scale = 1, leading = 0 }]) => {
    const load = (face: string): Font =>
      loaded.getOrInsertComputed(fontFile(name, face), (file) => new Font(readFileSync(assetPath('fonts', file))));
    const family: Family = {
      faces: faces.map((face) => ({ weight: parseInt(face), italic: face.endsWith('Italic'), load: () => load(face) })),
      scale,
      leading,
      covers: (codePoint) => bundledCovers(name, codePoint),
    };
    return [name, family];
  }),
);

export function ownFamily(faces: readonly (FaceChoice & { font: Font })[]): Family {
  return {
    faces: faces.map(({ font, ...choice }) => ({ ...choice, load: () => font })),
    scale: 1,
    leading: 0,
    covers: (codePoint) => faces[0]!.font.has(codePoint),
  };
}

/** The face nearest to what was asked: the right slant first, then the nearest weight. */
export function faceOf(family: Family, { weight, italic }: FaceChoice): Font {
  const distance = (face: FaceChoice): number => (face.italic === italic ? 0 : 1000) + Math.abs(face.weight - weight);
  return family.faces.reduce((best, face) => (distance(face) < distance(best) ? face : best)).load();
}

/** The families that a kit can name, and the order in which they stand in for one another. */
export class FontBook {
  readonly families: ReadonlyMap<string, Family>;
  /** Where a user puts a font for a script that no family has. */
  readonly folderHint: string;

  constructor(own: ReadonlyMap<string, Family>, folderHint: string) {
    this.families = own.size > 0 ? new Map([...own, ...bundled.entries().filter(([name]) => !own.has(name))]) : bundled;
    this.folderHint = folderHint;
  }

  fallbackFor(codePoints: readonly number[]): Family | undefined {
    return this.families.values().find((family) => codePoints.every((codePoint) => family.covers(codePoint)));
  }
}
