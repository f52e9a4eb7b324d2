import * as fc from 'fast-check';
import { LineBreaker } from 'linebreak';
import { expect, test } from 'vitest';
import { breakPoints } from '../../src/text/break-points.ts';

function byUnicode(text) {
  const [breaker, points] = [new LineBreaker(text), []];
  for (let found = breaker.nextBreak(); found; found = breaker.nextBreak()) points.push(found.position);
  return points;
}

test('Western text breaks where the Unicode algorithm says, also where it takes the short cut', async () => {
  const parts = fc.constantFrom(
    ..."a Zq ß ſ Ø 7 10 s ’ ' . , : ; - ( ! /".split(' '),
    ' ',
    ' ',
    ' ',
    'word ',
    'word, ',
  );
  const texts = fc.array(parts, { minLength: 1, maxLength: 8 }).map((each) => each.join(''));
  await fc.assert(
    fc.property(texts, (text) => {
      expect(breakPoints(text, false)).toEqual(byUnicode(text));
    }),
    { seed: 1, numRuns: 5000 },
  );
});
