// Which of a shop's products each set of pieces is.
import { UsageError, type Report } from '../core/diagnostics/report.ts';
import type { PieceSet } from '../core/display/piece.ts';
import { MM, type Size } from '../core/geometry.ts';
import type { PieceRun } from '../layout/pieces.ts';
import type { Product, Shop } from '../options/shops.ts';
import type { Composed } from './compose.ts';
import { entriesIn } from './draw.ts';
import { nameOf } from './entries.ts';
import type { Run } from './runs.ts';

/** Lets 89 mm pass for 3.5 inches, and is less than any shop cuts to. */
const SAME_SIZE = 0.3 * MM;

const upright = ({ width, height }: Size): number[] => [Math.min(width, height), Math.max(width, height)];
const distance = (one: Size, other: Size): number =>
  Math.hypot(...upright(one).map((length, index) => length - upright(other)[index]!));
const shapeOf = ({ round }: Product): PieceSet['shape'] => (round ? 'round' : 'rect');
const inMm = (...lengths: number[]): string =>
  `${lengths.map((length) => Number((length / MM).toFixed(2))).join('x')}mm`;

/** Of its own shape, if the shop makes any. */
export function nearestProduct({ products }: Shop, set: PieceSet): Product {
  const shaped = products.filter((product) => shapeOf(product) === set.shape);
  const from = ({ trim }: Product): number => distance(trim, set.stock ?? set);
  return (shaped.length > 0 ? shaped : products).reduce((best, each) => (from(each) < from(best) ? each : best));
}

/** Pages and boxes are ordered apart from cards, on the shop's own templates. */
export const isOrdered = (run: Run): run is PieceRun => run.kind === 'pieces' && run.element.name !== 'tuck-box';

/** Throws unless the shop makes every piece, since not even a draft could be written. */
export function checkProducts(composed: Composed, shop: Shop, report: Report): void {
  const runs = entriesIn(composed).flatMap(({ part, runs: own }) =>
    own.map((run) => ({ run, name: nameOf(part, run) })),
  );
  const others = new Set(runs.flatMap(({ run, name }) => (isOrdered(run) ? [] : name.split('/')[0]!)));
  if (!runs.some(({ run }) => isOrdered(run)))
    throw new UsageError(
      '--shop is for cards and tokens, and there are none',
      'use --format press for pages and boxes',
    );
  if (others.size > 0)
    report.warning({
      message: `--shop is for cards and tokens, so the pages and boxes of ${[...others].join(', ')} are left out`,
      hint: 'build those without --shop, and name the pieces here with --only',
      at: undefined,
    });
  let allMade = true;
  for (const { run, name } of runs) {
    if (!isOrdered(run)) continue;
    const [size, product] = [run.stock ?? run, nearestProduct(shop, run)];
    const sameShape = shapeOf(product) === run.shape;
    if (sameShape && distance(product.trim, size) <= SAME_SIZE) continue;
    const nearest = inMm(...(size.width > size.height ? upright(product.trim).reverse() : upright(product.trim)));
    const what = `${run.shape === 'rect' ? '' : run.shape === 'outline' ? 'shaped ' : `${run.shape} `}piece of ${inMm(size.width, size.height)}`;
    const message = `kitpress knows no ${what} at ${shop.title}; the nearest is ${product.name}, ${nearest}`;
    if (composed.spec.pieceSize && sameShape) throw new UsageError(message, `use --size ${nearest}`);
    const otherwise = runs.length > 1 ? `, or leave ${name} out with --only` : '';
    report.error({
      message,
      hint: `write size="${nearest}"${sameShape ? '' : ' and no shape'}${otherwise}`,
      at: run.element.at,
    });
    allMade = false;
  }
  if (!allMade) report.throwIfFailed();
}
