import { globSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { ROOT } from '../support/game.ts';

const filesIn = (pattern) =>
  globSync(pattern, { cwd: ROOT }).map((file) => [file, readFileSync(`${ROOT}/${file}`, 'utf8')]);

test('the engine names no game', () => {
  const terms = /heart.of.the.rose|\b(Rose|Thorn|Shorn|Shadow|Lights|Persona)\b|archetype|corruption|\brealm\b/;
  expect(
    filesIn('src/**/*.ts')
      .filter(([, text]) => terms.test(text))
      .map(([file]) => file),
  ).toEqual([]);
});

test('templates hold no words', () => {
  for (const [file, text] of filesIn('templates/**/*.hbs')) {
    const printed = text.replaceAll(/\{\{~?!--.*?--~?\}\}|\{\{.*?\}\}/gs, '').replaceAll(/<[^>]*>|&#?\w+;/g, '');
    expect([file, printed.match(/\p{L}+/gu)]).toEqual([file, null]);
  }
});
