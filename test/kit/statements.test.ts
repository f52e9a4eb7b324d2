// What the finished pages of Heart of the Rose and Lights say, rule by rule.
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
      'Extra ones are free now, and start uncontrolled',
    ],
    'Features of the land': [
      'other Allies, one token each',
      'The Shorn’s Object, face down',
      'The Shorn gets a III as well as the random tokens',
    ],
    'The Shorn What remains': ['Shadow says; no other Power has it'],
    'The Shadow In play': [
      'you must say so, and may then reveal your Need',
      'now or on your turn',
      'never choose to drop it',
      'One with no token obeys you, but bears no malice',
    ],
    'The Rose In play': [
      'takes an ordinary Test, and the Shadow may assist it if there',
      'Investing alone makes a Door, with no Test',
      'A Door’s controller, not the Realm’s ruler, says who may pass',
      'If you use Corruption as magic, the game must end',
    ],
    Archetypes: ['A Resource behaves as its type does'],
    'The Thorn In play': [
      'With more Corruption than tokens, you may play it as magic',
      'only at zero, not on every loss, and only from an Element that you control',
    ],
    'Spell Book': ['A later session renews them all'],
    Playing: [
      'A ruler passes every Door to their Realm',
      'Those without magic are held until freed',
      'To shut one on somebody, the Shadow Tests',
      'unless someone is passing',
      'The Shadow may claim an uncontrolled one from set-up for free',
      'Only the Shadow may start an Object in its own side’s hands',
      'a win returns its token',
      'not to or by the Shadow',
      'At zero it is gone, unless Investing remakes it',
      'If used in a loss, it goes to the winner',
    ],
    'Tests and Magic': [
      'Each side lays 1 or 2 tokens',
      'May give Mercy',
      'lay the margin on the Shadow’s sheet',
      'Takes any Element at stake',
      'Tells this one deed',
      'an Opponent adds an edge gained',
      'a Power leaves the story only if its player agrees',
    ],
    Corruption: [
      'Any Power, even one with no magic, may play their Corruption',
      'add what it spent to your Corruption, win or lose',
      'The Shadow may Test to corrupt a Power',
      'stays for at least part of a Scene',
      'Optional. The Rose may Test to redeem the Shadow itself',
      'to keep, retire or destroy',
      'sealed if the Old Shadow falls to zero; those inside need a new Door',
    ],
    Endings: [
      'With active Mercy, they pick a Triumphant Epilogue for the Old Shadow; without, it is Vanquished',
      'and yields. The others are Triumphant, the Shadow Vanquished',
      'more Corruption than the Shadow has in tokens, not 10 points',
      'The Old Shadow keeps its tokens',
      'any Test with the Shadow or a Minion, magical or not',
      'Footsteps suit any Scene. The Heart gives no order',
      'Inactive Mercy never goes to one Power by lot',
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

test('three players are told what is ours about the Shorn', () => {
  const ruling = 'The Rose runs the Shorn, who has no Object or Shield';
  expect(pageOf('Features of the land', 3)).toContain(ruling);
  expect(pageOf('Features of the land', 5)).not.toContain(ruling);
});

test('the lean kit explains a Requirement, and its Resources have a controller', async () => {
  const { pages } = await buildAndRead('heart-of-the-rose', { with: ['lean'] });
  expect(pages[2].text).toContain('Requirement is the word, gesture or object that it needs');
  expect(pages[18].text).toMatch(
    /Resource Type Name Kept at Controller Thorn.*Resource Type Name Kept at Controller Hidden/,
  );
});

test('Lights declares its rulings on Fortune, victory and Aid', async () => {
  const { text } = (await buildAndRead('lights')).pages[1];
  expect(text).toContain('It is your rating in the leading Light');
  expect(text).toContain('every Persona count towards the one Threshold');
  expect(text).toContain('It comes too late to pay the Scope');
});
