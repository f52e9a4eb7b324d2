// Pieces that are too large for one sheet.
import type { Frame } from '../core/display/items.ts';
import type { Face, PieceSet } from '../core/display/piece.ts';
import { grown, MM, placed } from '../core/geometry.ts';
import { dieLines, loneFace } from './faces.ts';
import { creaseItems, markItems } from './marks.ts';
import type { ImposeOptions } from './pieces.ts';
import { foldsOver, planSheets, printsBacks } from './plan.ts';
import type { Side, Tiling } from './sheet.ts';
import { planTiles, tileSides } from './tiles.ts';

export interface Oversize {
  readonly set: PieceSet;
  /** The sheets that one face takes. Unset where the piece would fit but for its back beside it. */
  readonly needs: Tiling | undefined;
}

const BOARD_BLEED = 1.5 * MM;

/** Each face at its true size on as many sheets as it needs, with its outline to cut on. */
export function imposeBoards(
  set: PieceSet,
  { sheetSettings, caption }: ImposeOptions,
): { sides: Side[]; oversize: Oversize } {
  const bleed = sheetSettings.bleed ?? BOARD_BLEED;
  const { width, height } = set.stock ?? set;
  const trim = { x: 0, y: 0, width, height };
  const plan = planTiles(grown(trim, Math.max(bleed, BOARD_BLEED)), sheetSettings.paper);

  function tiled(face: Face, back: boolean): Side[] {
    const { cuts, folds } = dieLines(set, face, trim);
    const whole = (): Frame => ({
      width,
      height,
      items: [
        { kind: 'group', items: loneFace(set, face, bleed, back).items, transform: placed(-bleed, -bleed) },
        ...markItems(cuts.flat(), true),
        ...creaseItems(folds, true),
      ],
    });
    return tileSides(plan, whole, caption);
  }
  const backs = printsBacks(set, sheetSettings);
  const faces = new Map<Face, Side[]>();
  const sides = set.pieces.flatMap(({ front, back }) => [
    ...faces.getOrInsertComputed(front, () => tiled(front, false)),
    ...(back && backs ? faces.getOrInsertComputed(back, () => tiled(back, true)) : []),
  ]);
  const fitsUnfolded = foldsOver(set, sheetSettings) && planSheets(set, { ...sheetSettings, sides: 'long-edge' });
  return { sides, oversize: { set, needs: fitsUnfolded ? undefined : plan } };
}
