import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { decodePDFRawStream, PDFDocument, PDFName, PDFRawStream } from 'pdf-lib';
import sharp from 'sharp';
import { beforeAll, describe, expect, test } from 'vitest';
import { printDeck } from '../deck/decks.ts';
import { otf } from '../deck/otf.ts';
import { ROOT, scratch } from '../support/game.ts';
import { halves, print, write } from './pieces.ts';

const PDF_X = { format: 'press', profile: 'swop' };
const SWOP = readFileSync(join(ROOT, 'profiles', 'swop.icc'));
const DPI = 150;

/** Places are in mm from the corner of the trim. */
const at = (x, y, more) => `position="absolute" left="${x}mm" top="${y}mm" ${more}`;
const CARDS = `<card background="#3060c0" padding="0">
    <box ${at(5, 5, 'width="50mm" height="30mm" background="#ffffff80"')}/>
    <text ${at(8, 6, 'href="https://example.com" font-size="40pt" color="#1d1a18"')}>Over</text>
    <image ${at(5, 40, 'width="20mm" height="10mm"')} src="veil.png"/>
    <box ${at(30, 40, 'width="25mm" height="10mm" background="linear-gradient(90deg, #000010, #ff0000)"')}/>
    <image ${at(5, 55, 'width="50mm" height="25mm" object-fit="cover"')} src="darks.png"/>
    <back background="#000000" padding="0"><box ${at(5, 5, 'width="20mm" height="20mm" background="#00000040"')}/>
      <image ${at(5, 40, 'width="20mm"')} src="a.jpg"/></back>
  </card>
  <card padding="5mm"><text font-size="40pt" text-shadow="1mm 1mm 2mm #ff0000">Shade</text></card>`;

let made;
beforeAll(async () => {
  const create = { width: 8, height: 4, channels: 4, background: '#ff000080' };
  const darks = Uint8Array.from(
    { length: 3 * 512 },
    (_, index) => 12 * ((Math.floor(index / 3) >> (3 * (index % 3))) & 7),
  );
  made = await print(CARDS, PDF_X, {
    'templates/veil.png': await sharp({ create }).png().toBuffer(),
    'templates/darks.png': await sharp(darks, { raw: { width: 32, height: 16, channels: 3 } })
      .png()
      .toBuffer(),
    'templates/a.jpg': halves('image/jpeg'),
  });
});

test('the file has the version, the keys, the intent and the boxes of PDF/X-1a:2003', async () => {
  const bytes = readFileSync(made.path);
  const document = await PDFDocument.load(bytes, { updateMetadata: false });
  const get = (dictionary, key) => dictionary.lookup(PDFName.of(key));
  const info = document.context.lookup(document.context.trailerInfo.Info);
  expect(bytes.toString('latin1', 0, 8)).toBe('%PDF-1.4');
  expect([get(info, 'GTS_PDFXVersion').decodeText(), String(get(info, 'Trapped'))]).toEqual([
    'PDF/X-1a:2003',
    '/False',
  ]);
  for (const key of ['Title', 'CreationDate', 'ModDate']) expect(get(info, key).decodeText()).not.toBe('');
  expect(document.context.trailerInfo.ID.size()).toBe(2);
  const intent = get(document.catalog, 'OutputIntents').lookup(0);
  expect([String(get(intent, 'S')), get(intent, 'OutputConditionIdentifier').decodeText()]).toEqual([
    '/GTS_PDFX',
    'CGATS TR 003',
  ]);
  expect(SWOP.equals(decodePDFRawStream(get(intent, 'DestOutputProfile')).decode())).toBe(true);
  for (const page of document.getPages())
    expect([page.getTrimBox(), page.getBleedBox()]).toEqual([
      { x: 9, y: 9, width: 180, height: 252 },
      page.getMediaBox(),
    ]);
});

async function expectNothingForbidden(path) {
  const { context } = await PDFDocument.load(readFileSync(path), { updateMetadata: false });
  const objects = context.enumerateIndirectObjects().map(([, object]) => object);
  const dictionaries = objects.map((object) =>
    String(object.dict?.entries && object instanceof PDFRawStream ? object.dict : object),
  );
  expect(
    dictionaries
      .join()
      .match(
        /\/(\w*RGB|ICCBased|Lab|SMask|Transparency|ca|CA|BM|Shading|Annots|JavaScript|EmbeddedFiles?|OpenType|Duplex|Encrypt)\b/g,
      ),
  ).toBeNull();
  expect(readFileSync(path).includes('/ObjStm')).toBe(false);
  const contents = objects
    .filter((object) => object instanceof PDFRawStream && !/\/(Image|N|Length1|XML)\b/.test(String(object.dict)))
    .map((stream) => Buffer.from(decodePDFRawStream(stream).decode()).toString('latin1'))
    .join();
  expect([/\d k /.test(contents), /\d (rg|RG) /.test(contents)]).toEqual([true, false]);
}

