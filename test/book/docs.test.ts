// The examples of docs/rulebooks.md and docs/components.md, as their reader would save them.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { MARKDOWN_STYLES } from '../../src/template/markdown/styles.ts';
import { problemsOf, ROOT, scratch } from '../support/game.ts';

const [books, components] = ['rulebooks', 'components'].map((name) =>
  readFileSync(join(ROOT, 'docs', `${name}.md`), 'utf8'),
);
const examples = (page, language) =>
  [...page.matchAll(new RegExp(`^\`\`\`${language}\n(.*?)^\`\`\``, 'gms'))].map(([, code]) => code);

test('together they make a game that checks without a word', async () => {
  const [manifest, theme] = examples(books, 'yaml');
  const [booklet, cards, facing] = examples(books, 'hbs');
  const game = scratch({
    'content/game.yaml': `${manifest}  more: { title: More, stock: card }\nuntranslated: [at]\n`,
    'content/rulebook.md': examples(books, 'md')[0],
    'content/harbour.csv': examples(components, 'csv')[0],
    'templates/theme.yaml': theme,
    'templates/rulebook.hbs': booklet + facing,
    'templates/cards.hbs': cards,
    'templates/more.hbs': examples(components, 'hbs').join(''),
  });
  expect(await problemsOf(game, { players: 2 })).toEqual([]);
});

test('every style of Markdown is listed', () => {
  expect(new Set(books.match(/(?<=`)md-[\w-]+/g))).toEqual(new Set(Object.keys(MARKDOWN_STYLES)));
});
