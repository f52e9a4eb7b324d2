// Inputs that a reader could take for something else.
import { describe, expect, test } from 'vitest';
import { buildAndRead, smallGame } from '../support/game.ts';
import { barred, cardsIn, printDeck, refusal } from './decks.ts';

const TITLES = { 'card.hbs': barred('title') };
const bodies = async (cells, options) =>
  cardsIn(
    await printDeck(
      { 'a.json': JSON.stringify(cells.map((body) => ({ body }))), 'card.hbs': barred('rich body') },
      options,
    ),
  );

describe('a table', () => {
  test('has its header in the first row that is as wide as it, whatever later rows say', async () => {
    const { cards, notes } = await printDeck({ 'a.csv': 'Word\nHead\nArm\nBody\nName\nLeg\n' });
    expect(cards).toBe(5);
    expect(notes.slice(0, 2)).toEqual([
      expect.stringMatching(/^Read 5 rows of .*a.csv, with the header in row 1.$/),
      'Columns: Word → title.',
    ]);
  });

  test.each([
    [
      'windows-1250',
      '\xa3ucznik,Strzela z \xb3uku i zadaje dwa obra\xbfenia ka\xbfdemu wrogowi w pobli\xbfu',
      'Łucznik',
    ],
    ['macintosh', '\x83p\x8ee,Une arme l\x8eg\x8fre qui frappe \x88 c\x99t\x8e du bouclier', 'Épée'],
    ['shift_jis', '\x8b\x7c\x95\xba,\x83J\x81[\x83h\x82\xf0\x88\xea\x96\x87\x88\xf8\x82\xad', '弓兵'],
  ])('in %s is read, and the guess is told', async (encoding, row, title) => {
    const file = Buffer.from(`title,body\n${row}\n`, 'latin1');
    const printed = await printDeck({ 'a.csv': file, ...TITLES });
    const game = await buildAndRead(
      smallGame(`{{#each cards}}${barred('title')}{{/each}}`, { 'content/cards.csv': file }),
    );
    expect([cardsIn(printed), cardsIn(game.pages[0])]).toEqual([[title], [title]]);
    for (const { notes } of [printed, game]) expect(notes[0]).toContain(`read as ${encoding}`);
  });

  test('is read in the --encoding that is given', async () => {
    const files = { 'a.csv': Buffer.from('title\n\xa3\n', 'latin1'), ...TITLES };
    expect(cardsIn(await printDeck(files, { encoding: 'windows-1250' }))).toEqual(['Ł']);
    expect((await refusal(files, { encoding: 'runes' })).message).toContain('runes');
  });

  test("keeps a map's own keys over merged ones, and earlier merges over later", async () => {
    const yaml = '- &a { title: Base, cost: 1 }\n- &b { title: Other, cost: 2 }\n- { title: Mine, <<: [*a, *b] }\n';
    expect(cardsIn(await printDeck({ 'a.yaml': yaml, 'card.hbs': barred('title', 'cost') }))).toEqual([
      'Base|1',
      'Other|2',
      'Mine|1',
    ]);
  });

  test('in JSON has no comments', async () => {
    expect((await printDeck({ 'a.json': '[{"cost": 1, "title": "The #1 fan"}]' })).diagnostics).toEqual([]);
  });

  test('drops no row that looks like a total', async () => {
    expect((await printDeck({ 'a.csv': 'title,cost,body\nA,1,x\nB,2,y\nTotal,3,Win\n' })).cards).toBe(3);
  });

  test('keeps words as words, and takes icons from a header that says so', async () => {
    const { pages, notes } = await printDeck(
      { 'a.csv': 'word,answer,icon_back,back\ngato,cat,key,anchor\n' },
      { sides: 'long-edge' },
    );
    expect(pages[0].text).toMatch(/gato.*cat/);
    expect(pages[1].text).toContain('anchor');
    expect(notes[1]).toBe('Columns: word → title, answer → labelled value, icon_back → art of the back, back → back.');
  });

  test('makes counters at a small size', async () => {
    const { text } = await printDeck(
      { 'a.csv': 'Side,Kind,Attack,Move\nRed,Foot,4,3\nBlue,Horse,2,8\n' },
      { size: '16mm' },
    );
    expect(text).toMatch(/Red.*Foot.*4.*3.*Blue.*Horse.*2.*8/);
  });

  test('means the same in a deck and in a game', async () => {
    const csv = 'title,players\nFor {players} {R},\nLarge,4+\nSmall,2-3\n';
    const inDeck = await printDeck({ 'a.csv': csv, ...TITLES }, { players: 3 });
    const game = smallGame(`{{#each cards}}${barred('title')}{{/each}}`, { 'content/cards.csv': csv });
    expect(cardsIn(inDeck)).toEqual(['For 3 {R}', 'Small']);
    expect(cardsIn((await buildAndRead(game, { players: 3 })).pages[0])).toEqual(cardsIn(inDeck));
  });

  test('numbers its rows, whatever is left out', async () => {
    const files = {
      'a.csv': 'title,count\nA,0\nB,0\nC,1\n',
      'card.hbs': barred('title', '@root.number', 'count @root.deck'),
    };
    expect(cardsIn(await printDeck(files))).toEqual(['C|3|3']);
  });
});

