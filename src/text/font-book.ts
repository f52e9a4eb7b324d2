import { type Assets, readAssetText } from '../core/host.ts';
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

const bundledByAssets = new WeakMap<Assets, ReadonlyMap<string, Family>>();

function bundledFamilies(assets: Assets): ReadonlyMap<string, Family> {
  const loaded = new Map<string, Font>();
  let coverage: Record<string, number[]> | undefined;
  function covers(name: string, codePoint: number): boolean {
    coverage ??= JSON.parse(readAssetText(assets, 'fonts/coverage.json')) as Record<string, number[]>;
    const index = coverage[name]!.findIndex((bound) => bound >= codePoint);
    return index % 2 === 1 || coverage[name]![index] === codePoint;
  }
  return new Map(
    Object.entries(BUNDLED_FAMILIES).map(([name, { faces, scale = 1, leading = 0 }]) => {
      const load = (face: string): Font =>
        loaded.getOrInsertComputed(fontFile(name, face), (file) => new Font(assets.read(`fonts/${file}`)));
      const family: Family = {
        faces: faces.map((face) => ({
          weight: parseInt(face),
          italic: face.endsWith('Italic'),
          load: () => load(face),
        })),
        scale,
        leading,
        covers: (codePoint) => covers(name, codePoint),
      };
      return [name, family];
    }),
  );
}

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
  readonly assets: Assets;

  constructor(assets: Assets, own: ReadonlyMap<string, Family>, folderHint: string) {
    const bundled = bundledByAssets.getOrInsertComputed(assets, bundledFamilies);
    this.assets = assets;
    this.families = own.size > 0 ? new Map([...own, ...bundled.entries().filter(([name]) => !own.has(name))]) : bundled;
    this.folderHint = folderHint;
  }

  fallbackFor(codePoints: readonly number[]): Family | undefined {
    return this.families.values().find((family) => codePoints.every((codePoint) => family.covers(codePoint)));
  }
}
