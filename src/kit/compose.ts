// Templates and their data as a numbered print job.
import { Report, UsageError } from '../diagnostics/report.ts';
import type { Size } from '../frame/geometry.ts';
import type { Design } from '../game/design.ts';
import type { Part } from '../game/project.ts';
import type { Press } from '../impose/sheet.ts';
import type { Stage } from '../layout/stage.ts';
import { rootStyle } from '../layout/style.ts';
import { LIMITS, pastLimit } from '../limits.ts';
import type { FontBook } from '../text/font-book.ts';
import { ArtLibrary } from './art-library.ts';
import { Captions } from './captions.ts';
import { entriesOf, nameOf, type Entry } from './entries.ts';
import { createEnvironment, type Surroundings } from './environment.ts';
import { numberPages, type Folio } from './folio.ts';
import { KitSize } from './kit-size.ts';
import { KitView } from './kit-view.ts';
import type { Paper } from './paper.ts';
import { layoutRun, topElements, type Shortcuts } from './runs.ts';
import { checkSelection, copiesOf, isSelected, type Selection } from './selection.ts';

/** One kit, deck or map to lay out: its templates, its data and its paper. */
export interface Edition extends Surroundings {
  readonly design: Design;
  readonly parts: readonly Part[];
  readonly data: Readonly<Record<string, unknown>>;
  readonly fonts: FontBook;
  readonly paper: Paper;
  readonly press: Press;
  readonly selection: Selection;
  /** Names the kit in its PDF's title and in its captions. */
  readonly title: unknown;
  readonly pieceSize?: Size | undefined;
  readonly inspect?: boolean;
}

export interface Composed {
  readonly edition: Edition;
  readonly folio: Folio;
  readonly captions: Captions;
  /** Running heads and feet are laid out as pages are drawn, and can still add to these. */
  readonly reports: readonly Report[];
}

interface LaidPart {
  readonly view: KitView;
  readonly report: Report;
  readonly names: readonly string[];
  readonly entries: readonly Entry[];
}

/** A page number can lengthen a line and so move a page; it settles at once in any real kit. */
const MOST_ROUNDS = 5;

export async function compose(edition: Edition, report: Report, shortcuts?: Shortcuts): Promise<Composed> {
  const { design, parts, data, paper, press, selection, language } = edition;
  const art = shortcuts?.art ?? new ArtLibrary();
  design.templates.rowRenderer = shortcuts?.row;
  const base: Stage = {
    report,
    theme: design.theme,
    fonts: edition.fonts,
    language,
    rootStyle: rootStyle(language.rightToLeft),
    art,
    inspect: edition.inspect,
  };
  const captions = new Captions(edition, base, art);
  art.addSymbols(design.symbols?.render(data, captions.environment) ?? []);

  const sizes = new KitSize();

  async function layOut({ id, stock, template }: Part, folio: Folio | undefined): Promise<LaidPart> {
    const view = new KitView(folio);
    const own = new Report(report);
    const stage = { ...base, report: own };
    const environment = createEnvironment(edition, own, (anchor, at) => view.pageOf(anchor, at, own));
    const kit = view.values(
      paper,
      press,
      parts.map((part) => [part.id, captions.wordsOfPart(part.id)]),
    );
    const rendered = template.render({ ...data, kit, part: { ...captions.wordsOfPart(id), id } }, environment);
    const nodes = edition.filler?.apply(rendered) ?? rendered;
    art.addSymbols(nodes);
    await art.prepare(design.templates.mentioned);
    const elements = topElements(nodes, stage, { source: template.source, offset: 0 });
    // Index cards in the printer are for pieces: pages go on them only when they are asked for.
    const fitting = elements.filter(
      (element) =>
        !paper.small ||
        (selection.only?.length
          ? isSelected(selection, nameOf(id, { element }))
          : element.name === 'pieces' || parts.length === 1),
    );
    if (fitting.length < elements.length && !selection.only?.length)
      report.warning({
        message: `only cards and tokens fit on ${paper.label}, so the other pages are left out`,
        hint: 'build those on a larger --paper',
        at: undefined,
      });
    sizes.set(id, fitting, stage.report);
    const entries = entriesOf(
      fitting.map((element) => layoutRun(element, paper, stage, edition.pieceSize, shortcuts)),
      {
        part: id,
        stock,
        press,
        rightToLeft: language.rightToLeft,
        alike: (name, other) =>
          isSelected(selection, name) === isSelected(selection, other) &&
          copiesOf(selection, name) === copiesOf(selection, other),
        caption: (title, sheet, width) => captions.ofSheet(id, title, sheet, width),
      },
    );
    return {
      view,
      report: fitting.length > 0 || !paper.small ? own : new Report(),
      names: elements.map((element) => nameOf(id, { element })),
      entries,
    };
  }

  const laid: LaidPart[] = [];
  let folio: Folio | undefined;
  for (let round = 0; round < MOST_ROUNDS && !(folio && laid.every(({ view }) => view.holdsIn(folio!))); round++) {
    for (const [index, part] of parts.entries())
      if (!folio || !laid[index]!.view.holdsIn(folio)) laid[index] = await layOut(part, folio);
    if (report.ok && laid.every((part) => part.report.ok))
      checkSelection(
        selection,
        laid.flatMap(({ names }) => names),
        data['players'],
      );
    const entries = laid.flatMap((part) => part.entries);
    const pages = entries.reduce((sum, { sides, name }) => sum + sides.length * copiesOf(selection, name), 0);
    if (pages > LIMITS.pages.most)
      report.fail(pastLimit('pages', { source: parts[0]!.template.source, offset: 0 }, 'the kit'));
    folio = numberPages(entries, selection, press);
  }
  edition.filler?.reportUnused(data['players']);
  const reports = laid.map((part) => part.report);
  if (folio!.job.length === 0 && [report, ...reports].every(({ ok }) => ok)) {
    if (selection.only?.length || selection.copies || paper.small)
      throw new UsageError('nothing is left to print', 'ask for more with --only or --copies, or for a larger --paper');
    report.error({
      message: 'the templates draw nothing',
      hint: 'add <pages> or a <card>',
      at: { source: parts[0]!.template.source, offset: 0 },
    });
  }
  return { edition, folio: folio!, captions, reports };
}
