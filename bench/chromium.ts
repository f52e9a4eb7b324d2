// node bench/chromium.ts FOLDER: bench/painted.hbs as a web page, with a screenshot of each card at Chromium's quickest.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { load } from 'js-yaml';
import { launchChromium } from '../test/browser/chromium.ts';

const [folder = '.'] = process.argv.slice(2);
const rows = load(readFileSync(join(folder, 'painted.yaml'), 'utf8')) as Record<'title' | 'art' | 'body', string>[];
const [width, height] = [744, 1039];
const pixels = (points: number): string => `${(points * 300) / 72}px`;
const mm = (length: number): string => pixels((length * 72) / 25.4);

const faces = Object.entries({
  '400Regular': '',
  '400Regular_Italic': 'font-style: italic',
  '700Bold': 'font-weight: bold',
}).map(
  ([face, style]) =>
    `@font-face { font-family: Card; src: url(${import.meta.resolve(`../assets/fonts/EBGaramond_${face}.ttf`)}); ${style} }`,
);
const style = `${faces.join('\n')}
  * { margin: 0 }
  html { scrollbar-width: none; font: ${pixels(7)} / 1.2 Card }
  article { position: relative; height: ${height}px }
  img { position: absolute; width: 100%; height: 100%; object-fit: cover }
  h1, p { position: absolute; left: ${mm(5)} }
  h1 { top: ${mm(5)}; font-size: ${pixels(11)}; color: white }
  p { top: ${mm(54)}; width: ${mm(53)} }`;
const marked = (text: string): string =>
  text.replaceAll(/\*\*(.*?)\*\*/g, '<b>$1</b>').replaceAll(/\*(.*?)\*/g, '<i>$1</i>');
const cards = rows.map(
  ({ title, art, body }) =>
    `<article><img src="art/${art}"><img src="art/frame.png"><h1>${title}</h1><p>${marked(body)}</p></article>`,
);
writeFileSync(
  join(folder, 'cards.html'),
  `<!doctype html><meta charset="utf-8"><style>${style}</style>${cards.join('')}`,
);

await using browser = await launchChromium();
const page = await browser.newPage({ viewport: { width, height } });
await page.goto(pathToFileURL(join(folder, 'cards.html')).href);
const session = await page.context().newCDPSession(page);
mkdirSync(join(folder, 'chromium'), { recursive: true });
for (let index = 0; index < rows.length; index++) {
  await page.evaluate((top) => scrollTo(0, top), index * height);
  const { data } = await session.send('Page.captureScreenshot', { optimizeForSpeed: true });
  writeFileSync(join(folder, 'chromium', `${String(index).padStart(3, '0')}.png`), data, 'base64');
}
