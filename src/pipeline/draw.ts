// A composed kit as the drawn sheets of one file.
import type { Item } from '../core/display/items.ts';
import { walk } from '../core/display/walk.ts';
import type { PdfPage } from '../export/pdf/write-pdf.ts';
import { drawPage, type Page } from '../impose/collate.ts';
import type { Sheet } from '../impose/sheet.ts';
import type { Composed } from './compose.ts';
import { nameOf, type Entry } from './entries.ts';

/** Every translation of the icons' credit names the site. */
const ICONS_SITE = /game-icons\.net/i;

function textOf(items: readonly Item[]): string {
  let text = '';
  walk(items, (item) => {
    if (item.kind === 'text') for (const word of item.words) text += word.text;
    return item.kind === 'group';
  });
  return text;
}

export function carriesCredit(pages: readonly PdfPage[]): boolean {
  return pages.some(({ sheet }) => ICONS_SITE.test(textOf(sheet.items)));
}

/** The bookmarks that begin where one entry follows another. */
export function startsOf(
  { captions }: Composed,
  entry: Entry,
  previous: Entry | undefined,
): NonNullable<PdfPage['starts']> {
  return {
    part: previous?.part === entry.part ? undefined : captions.titleOfPart(entry.part),
    item: previous === entry ? undefined : entry.title,
    names: [entry.part, ...entry.runs.map((run) => nameOf(entry.part, run))],
  };
}

export function entriesIn({ pagination }: Composed): Entry[] {
  return [...new Set(pagination.job.map(({ section }) => section))];
}

/** Whether a page of the job is one of a <pages>, and neither blank nor a sheet of pieces. */
export const hasFlow = ({ section, side }: Page<Entry>): boolean =>
  side !== undefined && section.runs[0]!.kind === 'pages';

/** The page at `index` of a job, without the closing credit. */
export function drawAlone({ pagination, spec }: Composed, page: Page<Entry>, index: number): Sheet {
  return drawPage(page, index, page.side ? pagination.numbers.get(page.side)! : 0, spec.settings.sheetSettings);
}

export function drawJob(composed: Composed, job: readonly Page<Entry>[] = composed.pagination.job): PdfPage[] {
  const { spec, pagination, captions } = composed;
  const draw = (page: Page<Entry>, index: number): PdfPage => ({
    sheet: drawAlone(composed, page, index),
    starts: startsOf(composed, page.section, job[index - 1]?.section),
  });
  const pages = job.map(draw);
  if (!captions.credit || carriesCredit(pages)) return pages;
  // Never on a piece, where it could cover words or mark a back.
  const last = job.findLastIndex(hasFlow);
  const page = job[last];
  if (!page) return pages;
  const credited = page.side!.draw(pagination.numbers.get(page.side!)!, (size) => captions.closingCredit(size));
  const side = { ...page.side!, draw: () => credited };
  return pages.with(last, {
    ...pages[last]!,
    sheet: drawPage({ ...page, side }, last, 0, spec.settings.sheetSettings),
  });
}
