// What the finished pages of Heart of the Rose say, rule by rule.
import { beforeAll, describe, expect, test } from 'vitest';
import { buildAndRead } from '../support/game.ts';

const kits = {};
beforeAll(async () => {
  for (const players of [3, 5]) kits[players] = await buildAndRead('heart-of-the-rose', { players });
}, 30_000);

/** Without what line breaks and token symbols add. */
const unbroken = (text) => text.replaceAll(/[\s\p{Pd}]/gu, '');
const pageOf = (start, players = 5) => kits[players].pages.find(({ text }) => text.startsWith(start)).text;

describe.each(
  Object.entries({
    'Set-up': [
      'Their characters do not, and know the Shadow only as its Mask',
      'The Shorn may have heard the True Name',
    ],
    'Features of the land': [
      'other Allies, one token each',
      'The Shorn’s Object, face down',
      'The Shorn gets a III as well as the random tokens',
    ],
    'The Shorn What remains': ['The Shadow says; no Power has it'],
    'The Shadow In play': ['you must say so, and may then reveal your Need', 'now or on your turn'],
    'The Thorn In play': ['With more Corruption than tokens, you may play it as magic'],
    'Spell Book': ['A later session renews them all'],
    Playing: [
      'A ruler passes every Door to their Realm',
      'Those without magic are held until freed',
      'To shut one on somebody, the Shadow Tests',
      'unless someone is passing',
      'The Shadow may claim an uncontrolled Place from set-up for free',
      'not to or by the Shadow',
      'At zero it is gone, unless someone Invests and its nature changes',
      'If used in a loss, it goes to the winner',
    ],
    'Tests and Magic': [
      'Each side lays 1 or 2 tokens',
      'May give Mercy',
      'lay the margin on the Shadow’s sheet',
      'Takes any Element at stake',
      'a Power leaves the story only if its player agrees',
    ],
    Corruption: [
      'Any Power, even one with no magic, may play their Corruption',
      'add what it spent to your Corruption, win or lose',
      'The Shadow may Test to corrupt a Power',
      'stays for at least part of a Scene',
      'Optional. The Rose may Test to redeem the Shadow itself',
      'to keep, retire or destroy',
      'sealed if the Old Shadow falls to zero',
    ],
    Endings: [
      'With active Mercy, they pick a Triumphant Epilogue for the Old Shadow; without, it is Vanquished',
      'and yields. The others are Triumphant, the Shadow Vanquished',
      'more Corruption than the Shadow has in tokens, not 10 points',
      'The Old Shadow keeps its tokens',
      'Shadow Hidden or Shorn Rose Shadow or Thorn Thorn Rose or Hidden Hidden Shadow or Shorn Shorn Thorn or Rose',
    ],
  }),
)('%s', (start, statements) => {
  test.each(statements)('%s', (statement) => expect(unbroken(pageOf(start))).toContain(unbroken(statement)));
});

test.each([
  ['Shadow', 5],
  ['Rose', 5],
  ['Thorn', 5],
  ['Hidden', 5],
  ['Shorn', 5],
  ['Thorn', 3],
])('the %s of %i players has a whole Test on one page', (power, players) => {
  const text = pageOf(`The ${power} In play`, players);
  expect(text).toMatch(/Square off.*Commit.*Assist.*Reveal.*You win.*highest token.*You lose.*You tie/);
  const [, win, lose] = /You win(.*)You lose(.*)You tie/.exec(text);
  const [mercy, corruption] = power === 'Shadow' ? [lose, win] : [win, lose];
  expect(mercy).toContain('the margin as Mercy');
  expect(corruption).toContain('the margin as Corruption');
  expect(lose.includes('may shield you')).toBe(players === 5 && !['Shadow', 'Shorn'].includes(power));
});