test('no RGB and no transparency is left, and text over what was flattened is still text', async () => {
  await expectNothingForbidden(made.path);
  expect(made.pages.map(({ text }) => text)).toEqual(['Over', '', 'Shade', '']);
});

test('a font that PDF 1.4 cannot hold is drawn as shapes', async () => {
  const card = '<card padding="5mm"><text font-family="Own" font-size="30pt">{{title}}</text></card>';
  const files = {
    'a.csv': 'title\nBA\n',
    'card.hbs': card,
    'h.otf': otf(),
    'theme.yaml': 'fonts:\n  Own: { regular: h.otf }',
  };
  await expectNothingForbidden((await printDeck(files, PDF_X)).path);
});

describe.skipIf(spawnSync('gs', ['--version']).error)('the plates, as Ghostscript makes them', () => {
  const pages = [];
  beforeAll(() => {
    const folder = scratch();
    spawnSync('gs', ['-q', '-sDEVICE=pamcmyk32', `-r${DPI}`, '-o', join(folder, '%d.pam'), made.path]);
    for (const number of [1, 2, 3]) {
      const file = readFileSync(join(folder, `${number}.pam`));
      const width = Number(/WIDTH (\d+)/.exec(file.toString('latin1', 0, 99))[1]);
      const data = file.subarray(file.indexOf('ENDHDR\n') + 7);
      const pixel = (mm) => Math.round(((mm + 3.175) * DPI) / 25.4);
      const spots = Array.from({ length: data.length / 4 }, (_, index) => [...data.subarray(4 * index, 4 * index + 4)]);
      pages.push({ spots, at: (x, y) => spots[pixel(y) * width + pixel(x)] });
    }
  });

  test('no spot has more than 240% ink', () => {
    const most = pages.flatMap(({ spots }) => spots).reduce((so, [c, m, y, k]) => Math.max(so, c + m + y + k), 0);
    expect(most / 2.55).toSatisfy((ink) => ink > 200 && ink <= 240);
  });

  test('black text is black ink alone, over a tint and over a shadow', () => {
    for (const { spots } of [pages[0], pages[2]]) {
      const solid = spots.filter(([, , , black]) => black === 255);
      expect([solid.length > 1000, solid.every(([c, m, y]) => c + m + y === 0)]).toEqual([true, true]);
    }
  });

  test('flattened paint has the inks of its mixed colour, and leaves no edge', async () => {
    const mixed = sharp({ create: { width: 1, height: 1, channels: 3, background: '#98b0e0' } });
    const inks = await mixed
      .withIccProfile(join(ROOT, 'profiles', 'swop.icc'))
      .toColourspace('cmyk')
      .raw()
      .toBuffer();
    pages[0].at(52, 32).forEach((ink, index) => expect(Math.abs(ink - inks[index])).toBeLessThan(4));
    const row = Array.from({ length: 9 }, (_, step) => pages[0].at(4 + step / 10, 30).join());
    expect(new Set(row).size).toBe(1);
    expect([pages[1].at(10, 10), pages[1].at(40, 10)]).toEqual([
      [0, 0, 0, 255],
      [0, 0, 0, 255],
    ]);
  });
});

test.each([
  ['is not an ICC profile', Buffer.from('text')],
  ['is cut short', SWOP.subarray(0, 5000)],
  ['is not the profile of a CMYK press', Buffer.from(SWOP).fill('RGB ', 16, 20)],
  ['is of ICC version 4', Buffer.from(SWOP).fill(4, 8, 9)],
  ['is damaged', Buffer.from(SWOP).fill(0, 128)],
])('a profile that %s is refused', async (words, bytes) => {
  const profile = join(scratch({ 'press.icc': bytes }), 'press.icc');
  const error = await write('<card/>', { format: 'press', profile }).catch((thrown) => thrown);
  expect([error.name, error.message]).toEqual(['UsageError', expect.stringContaining(`press.icc ${words}`)]);
});

test('a reprint can be made from a PDF/X file', async () => {
  const { files } = await write('<card title="A"/>', PDF_X);
  const { pages } = await print('<card title="A"/><card title="B" padding="5mm"><text>New</text></card>', {
    ...PDF_X,
    since: files[0].path,
  });
  expect(pages.map(({ text }) => text)).toEqual(['New']);
});
