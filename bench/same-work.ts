// Checks that two outputs hold the same work: the same pages, words, font sizes and pictures.
import sharp from 'sharp';
import { openPdf, readPdf, renderPage } from '../test/support/pdf.ts';

/** kitpress adds a line of small print to each sheet of cards, which Typst's side does not have. */
const CAPTION_FROM_FOOT = 10;
/** The two break a few lines differently, and so shrink a few cards by one step more or less. */
const SIZES_MAY_DIFFER = 0.03;

async function lettersOf(path: string) {
  const pages = await readPdf(path);
  const runs = pages.flatMap((page) => page.runs.filter(({ y }) => y < page.height - CAPTION_FROM_FOOT));
  const bySize = new Map<string, number>();
  for (const { size, text } of runs)
    bySize.set(size.toFixed(1), (bySize.get(size.toFixed(1)) ?? 0) + text.replaceAll(/\s/g, '').length);
  // A table's head is repeated wherever each of them happens to split it.
  const text = runs
    .map((run) => run.text)
    .join('')
    .replaceAll(/\s/g, '')
    .replaceAll('NameCostEffect', '');
  return { pages: pages.length, text, bySize };
}

export async function assertSameWork(ours: string, theirs: string): Promise<void> {
  const [one, other] = [await lettersOf(ours), await lettersOf(theirs)];
  if (one.pages !== other.pages) throw new Error(`${one.pages} pages against ${other.pages}`);
  if (one.text !== other.text) throw new Error(`the words of ${ours} and ${theirs} differ`);
  const sizes = new Set([...one.bySize.keys(), ...other.bySize.keys()]);
  const moved =
    [...sizes].reduce((sum, size) => sum + Math.abs((one.bySize.get(size) ?? 0) - (other.bySize.get(size) ?? 0)), 0) /
    2;
  if (moved / one.text.length > SIZES_MAY_DIFFER)
    throw new Error(`${((100 * moved) / one.text.length).toFixed(1)}% of the letters differ in size`);
}

/** The mean difference, of 255, that resampling and a line broken elsewhere leave. Two paintings differ by 20 and more. */
const PIXELS_MAY_DIFFER = 6;

function assertAlike(one: Uint8Array, other: Uint8Array, what: string): void {
  let sum = 0;
  for (let at = 0; at < one.length; at++) sum += Math.abs(one[at]! - other[at]!);
  if (!(sum / one.length <= PIXELS_MAY_DIFFER))
    throw new Error(`${what} differ by ${(sum / one.length).toFixed(1)} of 255`);
}

/** The nine cards of the first page, without the margin, in which only kitpress has bleed and marks. */
export async function assertSameLook(ours: string, theirs: string): Promise<void> {
  const cardsOf = async (path: string): Promise<Buffer> => {
    // Four pixels to the millimetre.
    const { data, width, height } = await renderPage(await openPdf(path), 1, 101.6);
    const cards = sharp(data, { raw: { width, height, channels: 4 } }).extract({
      left: 48,
      top: 72,
      width: 744,
      height: 1044,
    });
    return cards.removeAlpha().blur(4).raw().toBuffer();
  };
  assertAlike(await cardsOf(ours), await cardsOf(theirs), `the first pages of ${ours} and ${theirs}`);
}

export async function assertSamePictures(ours: readonly string[], theirs: readonly string[]): Promise<void> {
  if (ours.length !== theirs.length) throw new Error(`${ours.length} pictures against ${theirs.length}`);
  const pixelsOf = (path: string): Promise<Buffer> => sharp(path).removeAlpha().blur(4).raw().toBuffer();
  for (const [index, path] of ours.entries()) {
    const [one, other] = await Promise.all([pixelsOf(path), pixelsOf(theirs[index]!)]);
    if (one.length !== other.length) throw new Error(`${path} and ${theirs[index]} differ in size`);
    assertAlike(one, other, `${path} and ${theirs[index]}`);
  }
}
