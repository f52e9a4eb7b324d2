import { readdirSync, readFileSync, symlinkSync, truncateSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { LIMITS, pastLimit } from '../../src/core/limits.ts';
import { build } from '../../src/index.ts';
import { kitpress, ROOT, MANIFEST, problemsOf, scratch, smallGame } from '../support/game.ts';

const PAGE = '<pages><text>{{players}}</text></pages>';
const messagesOf = async (game) => (await problemsOf(game, { players: 2 })).map(({ message }) => message).join('\n');

test('a game reads nothing outside its folder, by path or by link', async () => {
  const outside = scratch({ 'secret.yaml': 'word: hidden', 'secret.hbs': 'hidden', 'secret.ttf': 'x' });
  const way = `../../${outside.split(/[\\/]/).at(-1)}`;
  const linked = smallGame('<pages><text>{{secret.word}}</text></pages>');
  symlinkSync(join(outside, 'secret.yaml'), join(linked, 'content', 'secret.yaml'));
  const games = [
    linked,
    smallGame(`<pages><text>{{> "../${way}/secret"}}</text></pages>`),
    smallGame(PAGE, { 'content/game.yaml': `${MANIFEST}rules: ${way}/secret.yaml` }),
    smallGame(PAGE, {
      'content/game.yaml': MANIFEST.replace(
        'title: Main',
        `title: Main, template: ${JSON.stringify(join(outside, 'secret.hbs'))}`,
      ),
    }),
    smallGame(PAGE, { 'templates/theme.yaml': `fonts: { Mine: { regular: ${way}/secret.ttf } }` }),
  ];
  for (const game of games) expect(await messagesOf(game)).toContain("outside the game's folder");
});

test('names from content do not steer a write', async () => {
  const game = smallGame('<pages id="../../up"><text>x</text></pages>');
  const parent = scratch();
  await build({ game, out: join(parent, 'a', 'out'), only: ['main/../../up'], split: true });
  expect(readdirSync(parent, { recursive: true }).filter((name) => name.endsWith('.pdf'))).toEqual([
    expect.stringMatching(/^a[\\/]out[\\/][^\\/]+$/),
  ]);
  expect(await messagesOf(smallGame(PAGE, { 'content/game.yaml': MANIFEST.replace('main:', '"../main":') }))).toContain(
    'cannot be a key',
  );
});

const aliases = Array.from(
  { length: 12 },
  (_, level) => `a${level + 1}: &a${level + 1} [${`*a${level}, `.repeat(9)}]`,
).join('\n');

const nestedSymbols = Array.from({ length: 10 }, (_, level) => {
  const inner = `<icon name="${level > 0 ? `s${level - 1}` : 'crab'}" width="1mm"/>`;
  return `<symbol name="s${level}">${inner.repeat(10)}</symbol>`;
}).join('');

test.each([
  ['YAML aliases', PAGE, { 'content/bomb.yaml': `a0: &a0 x\n${aliases}` }],
  ['nesting', PAGE, { 'content/deep.yaml': '['.repeat(100) + ']'.repeat(100) }],
  ['nesting', PAGE, { 'content/deep.yaml': '['.repeat(100_000) }],
  ['nesting', `<pages>${'<box>'.repeat(100)}${'</box>'.repeat(100)}</pages>`, {}],
  ['nesting', `${'{{#if players}}'.repeat(20_000)}${'{{/if}}'.repeat(20_000)}`, {}],
  [
    'nesting',
    `<pages>{{> deep n=30}}</pages>`,
    {
      'templates/partials/deep.hbs': `${'<box>'.repeat(60)}{{#if n}}{{> deep n=(subtract n 1)}}{{/if}}${'</box>'.repeat(60)}`,
    },
  ],
  ['partial recursion', '<pages>{{> loop}}</pages>', { 'templates/partials/loop.hbs': '{{> loop}}{{> loop}}' }],
  ['template steps', '{{#each (range 9999)}}{{#each (range 9999)}}{{/each}}{{/each}}', {}],
  [
    'template steps',
    '<pages>{{#each (range 100000)}}<text>{{../words.long}}</text>{{/each}}</pages>',
    { 'content/words.yaml': `long: ${'word '.repeat(10_000)}` },
  ],
  ['template steps', '{{count (range 999999999)}}', {}],
  [
    'template steps',
    '<pages>{{> twice text="ab" n=30}}</pages>',
    { 'templates/partials/twice.hbs': '{{#if n}}{{> twice text=(concat text text) n=(subtract n 1)}}{{/if}}' },
  ],
  ['pieces', '<card count="999999999"/>', {}],
  ['pieces', '{{#each (range 100)}}<pieces><card count="40000"/></pieces>{{/each}}', {}],
  ['maps', '{{#each (range 3000)}}<pages><map/></pages>{{/each}}', {}],
  ['grid cells', '<card size="5000x5000mm"><map grow="1" grid="hex" cell="3mm"/></card>', {}],
  ['symbol size', '<pages><icon name="s9"/></pages>', { 'templates/symbols.hbs': nestedSymbols }],
  ['pages', '{{#each (range 21000)}}<pages/>{{/each}}', {}],
  [
    'paragraph length',
    '<pages><text>{{words.long}}</text></pages>',
    { 'content/words.yaml': `long: ${'word '.repeat(30_000)}` },
  ],
])('past the limit on %s, the refusal names it', (limit, template, files) => {
  const env = { NODE_OPTIONS: '--max-old-space-size=384' };
  const { status, stderr } = kitpress(['build', smallGame(template, files)], { env, timeout: 20_000 });
  expect(stderr).toContain(`limit on ${limit}`);
  expect(status).toBe(1);
});

test.each([
  [
    'a huge size that shrinks',
    '<pages fit-pages="1" font-size="5000mm"><text fit="shrink">{{words.text}}</text></pages>',
    'A few words',
  ],
  ['deeply nested braces', '<pages><text>{{words.text}}</text></pages>', `"${'{ '.repeat(20_000)}"`],
])('%s ends in time', (_, template, text) => {
  const game = smallGame(template, { 'content/words.yaml': `text: ${text}` });
  expect(kitpress(['build', game, '--draft'], { timeout: 20_000 }).status).toBe(0);
});

test('the docs state every limit as it is', () => {
  const page = readFileSync(join(ROOT, 'docs', 'limits.md'), 'utf8');
  for (const name of Object.keys(LIMITS)) {
    const amount = pastLimit(name, undefined).message.split(': ')[1];
    expect(page).toMatch(new RegExp(`^\\| ${name} +\\| ${amount} +\\|`, 'mi'));
  }
});

test('a huge file is refused before it is read', async () => {
  const game = smallGame(PAGE, { 'content/huge.yaml': '' });
  truncateSync(join(game, 'content', 'huge.yaml'), 2 ** 30);
  expect(await messagesOf(game)).toContain('limit on text file size: 16 MiB');
});
