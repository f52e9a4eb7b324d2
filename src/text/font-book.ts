import { type Assets, readAssetText } from '../core/host.ts';
import { BUNDLED_FAMILIES, fontFile } from './bundled-fonts.ts';
import { type HanScript, hanScriptsOf } from './conventions.ts';
import { Font } from './font.ts';

export interface FaceChoice {
  weight: number;
  italic: boolean;
}

export interface Family {
  readonly faces: readonly (FaceChoice & { load(): Font })[];
  /** Set on a family of the user's. */
  readonly name?: string;
  readonly scale: number;
  readonly leading: number;
  /** Set on an East Asian family: whose forms its letters have. */
  readonly scripts?: readonly HanScript[] | undefined;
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
    Object.entries(BUNDLED_FAMILIES).map(([name, { faces, scale = 1, leading = 0, scripts }]) => {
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
        scripts,
        covers: (codePoint) => covers(name, codePoint),
      };
      return [name, family];
    }),
  );
}

const WEIGHTS = [100, 200, 300, 400, 500, 600, 700, 800, 900];

/** A variable font stands for every weight that it reaches and that no other file has. */
export function ownFamily(name: string, files: readonly (FaceChoice & { font: Font })[]): Family {
  const fixed = files
    .filter(({ font }) => !font.weights)
    .map(({ font, ...choice }) => ({ ...choice, load: () => font }));
  const varied = files.flatMap(({ font, italic }) =>
    font.weights
      ? WEIGHTS.map((asked) => Math.min(Math.max(asked, font.weights!.min), font.weights!.max)).map((weight) => ({
          weight,
          italic,
          load: () => font.atWeight(weight),
        }))
      : [],
  );
  return {
    name,
    faces: [...fixed, ...varied],
    scale: 1,
    leading: 0,
    scripts: hanScriptsOf(files[0]!.font),
    covers: (codePoint) => files[0]!.font.has(codePoint),
  };
}

export interface LackingFace {
  readonly family: string;
  readonly face: 'Bold' | 'Italic' | 'BoldItalic';
}

/** The face that a user's family would need to show an emphasis. A fallback for another script may well have no italics. */
export function lackingFace(
  { name, faces }: Family,
  { weight, italic }: FaceChoice,
  chosen: boolean,
): LackingFace | undefined {
  if (name === undefined) return undefined;
  const slanted = italic && chosen;
  const alike = faces.filter((face) => face.italic === slanted);
  if (slanted && alike.length === 0) return { family: name, face: 'Italic' };
  const lacksBold = weight >= 700 && (alike.length > 0 ? alike : faces).every((face) => face.weight < 600);
  return lacksBold ? { family: name, face: slanted ? 'BoldItalic' : 'Bold' } : undefined;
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

  /** Chinese, Japanese and Korean share letters but draw them differently, so each asks its own fonts first. */
  fallbackFor(codePoints: readonly number[], script?: HanScript): Family | undefined {
    const covers = (family: Family): boolean => codePoints.every((codePoint) => family.covers(codePoint));
    const suits = ({ scripts = [] }: Family): boolean => !script || scripts.length === 0 || scripts.includes(script);
    const found = this.families.values().find((family) => suits(family) && covers(family));
    // Japanese has its font already, and borrows only a rare letter that this lacks.
    const borrows = script === 'Jpan' || !/\p{Script=Han}/u.test(String.fromCodePoint(...codePoints));
    return found ?? (borrows ? this.families.values().find(covers) : undefined);
  }
}
