import { basename } from 'node:path';
import { expect, test } from 'vitest';
import { build, check, deal, rules } from '../../src/index.ts';
import { buildAndRead, MANIFEST, problemsOf, scratch, smallGame } from '../support/game.ts';

const FILES = {
  'content/game.yaml': `${MANIFEST}  extra: { title: Extra, when: long }
options:
  long: { title: Long game }
  rich: { title: Riches }
`,
  'content/rules.yaml': `values: { purse: 'rich ? 3 : 1' }
supplies: { coins: { kinds: { gold: { count: 9 } } } }
steps: { pay: { role: each player, take: { gold: purse } } }
`,
  'content/words.yaml': 'lines:\n  - { text: "Take {purse}." }\n  - { text: Play twice., when: long }\n',
  'content/locales/de.yaml': 'de:\n  game:\n    options:\n      long:\n        title: Lange Partie\n',
  'templates/extra.hbs': '<pages><text>More</text></pages>',
};
const TEMPLATE = `<pages>{{#each words.lines}}<text>{{text}}</text>{{/each}}
  {{#if kit.options.long}}<text>{{game.options.long.title}}</text>{{/if}}</pages>`;
const game = smallGame(TEMPLATE, FILES);

test.each([
  [{}, 'Take 1.', 'a4-en'],
  [{ with: ['rich', 'long', 'rich'] }, 'Take 3. Play twice. Long game More', 'a4-en-long-rich'],
  [{ with: ['long'], lang: 'de' }, 'Take 1. Play twice. Lange Partie More', 'a4-de-long'],
])('%j reaches the rules, the content, the templates, the parts and the name', async (options, words, ending) => {
  const { pages, path } = await buildAndRead(game, { sides: 'single', ...options });
  expect(pages.map(({ text }) => text).join(' ')).toBe(words);
  expect(basename(path)).toMatch(new RegExp(`-3p-${ending}-single.pdf$`));
});

test('the ledger and the deal follow the options', () => {
  expect([[], ['rich']].map((on) => rules({ game, with: on }).players[3].setupMax)).toEqual([3, 9]);
  expect(deal({ game, with: ['rich'] }).hands[0].pieces).toHaveLength(3);
});

test.each([
  [game, 'lnog', 'did you mean "long"?'],
  [game, 'constructor', 'use one of: long (Long game), rich (Riches)'],
  [smallGame('<pages/>'), 'long', 'leave out --with: its game.yaml declares none'],
])('an unknown option is wrong usage (%#)', async (folder, name, hint) => {
  for (const command of [build, check, rules, deal]) {
    const failure = await Promise.try(command, { game: folder, with: [name] }).catch((error) => error);
    expect(failure).toMatchObject({ name: 'UsageError', message: `this game has no option "${name}"`, hint });
  }
});

test('check finds a fault that only an option brings', async () => {
  const poor = smallGame(TEMPLATE, { ...FILES, 'content/rules.yaml': FILES['content/rules.yaml'].replace('9', '8') });
  expect((await buildAndRead(poor)).diagnostics).toEqual([]);
  expect(await problemsOf(poor, { lang: 'en' })).toMatchObject([{ message: expect.stringContaining('3 players') }]);
});

test('an option cannot share its name with a value', () => {
  const twice = scratch({ ...FILES, 'content/rules.yaml': 'values:\n  rich: 2\n' });
  expect(rules({ game: twice }).diagnostics).toMatchObject([{ line: 2, message: expect.stringContaining('option') }]);
});

test('a game of format 1 keeps the names that it used', async () => {
  const old = smallGame(
    '<pages><text>{{options.a}} {{with.a}} {{handouts.a}}</text><field name="when"/><field name="whenFound"/></pages>',
    {
      'content/options.yaml': 'a: "One {options}"',
      'content/with.yaml': 'a: Two',
      'content/handouts.yaml': 'a: Three',
      'content/rules.yaml': 'values: { options: 7, lean: 1 }',
      'content/examples/old.yaml': 'when: Dawn\nWhen found: Dusk',
    },
  );
  expect((await buildAndRead(old, { fill: 'old' })).pages[0].text).toBe('One 7 Two Three Dawn Dusk');
});

test.each([
  ['letter', '203.2 266.7 false'],
  ['a7', '61.3 92.3 true'],
])('templates know the printable size of %s, and whether it is an index card', async (paper, expected) => {
  const sized = smallGame(
    '<pages><text>{{kit.printable.width}} {{kit.printable.height}} {{kit.smallPaper}}</text></pages>',
  );
  expect((await buildAndRead(sized, { paper })).pages[0].text).toBe(expected);
});
