// --tuck-box: a box for the deck, as a second part.
import { UsageError, type Report } from '../../core/diagnostics/report.ts';
import { EPSILON, MM, type Size } from '../../core/geometry.ts';
import { parseLength } from '../../core/sizes.ts';
import type { DeckOptions } from '../../options/commands.ts';
import type { Design } from '../game/design.ts';
import { commonFolder } from '../game/locate.ts';
import type { Part } from '../game/project.ts';

const SMALLEST_BOXED = 40 * MM;
const THICKNESS = { least: 0.05, most: 5 };

function thicknessOf(written: string): string {
  const millimetres = (parseLength(written) ?? parseLength(`${written}mm`) ?? NaN) / MM;
  if (millimetres >= THICKNESS.least && millimetres <= THICKNESS.most) return `${millimetres.toFixed(4)}mm`;
  throw new UsageError(
    `--thickness cannot be "${written}"`,
    `give that of one card, from ${THICKNESS.least} to ${THICKNESS.most} mm: measure ten, and divide`,
  );
}

/** A file's name as a title: `night-market` is Night Market. */
export const titleFrom = (stem: string): string =>
  stem.replaceAll(/[-_]+/g, ' ').replaceAll(/(?<!\S)\p{Ll}/gu, (letter) => letter.toUpperCase());

/** The part, and the values that its template reads. */
export function deckBox(
  { tuckBox, sleeves = false, thickness }: DeckOptions,
  { width, height }: Size,
  { folder, templates }: Design,
  report: Report,
): { part: Part; values: object } | undefined {
  if (!tuckBox && (sleeves || thickness !== undefined))
    throw new UsageError(`--${sleeves ? 'sleeves' : 'thickness'} sizes a box, and there is none`, 'add --tuck-box');
  if (!tuckBox) return undefined;
  if (Math.min(width, height) < SMALLEST_BOXED - EPSILON)
    throw new UsageError(
      `--tuck-box is for cards of ${Math.round(SMALLEST_BOXED / MM)} mm or more`,
      'leave it out, or choose a larger --size',
    );
  const template = templates.load(commonFolder(folder.host, 'templates'), 'tuck-box.hbs') ?? report.stop();
  return {
    part: { id: 'box', stock: 'card', template },
    values: { sleeves, thickness: thickness === undefined ? null : thicknessOf(String(thickness)) },
  };
}
