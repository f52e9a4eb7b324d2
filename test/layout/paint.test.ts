// Each effect, by its pixels. The colours that are expected follow from CSS's definitions.
import sharp from 'sharp';
import { expect, test } from 'vitest';
import { printDeck, refusal } from '../deck/decks.ts';
import { svg } from '../deck/picture-files.ts';
import { readPdf } from '../support/pdf.ts';
import { seenEverywhere } from '../support/viewers.ts';

const [WHITE, BLACK, RED, BLUE] = [
  [255, 255, 255],
  [0, 0, 0],
  [255, 0, 0],
  [0, 0, 255],
];
const [PINK, GREY, PURPLE] = [
  [255, 128, 128],
  [128, 128, 128],
  [128, 0, 128],
];
/** A box from 10 to 30 mm each way, on a card of 40. */
const box = (attributes, inside = '', name = 'box') =>
  `<${name} position="absolute" left="25%" top="25%" width="20mm" height="20mm" ${attributes}>${inside}</${name}>`;
const picture = (body) =>
  sharp(Buffer.from(svg(body, 'viewBox="0 0 10 10" width="400" height="400"')))
    .png()
    .toBuffer();
const FILES = {
  'halves.png': await picture('<path d="M0 0h10v5H0z" fill="red"/><path d="M0 5h10v5H0z" fill="blue"/>'),
  'disc.png': await picture('<circle cx="5" cy="5" r="4" fill="gray"/>'),
  'fade.svg': svg(`<linearGradient id="a"><stop stop-color="red"/><stop offset="1" stop-color="blue"/></linearGradient>
    <linearGradient id="b" href="#a" gradientTransform="rotate(90)"/><path d="M0 0h5v10H0z" fill="url(#b)"/>
    <g opacity=".5"><path d="M5 0h5v5H5z"/><path d="M5 0h5v5H5z" fill="red"/></g><path d="M5 5h5v5H5z" fill-opacity=".5"/>`),
};
/** A bar of ink from about 13.5 to 26.5 mm each way. */
const glyph = (attributes) =>
  box(
    `font-size="56pt" line-height="20mm" text-align="center" font-family="Noto Sans Symbols 2" ${attributes}`,
    '■',
    'text',
  );

test.each([
  ['alpha', box('background="rgb(255 0 0 / 50%)"'), [20, 20, PINK]],
  ['hsl() and color-mix()', box('background="color-mix(in srgb, hsl(240deg 100% 50%), red)"'), [20, 20, PURPLE]],
  [
    'opacity of a whole box',
    box('background="blue" opacity="0.5"', '<box height="10mm" background="red"/>'),
    [20, 15, PINK],
    [20, 25, [128, 128, 255]],
  ],
  [
    'a linear gradient',
    box('background="linear-gradient(to right, red 20%, blue 80%)"'),
    [12, 20, RED],
    [20, 12, PURPLE],
    [28, 20, BLUE],
  ],
  [
    'a sharp edge at an angle',
    box('background="linear-gradient(135deg, red 50%, blue 50%)"'),
    [12, 26, RED],
    [14, 28, BLUE],
  ],
  ['a fade', box('background="linear-gradient(red, transparent)"'), [20, 20, PINK]],
  [
    'a radial gradient',
    box('background="radial-gradient(circle 10mm at left, red, blue)"'),
    [15, 20, PURPLE],
    [25, 20, BLUE],
  ],
  [
    'a gradient on a path',
    box('d="M0 0H2V1H0Z" view-box="2 2" fill="linear-gradient(red, blue 50%)"', '', 'path'),
    [20, 15, PURPLE],
    [20, 25, WHITE],
  ],
  [
    'background-image',
    box('background-image="url(halves.png)" border-radius="50%"'),
    [20, 15, RED],
    [20, 25, BLUE],
    [11, 11, WHITE],
  ],
  [
    'object-position',
    box('', '<image src="halves.png" height="8mm" object-fit="cover" object-position="bottom"/>'),
    [20, 11, BLUE],
  ],
  ['tint', box('src="disc.png" tint="red"', '', 'image'), [20, 20, [128, 0, 0]], [11, 11, WHITE]],
  [
    'multiply',
    box('background="yellow"') + box('src="disc.png" mix-blend-mode="multiply"', '', 'image'),
    [20, 20, [128, 128, 0]],
  ],
  ['z-index', box('background="red" z-index="1"') + box('background="blue"'), [20, 20, RED]],
  [
    'z-index below zero',
    box(
      'background="black"',
      `<box height="10mm" background="red"/><box position="absolute" width="20mm" height="20mm" background="blue" z-index="-1"/>`,
    ),
    [20, 15, RED],
    [20, 25, BLUE],
  ],
  ['any rotation', box('background="red" rotate="45deg"'), [20, 8, RED], [11, 11, WHITE]],
  [
    'a radius that cuts its children',
    box('border-radius="8mm"', '<box grow="1" background="red"/>'),
    [11, 11, WHITE],
    [20, 11, RED],
  ],
  [
    'overflow',
    box('overflow="hidden"', '<box position="absolute" left="15mm" width="10mm" height="10mm" background="red"/>'),
    [28, 20, RED],
    [32, 20, WHITE],
  ],
  ['clip-path', box('background="red" clip-path="polygon(50% 0, 100% 100%, 0 100%)"'), [20, 20, RED], [12, 12, WHITE]],
  ['a gradient as a mask', box('background="red" mask-image="linear-gradient(black, transparent)"'), [20, 20, PINK]],
  ['a picture as a mask', box('background="red" mask-image="url(disc.png)"'), [20, 20, RED], [11, 11, WHITE]],
  [
    'a shadow, with none under its box',
    box('box-shadow="4mm 0 2mm black"'),
    [31, 20, BLACK],
    [34, 20, GREY],
    [37, 20, WHITE],
    [25, 20, WHITE],
  ],
  ['an inset shadow', box('box-shadow="inset 0 0 0 3mm red"'), [11.5, 20, RED], [20, 20, WHITE], [8.5, 20, WHITE]],
  ['a circle', box('background="red"', '', 'circle'), [20, 11, RED], [11, 11, WHITE]],
  ['a star', box('background="red"', '', 'star'), [20, 13, RED], [20, 27, WHITE]],
  ['a polygon', box('points="4" background="red"', '', 'polygon'), [28, 20, RED], [27, 27, WHITE]],
  ['a gradient on text', glyph('color="linear-gradient(to right, red 50%, blue 50%)"'), [18, 20, RED], [22, 20, BLUE]],
  ['an outline', glyph('color="red" text-stroke="5mm blue"'), [20, 20, RED], [11, 20, BLUE], [3, 20, WHITE]],
  ['a shadow of text', glyph('color="red" text-shadow="9mm 0 black / 50%"'), [20, 20, RED], [31, 20, GREY]],
  ['an icon with alpha', box('name="plain-square" color="red / 50%"', '', 'icon'), [20, 20, PINK]],
  [
    "an SVG's gradients and opacity",
    box('src="fade.svg"', '', 'image'),
    [15, 20, PURPLE],
    [25, 15, PINK],
    [25, 25, GREY],
  ],
])('%s', async (_, inside, ...spots) => {
  const { readers } = await seenEverywhere(`<card size="40mm">${inside}</card>`, FILES);
  for (const [reader, colorAt] of Object.entries(readers))
    for (const [x, y, wanted] of spots) {
      const off = Math.max(...colorAt(x, y).map((channel, at) => Math.abs(channel - wanted[at])));
      expect(off, `${reader} has ${colorAt(x, y).join()} at ${[x, y].join()}`).toBeLessThan(22);
    }
});

