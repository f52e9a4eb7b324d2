import { beforeAll, expect, test } from 'vitest';
import { buildAndRead } from '../support/game.ts';
import { openPdf, renderPage } from '../support/pdf.ts';

let kit;
beforeAll(async () => {
  kit = await buildAndRead('heart-of-the-rose', { with: ['lean'], paper: 'letter' });
});
const pageOf = (start) => kit.pages.find(({ text }) => text.startsWith(start));

test('five players take 12 sheets, with every token and every starting card', () => {
  expect(kit.files[0]).toMatchObject({ pages: 24, onPaper: { sheets: 9 }, onCard: { sheets: 3 } });
  expect(kit.pages[22].runs.flatMap(({ text }) => text.match(/\bI+\b/g) ?? [])).toHaveLength(90);
  expect(kit.pages[18].text.match(/\bName\b/g)).toHaveLength(15);
  expect(kit.pages[20].text).toMatch(/Third spell.*Boon.*Made by the Thorn.*The Shorn/);
});

test.each(['Shadow', 'Rose', 'Thorn', 'Hidden', 'Shorn'])(
  'the %s has one sheet, with a whole Test on its back',
  (power) => {
    const { number, text, runs } = pageOf(`The ${power} In play`);
    expect([number % 2, kit.pages[number - 2].text]).toEqual([0, expect.stringMatching(`^The ${power}.*On your own`)]);
    expect(text).toMatch(/Square off.*You win.*You lose.*You tie.*Your tokens/);
    expect(runs.find((run) => run.text.startsWith('Discard all')).size).toBeCloseTo(11);
  },
);

test('the pattern on the back of the sheet covers all of the Need', async () => {
  const { number, runs } = pageOf('The Shadow The threat');
  const top = runs.find(({ text }) => text.startsWith('Why you do it')).y - 4;
  const { darkness } = await renderPage(await openPdf(kit.path), number + 1, 30);
  for (const y of [top, top + 20, top + 40]) expect(darkness({ x: 15, y, width: 185, height: 3 })).toBeGreaterThan(0.4);
});
