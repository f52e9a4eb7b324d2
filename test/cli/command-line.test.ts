import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { regionalPaper } from '../../src/host/regional-paper.ts';
import { editFile, kitpress, MANIFEST, problemsOf, ROOT, scratch, smallGame } from '../support/game.ts';
import { readPdf } from '../support/pdf.ts';

const TWO_PARTS = {
  'content/game.yaml': `${MANIFEST}  more: { title: More, stock: card }\n`,
  'templates/more.hbs': '<card><text>card</text></card>',
};
const ITEMS =
  '<pages id="first" sides="one"><text>one</text></pages><pages id="second" sides="one"><text>two</text></pages>';
const textsOf = async (cwd, name) => (await readPdf(join(cwd, 'out', name))).map(({ text }) => text.split(' ')[0]);

test('with no arguments, build writes the default kit and says how to print it', () => {
  const { status, stdout, stderr, cwd } = kitpress(['build']);
  expect([status, stderr]).toEqual([0, '']);
  expect(readdirSync(join(cwd, 'out'))).toEqual(['heart-of-the-rose-5p-a4-en.pdf']);
  expect(stdout).toMatch(
    /heart-of-the-rose-5p-a4-en\.pdf: 44 pages, A4.*card stock: pages 33-44.*actual size.*long edge/s,
  );
});

test.each([
  [{}, 'a4'],
  [{ LANG: 'C' }, 'a4'],
  [{ LANG: 'POSIX' }, 'a4'],
  [{ LANG: 'C.UTF-8' }, 'a4'],
  [{ LANG: 'en_GB.UTF-8' }, 'a4'],
  [{ LANG: 'en_US.UTF-8' }, 'letter'],
  [{ LANG: 'en_US.UTF-8', LC_PAPER: 'de_DE' }, 'a4'],
  [{ LANG: 'de_DE', LC_ALL: 'es_MX' }, 'letter'],
])('the paper for %j is %s', (environment, paper) =>
  expect(regionalPaper({ LANG: '', ...environment }, 'linux')).toBe(paper),
);

test('--only, --copies and --split', async () => {
  const cwd = smallGame(ITEMS, TWO_PARTS);
  const run = (...args) => {
    const { status, stdout } = kitpress(['build', '--sides', 'single', ...args], { cwd });
    expect(status).toBe(0);
    return stdout.match(/[^/\\\s]+\.pdf/g);
  };
  expect(await textsOf(cwd, run('--only', 'more,main/second')[0])).toEqual(['two', 'card']);
  expect(await textsOf(cwd, run('--copies', 'main/first=3,more=0')[0])).toEqual(['one', 'one', 'one', 'two']);
  const split = run('--split');
  expect(split).toEqual([
    expect.stringMatching(/-3p-a4-en-main-single\.pdf$/),
    expect.stringMatching(/-3p-a4-en-more-single\.pdf$/),
  ]);
  expect(await textsOf(cwd, split[1])).toEqual(['card']);
});

test('bad content exits 1 with its place, and leaves the last good PDF', () => {
  const cwd = smallGame('<pages><text>{{words.line}}</text></pages>', { 'content/words.yaml': 'line: fine\n' });
  kitpress(['build'], { cwd });
  const [file] = readdirSync(join(cwd, 'out'));
  const good = readFileSync(join(cwd, 'out', file));
  editFile(join(cwd, 'content', 'words.yaml'), 'fine', 'for {plyers}');
  const { status, stdout, stderr } = kitpress(['build'], { cwd });
  expect([status, stdout]).toEqual([1, '']);
  expect(stderr.replaceAll('\\', '/')).toBe(`error: there is no value "plyers" here
  content/words.yaml:1:7
  1 | line: for {plyers}
    |       ^
  hint: did you mean "players"?

1 error; nothing was written.
`);
  expect([readdirSync(join(cwd, 'out')), readFileSync(join(cwd, 'out', file)).equals(good)]).toEqual([[file], true]);

  const checked = kitpress(['check', '--json'], { cwd });
  expect(checked.status).toBe(1);
  expect(JSON.parse(checked.stdout)).toMatchObject({
    ok: false,
    diagnostics: [{ severity: 'error', line: 1, column: 7, hint: expect.any(String) }],
  });
});

