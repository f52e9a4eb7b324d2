import { dirname } from 'node:path';
import { counted } from '../core/diagnostics/counted.ts';
import type { PageRange, OutputFile, Published } from '../options/results.ts';
import { describeChanges } from './changes.ts';
import { printDiagnostics } from './failure.ts';
import { plain } from './plain.ts';

const HOW = {
  'long-edge': 'two-sided, flipped on the long edge',
  'short-edge': 'two-sided, flipped on the short edge',
  single: 'on one side',
  fold: 'on one side; fold and glue the sheets of pieces, then cut',
};

const ADVICE = {
  press: 'One face a page, with bleed, in RGB. For PDF/X-1a in CMYK, add --profile.',
  tts: "Copy the .json file into Tabletop Simulator's Saves/Saved Objects folder, and leave the other files where they are.",
  atlas: 'The .csv file says where each face and its back lie on the sheets, and how many copies there are.',
  cut: 'Each file is numbered for its page of the PDF with the same options. Cut the red lines and score the blue ones. The green outline is the paper: align by it, and do not cut it.',
};

function stockLine(range: PageRange | undefined, stock: string): string[] {
  if (!range) return [];
  const pages = range.first === range.last ? `page ${range.first}` : `pages ${range.first}-${range.last}`;
  return [`  ${stock}: ${pages} (${counted(range.sheets, 'sheet')})`];
}

function describeFile({ path, pages, bytes, onPaper, onCard }: OutputFile, paper: string): string[] {
  return [
    `${path}: ${counted(pages, 'page')}, ${paper}, ${Math.ceil(bytes / 1000)} KB`,
    ...stockLine(onPaper, 'plain paper'),
    ...stockLine(onCard, 'card stock'),
  ];
}

function describeFolder(files: readonly OutputFile[]): string {
  const bytes = files.reduce((sum, file) => sum + file.bytes, 0);
  return `${dirname(files[0]!.path)}: ${counted(files.length, 'file')}, ${Math.ceil(bytes / 1000)} KB`;
}

function adviceFor({ format, sides, tiled, screen, shop, pdfX }: Published): string[] {
  if (screen) return ['To print a booklet, leave out --screen.'];
  if (shop && pdfX) return [`PDF/X-1a for ${shop}: a file is one deck, with each back before its front.`];
  if (shop) return [`Upload the pictures to ${shop}. The .csv file gives each face's back and copies.`];
  if (pdfX) return ['One face a page, with bleed, as PDF/X-1a in CMYK.'];
  if (format === 'png' || format === 'svg') return [];
  if (format !== 'pdf') return [ADVICE[format]];
  const joining = tiled ? ['Cut the tiles on their dashed lines, and glue them together as their keys show.'] : [];
  return [`Print at actual size (100%), ${HOW[sides]}.`, ...joining];
}

/** The files, their pages, the paper, and how to print them. */
export function printSummary(published: Published): void {
  const { files, format, paper, credit, diagnostics, notes, fellBack, screen, changes } = published;
  printDiagnostics(diagnostics);
  const told = [...notes.map(plain), ...(changes ? describeChanges(changes) : [])];
  if (files.length === 0) return console.log(told.join('\n'));
  const described =
    format === 'pdf' || format === 'press'
      ? files.flatMap((file) =>
          describeFile(file, screen ? 'for the screen' : format === 'pdf' ? paper : 'for a print shop'),
        )
      : [describeFolder(files)];
  const fallbacks = Object.entries(fellBack).map(
    ([language, count]) => `${counted(count, 'string')} fell back to ${language}.`,
  );
  const owed = credit ? [`If you share this, add the credit: ${credit}`] : [];
  console.log([...told, ...described, ...fallbacks, ...owed, ...adviceFor(published)].join('\n'));
}
