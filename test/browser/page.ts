// What the tests of the web page share.
import { readFileSync } from 'node:fs';

export const downloadButton = (page) => page.getByRole('button', { name: 'Download PDF' });

/** A line of print. */
export const printedOn = (page, words) => page.locator(`.art [aria-label*="${words}"]`).first();

export async function downloaded(page, button = downloadButton(page)) {
  const [download] = await Promise.all([page.waitForEvent('download'), button.click()]);
  return { name: download.suggestedFilename(), bytes: new Uint8Array(readFileSync(await download.path())) };
}
