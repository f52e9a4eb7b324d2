import { readFileSync } from 'node:fs';
import { PDFDocument } from 'pdf-lib';
import { expect, test } from 'vitest';
import { colorAt, numbered, picture, print } from './pieces.ts';

const press = { format: 'press' };

test('one face a page, with boxes, no marks, and the ground out to the edge', async () => {
  const { pages, path } = await print(numbered(2, { front: 'background="#ff0000"' }), press);
  expect(path).toMatch(/-press\.pdf$/);
  expect(pages.map(({ text }) => text)).toEqual(['F1', 'B1', 'F2', 'B2']);
  for (const page of (await PDFDocument.load(readFileSync(path))).getPages()) {
    expect(page.getMediaBox()).toEqual({ x: 0, y: 0, width: 2.75 * 72, height: 3.75 * 72 });
    expect(page.getBleedBox()).toEqual(page.getMediaBox());
    expect(page.getTrimBox()).toEqual({ x: 9, y: 9, width: 180, height: 252 });
  }
  const front = await picture(path, 1, 100);
  for (const at of [0.1, 3.175, 4]) expect(colorAt(front, 100, at, at)).toEqual([255, 0, 0]);
  expect(colorAt(front, 100, 69.5, 95)).toEqual([255, 0, 0]);
});

test.each(['card', 'pages'])('a band at the edge of <%s> runs into the bleed', async (element) => {
  const { path } = await print(`<${element} padding="0"><box height="20mm" background="#0000ff"/></${element}>`, press);
  const page = await picture(path, 1, 50);
  expect([colorAt(page, 50, 0.2, 0.2), colorAt(page, 50, 0.2, 25)]).toEqual([
    [0, 0, 255],
    [255, 255, 255],
  ]);
});

test('fronts stay on odd pages where only some things have backs', async () => {
  const template = `<pages><text>Rules</text></pages>${numbered(1, { back: null })}${numbered(1)}`;
  expect((await print(template, press)).pages.map(({ text }) => text)).toEqual(['Rules', '', 'F1', '', 'F1', 'B1']);
  expect((await print(template, { ...press, sides: 'single' })).pages.map(({ text }) => text)).toEqual([
    'Rules',
    'F1',
    'F1',
  ]);
});

test('text outside the safe zone is an error at its line, and red in a draft', async () => {
  const template = '<card padding="10mm 2mm">\n<text>{{words.motto}}</text></card>';
  const files = { 'content/words.yaml': 'other: 1\nmotto: Near the edge\n' };
  const { diagnostics } = await print(template, press, files).catch((error) => error);
  expect(diagnostics).toMatchObject([
    {
      message: expect.stringMatching(/safe zone/),
      file: expect.stringMatching(/words\.yaml$/),
      line: 2,
      detail: expect.stringMatching(/"Near the edge" is 2\.\d mm .*main\.hbs:2/),
    },
  ]);
  const { data } = await picture((await print(template, { ...press, draft: true }, files)).path, 1, 50);
  expect(data.some((red, at) => at % 4 === 0 && red - data[at + 1] > 150)).toBe(true);
  expect((await print(template.replace('2mm', '3.175mm'), press, files)).diagnostics).toEqual([]);
});

test.each(['round', 'hex'])('the safe zone of a %s piece follows its edge', async (shape) => {
  const piece = (padding) => `<card size="40mm" shape="${shape}" padding="${padding}"><text>Hi</text></card>`;
  await expect(print(piece('7mm'), press)).rejects.toThrow('safe zone');
  expect((await print(piece('11mm'), press)).pages[0].text).toBe('Hi');
});
