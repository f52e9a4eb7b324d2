import { expect, it } from 'vitest';
import * as z from 'zod/mini';
import { formatRules } from '../../src/cli/rules-output/index.ts';
import { dealRules, examineRules, rulesSchema } from '../../src/rules/index.ts';
import { load, readFromRoot } from './load-text.ts';

const page = readFromRoot('docs/rules.md');
const block = (language) => new RegExp(`\`\`\`${language}\\n(.*?)\\n\`\`\``, 's').exec(page)[1];
const COUNTS = [5, 6, 7, 8];
const rules = load(block('yaml'), COUNTS);

it('has an example that passes at every count, with the ledger that the page shows', () => {
  expect(examineRules(rules, { odds: true }).diagnostics).toEqual([]);
  expect(formatRules(examineRules(rules, { players: 5 }))).toBe(block('text'));
});

it("fails the example's assertion with its own message", () => {
  const even = load(block('yaml').replace('floor((players - 1) / 2)', 'floor(players / 2)'), COUNTS);
  expect(examineRules(even).diagnostics).toMatchObject(
    [6, 8].map((players) => ({
      message: `the smugglers must be outnumbered (${players} players)`,
      hint: 'lower the value "smugglers"',
      excerpt: expect.stringContaining('count(team'),
    })),
  );
});

it('has commands that run on the example', () => {
  const outcomes = block('sh')
    .split('\n')
    .map((line) => {
      const flags = Object.fromEntries(
        line.matchAll(/--(\w+)(?: (\w\S*))?/g).map(([, name, value]) => [name, value ?? true]),
      );
      const options = { ...flags, players: flags.players && Number(flags.players) };
      return (line.startsWith('kitpress deal') ? dealRules : examineRules)(rules, options).ok;
    });
  expect(outcomes).toEqual([true, false, true, true]);
});

it('documents every key that the schema accepts', () => {
  const keysIn = (node) =>
    typeof node === 'object' && node !== null
      ? [...Object.keys(node.properties ?? {}), ...Object.values(node).flatMap(keysIn)]
      : [];
  const keys = keysIn(z.toJSONSchema(rulesSchema, { io: 'input' }));
  expect(keys).toContain('mustDiffer');
  expect(keys.filter((key) => !page.includes(`\`${key}\``))).toEqual([]);
});
