// Each fixture states the error that it expects beside the line that causes it.
import { expect, test } from 'vitest';
import { problemsOf, smallGame } from '../support/game.ts';

/** A line that ends in "<- message | hint" must get that error, and no other line may get one. */
async function expectMarked(files) {
  const expected = Object.entries(files).flatMap(([file, text]) =>
    text.split('\n').flatMap((line, index) => {
      const [, message, hint = ''] = / <- (.+?)(?: \| (.+))?$/.exec(line) ?? [];
      return message ? [{ file, line: index + 1, message, hint }] : [];
    }),
  );
  const clean = Object.fromEntries(Object.entries(files).map(([file, text]) => [file, text.replaceAll(/ <- .+/g, '')]));
  const found = await problemsOf(smallGame('<pages><text>x</text></pages>', clean), { players: 2 });
  const order = (a, b) => a.file.split('/').at(-1).localeCompare(b.file.split('/').at(-1)) || a.line - b.line;
  expect(found.toSorted(order)).toMatchObject(
    expected.toSorted(order).map(({ file, line, message, hint }) => ({
      file: expect.stringContaining(file),
      line,
      message: expect.stringContaining(message),
      hint: expect.stringContaining(hint),
    })),
  );
}

test('every fault of a template is listed at once', () =>
  expectMarked({
    'templates/theme.yaml': 'colors: { ink: "#123456" }\nstyles:\n  title: { font-size: 20pt }',
    'templates/main.hbs': `<pages>
      <txet/> <- no element <txet> | did you mean "text"
      <text font-sise="9pt">a</text> <- no attribute "font-sise" | did you mean "font-size"
      <text style="titel">a</text> <- no style "titel" | did you mean "title"
      <text color="inc">a</text> <- color cannot be "inc" | did you mean "ink"
      <box gap="3"/> <- gap cannot be "3" | a length such as 3mm
      <icon name="crwon"/> <- no icon "crwon" | did you mean "crown"
      <text>{{playres}}</text> <- no value "playres" | did you mean "players"
      <text>{{rihc players}}</text> <- no helper "rihc" | did you mean "rich"
      {{> pisp}} <- no partial "pisp" | did you mean "pips"
      <field/> <- has no name
      <td/> <- <td> cannot stand in <pages>
      <text>{{page "nowhere"}}</text> <- no page has the anchor "nowhere"
      <box width="300mm"/>
    </pages>`.replace('<pages>', '<pages> <- too wide'),
  }));

test.each([
  '<pages>\n<box> <- <box> is never closed',
  '<pages>\n<box>\n</row> <- </row> stands where </box> should\n</pages>',
  '<pages>\n<box gap=3mm/> <- malformed\n</pages>',
  '<pages>\n{{#if players}} <- {{#if}} is closed by {{/each}}\n{{/each}}</pages>',
  '<pages>\n<text>{{players</text> <- never closed\n</pages>',
])('broken markup: %s', (template) => expectMarked({ 'templates/main.hbs': template }));

test('a manifest', () =>
  expectMarked({
    'content/game.yaml': `format: 1
titel: Sample <- unknown key "titel" | did you mean "title"
players: many <- "players" must be player counts
parts:
  main: { title: Main, stock: crad } <- "stock" must be one of paper, card | did you mean "card"`,
  }));

test('a game from a later release', () =>
  expectMarked({ 'content/game.yaml': 'format: 2 <- reads up to format 1 | update kitpress\nnew: thing' }));

test('YAML as people mistype it, in several files', () =>
  expectMarked({
    'content/a.yaml': 'one: fine\ntwo: Note: this <- starts a new key | double quotes',
    'content/b.yaml': 'one: 1\none: 2 <- appears twice',
    'content/c.yaml': 'one:\n\ttwo: 2 <- indented with a tab',
    'content/d.yaml': 'one: *loud* <- read as a YAML alias | double quotes',
    'content/e.yaml': 'one: {count} <- read as a YAML map | double quotes',
    'templates/theme.yaml': 'colors:\n  ink: #123456 <- must be',
  }));

test('content that would be lost or misprinted', () =>
  expectMarked({
    'templates/main.hbs':
      '<pages>{{#each notes}}<text>{{name}} {{#if hint}}{{rich hint}}{{/if}}</text>{{/each}}</pages>',
    'content/notes.yaml': `- { name: One, hint: fine }
- name: Two
  hnit: would vanish <- unknown key "hnit" | did you mean "hint"
- hint: nameless <- "name" is missing
- name: For {plyers} <- no value "plyers" | did you mean "players"
- name: தமிழ் <- no font has the character | Noto Sans Tamil
- name: 🦄
- name: Never
  when: plaeyrs > 2 <- plaeyrs | did you mean "players"`,
  }));

test('text that does not fit names its own line and the amount', () =>
  expectMarked({
    'templates/main.hbs':
      '{{#each notes}}<card size="30mm"><text grow="1" fit="shrink">{{this}}</text></card>{{/each}}',
    'content/notes.yaml': `- short\n- ${'many words '.repeat(60)} <- mm too tall | shorten`,
  }));

test('a name from outside a block is answered with its path', () =>
  expectMarked({
    'templates/main.hbs':
      '<pages>{{#each (range 2)}}<text>{{notes.one}}</text>{{/each}}</pages>{{!-- <- no value "notes" | "../notes"\n--}}',
    'content/notes.yaml': 'one: fine',
  }));
