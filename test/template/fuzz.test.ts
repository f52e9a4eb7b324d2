// Any input to a parser of ours gives a result or a located error.
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { ContentError } from '../../src/core/diagnostics/report.ts';
import { parseLength, parseSize, PIECE_SIZES } from '../../src/core/sizes.ts';
import { parseMessage } from '../../src/i18n/message.ts';
import { ATTRIBUTES } from '../../src/template/vocabulary.ts';
import { parseRich } from '../../src/text/rich.ts';
import { render } from '../support/render.ts';

const soup = (...parts) =>
  fc
    .array(fc.oneof({ weight: 8, arbitrary: fc.constantFrom(...parts) }, fc.string({ maxLength: 3 })), {
      maxLength: 24,
    })
    .map((all) => all.join(''));
const RUNS = { seed: 2, numRuns: 2000 };

test('markup', async () => {
  const markup = soup(
    ...'<box <text <icon </box> </text> > /> < = " \' gap=" name=" 3mm &#1114111; &#x0; &amp; <!-- --> {{ }} {{x}} {{else}} {{/if}} {{/each}} {{>p}} {{>(x)}} {{*x}} {{../x}} {{@}} {{1}} {{/inline}} {{{{raw}}}} {{{{/raw}}}}'.split(
      ' ',
    ),
    ' ',
    '\n',
    '{{#if x}}',
    '{{#each x}}',
    '{{#*inline "p"}}',
    '{{add x}}',
    '{{range x 3}}',
    '{{(x) 1}}',
    '{{"s" 1}}',
    '{{#if}}',
    '{{calc x}}',
  );
  await fc.assert(
    fc.property(markup, (text) => {
      let diagnostics;
      try {
        ({ diagnostics } = render(text, { x: [1, 'a'] }).report);
      } catch (error) {
        if (!(error instanceof ContentError)) throw error;
        ({ diagnostics } = error);
      }
      for (const { line, hint } of diagnostics) expect(line > 0 && hint.length > 0).toBe(true);
    }),
    RUNS,
  );
});

test('rich text loses nothing but marks', async () => {
  await fc.assert(
    fc.property(soup('*', '**', '***', ' ', 'a', '1', ':', ':icon:', '\\', '\n'), (text) => {
      const printed = parseRich(text)
        .map((part) => (part.icon ? `:${part.text}:` : part.text))
        .join('');
      expect(printed.replaceAll(/[*\\]/g, '')).toBe(text.replaceAll(/[*\\]/g, ''));
    }),
    RUNS,
  );
});

test('messages', async () => {
  await fc.assert(
    fc.property(soup('{', '}', '{n}', '{n, plural, ', 'one {', 'other {', '#', "'", '<b>', 'a'), (text) => {
      const { elements, strayBrace } = parseMessage(text);
      expect(elements.length > 0 || text === '').toBe(true);
      if (!/[{}]/.test(text)) expect([elements[0].value, strayBrace]).toEqual([text, false]);
    }),
    RUNS,
  );
});

test('lengths and every other attribute read as something finite, or as nothing', async () => {
  const finite = (value) => !JSON.stringify([value ?? 0]).includes('null');
  await fc.assert(
    fc.property(soup('1', '9', '.', ',', '-', 'e', 'mm', 'in', '%', 'x', 'fr', ' ', '#', 'constructor'), (text) => {
      expect([parseLength(text), parseSize(text, PIECE_SIZES)].every(finite)).toBe(true);
      expect(Object.values(ATTRIBUTES).every((reader) => finite(reader.read(text, {})))).toBe(true);
    }),
    RUNS,
  );
});
