import { expect, test } from 'vitest';
import { parseRich } from '../../src/text/rich.ts';

const shown = (text) =>
  parseRich(text)
    .map(({ text: words, icon, bold, italic }) =>
      icon ? `<${words}>` : bold || italic ? `[${bold ? 'b' : ''}${italic ? 'i' : ''} ${words}]` : words,
    )
    .join('');

test.each([
  ['**bold** and *italic*', '[b bold] and [i italic]'],
  ['***both***', '[bi both]'],
  ['**a *b* c**', '[b a ][bi b][b  c]'],
  ['*a **b***', '[i a ][bi b]'],
  ['「**太字**」です', '「[b 太字]」です'],
  ['gain :heart:, then :lorc/sun:', 'gain <heart>, then <lorc/sun>'],
  ['\\*not\\* \\:marks:', '*not* :marks:'],
])('%s', (text, expected) => expect(shown(text)).toBe(expected));

test.each([
  'a * b * c',
  '2*3*4',
  '*one\n*two',
  'a lone ** pair',
  '**half*',
  'note*',
  '10:30:45',
  'key:value:more',
  '**** stars ****',
])('%s stays as typed', (text) => expect(shown(text)).toBe(text));
