// Our closures against Handlebars' own compiler.
import * as fc from 'fast-check';
import Handlebars from 'handlebars';
import { expect, test } from 'vitest';
import { render } from '../support/render.ts';

const handlebars = Handlebars.create();
handlebars.registerHelper({ eq: (a, b) => String(a) === String(b), add: (a, b) => Number(a) + Number(b) });

const DATA = {
  name: 'top',
  zero: 0,
  no: false,
  nothing: null,
  empty: [],
  words: ['a', 'b', 'c'],
  one: { name: 'inner', words: ['x', 'y'], zero: 0, one: { name: 'deep', words: [] } },
  list: [
    { name: 'first', words: ['p'], no: true },
    { name: 'second', words: ['q', 'r'] },
  ],
  table: { k1: { name: 'm1' }, k2: { name: 'm2' } },
};

const squeeze = (text) => text.replaceAll(/\s+/g, ' ').trim();
const ours = (template) =>
  squeeze(
    render(template, DATA)
      .nodes.filter((node) => !node.fault)
      .map((node) => node.text)
      .join(''),
  );
const theirs = (template) => squeeze(handlebars.compile(template, { noEscape: true })(DATA));

test.each([
  '{{name}} {{one.one.name}} {{list.[1].name}} {{this.name}} {{./name}} {{zero}} {{no}}|{{nothing}}|',
  '{{#if zero}}a{{else if empty}}b{{else if words}}c{{else}}d{{/if}}{{#unless no}}e{{/unless}}',
  '{{#each words}}{{@index}}{{this}}{{#if @first}}F{{/if}}{{#if @last}}L{{/if}}{{/each}}',
  '{{#each table}}{{@key}}={{name}}/{{../name}};{{/each}}{{#each empty}}x{{else}}none{{/each}}',
  '{{#each list}}{{#each words}}{{@../index}}.{{@index}}{{../name}}{{../../name}}{{@root.name}} {{/each}}{{/each}}',
  '{{#with one}}{{#if name}}{{../name}}{{/if}}{{/with}}{{#with nothing}}x{{else}}y{{/with}}{{#with zero}}z{{/with}}',
  '{{#each list as |item i|}}{{#with ../one as |o|}}{{i}}{{item.name}}{{o.name}}{{/with}}{{/each}}',
  '{{#if (eq (add zero 2) 2)}}yes{{/if}} {{lookup table.k2 "name"}}',
  '{{#*inline "p"}}[{{name}}{{extra}}]{{/inline}}{{> p extra=1}}{{> p one extra="s"}}{{#each list}}{{> p extra=@index}}{{/each}}',
  '{{#*inline "frame"}}({{> @partial-block}}{{> @partial-block one}}){{/inline}}{{#> frame}}{{name}}{{/frame}}',
  '{{#*inline "a"}}a{{#> b}}{{> @partial-block}}{{/b}}{{/inline}}{{#*inline "b"}}b{{> @partial-block}}{{/inline}}{{#> a}}c{{/a}}',
  '{{#> absent}}fallback {{name}}{{/absent}}',
  'a  {{~name~}}  b {{!-- note --}} \\{{name}} {{{name}}} {{^if no}}inverse{{/if}}',
])('%s', (template) => {
  expect(render(template, DATA).report.diagnostics).toEqual([]);
  expect(ours(template)).toBe(theirs(template));
});

test('random nestings of blocks print the same', async () => {
  const up = fc.constantFrom('', '', '../', '../../', '@root.');
  const subject = fc
    .tuple(up, fc.constantFrom('one', 'list', 'table', 'words', 'empty', 'no', 'nothing', 'absent'))
    .map((parts) => parts.join(''));
  const leaf = fc.oneof(
    fc.constantFrom('x', '{{@index}}', '{{@key}}', '{{@../index}}', '{{#if @last}}!{{/if}}'),
    up.map((prefix) => `{{${prefix}name}}`),
  );
  const { body } = fc.letrec((tie) => ({
    body: fc.array(fc.oneof({ maxDepth: 3 }, leaf, tie('block')), { maxLength: 3 }).map((parts) => parts.join('-')),
    block: fc
      .tuple(fc.constantFrom('if', 'unless', 'with', 'each'), subject, tie('body'), leaf)
      .map(
        ([name, value, inside, otherwise]) => `{{#${name} ${value}}}${String(inside)}{{else}}${otherwise}{{/${name}}}`,
      ),
  }));
  // Inside a list, so that @../index has a frame to reach: Handlebars itself fails without one.
  await fc.assert(
    fc.property(body, (inside) => {
      const template = `{{#each list}}${inside}{{/each}}`;
      expect(ours(template)).toBe(theirs(template));
    }),
    { seed: 1, numRuns: 400 },
  );
});

test('a template reaches only its own data', () => {
  const { nodes } = render(
    '{{#if constructor}}a{{/if}}{{#if name.length}}b{{/if}}{{#if (lookup words "map")}}c{{/if}}{{#if __proto__}}d{{/if}}',
    DATA,
  );
  expect(nodes).toEqual([]);
});
