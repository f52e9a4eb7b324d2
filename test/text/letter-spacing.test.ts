import { expect, test } from 'vitest';
import { print } from '../print/pieces.ts';

test('a negative letter-spacing draws letters together', async () => {
  const line = (spacing) => `<text font-size="72pt" letter-spacing="${spacing}">HH</text>`;
  const { pages } = await print(`<pages>${line('0')}${line('-0.05em')}</pages>`);
  const [plain, tight] = pages[0].runs.filter(({ text }) => text === 'HH');
  expect(plain.width - tight.width).toBeCloseTo(0.05 * 25.4, 1);
});
