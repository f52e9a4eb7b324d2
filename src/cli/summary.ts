import type { PageRange } from '../kit/folio.ts';
import type { OutputFile, Published } from '../kit/publish.ts';
import { counted, printDiagnostics } from './failure.ts';

const HOW = {
  'long-edge': 'two-sided, flipped on the long edge',
  'short-edge': 'two-sided, flipped on the short edge',
  single: 'on one side',
  fold: 'on one side; fold and glue the sheets of pieces, then cut',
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

/** The files, their pages, the paper, and how to print them. */
export function printSummary({
  files,
  paper,
  sides,
  diagnostics,
  fellBack = {},
}: Published & { fellBack?: Readonly<Record<string, number>> }): void {
  printDiagnostics(diagnostics);
  const fallbacks = Object.entries(fellBack).map(
    ([language, count]) => `${counted(count, 'string')} fell back to ${language}.`,
  );
  console.log(
    [
      ...files.flatMap((file) => describeFile(file, paper)),
      ...fallbacks,
      `Print at actual size (100%), ${HOW[sides]}.`,
    ].join('\n'),
  );
}