describe('text', () => {
  test('keeps stars and colons that are no marks, and prints emoji', async () => {
    const typed = ['Deal 2*X and heal 3*Y', '*/*', '10:30:45', 'a*b*c', '🦄'];
    expect(await bodies(typed)).toEqual(typed);
  });

  test('takes an icon straight after a number, and a symbol that a digit names', async () => {
    const template = `<symbol name="2"><text>two</text></symbol>${barred('rich body')}`;
    const [crown, digit] = cardsIn(await printDeck({ 'a.csv': 'body\n2:crown:\nPay :2:\n', 'card.hbs': template }));
    expect([crown.trim(), digit]).toEqual(['2', expect.stringMatching(/^Pay\s*two\s*$/)]);
  });

  test('in HTML prints as typed with one warning, or is read with --markup html', async () => {
    const cells = ['<b>Fight.</b> Two &amp; three', '<i>Run</i>'];
    const { diagnostics } = await printDeck({ 'a.csv': `body\n${cells.join('\n')}\n` });
    expect(diagnostics).toMatchObject([{ count: 2, hint: expect.stringContaining('--markup html') }]);
    expect(await bodies(cells)).toEqual(cells);
    expect(await bodies(cells, { markup: 'html' })).toEqual(['Fight. Two & three', 'Run']);
    expect(await bodies(['*a*'], { markup: 'none' })).toEqual(['*a*']);
  });

  test('shrinks only where it does not fit, and never under 6 pt', async () => {
    const { pages } = await printDeck({
      'a.csv': 'title,cost,body\nAxe,1,Strike\nDonaudampfschifffahrtskapitän,2,Steer\n',
    });
    const sizeOf = (word) => pages[0].runs.find(({ text }) => text.includes(word)).size;
    expect(sizeOf('Steer')).toBe(sizeOf('Strike'));
    expect(Math.min(...pages[0].runs.map(({ size }) => size))).toBeGreaterThanOrEqual(6);
  });

  test('that is too long names its column and an option, and no file of the package', async () => {
    const [problem] = await refusal({ 'a.csv': `title,icon,Lore\nA,crown,${'many words '.repeat(400)}\n` });
    expect(problem.hint).toMatch(/"Lore".*--size/);
    expect(JSON.stringify(problem)).not.toContain('.hbs');
  });

  test('with no font is one error, with a count', async () => {
    expect(await refusal({ 'a.csv': `title\n${'참나무\n카드를\n'.repeat(200)}` })).toMatchObject([
      { line: 2, count: 400 },
    ]);
  });
});

test.each([
  ['a quote in CSV', { 'a.csv': 'title,body\nA,"open\nB,x\nC,y\n' }, 2, 'A,"open'],
  ['a quote in YAML', { 'a.yaml': '- title: A\n- title: "open\n- title: C\n' }, 2, '- title: "open'],
  ['a lost indent', { 'a.yaml': '- title: A\ncost: 1\n  body: x\n- title: B\n  cost: 2\n' }, 2, 'cost: 1'],
  ['a block', { 'a.csv': 'title\nA\n', 'card.hbs': '<card>\n{{#each tags}}\n<text/>\n</card>\n' }, 2, '{{#each tags}}'],
  [
    'a quote in a template',
    { 'a.csv': 'title\nA\n', 'card.hbs': '<card>\n<text color="red>{{title}}</text>\n</card>\n' },
    2,
    '<text color="red>{{title}}</text>',
  ],
  [
    'a loop over a string',
    { 'a.csv': 'title\nA\n', 'card.hbs': '<card>{{#each title}}x{{/each}}</card>' },
    2,
    expect.stringMatching(/^A/),
  ],
  [
    'a division by zero',
    { 'a.csv': 'title,n\nA,0\n', 'card.hbs': barred('title', 'divide 1 n') },
    2,
    expect.stringMatching(/^A/),
  ],
])('%s is one error, where it starts', async (_, files, line, excerpt) => {
  expect(await refusal(files)).toMatchObject([{ severity: 'error', line, excerpt }]);
});
