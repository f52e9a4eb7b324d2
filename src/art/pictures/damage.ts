// Damage inside a picture file shows only once it is decoded, which layout never does.
import { ContentError, type Diagnostic, type Report } from '../../core/diagnostics/report.ts';
import type { Picture } from '../../core/display/items.ts';
import { inOrder } from '../../core/in-order.ts';
import { viewOf, WHOLE } from './uses.ts';

const THUMBNAIL = { width: 16, height: 16 };
const verdicts = new WeakMap<Picture, Promise<readonly Diagnostic[]>>();

async function damageIn(picture: Picture): Promise<readonly Diagnostic[]> {
  try {
    await picture.decode(viewOf(picture, THUMBNAIL, WHOLE));
    return [];
  } catch (error) {
    if (error instanceof ContentError) return error.diagnostics;
    throw error;
  }
}

/** Reports what an export would find. */
export async function checkPictures(pictures: readonly Picture[], atOnce: number, report: Report): Promise<void> {
  for await (const found of inOrder(pictures, atOnce, (picture) => verdicts.getOrInsertComputed(picture, damageIn)))
    report.include(found);
}
