// Times from a save to the repaint in Chromium: node test/browser/latency.ts FILE TEXT PAGE -- DEV_ARGUMENTS
// It types a word after TEXT in FILE, while the page numbered PAGE is in view, and puts the file back afterwards.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { launchChromium } from './chromium.ts';

const SAVES = 31;
const [file, text, pageNumber, , ...devArguments] = process.argv.slice(2);
const cli = process.env.KITPRESS ?? join(import.meta.dirname, '..', '..', 'dist', 'kitpress.js');
const original = readFileSync(file, 'utf8');
const server = spawn(process.execPath, [cli, 'dev', ...devArguments, '--port', '0'], {
  stdio: ['ignore', 'pipe', 'inherit'],
});
try {
  const [url] = /http\S+/.exec(String(await once(server.stdout, 'data')));
  await using browser = await launchChromium();
  const page = await browser.newPage({ viewport: { width: 1440, height: 900 } });
  await page.goto(url);
  const figure = page.locator('figure').nth(pageNumber - 1);
  await figure.evaluate((element) => element.scrollIntoView());
  await figure.locator('.art svg').first().waitFor({ state: 'attached' });
  // The second animation frame starts once the first, which has the change, has been painted.
  const watchPaint = () => {
    window.painted = new Promise((resolve) =>
      new MutationObserver((_, observer) => {
        observer.disconnect();
        requestAnimationFrame(() => requestAnimationFrame(() => resolve(Date.now())));
      }).observe(document.getElementById('desk'), { childList: true, subtree: true }),
    );
  };
  const times = [];
  for (let save = 0; save < SAVES; save++) {
    await setTimeout(300);
    await page.evaluate(watchPaint);
    const saved = Date.now();
    writeFileSync(file, original.replace(text, `${text}x${save} `));
    times.push((await page.evaluate(() => window.painted)) - saved);
  }
  const sorted = times.toSorted((a, b) => a - b);
  console.log(
    `median ${sorted[SAVES >> 1]} ms, least ${sorted[0]}, most ${sorted.at(-1)}; in order: ${times.join(' ')}`,
  );
} finally {
  server.kill();
  writeFileSync(file, original);
}
