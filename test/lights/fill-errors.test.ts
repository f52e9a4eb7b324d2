import { join } from 'node:path';
import { expect, test } from 'vitest';
import { build } from '../../src/index.ts';
import { scratch } from '../support/game.ts';

test('each fault of a fill file is reported at its line, and none is blamed on the game', async () => {
  const lines = [
    ['players: 2'],
    ['characters:'],
    ['  - pasion: 3', 'the kit has no field "characters.1.pasion"', 'did you mean "passion"?'],
    ['    will: -1', '"will" cannot be "-1"', 'from 0 up to 99'],
    ['    hope: three', '"hope" cannot be "three"', 'whole number'],
    ['    guard: 2', '"characters.1.guard" is computed, and cannot be filled in', 'remove it'],
    ['  - complications:'],
    ['      - rating: 7', '"rating" cannot be "7"', 'from 0 up to 6'],
    ['  - name: One too many', 'the kit has no place for item 3 of "characters"', 'room for 2'],
    ['challenge: { light: fath }', '"light" cannot be "fath"', 'did you mean "faith"?'],
  ];
  const fill = join(scratch({ 'party.yaml': lines.map(([text]) => text).join('\n') }), 'party.yaml');
  const { diagnostics } = await build({ game: 'lights', paper: 'a4', fill, out: scratch() }).catch((error) => error);
  const file = expect.stringMatching(/party\.yaml$/);
  expect(diagnostics.toSorted((a, b) => a.line - b.line)).toMatchObject(
    lines.flatMap(([, message, hint], index) =>
      message ? [{ file, line: index + 1, message, hint: expect.stringContaining(hint) }] : [],
    ),
  );
});
