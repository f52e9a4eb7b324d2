// The painted deck: as a PDF against Typst, as PNGs against Chromium, and at ten times its length.
import { cpSync, globSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { KITPRESS } from '../test/browser/serve.ts';
import { measure, printRow, type Measured } from './measure.ts';
import { paintedCards, writeRows, type Kind } from './paintings.ts';
import { assertSameLook, assertSamePictures, assertSameWork } from './same-work.ts';

const CARDS = 54;
const ROUNDS = 3;
const FORMATS = ['pdf', 'png', 'tts'];

const here = (...parts: string[]): string => join(import.meta.dirname, ...parts);

/** With `long`, also 540 cards. */
export async function painted(parent: string, seed: string, kind: Kind, long: boolean): Promise<void> {
  const folder = join(parent, kind);
  const rows = await paintedCards(folder, seed, kind, long ? 10 * CARDS : CARDS);
  cpSync(here('typst'), folder, { recursive: true });
  const deck = [
    KITPRESS,
    'deck',
    writeRows(folder, rows.slice(0, CARDS)),
    '--template',
    here('painted.hbs'),
    '--paper',
    'a4',
  ];
  const ours = FORMATS.map((format) => [
    ...deck,
    '--format',
    format,
    '--out',
    join(folder, format),
    ...(format === 'pdf' ? ['--sides', 'single'] : []),
  ]);
  const written = (pattern: string): string[] =>
    globSync(pattern, { cwd: folder })
      .sort()
      .map((name) => join(folder, name));
  const megabytes = (pattern: string): number =>
    Math.round(written(pattern).reduce((sum, path) => sum + statSync(path).size, 0) / 1e5) / 10;

  const typstPdf = join(folder, 'typst.pdf');
  const peers = [
    [here('typst', 'compile.cjs'), join(folder, 'painted.typ'), typstPdf],
    [here('chromium.ts'), folder],
  ];
  const all = measure([...ours, ...peers], ROUNDS);
  const [pdf, png, tts, typst, chromium] = all as [Measured, Measured, Measured, Measured, Measured];
  const [ourPdf = ''] = written('pdf/*');
  await assertSameWork(ourPdf, typstPdf);
  await assertSameLook(ourPdf, typstPdf);
  await assertSamePictures(written('png/*/*'), written('chromium/*'));
  printRow(
    `Painted, ${kind}: PDF (${megabytes('pdf/*')} MB), against Typst (${megabytes('typst.pdf')} MB)`,
    pdf,
    typst,
  );
  // Chromium's memory is in processes of its own.
  printRow(
    `Painted, ${kind}: \`png\` (${megabytes('png/*/*')} MB), against Chromium (${megabytes('chromium/*')} MB)`,
    png,
    { ...chromium, mebibytes: NaN },
  );
  printRow(`Painted, ${kind}: \`tts\`, against \`png\``, tts, png);

  if (long) {
    writeRows(folder, rows);
    for (const [index, measured] of measure(ours, 0).entries())
      printRow(`Painted, ${kind}: \`${FORMATS[index]}\` of 540 cards, against 54`, measured, all[index]!);
  }
  rmSync(folder, { recursive: true });
}
