import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import fontkit from '@pdf-lib/fontkit';
import { decodePDFRawStream, PDFCheckBox, PDFDocument, PDFName, PDFTextField } from 'pdf-lib';
import { beforeAll, describe, expect, test } from 'vitest';
import { build } from '../../src/index.ts';
import { buildAndRead, scratch, smallGame } from '../support/game.ts';
import { openPdf, readPdf, renderPage, toMm } from '../support/pdf.ts';

const CZECH = 'Příliš žluťoučký kůň';
const RUSSIAN = 'Съешь ещё этих булок';
const SHEET = `<pages>
  <field name="hero.name" label="{{words.name}}"/>
  <field name="story" label="{{words.story}}" lines="3"/>
  <tick name="sworn" label="{{words.sworn}}"/>
</pages>`;
const WORDS = { 'content/words.yaml': 'name: Name\nstory: Story\nsworn: Sworn\n' };

const load = (path) => PDFDocument.load(readFileSync(path));
const lookup = (dictionary, ...keys) =>
  keys.reduce((at, key) => at.lookup(typeof key === 'string' ? PDFName.of(key) : key), dictionary);

/** The font file that a viewer would type into this field with. */
function fontFileOf(field) {
  const name = /^\/(\S+)/.exec(field.acroField.getDefaultAppearance())[1];
  const descriptor = lookup(field.acroField.dict, 'DR', 'Font', name, 'DescendantFonts', 0, 'FontDescriptor');
  return decodePDFRawStream(lookup(descriptor, 'FontFile2')).decode();
}

async function widgetsOf(path) {
  const document = await openPdf(path);
  const pages = await Promise.all(Array.from({ length: document.numPages }, (_, at) => document.getPage(at + 1)));
  return Promise.all(pages.map((page) => page.getAnnotations()));
}

async function shareThatDiffers(one, other, number) {
  const [a, b] = await Promise.all([one, other].map(async (path) => renderPage(await openPdf(path), number, 60)));
  return a.data.filter((byte, at) => Math.abs(byte - b.data[at]) > 48).length / a.data.length;
}

describe('a sheet with --fillable', () => {
  let game, path;
  beforeAll(async () => {
    game = smallGame(SHEET, WORDS);
    ({ path } = await buildAndRead(game, { fillable: true }));
  });

  test('has a named, labelled field for each place to write, in reading order', async () => {
    const [widgets] = await widgetsOf(path);
    expect(widgets.map((each) => [each.fieldName, each.alternativeText, each.fieldType, !!each.multiLine])).toEqual([
      ['hero.name', 'Name', 'Tx', false],
      ['story', 'Story', 'Tx', true],
      ['sworn', 'Sworn', 'Btn', false],
    ]);
    expect(widgets.every(({ hasAppearance }) => hasAppearance)).toBe(true);
  });

  test('takes Czech and Russian in its own font, and shows them on their lines', async () => {
    const document = await load(path);
    document.registerFontkit(fontkit);
    const form = document.getForm();
    const typed = { 'hero.name': CZECH, story: RUSSIAN };
    for (const [name, text] of Object.entries(typed)) {
      const field = form.getTextField(name);
      const file = fontFileOf(field);
      const face = fontkit.create(file);
      expect(Array.from(text).filter((letter) => !face.hasGlyphForCodePoint(letter.codePointAt(0)))).toEqual([]);
      field.setText(text);
      field.updateAppearances(await document.embedFont(file));
    }
    form.getCheckBox('sworn').check();
    const filled = await document.save({ updateFieldAppearances: false });

    const [widgets] = await widgetsOf(filled);
    expect(widgets.map(({ fieldValue }) => fieldValue)).toEqual([CZECH, RUSSIAN, 'Yes']);
    const [before, after] = [await renderPage(await openPdf(path), 1), await renderPage(await openPdf(filled), 1)];
    for (const { rect } of widgets) {
      const [left, bottom, right, top] = rect.map(toMm);
      const area = { x: left, y: 297 - top, width: Math.min(30, right - left), height: top - bottom };
      expect(after.darkness(area)).toBeGreaterThan(before.darkness(area) + 0.005);
    }

    form.flatten({ updateFieldAppearances: false });
    const [{ text }] = await readPdf(await document.save({ updateFieldAppearances: false }));
    expect(text).toContain(CZECH);
    expect(text).toContain(RUSSIAN);
  });

  test('keeps the values of a fill file editable, and off the page beneath', async () => {
    const fill = join(scratch({ 'f.yaml': `hero: { name: ${CZECH} }\nstory: ${RUSSIAN}\nsworn: yes\n` }), 'f.yaml');
    const [form, plain] = [await buildAndRead(game, { fillable: true, fill }), await buildAndRead(game, { fill })];
    const [widgets] = await widgetsOf(form.path);
    expect(widgets.map(({ fieldValue, readOnly }) => [fieldValue, readOnly])).toEqual([
      [CZECH, false],
      [RUSSIAN, false],
      ['Yes', false],
    ]);
    expect(form.pages[0].text).not.toContain(CZECH);
    expect(await shareThatDiffers(form.path, plain.path, 1)).toBeLessThan(0.0001);
  });
});

test('copies of a card, and their backs, each have fields of their own', async () => {
  const card = '<pieces size="poker"><card count="3"><field name="note"/></card></pieces>';
  const { path } = await buildAndRead(smallGame(card), { fillable: true });
  expect((await widgetsOf(path)).flat().map(({ fieldName }) => fieldName)).toEqual(['note', 'note_2', 'note_3']);
});

test('pages with no field refuse --fillable', async () => {
  const game = smallGame('<pages><text>{{game.title}}</text></pages>');
  await expect(build({ game, fillable: true, out: scratch() })).rejects.toThrow('nothing to fill in');
});

test('a Japanese form holds kanji that its pages do not use', async () => {
  const { path } = await buildAndRead('heart-of-the-rose', { fillable: true, lang: 'ja', only: ['sheets'] });
  const fields = (await load(path)).getForm().getFields();
  const face = fontkit.create(fontFileOf(fields.find((field) => field instanceof PDFTextField)));
  expect(Array.from('鬱蒼麒麟', (letter) => face.hasGlyphForCodePoint(letter.codePointAt(0)))).not.toContain(false);
});

describe.each(['heart-of-the-rose', 'lights'])('%s as a form', (game) => {
  let form, plain;
  beforeAll(async () => {
    [form, plain] = [await buildAndRead(game, { fillable: true }), await buildAndRead(game)];
  });

  test('prints blank like the plain kit', async () => {
    expect(form.pages).toHaveLength(plain.pages.length);
    for (const number of [3, 5, Math.min(35, plain.pages.length)])
      expect(await shareThatDiffers(form.path, plain.path, number)).toBeLessThan(0.0001);
  });

  test('gives every field a name of its own and a label in words', async () => {
    const fields = (await load(form.path)).getForm().getFields();
    expect(fields.some((field) => field instanceof PDFCheckBox)).toBe(true);
    expect(new Set(fields.map((field) => field.getName())).size).toBe(fields.length);
    const widgets = (await widgetsOf(form.path)).flat();
    expect(widgets).toHaveLength(fields.length);
    const unlabelled = widgets.filter(
      ({ alternativeText, fieldName }) => !alternativeText || alternativeText === fieldName,
    );
    expect(unlabelled.map(({ fieldName }) => fieldName)).toEqual([]);
  });
});
