// After each kind of edit, a preview that keeps its work shows what a build from nothing gives.
import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { Report } from '../../src/core/diagnostics/report.ts';
import { nodeHost } from '../../src/host/node.ts';
import { drawJob } from '../../src/pipeline/draw.ts';
import { layOutJob } from '../../src/pipeline/lay-out.ts';
import { callsOf } from '../../src/preview/calls.ts';
import { diagnosticsOf } from '../../src/preview/failure.ts';
import { layersOf } from '../../src/preview/layers.ts';
import { PreviewSession } from '../../src/preview/session.ts';
import { copyOfGame, editFile, scratch, smallGame } from '../support/game.ts';
import { starter } from './starter.ts';

const EVERY_PAGE = Array.from({ length: 99 }, (_, index) => index);
const square = (side) =>
  `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><path d="M0 0h${side}v5H0z"/></svg>`;
const messages = (diagnostics) =>
  diagnostics.map((diagnostic) => JSON.stringify(diagnostic)).sort((a, b) => a.localeCompare(b));

async function coldBuild(request) {
  const report = new Report();
  try {
    const { composed } = await layOutJob(nodeHost, request, report);
    const pages = await Promise.all(drawJob(composed).map(({ sheet }) => layersOf(sheet, new Set(), nodeHost)));
    return { pages: report.ok ? pages : undefined, diagnostics: report.diagnostics };
  } catch (error) {
    return { diagnostics: diagnosticsOf(error) };
  }
}

/** Counts the rows that a memo has to render, and the faces, symbols and runs of pages that it has to lay out. */
function countWork(memo) {
  const [done, keep] = [[], memo.keep.bind(memo)];
  memo.keep = (key, report, work, holds) =>
    keep(key, report, (own) => (done.push(key.split('\0')[0]), work(own)), holds);
  return () => {
    const { row = [], layout = [] } = Object.groupBy(done.splice(0), String);
    return { rendered: row.length, laidOut: layout.length };
  };
}

/** `edit` replaces words in a file, or else writes or removes it, and holds the preview to a cold build. */
async function preview(game, { options = {}, lang } = {}) {
  const session = new PreviewSession(nodeHost, game, options);
  const takeWork = countWork(session.memo);
  const choices = { paper: 'a4', lang };
  const look = () => session.answer({ choices, wanted: EVERY_PAGE, held: [] });
  let good = (await look()).build.pages.map(({ layers }) => layers);

  async function edit(path, from, to) {
    mkdirSync(dirname(path), { recursive: true });
    if (to !== undefined) editFile(path, from, to);
    else if (from === undefined) rmSync(path);
    else writeFileSync(path, from);
    takeWork();
    const [{ build, diagnostics }, cold] = [await look(), await coldBuild({ ...session.target.request, ...choices })];
    const pages = build.pages.map(({ layers }) => layers);
    expect(messages(diagnostics)).toEqual(messages(cold.diagnostics));
    expect(JSON.stringify(pages) === JSON.stringify(cold.pages ?? good), `the pages after ${path}: ${to}`).toBe(true);
    expect(build.outdated).toBe(!cold.pages);
    const changed = JSON.stringify(pages) !== JSON.stringify(good);
    good = pages;
    return { changed, problems: diagnostics.length, ...takeWork() };
  }
  return { edit, session, choices };
}

const REDRAWN = { changed: true, problems: 0 };

test('edits of content, templates, theme, rules and art', async () => {
  const { folder, content, template } = starter();
  const { edit } = await preview(folder);
  expect(await edit(content('deck.yaml'), 'Scallop', 'Cockle')).toMatchObject({ ...REDRAWN, laidOut: 1 });
  expect(await edit(content('deck.yaml'), '- title', '\n\n- title')).toMatchObject({ changed: false, laidOut: 0 });
  expect(await edit(content('sheet.yaml'), 'Set up', 'Begin')).toMatchObject({ ...REDRAWN, laidOut: 1 });
  expect(await edit(template('partials/heading.hbs'), '15pt', '17pt')).toMatchObject({ ...REDRAWN, laidOut: 1 });
  for (const change of [
    [template('cards.hbs'), '<pieces size="poker"', '<pieces size="tarot"'],
    [template('cards.hbs'), '<pieces size', '<pieces font-style="italic" size'],
    [template('sheet.hbs'), '<page-number/>', '{{page "tokens"}}'],
    [content('deck.yaml'), 'count: 4', 'count: 14'],
    [template('symbols.hbs'), '2.4pt', '4pt'],
    [template('theme.yaml'), 'styles:', 'styles:\n  strong: { color: coral }'],
    [content('rules.yaml'), 'purse: 3', 'purse: 2'],
    [content('game.yaml'), 'title: Low Tide', 'title: High Tide'],
    [template('icons/crab.svg'), square(9)],
    [template('icons/crab.svg'), square(4)],
    [template('icons/crab.svg')],
  ])
    expect(await edit(...change), change.join()).toMatchObject(REDRAWN);
});

test('an error keeps the last good pages, moves with its line, and clears', async () => {
  const { folder, content, template } = starter();
  const { edit } = await preview(folder);
  for (const [path, right, wrong] of [
    [content('deck.yaml'), 'icon: crab', 'icon: crabb'],
    [content('deck.yaml'), 'It is *heavy*.', 'Long. '.repeat(300)],
    [content('deck.yaml'), 'worth: 5', 'worth: [5'],
    [template('partials/heading.hbs'), '</row>', '</box>'],
    [template('sheet.hbs'), '<page-number/>', '<icon name="nothing-of-the-kind"/>'],
    [template('theme.yaml'), 'accent: sea', 'accent: see'],
  ]) {
    expect((await edit(path, right, wrong)).problems, wrong).toBeGreaterThan(0);
    expect((await edit(path, /^/, '\n')).problems, wrong).toBeGreaterThan(0);
    expect(await edit(path, wrong, right)).toMatchObject({ changed: false, problems: 0 });
  }
});

