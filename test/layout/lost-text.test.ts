// Text is seen whole, or there is an error.  The judge is the ink in the finished file.
import { join } from 'node:path';
import { createCanvas, loadImage } from '@napi-rs/canvas';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { render } from '../../src/index.ts';
import { printDeck, refusal } from '../deck/decks.ts';
import { jpeg, svg } from '../deck/picture-files.ts';
import { problemsOf, scratch, smallGame } from '../support/game.ts';
import { inkOf } from '../support/pdf.ts';

const TABLE = { 'a.csv': 'title\nHH\nHH\n' };
const floating = (left, top, more = '') => `position="absolute" left="${left}mm" top="${top}mm" ${more}`;

/** The black ink on the page, and whether the deck is refused. */
async function outcome([left, top], [coverLeft, coverTop]) {
  const template = `<card size="30mm"><text ${floating(left, top, 'width="14mm" height="9mm" font-size="18pt" color="black"')}>{{title}}</text>
    <box ${floating(coverLeft, coverTop, 'width="10mm" height="10mm" background="white"')}/></card>`;
  const folder = scratch({ 'a.csv': 'title\nHH\n', 'card.hbs': template });
  const [file, own] = ['a.csv', 'card.hbs'].map((name) => join(folder, name));
  const { files, diagnostics } = await render({
    command: 'deck',
    file,
    template: own,
    format: 'png',
    draft: true,
    bleed: 0,
  });
  const paper = createCanvas(200, 200).getContext('2d');
  paper.fillStyle = 'white';
  paper.fillRect(0, 0, 200, 200);
  paper.drawImage(await loadImage(files[0].bytes), 0, 0, 200, 200);
  return { ink: inkOf(paper.getImageData(0, 0, 200, 200)), refused: diagnostics.length > 0 };
}

test('text at a random place, under a box at a random place', async () => {
  const marks = (await outcome([-99, 5], [20, 20])).ink;
  const whole = (await outcome([5, 5], [20, 20])).ink - marks;
  const place = (min, max) => fc.tuple(fc.integer({ min, max }), fc.integer({ min, max }));
  const verdicts = new Set();
  const holds = fc.asyncProperty(place(-8, 28), place(0, 20), async (text, cover) => {
    const { ink, refused } = await outcome(text, cover);

    verdicts.add(refused);
    if (refused) expect((ink - marks) / whole).toBeLessThan(0.99);
    else expect((ink - marks) / whole).toBeGreaterThan(0.8);
  });
  await fc.assert(holds, { seed: 13, numRuns: Number(process.env.RUNS ?? 30) });
  expect(verdicts.size).toBe(2);
});

test.each([
  ['art.jpg', jpeg(900, 1200)],
  ['art.svg', svg('<rect width="10" height="10" fill="#345"/>')],
])('%s over text is one error at its line, and the hint gives the cure', async (name, picture) => {
  const art = `\n<image ${floating(0, 0, 'right="0" bottom="0"')} src="${name}" object-fit="cover"/>`;
  const files = (text) => ({ ...TABLE, [name]: picture, 'card.hbs': `<card padding="6mm">${art}\n${text}</card>` });
  expect(await refusal(files('<text>{{title}}</text>'))).toMatchObject([
    { line: 2, message: 'text is hidden under this <image>', hint: expect.stringContaining('later absolute box') },
  ]);
  expect((await printDeck(files(`<text ${floating(6, 6)}>{{title}}</text>`))).diagnostics).toEqual([]);
});

test('a frame with a hole hides nothing in it', async () => {
  const frame = svg('<path fill-rule="evenodd" d="M0 0h10v10h-10z M1 1h8v8h-8z"/>');
  const template = `<card size="60mm" padding="8mm"><text>{{title}}</text><image ${floating(0, 0, 'right="0" bottom="0"')} src="a.svg"/></card>`;
  expect((await printDeck({ ...TABLE, 'a.svg': frame, 'card.hbs': template })).diagnostics).toEqual([]);
});

test.each([
  ['<card size="30mm" shape="round"><text>Corner</text></card>', 'text runs off the piece'],
  [`<pages><text>a</text><text ${floating(20, -20)}>Head</text></pages>`, 'text runs off the page'],
])('%s', async (template, message) => {
  expect(await problemsOf(smallGame(template))).toMatchObject([{ severity: 'error', message }]);
});
