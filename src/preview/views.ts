// What the preview lists: the sheets of the print job, or each different face of each piece and the pages of booklets.
import type { Face } from '../core/display/piece.ts';
import { SAFE_ZONE } from '../core/geometry.ts';
import type { Sheet } from '../impose/sheet.ts';
import type { Composed } from '../pipeline/compose.ts';
import { hasFlow, drawJob, drawAlone, entriesIn } from '../pipeline/draw.ts';
import type { Entry } from '../pipeline/entries.ts';
import { type Printable, printable, printableGroups } from '../pipeline/printables.ts';
import { parseRich } from '../text/rich.ts';
import { fingerprint } from './fingerprint.ts';
import type { Heading } from './protocol.ts';
import { linesOf } from './search.ts';
import type { View } from './switches.ts';

export interface Listed {
  readonly heading: Heading;
  readonly entry: Entry;
  /** Its place among all the sheets, or all the fronts and backs, of its view. */
  readonly place: number;
  readonly page: Printable;
}

const headlines = new WeakMap<Face, string>();

/** What a piece with no title is known by: its largest words, or else its largest figure. */
function headlineOf(face: Face): string {
  return headlines.getOrInsertComputed(face, () => {
    const all = linesOf(face);
    const worded = all.filter(({ text }) => /\p{L}{2}/u.test(text));
    const lines = worded.length > 0 ? worded : all;
    const largest = lines.reduce((most, { size }) => Math.max(most, size), 0);
    return lines
      .flatMap(({ text, size }) => (size === largest ? [text.trim()] : []))
      .slice(0, 2)
      .join(' ');
  });
}

function withoutMarks(title: string): string {
  if (!/[*:<]/.test(title)) return title;
  const words = parseRich(title).flatMap(({ text, icon }) => (icon ? [] : [text]));
  return words.join('').trim();
}

function sectionNames({ captions, spec }: Composed): (entry: Entry) => string {
  const titles = new Map(spec.parts.map(({ id }) => [id, withoutMarks(captions.titleOfPart(id))]));
  return ({ part }) => titles.get(part)!;
}

function listSheets(composed: Composed): Listed[] {
  const { job } = composed.pagination;
  // This page gets the icons' credit if no other has it, so it can be drawn only with them all.
  const closing = job.findLastIndex(hasFlow);
  const sectionOf = sectionNames(composed);
  return job.map((page, index) => {
    const { section: entry, side, size } = page;
    const [run] = entry.runs;
    const draw = (): Sheet => (index === closing ? drawJob(composed)[index]!.sheet : drawAlone(composed, page, index));
    const heading: Heading = {
      width: size.width,
      height: size.height,
      section: sectionOf(entry),
      item: entry.name,
      label: withoutMarks((side && entry.title) || ''),
      kind: !side ? 'blank' : side.place === 'back' ? 'backs' : 'page',
    };
    const shape = run?.kind === 'pieces' ? run.shape : undefined;
    return { heading, entry, place: index, page: printable(size, draw, { shape }) };
  });
}

interface Single {
  readonly entry: Entry;
  readonly item: string;
  readonly page: Printable;
  /** Unset for a booklet's page. */
  readonly face?: Face;
  readonly back?: boolean;
}

/** Each front and back of each piece, with every copy. */
function allFaces(composed: Composed): Single[] {
  return printableGroups(composed, entriesIn(composed), SAFE_ZONE).flatMap(({ entry, name: item, set, printables }) => {
    const [run] = entry.runs;
    // A booklet's sheets are out of order, and half of them may stand on their heads.
    if (run?.kind === 'pages' && run.element.props.booklet)
      return run.frames.map((frame, index) => ({
        entry,
        item,
        page: printable(frame, () => run.finish(frame, index + 1), { title: String(index + 1) }),
      }));
    const sided = (back: boolean): Single[] =>
      (set?.pieces ?? []).flatMap((piece, index) => {
        const page = back ? printables[index]!.back : printables[index];
        return page ? [{ entry, item, page, face: back ? piece.back! : piece.front, back }] : [];
      });
    return [...sided(false), ...sided(true)];
  });
}

function listPieces(composed: Composed): Listed[] {
  const sectionOf = sectionNames(composed);
  const alike = Map.groupBy(
    allFaces(composed).map((each, place) => ({ ...each, place })),
    ({ item, face, back, place }) => (face ? `${item} ${back} ${fingerprint(face, composed.spec.host)}` : place),
  );
  return Array.from(alike.values(), (copies): Listed => {
    const { entry, item, page, face, back, place } = copies[0]!;
    const { width, height, title } = page;
    const heading = { width, height, section: sectionOf(entry), item };
    if (!face) return { heading: { ...heading, label: title!, kind: 'leaf' }, entry, place, page };
    const label = back
      ? ''
      : (composed.spec.markup !== 'html' && withoutMarks(title ?? '')) || withoutMarks(headlineOf(face));
    const about = back ? ({ kind: 'back' } as const) : ({ kind: 'piece', copies: copies.length } as const);
    return { heading: { ...heading, label, ...about }, entry, place, page };
  });
}

export function listingOf(composed: Composed, view: View): Listed[] {
  return view === 'sheets' ? listSheets(composed) : listPieces(composed);
}

/** The page at a listed place, without drawing any other. */
export function pageAt(composed: Composed, view: View, place: number): Printable | undefined {
  return (view === 'sheets' ? listSheets(composed) : allFaces(composed))[place]?.page;
}
