import { expect, test } from 'vitest';
import { buildAndRead, problemsOf, smallGame } from '../support/game.ts';

const WORDS =
  'roles: { rose: { name: Rose }, hidden: { name: Stranger } }\nline: "From {who}"\ntype: Beast\ntone: red\n';
const EACH = '<pages>{{#each words.roles}}<text>{{plain ../words.line who=name}};</text>{{/each}}</pages>';

const gameWith = (line, template = EACH, rose = 'Róża {gen: Róży, gender: f}') =>
  smallGame(template, {
    'content/words.yaml': WORDS,
    'content/locales/pl.yaml': `pl:\n  words:\n    line: ${line}\n    type: Bestia\n    tone: czerwień\n    roles:\n      rose: { name: "${rose}" }\n      hidden: { name: "Obcy {gen: Obcego; gender: m}" }\n`,
  });
const printed = async (game, lang = 'pl') => (await buildAndRead(game, { lang })).pages[0].text;

test.each([
  ['"Od {who}"', 'Od Róża; Od Obcy;'],
  ['"Od {who.gen}"', 'Od Róży; Od Obcego;'],
  ['"{who} {who.gender, select, f {dała} other {dał}}"', 'Róża dała; Obcy dał;'],
  ['"{who, select, hidden {Od kogoś} other {Od {who.gen}}}"', 'Od Róży; Od kogoś;'],
  ['"{who, select, rose {Nr.Jeden} other {{who}}}"', 'Nr.Jeden; Obcy;'],
  ['Od {who.gen} #1 w grze', 'Od Róży #1 w grze; Od Obcego #1 w grze;'],
])('%s', async (line, words) => {
  expect(await printed(gameWith(line))).toBe(words);
});

test('a form that a name lacks prints the name, with a warning at the name', async () => {
  const { pages, diagnostics } = await buildAndRead(gameWith('"Od {who.gen}"', EACH, 'Róża'), { lang: 'pl' });
  expect(pages[0].text).toBe('Od Róża; Od Obcego;');
  expect(diagnostics).toMatchObject([{ message: '"Róża" has no form "gen"', line: 7 }]);
});

test('check finds a misspelt gender', async () => {
  const problems = await problemsOf(gameWith('"{who.gendr, select, f {a} other {b}}"'), { lang: 'pl' });
  expect(problems).toContainEqual(expect.objectContaining({ line: 3, hint: 'did you mean "gender"?' }));
});

test('a game can be written with forms', async () => {
  const game = smallGame(EACH, {
    'content/words.yaml': 'roles: [{ name: "Ox {many: Oxen}" }]\nline: "{who}, {who.many}"',
  });
  expect(await printed(game, 'en')).toBe('Ox, Oxen;');
});

test("logic and colours read the source's values", async () => {
  const tests = '{{#if (eq words.type "Beast")}}a{{/if}}{{#if (eq (concat words.type "s") "Beasts")}}b{{/if}}';
  const template = `<pages><text color="{{words.tone}}">${tests} {{concat words.type "!"}}</text></pages>`;
  const game = gameWith('"{who}"', template);
  expect(await printed(game)).toBe('ab Bestia!');
});

test('a blank stands where its label has one', async () => {
  const template =
    '<pages><row><text>{{before-blank words.type}}</text><field name="a" width="40mm"/><text>{{after-blank words.type}}</text></row></pages>';
  const game = smallGame(template, {
    'content/words.yaml': 'type: Of',
    'content/locales/pl.yaml': 'words: { type: W ___ kraju }',
  });
  const [before, after] = (await buildAndRead(game, { lang: 'pl' })).pages[0].runs;
  expect([before.text, after.text]).toEqual(['W', 'kraju']);
  expect(after.x - before.x - before.width).toBeCloseTo(40, 0);
});

test.each([
  ['Deal 5 damage.', 'Zadaj 8 obrażeń.', ['this translation has 8 where its source has 5']],
  ['Deal 5 damage.', 'Zadaj obrażenia.', ['this translation lacks the number 5']],
  ['Pay 1,000 for 1 card.', 'Zapłać 1 000 za kartę.', []],
  ['Deal 5 damage.', 'Zadaj ٥ obrażeń.', []],
])('%s as %s', async (source, text, messages) => {
  const game = smallGame('<pages><text>{{words.rule}}</text></pages>', {
    'content/words.yaml': `rule: ${source}`,
    'content/locales/pl.yaml': `words: { rule: "${text}" }`,
  });
  expect((await buildAndRead(game, { lang: 'pl' })).diagnostics.map(({ message }) => message)).toEqual(messages);
});

test.each([
  ['en', 1],
  ['pl-PL', 0],
])('pl.yaml with the root key %s is Polish', async (root, warnings) => {
  const game = smallGame('<pages><text>{{words.a}} {{words.b}}</text></pages>', {
    'content/words.yaml': 'a: One\nb: Two',
    'content/locales/pl.yaml': `${root}:\n  words: { a: Raz }`,
  });
  const { pages, fellBack, diagnostics } = await buildAndRead(game, { lang: 'pl' });
  expect([pages[0].text, fellBack, diagnostics.length]).toEqual(['Raz Two', { en: 1 }, warnings]);
});
