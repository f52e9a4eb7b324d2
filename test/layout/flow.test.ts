import { describe, expect, test } from 'vitest';
import { buildAndRead, problemsOf, smallGame } from '../support/game.ts';
import { openPdf, renderPage } from '../support/pdf.ts';

const pagesOf = async (template, files = {}, options = {}) =>
  (await buildAndRead(smallGame(template, files), { sides: 'single', ...options })).pages;
const runOf = (page, text) => page.runs.find((run) => run.text.includes(text));

describe('boxes', () => {
  test('a row shares its width, and padding and gaps are exact', async () => {
    const [page] = await pagesOf(
      '<pages padding="20mm"><row gap="10mm"><text width="30mm">A</text><text grow="1">B</text><text grow="2">C</text></row></pages>',
    );
    expect(['A', 'B', 'C'].map((text) => runOf(page, text).x)).toEqual([20, 60, 110].map((x) => expect.closeTo(x, 1)));
  });

  test('direction="rtl" mirrors a row', async () => {
    const [page] = await pagesOf(
      '<pages padding="20mm" direction="rtl"><row gap="10mm"><text width="30mm">A</text><text>B</text></row></pages>',
    );
    const right = (text) => runOf(page, text).x + runOf(page, text).width;
    expect([right('A'), right('B')]).toEqual([190, 150].map((x) => expect.closeTo(x, 1)));
  });

  test('text shrinks in half points, and only as far as it must', async () => {
    const card = (words) =>
      `<card padding="4mm"><text font-size="12pt" height="20mm" fit="shrink">${words}</text></card>`;
    const [page] = await pagesOf(card('short') + card('plenty '.repeat(36)));
    expect(runOf(page, 'short').size).toBe(12);
    const { size } = runOf(page, 'plenty');
    expect(size % 0.5).toBe(0);
    const fixed = (points) =>
      smallGame(card('plenty '.repeat(36)).replace('12pt', `${points}pt`).replace('shrink', 'none'));
    expect([await problemsOf(fixed(size)), await problemsOf(fixed(size + 0.5))].map(({ length }) => length)).toEqual([
      0, 1,
    ]);
  });

  test('a field that grows gains whole lines, 8 mm apart', async () => {
    const { path } = await buildAndRead(
      smallGame('<pages padding="20mm"><box height="43mm"><field name="a" grow="1" rule="1pt black"/></box></pages>'),
    );
    const { darkness } = await renderPage(await openPdf(path), 1, 200);
    const ruled = Array.from({ length: 50 }, (_, mm) => mm + 20).filter(
      (y) => darkness({ x: 30, y: y - 0.3, width: 100, height: 0.6 }) > 0.2,
    );
    expect(ruled).toEqual([28, 36, 44, 52, 60]);
  });
});

describe('pages', () => {
  test("a table's head is repeated, and every row is printed once", async () => {
    const pages = await pagesOf(
      '<pages><table><tr><th>Head</th></tr>{{#each (range 150)}}<tr><td>row{{this}}.</td></tr>{{/each}}</table></pages>',
    );
    expect(pages.length).toBe(3);
    for (const page of pages) expect(page.text).toMatch(/^Head row/);
    expect(pages.flatMap(({ text }) => text.match(/\d+/g)).map(Number)).toEqual(
      Array.from({ length: 150 }, (_, index) => index + 1),
    );
  });

  test('a heading moves on with its text', async () => {
    const pages = await pagesOf(
      '<pages><box height="260mm"/><text keep-with-next="true">Heading</text><text>one<br/>two<br/>three</text></pages>',
    );
    expect(pages.map(({ text }) => text)).toEqual(['', 'Heading one two three']);
  });

  test('a split paragraph leaves no single line on either side', async () => {
    const pages = await pagesOf('<pages><box height="248mm"/><text>a<br/>b<br/>c<br/>d<br/>e</text></pages>');
    expect(pages.map(({ text }) => text)).toEqual(['a b c', 'd e']);
  });

  test('columns fill in order, and the last are level', async () => {
    const pages = await pagesOf(
      '<pages><columns gap="10mm">{{#each (range 134)}}<text>line{{this}}.</text>{{/each}}</columns></pages>',
    );
    const counts = pages.map(({ runs }) => [
      runs.filter(({ x }) => x < 100).length,
      runs.filter(({ x }) => x > 100).length,
    ]);
    expect(counts).toEqual([
      [57, 57],
      [10, 10],
    ]);
    expect(runOf(pages[0], 'line58.').x).toBeCloseTo(110, 1);
  });

  test('fit-pages shrinks a little, and flows on where that is not enough', async () => {
    const lines = (count) =>
      `<pages fit-pages="1" min-size="9pt">{{#each (range ${count})}}<text>line</text>{{/each}}</pages>`;
    const [fitted, flowed] = [await pagesOf(lines(62)), await pagesOf(lines(90))];
    expect([fitted.length, fitted[0].runs[0].size]).toEqual([1, 10]);
    expect([flowed.length, flowed[0].runs[0].size]).toEqual([2, 11]);
  });

  test('cross-references and running feet give the real pages', async () => {
    const foot = '<text position="absolute" bottom="8mm">foot<page-number/></text>';
    const pages = await pagesOf(
      `<pages sides="one">${foot}<text>{{words.see}}</text></pages><pages>${foot}<text>b</text><text break-before="page" anchor="end">c</text></pages>`,
      { 'content/words.yaml': 'see: See {page_end}.' },
      { sides: 'long-edge' },
    );
    expect(pages.map(({ text }) => text)).toEqual(['See 4. foot1', '', 'b foot3', 'c foot4']);
  });

  test('a draft prints what has errors, and marks it in red', async () => {
    const game = smallGame(`<pages><text height="5mm">${'word '.repeat(100)}</text></pages>`);
    const { path, diagnostics } = await buildAndRead(game, { draft: true });
    expect(path).toMatch(/-draft\.pdf$/);
    expect(diagnostics).toMatchObject([{ severity: 'warning', message: expect.stringContaining('does not fit') }]);
    const { data } = await renderPage(await openPdf(path), 1);
    expect(data.some((red, at) => at % 4 === 0 && red > 200 && data[at + 1] < 60)).toBe(true);
  });
});