const DRESSED = `<card size="40mm" padding="5mm" background="linear-gradient(navy, black)"><box opacity="0.8" box-shadow="0 0 2mm red">
  <text color="linear-gradient(gold, red)" text-stroke="1pt black" text-shadow="1mm 1mm 1mm black">{{title}}</text></box><image src="fade.svg" height="10mm"/></card>`;

test("a card's gradient runs into its bleed, its text is there once, and nothing became pixels", async () => {
  const { readers, pdf } = await seenEverywhere(DRESSED, FILES);
  expect(readers.MuPDF(-1, -1)).toEqual([0, 0, 128].map((channel) => expect.closeTo(channel, -1)));
  expect(Buffer.from(pdf).includes('/Subtype /Image')).toBe(false);
  expect((await readPdf(pdf))[0].text).toBe('Word');
});

test('low ink keeps the words, and drops the paint', async () => {
  const { readers, pdf } = await seenEverywhere(DRESSED, FILES, { ink: 'low' });
  for (const colorAt of Object.values(readers)) expect([colorAt(2, 2), colorAt(4.4, 7)]).toEqual([WHITE, WHITE]);
  expect((await readPdf(pdf))[0].text).toBe('Word');
});

test('text that a clip cuts is an error, and text under a wash is not', async () => {
  const files = (inside) => ({ 'a.csv': 'title\nWord\n', 'card.hbs': `<card size="40mm">${inside}</card>` });
  const text = '<text>{{title}}</text>';
  expect(await refusal(files(box('clip-path="circle()"', text)))).toMatchObject([
    { message: 'text is cut off by a box around it' },
  ]);
  expect((await printDeck(files(box('', text) + box('background="red / 30%"')))).diagnostics).toEqual([]);
});

test.each([
  'background="linear-gradient(red)"',
  'background="bad"',
  'opacity="2"',
  'clip-path="star(5)"',
  'box-shadow="red"',
  'rotate="left"',
])('%s is an error at its line', async (attribute) => {
  expect(
    await refusal({ 'a.csv': 'title\nA\n', 'card.hbs': `<card title="{{title}}">\n${box(attribute)}</card>` }),
  ).toMatchObject([{ line: 2, message: expect.stringContaining('cannot be') }]);
});
