// docs/templates.md against what templates accept.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { PIECE_SIZES } from '../../src/core/sizes.ts';
import { nodeHost } from '../../src/host/node.ts';
import { commonFolder } from '../../src/project/game/locate.ts';
import { BLOCK_HELPERS } from '../../src/template/blocks.ts';
import { HELPERS } from '../../src/template/helpers.ts';
import { paint } from '../../src/template/paint-readers.ts';
import { pieceSize } from '../../src/template/readers.ts';
import { ATTRIBUTES, BOX_ATTRIBUTES, ELEMENTS, TYPE_ATTRIBUTES } from '../../src/template/vocabulary.ts';
import { BUNDLED_FAMILIES } from '../../src/text/bundled-fonts.ts';
import { buildAndRead, problemsOf, ROOT, smallGame } from '../support/game.ts';
import { starter } from './starter.ts';

const page = readFileSync(join(ROOT, 'docs', 'templates.md'), 'utf8');
const codeIn = (text) => [...text.matchAll(/`([^`]+)`/g)].map(([, code]) => code);
const sorted = (names) => [...names].sort((a, b) => a.localeCompare(b));

/** The rows of the table under a heading, by the name in their first cell. */
function table(heading) {
  const section = page.split(/^#+ /m).find((text) => text.startsWith(`${heading}\n`));
  const rows = section.match(/^\| `.*/gm).map((row) => row.split('|').slice(1));
  return new Map(rows.map(([name, ...cells]) => [codeIn(name)[0].replaceAll(/[<>{}#]/g, ''), cells]));
}

const shared = new Set([...TYPE_ATTRIBUTES, ...BOX_ATTRIBUTES]);

test.each([
  ['Elements', Object.keys(ELEMENTS)],
  ['Type attributes', TYPE_ATTRIBUTES],
  ['Box attributes', BOX_ATTRIBUTES],
  ['Own attributes', Object.keys(ATTRIBUTES).filter((name) => !shared.has(name))],
  ['Blocks', BLOCK_HELPERS],
  ['Helpers', Object.keys(HELPERS)],
  [
    'Partials',
    commonFolder(nodeHost, 'templates')
      .folder('partials')
      .list()
      .map((file) => file.replace('.hbs', '')),
  ],
])('%s are all documented, and no others', (heading, accepted) => {
  expect(sorted(table(heading).keys())).toEqual(sorted(accepted));
});

test('each element lists its own attributes, with the required ones in bold', () => {
  for (const [name, [cell]] of table('Elements')) {
    const { own = [], needs = [] } = ELEMENTS[name];
    expect(sorted(codeIn(cell)), name).toEqual(sorted(own));
    expect(sorted(codeIn(cell.match(/\*\*.+?\*\*/g)?.join('') ?? '')), name).toEqual(sorted(needs));
  }
});

test('each attribute lists its choices', () => {
  const rows = new Map(['Type', 'Box', 'Own'].flatMap((kind) => [...table(`${kind} attributes`)]));
  for (const [name, reader] of Object.entries(ATTRIBUTES))
    if (reader.choices && reader.choices !== paint.choices && reader !== pieceSize)
      expect(codeIn(rows.get(name)[0]), name).toEqual(reader.choices({}));
  expect(codeIn(rows.get('size')[1])).toEqual(expect.arrayContaining(Object.keys(PIECE_SIZES)));
  for (const family of Object.keys(BUNDLED_FAMILIES)) expect(page.replaceAll('\n', ' ')).toContain(family);
});

test('the values are those that a template finds', async () => {
  const listing = `<pages>{{#each this as |value name|}}
    {{#if (or (eq name "players") (eq name "common"))}}<text>{{name}}</text>
    {{else}}{{#each value}}<text>{{name}}.{{@key}}</text>{{/each}}{{/if}}
  {{/each}}</pages>`;
  const part = '{ title: T, about: A, stock: paper, template: main.hbs }';
  const manifest = `{ format: 1, title: T, subtitle: S, author: A, mirror: M, options: { o: { title: O } }, players: 2, parts: { main: ${part} } }`;
  const { pages } = await buildAndRead(smallGame(listing, { 'content/game.yaml': manifest }));
  const found = pages[0].text.split(' ');
  expect(sorted(table('Values').keys())).toEqual(sorted(found));
});

test('the examples work in the starter game', async () => {
  const { folder, content, template } = starter();
  const calls = [...table('Helpers').values()].map(([cell]) => {
    const call = `{{${codeIn(cell)[0].slice(1, -1)}}}`;
    return call.includes('rulebook') ? call : `<text>${call}</text>`;
  });
  writeFileSync(content('rulebook.md'), '# Play');
  writeFileSync(template('sheet.hbs'), `<pages>${calls.join('')}</pages>`);
  writeFileSync(template('cards.hbs'), /```hbs\n(.*?)```/s.exec(page)[1]);
  expect(await problemsOf(folder, { players: 4 })).toEqual([]);
});
