import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { translate } from '../../src/index.ts';
import { buildAndRead, MANIFEST, problemsOf, smallGame } from '../support/game.ts';
import { openPdf } from '../support/pdf.ts';

const TEMPLATE = '<pages size="a5" booklet="true">{{markdown book}}</pages>';
const game = (markdown, files = {}) => smallGame(TEMPLATE, { 'content/book.md': markdown, ...files });
const read = (folder, options) => buildAndRead(folder, { screen: true, ...options });
const WITH_CARDS = {
  'content/game.yaml': `${MANIFEST}  cards: { title: Cards }\n`,
  'content/deck.yaml': '- { title: Night Watch, text: Draw two. }\n- { title: Thief, text: Steal one. }\n',
  'templates/cards.hbs': `<pieces>{{#each deck}}<card title="{{title}}" padding="5mm"><text>{{text}}</text></card>{{/each}}
    <back padding="5mm"><text>Behind</text></back></pieces>`,
};

test('all that a file says is printed, without its marks', async () => {
  const markdown = String.raw`Setext
======
A __bold__ and _slanted_ line,
wrapped &amp; ~~struck~~, for {players, plural, one {**one** seat} other {**#** seats}}.

3. third
4. fourth
   - inner

> noted \*as typed\* ${'`{2}{R} **raw**`'} <!-- unseen -->

| Head | Cost |
|---|--:|
| a \| b | 12 |

    code {here}
`;
  const { pages, diagnostics } = await read(game(markdown));
  expect(pages[0].text).toBe(
    'Setext A bold and slanted line, wrapped & struck, for 3 seats. 3. third 4. fourth • inner noted *as typed* {2}{R} **raw** Head Cost a | b 12 code {here} Setext 1',
  );
  expect(diagnostics).toEqual([]);
});

test('the contents give true pages, links lead to them, and bookmarks nest', async () => {
  const markdown = `# Title\n\n[TOC]\n\nSee [the end](#the-end), page [](#the-end), or <https://example.com/é>.
\n<!-- page -->\n\n## Play\n\n### Detail\n\n#### Small\n\n<!-- page -->\n\n## The end\n`;
  const { pages, path } = await read(game(markdown));
  expect(pages[0].text).toContain('Title Play 2 Detail 2 The end 3 See the end, page 3,');
  const document = await openPdf(path);
  const links = await (await document.getPage(1)).getAnnotations();
  const targets = await Promise.all(
    links.map(async ({ dest, url }) => url ?? (await document.getPageIndex(dest[0])) + 1),
  );
  expect(targets).toEqual([2, 2, 2, 2, 3, 3, 3, 3, 'https://example.com/%C3%A9']);
  const titles = (items) => items.map(({ title, items: inner }) => [title, ...titles(inner)]);
  expect(titles(await document.getOutline())).toEqual([
    ['Main', ['Title', ['Play', ['Detail', ['Small']]], ['The end']]],
  ]);
});

test('a link on a folded sheet lies on its words, and leads to the right sheet', async () => {
  const { pages, path } = await read(game('# One\n\n<!-- page -->\n\n[Back](#one)'), { screen: false });
  const document = await openPdf(path);
  const [{ rect, dest }] = await (await document.getPage(2)).getAnnotations();
  const { x, y } = pages[1].runs.find(({ text }) => text === 'Back');
  const [left, bottom, right, top] = rect.map((points) => (points * 25.4) / 72);
  expect([left < x - 1 && x - 1 < right, bottom < 210 - y && 210 - y < top]).toEqual([true, true]);
  expect(await document.getPageIndex(dest[0])).toBe(0);
});

test('it is translated paragraph by paragraph, and shows the translated card', async () => {
  const markdown =
    '# Play\n\nFirst\nwords.\n\nSee [this](#play).\n\n![](card:night-watch "A guard") ![](card:thief?side=back)';
  const folder = game(markdown, { ...WITH_CARDS, 'content/notes.md': 'Never offered.' });
  await translate({ game: folder, lang: 'de' });
  const file = join(folder, 'content', 'locales', 'de.yaml');
  let text = readFileSync(file, 'utf8');
  expect(text).not.toContain('Never offered');
  for (const [source, german] of [
    ['Play', 'Spiel'],
    ['First words.', 'Erste Worte.'],
    ['Night Watch', 'Nachtwache'],
    ['Draw two.', 'Zieh zwei.'],
  ])
    text = text.replace(new RegExp(`(source: ${source}\n(?: *#.*\n)* *[\\w.-]+:).*`), `$1 ${german}`);
  writeFileSync(file, text);
  const { pages } = await read(folder, { lang: 'de' });
  expect(pages[0].text.replaceAll(' ', '')).toBe('SpielErsteWorte.Seethis.Ziehzwei.AguardBehindSpiel1');
  expect(await problemsOf(folder, { lang: 'pseudo', players: 2 })).toEqual([]);
});

test("a theme's style changes only what it names, and a section can stand alone", async () => {
  const folder = smallGame('<pages>{{markdown book "two"}}</pages>', {
    'content/book.md': '## One\n\nLeft out.\n\n## Two\n\nKept.\n\n### Inner\n\n## Three',
    'templates/theme.yaml': 'styles:\n  md-h3: { color: "#800000" }\n  md-paragraph: { font-size: 9pt }',
  });
  const { pages } = await read(folder);
  expect(pages[0].runs.map(({ text, size }) => [text, size])).toEqual([
    ['Kept.', 9],
    ['Inner', 12.5],
  ]);
});

test('a picture that is taller than the page gives way to its caption', async () => {
  const tall =
    '<svg xmlns="http://www.w3.org/2000/svg" width="400" height="2000"><rect width="400" height="2000"/></svg>';
  const { pages } = await read(game('![](tall.svg "The tower")', { 'content/tall.svg': tall }));
  expect(pages.map(({ text }) => text)).toEqual(['The tower 1', '', '', '']);
});

test("the glossary's symbols are found in it", async () => {
  const glossary = 'symbols:\n  "{T}": { text: tap }';
  const { pages, diagnostics } = await read(game('Pay **{T}**, not `{T}`.', { 'content/glossary.yaml': glossary }));
  expect([pages[0].text.replaceAll(' ', ''), diagnostics]).toEqual(['Paytap,not{T}.1', []]);
});

test.each([
  ['<b>bold</b>', 'HTML prints as typed'],
  ['[^1]: A note.', 'a footnote cannot be printed'],
  ['Words ![map](map.png) around', 'stands among words'],
  ['![map](my map.png)', 'prints as typed'],
  ['[run](javascript:go())', 'a PDF cannot link to'],
  ['[there](#headng)', 'has no heading "headng"'],
  ['[there](kit:nowhere)', 'no page has the anchor'],
  ['![](card:thieff)', 'the kit has no piece "thieff"'],
  ['![](card:thief?wide=3cm)', 'a picture has no setting "wide"'],
  ['![](missing.png)', 'missing.png'],
  ['{nothing} here', 'nothing'],
  ['a | b\n-|-\n1 | 2 | 3', '"3" has no column', 5],
  [`${'>'.repeat(200)} deep`, 'limit on nesting'],
])('%j has one message, at its line', async (markdown, message, line = 3) => {
  const problems = await problemsOf(game(`# Heading\n\n${markdown}\n`, WITH_CARDS), { players: 2 });
  expect(problems).toMatchObject([
    { message: expect.stringContaining(message), file: expect.stringMatching(/book\.md$/), line },
  ]);
});
