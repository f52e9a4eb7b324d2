import { expect, it } from 'vitest';
import { listPlayerCounts, matchesPlayers, parsePlayerCounts } from '../../src/rules/player-counts.ts';

it.each([
  [4, [4]],
  [' 4+ ', [4, 5, 6]],
  ['3-5', [3, 4, 5]],
  ['3 – 5', [3, 4, 5]],
  ['2, 4', [2, 4]],
  ['1-2,5+', [1, 2, 5, 6]],
  ['All', [1, 2, 3, 4, 5, 6]],
])('matches %s', (text, expected) => {
  expect([1, 2, 3, 4, 5, 6].filter((players) => matchesPlayers(parsePlayerCounts(text), players))).toEqual(expected);
});

it.each(['', '0', '5-3', '2.5', '-1', '3-', '4,', '3-5+', 'four'])('refuses "%s"', (text) => {
  expect(parsePlayerCounts(text)).toBeUndefined();
});

it('lists closed ranges only', () => {
  expect(listPlayerCounts(parsePlayerCounts('5, 2-3'))).toEqual([2, 3, 5]);
  expect(listPlayerCounts(parsePlayerCounts('4+'))).toBeUndefined();
});