test.each([
  [['build', 'heart-of-the-roes'], 'did you mean "heart-of-the-rose"?'],
  [['build', '--only', 'crads'], 'did you mean "cards"?'],
  [['build', '--only', 'shadow'], 'did you mean "sheets/shadow"?'],
  [['build', '--players', '6'], '3, 4, 5'],
  [['build', '--players', 'five'], 'whole number'],
  [['build', '--paper', 'leter'], 'did you mean "letter"?'],
  [['build', '--sides', 'singel'], 'did you mean "single"?'],
  [['build', '--copies', 'reference'], 'reference=3'],
  [['build', '--lang', 'fi'], 'kitpress translate --lang fi'],
  [['biuld'], 'Did you mean build?'],
  [['build', '--plyers', '3'], 'Did you mean --players?'],
])('wrong usage exits 2: %j', (args, said) => {
  const { status, stdout, stderr, cwd } = kitpress(args);
  expect([status, stdout, readdirSync(cwd)]).toEqual([2, '', []]);
  expect(stderr).toContain(said);
  expect(stderr).not.toMatch(/^\s+at /m);
});

test('--version, and --help with examples', () => {
  expect(kitpress(['--version']).stdout.trim()).toBe(
    JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8')).version,
  );
  for (const args of [['--help'], ['build', '--help']])
    expect(kitpress(args)).toMatchObject({ status: 0, stdout: expect.stringContaining('Examples:\n  kitpress build') });
});

test('rules and deal', () => {
  const { players } = JSON.parse(kitpress(['rules', '--json']).stdout);
  expect(players).toMatchObject({
    3: { deckSize: 68, setupMin: 41, setupMax: 43 },
    5: { deckSize: 96, setupMin: 59, setupMax: 63 },
  });
  const tried = (deck) => kitpress(['rules', '--players', '5', '--deck', deck]).status;
  expect([tried('I=20,II=20,III=20,blank=6'), tried('I=18,II=18,III=18,blank=6'), tried('IV=1')]).toEqual([0, 1, 2]);
  const dealt = (seed) => kitpress(['deal', '--seed', seed, '--choose', 'thorn=wand,hidden=crown', '--json']).stdout;
  expect(dealt('a')).toBe(dealt('a'));
  expect(dealt('b').replace('"b"', '"a"')).not.toBe(dealt('a'));
});

test('an output folder that cannot be written gets a plain message', () => {
  const cwd = smallGame(ITEMS);
  const { status, stderr } = kitpress(['build', '--out', join(scratch({ taken: '' }), 'taken')], { cwd });
  expect(status).toBe(1);
  expect(stderr).toMatch(/^error: a file stands in the way of .*taken\n {2}hint: .*--out\n$/);
});

test('check shares many languages among threads, and finds what the library finds', async () => {
  const locales = ['de', 'es', 'fr', 'it', 'nl', 'pl'].map((tag) => [
    `content/locales/${tag}.yaml`,
    `${tag}:\n  words:\n    hello: "{${tag}}"\n`,
  ]);
  const game = smallGame('<pages><text>{{words.hello}}</text></pages>', {
    'content/words.yaml': 'hello: Hello',
    ...Object.fromEntries(locales),
  });
  const { status, stdout } = kitpress(['check', game, '--json']);
  const { checked, diagnostics } = JSON.parse(stdout);
  expect([status, checked.languages.length]).toEqual([1, 7]);
  expect(diagnostics.filter(({ severity }) => severity === 'error')).toHaveLength(6);
  expect(diagnostics.map(({ message }) => message)).toEqual((await problemsOf(game)).map(({ message }) => message));
});
