// `check` finds what each other command would.
import { expect, test } from 'vitest';
import { build, map } from '../../src/index.ts';
import { problemsOf, scratch, smallGame } from '../support/game.ts';

const SHEET = '<pages><field name="hero"/></pages>';
const FEATURES = 'peak: { name: Peak, symbol: peaks, ground: highland }\n';
const firstError = (job) =>
  job.then(
    () => undefined,
    ({ diagnostics }) => diagnostics[0],
  );

test('a features.yaml that breaks `map`', async () => {
  const game = smallGame(SHEET, { 'content/features.yaml': FEATURES.replace('peaks', 'peeks') });
  const error = await firstError(map({ game, out: scratch() }));
  expect(error).toMatchObject({ hint: 'did you mean "peaks"?', line: 1 });
  expect(await problemsOf(game)).toContainEqual(error);
});

test('an example that breaks `build --fill`', async () => {
  const game = smallGame(SHEET, { 'content/examples/party.yaml': 'heros: Ann\n' });
  const error = await firstError(build({ game, fill: 'party', out: scratch() }));
  expect(error).toMatchObject({ message: 'the kit has no field "heros"' });
  expect(await problemsOf(game)).toEqual([error]);
});

test('text outside the safe zone, which stops only --format press', async () => {
  const game = smallGame('<card padding="1mm"><text>{{players}}</text></card>');
  const error = await firstError(build({ game, players: 2, format: 'press', out: scratch() }));
  expect(error.message).toContain('outside the safe zone');
  expect(await problemsOf(game)).toEqual([{ ...error, severity: 'warning' }]);
});

test('a piece that does not fit the paper', async () => {
  const game = smallGame('<card size="tarot"/>');
  expect(await problemsOf(game, { paper: 'a7' })).toMatchObject([
    { severity: 'error', message: expect.stringContaining('does not fit') },
  ]);
});

test('`map` warns of a broken translation', async () => {
  const game = smallGame(SHEET, {
    'content/features.yaml': FEATURES,
    'content/locales/de.yaml': 'de:\n  features:\n    peak:\n      name: Gipfel {x}\n',
  });
  const { diagnostics } = await map({ game, lang: 'de', only: ['markers'], out: scratch() });
  expect(diagnostics).toMatchObject([{ message: 'the source has no placeholder {x}' }]);
});
