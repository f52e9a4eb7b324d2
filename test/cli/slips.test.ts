// Slips that new users make, and what they are told.
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { halves, picture, print } from '../print/pieces.ts';
import { kitpress, problemsOf, scratch, smallGame } from '../support/game.ts';

test.each([
  ['build --paper a7', 'the other pages are left out'],
  ['build --lang french', 'did you mean "fr"?'],
  ['translate --lang Polski', 'did you mean "pl"?'],
  ['build cards.csv', 'kitpress deck cards.csv'],
  ['build --only cards, tokens', 'no space after a comma'],
  ['map --features castle', '--place "NAME:castle"'],
  ['map --features mountain:Teeth', 'the name comes first'],
])('%s', (command, advice) => {
  expect(kitpress(command.split(' ')).stderr).toContain(advice);
});

test.each([
  ['Dragon.PNG', 'did you mean "dragon.png"?'],
  ['dragon', 'did you mean the picture "dragon.png"?'],
  ['sword', 'sword-'],
])('the art %s', (art, advice) => {
  const cwd = scratch({ 'cards.csv': `title,icon\nA,${art}\n`, 'images/dragon.png': halves('image/png') });
  expect(kitpress(['deck', 'cards.csv'], { cwd }).stderr).toContain(advice);
});

test('a misspelt icon for a back', () => {
  const cwd = scratch({ 'cards.csv': 'title,back icon\nA,skul-crossed-bones\n' });
  expect(kitpress(['deck', 'cards.csv'], { cwd }).stderr).toContain('did you mean "skull-crossed-bones"?');
});

test('a broken template is one error, with no word of the columns that it would have used', () => {
  const cwd = scratch({ 'cards.csv': 'title,body\nA,B\n', 'card.hbs': '<card>{{#if title}}</card>' });
  const { stderr } = kitpress(['deck', 'cards.csv', '--template', 'card.hbs'], { cwd });
  expect(stderr.match(/^(error|warning):/gm)).toEqual(['error:']);
});

test('one slip in many rows is told once, with a count', () => {
  const cwd = scratch({ 'cards.csv': `title,icon\n${'A,skul-crossed-bones\n'.repeat(25)}` });
  const { stderr } = kitpress(['deck', 'cards.csv'], { cwd });
  expect(stderr.match(/^(error|warning):/gm)).toHaveLength(1);
  expect(stderr).toContain('25 places');
});

test('a draft of a deck builds in spite of an error in its own template', () => {
  const cwd = scratch({ 'cards.csv': 'title\nA\n', 'card.hbs': '<card colr="red"><text>{{title}}</text></card>' });
  expect(kitpress(['deck', 'cards.csv', '--template', 'card.hbs', '--draft'], { cwd }).stdout).toContain('draft.pdf');
});

test("in a game's templates folder, check finds that game and names it", () => {
  const { cwd } = kitpress(['new', 'beach']);
  expect(kitpress(['check'], { cwd: join(cwd, 'beach', 'templates', 'beach') }).stdout).toMatch(/^beach: No problems/);
});

test('a word too long for its table is blamed, and not its neighbours', async () => {
  const cells = '{{#each words}}<td>{{this}}</td>{{/each}}';
  const game = smallGame(`<pages><table><tr>${cells}</tr></table></pages>`, {
    'content/words.yaml': `- Harmless\n- ${'0'.repeat(120)}\n- Innocent\n`,
  });
  expect((await problemsOf(game)).map(({ line }) => line)).toEqual([2]);
});

test("a wide border at a card's edge runs into the bleed", async () => {
  const { path } = await print('<card border="2mm black"/>', { format: 'press', sides: 'single' });
  const page = await picture(path, 1, 100);
  expect(page.darkness({ x: 0, y: 0, width: 3.9, height: 90 })).toBeGreaterThan(0.99);
  expect(page.darkness({ x: 4.6, y: 20, width: 50, height: 50 })).toBe(0);
});
