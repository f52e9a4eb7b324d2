import { randomBytes } from 'node:crypto';
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { parse, stringify } from 'yaml';
import { readOrdinaryYaml } from '../../src/data/yaml-events.ts';
import { buildAndRead, problemsOf, smallGame } from '../support/game.ts';
import { barred, cardsIn, printDeck, refusal } from './decks.ts';
import { workbook } from './workbook.ts';

const TEMPLATE = { 'card.hbs': barred('title', 'cost', 'body') };
const CARDS = ['Épée|007|Cut, then “parry”', 'NO|1.10|', 'Ward|+5(A)|Say "no"'];
const ROWS = [
  ['title', 'cost', 'body'],
  ['Épée', '007', 'Cut, then “parry”'],
  ['NO', '1.10', null],
  ['Ward', '+5(A)', 'Say "no"'],
];
const quoted = (cell) => (/[",]/.test(cell) ? `"${cell.replaceAll('"', '""')}"` : cell);
const delimited = (mark, rows = ROWS) => rows.map((row) => `${row.map(quoted).join(mark)}\n`).join('');
const CSV = delimited(',');
const YAML =
  '- title: Épée\n  cost: 007\n  body: Cut, then “parry”\n- title: NO\n  cost: 1.10\n  body:\n- title: Ward\n  cost: +5(A)\n  body: Say "no"\n';
const windows = (text) => Buffer.from(text.replace('“', '\x93').replace('”', '\x94'), 'latin1');

describe('a file as people save it gives the same deck', () => {
  test.each([
    ['a.csv', 'clean', CSV],
    ['a.csv', 'a byte-order mark and CRLF', `\ufeff${CSV.replaceAll('\n', '\r\n')}`],
    ['a.txt', 'UTF-16', Buffer.from(`\ufeff${delimited('\t')}`, 'utf16le')],
    ['a.csv', "Excel's Windows encoding, and semicolons", windows(delimited(';'))],
    ['a.csv', 'a sep= line', `sep=;\n${delimited(';')}`],
    ['a.csv', 'tabs with no quoting', ROWS.map((row) => row.join('\t')).join('\n')],
    ['a.CSV', 'a title, and empty and ragged rows', `My deck, v2\n,,\n${CSV.replace('1.10,\n', '1.10\n\n,,,,\n')}`],
    ['a.csv', 'padded cells and headers', delimited(', ').replace('title, cost', ' TITLE , Cost ')],
    [
      'a.csv',
      'a code fence and a repeated header',
      `\`\`\`csv\n${CSV.replace('Ward', 'title,cost,body\nWard')}\`\`\`\n`,
    ],
    ['a.yaml', 'a list', YAML],
    ['a.yml', 'a map that holds a list', windows(`version: 2\ncards:\n${YAML}`)],
    ['a.yaml', 'anchors', `base: &b { cost: 007 }\ncards:\n${YAML.replace('cost: 007', '<<: *b')}`],
    [
      'a.json',
      'tabs and null',
      JSON.stringify(
        ROWS.slice(1).map(([title, cost, body]) => ({ title, cost, body })),
        null,
        '\t',
      ).replace('"1.10"', '1.10'),
    ],
    [
      'a.xlsx',
      'notes first, and a title',
      workbook({ Notes: [['Read me'], ['Later']], Cards: [['My deck'], [], ...ROWS.map((row) => [null, ...row])] }),
    ],
  ])('%s with %s', async (name, _, contents) => {
    const printed = await printDeck({ [name]: contents, ...TEMPLATE });
    expect(cardsIn(printed)).toEqual(CARDS);
    expect(printed.diagnostics).toEqual([]);
  });

  test('commas in a single column stay text', async () => {
    const printed = await printDeck({ 'a.csv': 'text\nRun, then hide\nWait\n', 'card.hbs': barred('body') });
    expect(cardsIn(printed)).toEqual(['Run, then hide', 'Wait']);
  });
});

describe('what is ambiguous gets a message at its line', () => {
  test.each([
    ['a.csv', 'title,cost\nA,1\nB,2,3\n', 3, /3 cells, but the header has 2/],
    ['a.csv', 'title,body\nA,"one\ntwo"\nB,"open\nC,x\n', 4, /quote/],
    ['a.csv', 'title,qty\nA,1\nB,1.000\n', 3, /"1.000" is not a number of copies/],
    ['a.csv', 'title,qty\nA,50001\n', 2, /limit on pieces/],
    ['a.csv', 'title,qty\n', 1, /no cards/],
    ['a.csv', workbook({ A: ROWS }), 1, /not text/],
    ['a.xlsx', CSV, 1, /not an XLSX/],
    ['a.yaml', '- title: A\n\tcost: 1\n', 2, /tab/],
    ['a.yaml', '- title: A\n  cost:\u00a01\n  body: x\n', 2, /no-break space/],
    ['a.yaml', '- title: A\n  title: B\n', 2, /twice/],
    ['a.yaml', 'red:\n- title: A\nblue:\n- title: B\n', 3, /several lists: red, blue/],
  ])('%s (%#)', async (name, contents, line, message) => {
    const [problem] = await refusal({ [name]: contents });
    expect(problem).toMatchObject({
      file: expect.stringContaining(name),
      line,
      message: expect.stringMatching(message),
    });
  });

  test.each([
    ['a.csv', 'title,qty\nA,2\nB,1\nTotal,3\n', 4, /add up/, 6],
    ['a.csv', 'title,,cost\nA,x,1\n', 2, /column B has no header/, 1],
    ['a.csv', 'title,tag,tag\nA,x,y\n', 1, /repeats a header/, 1],
    ['a.csv', 'Axe,2\nBow,3\n', 1, /looks like a card/, 1],
    ['a.yaml', '- title: A\n  body: Hit the #1 player\n- title: "B #2"\n', 2, /as a comment/, 2],
    ['a.yaml', '- title: A\n  tint: #aa0000\n', 2, /as a comment/, 1],
  ])('a warning for %s (%#)', async (name, contents, line, message, cards) => {
    const printed = await printDeck({ [name]: contents });
    expect(printed).toMatchObject({ cards, diagnostics: [{ line, message: expect.stringMatching(message) }] });
  });
});

describe('a workbook', () => {
  const shown = async (cells, extras, options) => {
    const file = workbook({ Cards: [['title'], ...cells.map((cell) => [cell])] }, extras);
    return cardsIn(await printDeck({ 'a.xlsx': file, 'card.hbs': barred('title') }, options));
  };

  test('prints values as it shows them', async () => {
    const cells = new Map([
      [{ value: 7, format: '000' }, '007'],
      [{ value: 1.1, format: '0.00" kg"' }, '1.10 kg'],
      [{ value: 0.25, format: '0%' }, '25%'],
      [{ value: 45366, format: 'd mmm yyyy' }, '15 Mar 2024'],
      [{ type: 'd', value: '2024-03-15T00:00:00', format: 'yyyy-mm-dd' }, '2024-03-15'],
      [{ xml: '<f>0.1+0.2</f><v>0.30000000000000004</v>' }, '0.3'],
      [{ type: 'str', xml: '<f>"a"&amp;"&lt;"</f><v>a&lt;</v>' }, 'a<'],
      [{ type: 'b', value: 1 }, 'TRUE'],
      [
        { type: 'inlineStr', xml: '<is><r><t>Fire</t></r><r><t>ball_x0021_</t></r><rPh><t>no</t></rPh></is>' },
        'Fireball!',
      ],
    ]);
    expect(await shown([...cells.keys()])).toEqual([...cells.values()]);
  });

  test('knows dates from 1904, and the decimals of --lang', async () => {
    const cells = [{ value: 43904, format: 'yyyy-mm-dd' }, 1.5];
    expect(await shown(cells, { properties: 'date1904="1"' }, { lang: 'de' })).toEqual(['2024-03-15', '1,5']);
  });

  test('gives a merged cell to each of its rows', async () => {
    const after = '<mergeCells><mergeCell ref="B2:B3"/></mergeCells>';
    const file = workbook({ A: [['title', 'type'], ['A', 'Ally'], ['B'], ['C']] }, { after });
    expect(cardsIn(await printDeck({ 'a.xlsx': file, 'card.hbs': barred('title', 'type') }))).toEqual([
      'A|Ally',
      'B|Ally',
      'C|',
    ]);
  });

  test('names the sheet, the row and the cell of a fault', async () => {
    const file = workbook({ Spells: [['title', 'cost'], [], ['A', { xml: '<f>1+1</f>' }]] });
    const [{ file: shownAs, line, column, excerpt, message }] = await refusal({ 'a.xlsx': file });
    expect([shownAs.slice(-14), line, excerpt.slice(column - 1, column + 1)]).toEqual(['a.xlsx[Spells]', 3, 'B3']);
    expect(message).toMatch(/formula was not saved/);
  });

  test('says when it leaves a deck out, and --sheet chooses', async () => {
    const files = { 'a.xlsx': workbook({ Red: ROWS, Blue: [ROWS[0], ['Sea']] }), ...TEMPLATE };
    expect((await printDeck(files)).diagnostics).toMatchObject([
      { message: expect.stringMatching(/"Blue" is left out/) },
    ]);
    expect(cardsIn(await printDeck(files, { sheet: 'blue' }))).toEqual(['Sea||']);
    expect(await refusal(files, { sheet: 'Bleu' })).toMatchObject({ hint: 'did you mean "Blue"?' });
  });

  test('is refused past the limit on its unpacked size', async () => {
    const file = workbook({ A: ROWS }, { after: `<!--${randomBytes(200_000).toString('hex')}-->` });
    // The size that the archive's directory gives for its last part.
    file.writeUInt32LE(2 ** 27, file.lastIndexOf(Buffer.from('PK\x01\x02')) + 24);
    expect(await refusal({ 'a.xlsx': file })).toMatchObject([{ message: expect.stringMatching(/unpacked XLSX size/) }]);
  });
});

describe("a game's tables", () => {
  const EACH = `{{#each cards}}${barred('title', 'cost', 'body')}{{/each}}`;

  test.each([
    ['cards.csv', windows(delimited(';'))],
    ['cards.xlsx', workbook({ Cards: ROWS })],
    ['cards.json', JSON.stringify(ROWS.slice(1).map(([title, cost, body]) => ({ title, cost, body })))],
  ])('come from %s', async (name, contents) => {
    expect(cardsIn((await buildAndRead(smallGame(EACH, { [`content/${name}`]: contents }))).pages[0])).toEqual(CARDS);
  });

  test('take a column of conditions', async () => {
    const game = smallGame(EACH, { 'content/cards.tsv': 'title\tcost\tbody\twhen\nA\t1\tx\nB\t2\ty\tplayers > 2\n' });
    expect(cardsIn((await buildAndRead(game, { players: 2 })).pages[0])).toEqual(['A|1|x']);
  });

  test('cannot share a name', async () => {
    const [problem] = await problemsOf(smallGame(EACH, { 'content/cards.csv': CSV, 'content/cards.yaml': YAML }));
    expect(problem.message).toMatch(/cards.csv and cards.yaml/);
  });
});

test('the quick YAML reader reads what the yaml package and JSON write', async () => {
  const text = fc.string({ unit: fc.constantFrom(...'ab1 é:#-"\'\n*[{'.split('')) });
  const rows = fc.array(fc.dictionary(fc.constantFrom('a', 'b c', '1'), fc.oneof(text, fc.array(text))));
  const agree = fc.property(rows, (value) => {
    for (const written of [stringify(value, { aliasDuplicateObjects: false }), JSON.stringify(value, null, '\t')])
      expect(readOrdinaryYaml({ file: 'a', text: written }, String)?.value).toEqual(
        parse(written, { schema: 'failsafe' }),
      );
  });
  await fc.assert(agree, { seed: 5, numRuns: 150 });
});
