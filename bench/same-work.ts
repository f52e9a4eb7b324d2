// Checks that two PDFs hold the same work: the same pages, words and font sizes.
import { readPdf } from '../test/support/pdf.ts';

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