test('a broken icon is reported on every build, and the credit comes and goes with game-icons', async () => {
  const folder = smallGame(
    '<pages><text>{{words.top}}</text></pages>{{#each words.icons}}<pages><icon name="{{this}}"/></pages>{{/each}}',
    {
      'content/words.yaml': 'top: One\nicons: [own]\n',
      'templates/icons/own.svg': square(9),
    },
  );
  const [words, icon] = [join(folder, 'content/words.yaml'), join(folder, 'templates/icons/own.svg')];
  const { edit } = await preview(folder);
  expect(await edit(words, '[own]', '[own, crab]')).toMatchObject(REDRAWN);
  expect(await edit(words, 'One', 'Two')).toMatchObject({ ...REDRAWN, laidOut: 1 });
  expect(await edit(words, ', crab', '')).toMatchObject(REDRAWN);
  expect(await edit(icon, '<svg')).toMatchObject({ problems: 1 });
  expect(await edit(words, 'Two', 'Three')).toMatchObject({ problems: 1 });
  expect(await edit(icon, square(3))).toMatchObject(REDRAWN);
});

test('an edit of a translation, in a kit that refers to its own pages', async () => {
  const folder = copyOfGame('heart-of-the-rose');
  const { edit } = await preview(folder, { lang: 'de' });
  const german = join(folder, 'content/heart-of-the-rose/locales/de.yaml');
  const done = await edit(german, /^(\s*(?:\S+\.)?tagline: "?)(?=\p{L})/mu, '$1Nun ');
  expect(done).toMatchObject({ changed: true });
  expect(done.laidOut).toBeLessThan(8);
});

test('a deck renders and lays out only the row that changed, and keeps its lines right', async () => {
  const rows = Array.from({ length: 12 }, (_, index) => `Card ${index},crab,Body ${index}\n`);
  const file = join(scratch({ 'cards.csv': `title,icon,body\n${rows.join('')}` }), 'cards.csv');
  const { edit, session, choices } = await preview(file);
  expect(await edit(file, 'Body 3', 'Other')).toMatchObject({ ...REDRAWN, rendered: 1, laidOut: 1 });
  expect(await edit(file, 'Body 7', 'A :stray: icon')).toMatchObject({ changed: true, problems: 1 });
  expect(await edit(file, 'Card 1,', '\nCard 1,')).toMatchObject({ changed: false, problems: 1, rendered: 0 });
  const boxes = await callsOf(session).boxes({ choices: { ...choices, view: 'pieces' }, index: 5 });
  expect(new Set(boxes.flatMap(({ content }) => content?.line ?? []))).toEqual(new Set([8]));
  expect(readFileSync(file, 'utf8').split('\n')[7]).toContain('Card 5');
  expect(await edit(file, /Card 0.*\n/, '')).toMatchObject({ changed: true, problems: 1 });
});

test("a deck follows its own template and that template's partials", async () => {
  const folder = scratch({
    'cards.yaml': '- title: One\n- title: Two\n',
    'card.hbs': '<card padding="5mm">{{> name}}</card>',
    'partials/name.hbs': '<text>{{title}}</text>',
  });
  const { edit } = await preview(join(folder, 'cards.yaml'), { options: { template: join(folder, 'card.hbs') } });
  expect(await edit(join(folder, 'card.hbs'), '5mm', '9mm')).toMatchObject(REDRAWN);
  expect(await edit(join(folder, 'partials/name.hbs'), '<text>', '<text>{{@root.number}} ')).toMatchObject(REDRAWN);
  expect(await edit(join(folder, 'cards.yaml'), /^/, '- title: One\n')).toMatchObject(REDRAWN);
});

test('a download changes no layer', async () => {
  const { session, choices } = await preview(starter().folder);
  const ids = async () =>
    (await session.answer({ choices, wanted: EVERY_PAGE, held: [] })).build.pages.flatMap(({ layers }) =>
      layers.map(({ id }) => id),
    );
  const before = await ids();
  expect((await session.download({ choices })).name).toBe('beach-4p-a4-en.pdf');
  expect(await ids()).toEqual(before);
});

test('the preview refuses a deck that `deck` refuses', async () => {
  const file = join(scratch({ 'cards.csv': 'title\nOne\n' }), 'cards.csv');
  const session = new PreviewSession(nodeHost, file, { size: '300mm' });
  const { diagnostics } = await session.answer({ choices: { paper: 'a4' }, wanted: [0], held: [] });
  expect(diagnostics).toMatchObject([{ severity: 'error', message: expect.stringContaining('does not fit inside') }]);
});

test('a glossary, and text that continues', async () => {
  const folder = scratch({
    'cards.csv': `body\n${'Flying {2} '.repeat(70)}`,
    'card.hbs': '<card padding="5mm"><text continue-on="back" text-align="justify">{{rich body}}</text></card>',
  });
  const { edit } = await preview(join(folder, 'cards.csv'), { options: { template: join(folder, 'card.hbs') } });
  const glossary = join(folder, 'glossary.yaml');
  expect(await edit(glossary, 'keywords: { a: Flying }\nsymbols: { "{#}": { background: black } }')).toMatchObject(
    REDRAWN,
  );
  expect(await edit(glossary, 'black', '"#ccc"')).toMatchObject(REDRAWN);
  expect(await edit(glossary, 'Flying', 'Swimming')).toMatchObject(REDRAWN);
  expect(await edit(glossary)).toMatchObject(REDRAWN);
});
