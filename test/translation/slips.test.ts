// What a translator who is new to YAML gets wrong.
import { expect, test } from 'vitest';
import { buildAndRead, kitpress, problemsOf, smallGame } from '../support/game.ts';

const SOURCE = '**Draw** {players, plural, one {# card} other {# cards}} :crown:';
const FORMS = '{players, plural, one {# kartę} few {# karty} many {# kart} other {# karty}}';
const RIGHT = `**Dobierz** ${FORMS} :crown:`;

const gameWith = (line, source = SOURCE, encoding = 'utf8') =>
  smallGame('<pages><text>{{rich words.draw}}</text></pages>', {
    'content/words.yaml': `draw: "${source}"`,
    'content/locales/pl.yaml': Buffer.from(`pl:\n  words:\n    #. source: ${source}\n    ${line}\n`, encoding),
  });

async function messagesAtLine(game) {
  const problems = await problemsOf(game, { lang: 'pl', players: 3 });
  return problems.filter(({ line }) => line === 4).map(({ message }) => message);
}

test.each([
  [`draw: "${RIGHT}"`, []],
  [`draw: "${RIGHT.replace('few', 'kilka')}"`, ['this plural has no form for "few"']],
  [`draw: "${RIGHT.replace('z**', 'z*')}"`, ['a star here has no partner, and prints as typed']],
  [`draw: "${RIGHT.replace(':crown:', '')}"`, ['the icon :crown: is missing']],
  [`draw: "${RIGHT.replace('plural', 'mnoga')}"`, ['the placeholder {players} is broken']],
  ['draw: "Dobierz "dwie" karty"', ['text goes on after its closing quote']],
  ['draw: ""Dobierz', ['text goes on after its closing quote']],
  ['draw: "Dobierz”', ['the closing quote is a curly one']],
  ['draw:"Dobierz"\n    other: ""', ['a colon needs a space after it']],
])('%s', async (line, messages) => {
  expect(await messagesAtLine(gameWith(line))).toEqual(messages);
});

test.each(['“Cześć”', '„Cześć”', 'Cześć"'])('%s prints without its quotes', async (typed) => {
  const { pages } = await buildAndRead(gameWith(`draw: ${typed}`, 'Hello'), { lang: 'pl' });
  expect(pages[0].text).toBe('Cześć');
});

test('Polish in a Windows code page is read as Polish', async () => {
  const game = gameWith('draw: "R\xf3\xbfa i ba\x9c\xf1"', 'Hello', 'latin1');
  const { pages, notes } = await buildAndRead(game, { lang: 'pl' });
  expect([pages[0].text, notes]).toEqual(['Róża i baśń', [expect.stringContaining('windows-1250')]]);
});

test('hundreds of missing strings do not bury an error', () => {
  const game = smallGame('<pages>{{#each words}}<text>{{this}}</text>{{/each}}</pages>', {
    'content/words.yaml': `- "For {players}"\n${'- Word\n'.repeat(300)}`,
    'content/locales/pl.yaml': 'pl:\n  words:\n    "1": "Dla {graczy}"\n',
  });
  const { stderr } = kitpress(['check', game, '--lang', 'pl']);
  expect(stderr.split('\n').length).toBeLessThan(60);
  expect(stderr).toMatch(/in 3\d\d places[^]*error: the source has no placeholder \{graczy\}/);
});
