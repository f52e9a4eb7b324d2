// Templates and their data as a numbered print job.
import { Report, UsageError } from '../core/diagnostics/report.ts';
import { LIMITS, pastLimit } from '../core/limits.ts';
import { ArtLibrary, type IconWords } from '../layout/art-library.ts';
import type { LayoutContext } from '../layout/context.ts';
import { rootStyle } from '../layout/style.ts';
import type { Part } from '../project/game/project.ts';
import type { JobSpec } from '../project/job.ts';
import { isImposed } from '../project/print-settings.ts';
import { checkSelection, checkSince, copiesOf, covers, holderOf, isSelected } from '../project/selection.ts';
import type { Node } from '../template/element.ts';
import { createEnvironment } from '../template/environment.ts';
import type { Environment } from '../template/scope.ts';
import { Captions } from './captions.ts';
import { checkDeclaredNames, type NamedElement } from './declared-names.ts';
import { entriesOf, nameOf, type Entry } from './entries.ts';
import { KitSize } from './kit-size.ts';
import { KitView } from './kit-view.ts';
import { numberPages, type Pagination } from './pagination.ts';
import { resolveReferences } from './references.ts';
import type { KitManifest } from './reprint/manifest.ts';
import { cardsPicked, withPicked } from './reprint/picked.ts';
import { layoutRun, topElements } from './runs.ts';

export interface Composed {
  readonly spec: JobSpec;
  readonly pagination: Pagination;
  readonly captions: Captions;
  readonly art: ArtLibrary;
  /** Running heads and feet are laid out as pages are drawn, and can still add to these. */
  readonly reports: readonly Report[];
  /** By holder, the same kit with that holder's secrets filled in. */
  readonly withSecrets: ReadonlyMap<string, Composed>;
  /** Set by --since, whose file stands for more than it prints. */
  readonly manifest?: KitManifest;
}

interface LaidPart {
  readonly view: KitView;
  readonly report: Report;
  readonly items: readonly NamedElement[];
  readonly entries: readonly Entry[];
}

/** A page number can lengthen a line and so move a page; it settles at once in any real kit. */
const MOST_ROUNDS = 5;

export async function compose(spec: JobSpec, report: Report): Promise<Composed> {
  const { host, design, parts, data, selection, language } = spec;
  const { paper, sheetSettings } = spec.settings;
  const art = new ArtLibrary(host, design.artFolders, (data['game'] as { icons?: IconWords } | undefined)?.icons);
  const base: LayoutContext = {
    report,
    theme: design.theme,
    fonts: spec.fonts,
    language,
    rootStyle: rootStyle(language.rightToLeft),
    art,
    memo: host.memo,
    inspect: spec.inspect,
  };
  const captions = new Captions(spec, base, art);
  await art.prepare(design.symbols?.render(data, captions.environment) ?? []);

  const sizes = new KitSize();

  async function layOut({ id, stock, template }: Part, pagination: Pagination | undefined): Promise<LaidPart> {
    const view = new KitView(pagination);
    const own = new Report(report);
    const context = { ...base, report: own };
    const start = { source: template.source, offset: 0 };
    const environmentFor = (to: Report): Environment =>
      createEnvironment(spec, to, (anchor, at) => view.pageOf(anchor, at, to), id);
    const environment = environmentFor(own);
    const kit = view.values(
      spec,
      parts.map((part) => [part.id, captions.wordsOfPart(part.id)]),
    );
    const render = (part: Part, on: Environment): Node[] =>
      part.template.render({ ...data, kit, part: { ...captions.wordsOfPart(part.id), id: part.id } }, on);
    // Each part reports its own faults, so they are not reported here too.
    async function items(): Promise<NamedElement[]> {
      const quiet = new Report();
      const all = parts.map((part) => ({ part, nodes: render(part, environmentFor(quiet)) }));
      await art.prepare(all.flatMap(({ nodes }) => nodes));
      return all.flatMap(({ part, nodes }) =>
        topElements(nodes, { ...base, report: quiet }, start).map((element) => ({
          name: nameOf(part.id, { element }),
          element,
        })),
      );
    }
    const rendered = render({ id, stock, template }, environment);
    const nodes = await resolveReferences(
      spec.filler?.apply(rendered) ?? rendered,
      {
        items,
        pageOf: (anchor, at) => view.pageOf(anchor, at, own),
        sizeOf: (written) => spec.pieceSize ?? (written === 'index' ? paper.index : written),
      },
      own,
    );
    await art.prepare(nodes);
    const elements = topElements(nodes, context, start);
    // Index cards in the printer are for pieces: pages go on them only when they are asked for.
    const fitting = elements.filter(
      (element) =>
        !paper.small ||
        (selection.only?.length
          ? isSelected(selection, nameOf(id, { element })) ||
            (element.name === 'pieces' && selection.only.some((name) => covers(id, name)))
          : element.name === 'pieces' || parts.length === 1),
    );
    if (fitting.length < elements.length && !selection.only?.length)
      report.warning({
        message: `only cards and tokens fit on ${paper.label}, so the other pages are left out`,
        hint: 'build those on a larger --paper',
        at: undefined,
      });
    sizes.set(id, fitting, context.report);
    const entries = entriesOf(
      fitting.map((element) =>
        layoutRun(element, paper, context, { forced: spec.pieceSize, frontsOnly: sheetSettings.sides === 'single' }),
      ),
      {
        part: id,
        stock,
        sheetSettings,
        rightToLeft: language.rightToLeft,
        imposed: isImposed(spec.settings.format) && !spec.settings.screen,
        note(name, words) {
          if (isSelected(selection, name)) own.notes.add(words);
        },
        alike: (name, other) =>
          isSelected(selection, name) === isSelected(selection, other) &&
          holderOf(selection, name) === holderOf(selection, other) &&
          copiesOf(selection, name) === copiesOf(selection, other),
        caption: (title, sheet, width) => captions.ofSheet(id, title, sheet, width),
      },
    );
    return {
      view,
      report: fitting.length > 0 || !paper.small ? own : new Report(),
      items: elements.map((element) => ({ name: nameOf(id, { element }), element })),
      entries,
    };
  }

  const laid: LaidPart[] = [];
  let pagination: Pagination | undefined;
  let picks: ReturnType<typeof cardsPicked> = new Map();
  for (
    let round = 0;
    round < MOST_ROUNDS && !(pagination && laid.every(({ view }) => view.holdsIn(pagination!)));
    round++
  ) {
    for (const [index, part] of parts.entries())
      if (!pagination || !laid[index]!.view.holdsIn(pagination)) laid[index] = await layOut(part, pagination);
    const entries = laid.flatMap((part) => part.entries);
    if (report.ok && laid.every((part) => part.report.ok)) {
      const names = laid.flatMap(({ items }) => items.map(({ name }) => name));
      picks = cardsPicked(selection, names, entries);
      checkSelection(
        { ...selection, only: selection.only?.filter((name) => !picks.has(name)) },
        names,
        data['players'],
      );
    }
    const pages = entries.reduce((sum, { sides, name }) => sum + sides.length * copiesOf(selection, name), 0);
    if (pages > LIMITS.pages.most)
      report.fail(pastLimit('pages', { source: parts[0]!.template.source, offset: 0 }, 'the kit'));
    pagination = numberPages(entries, selection, sheetSettings);
  }
  checkSince(selection, picks.size > 0);
  if (picks.size > 0)
    pagination = withPicked({ spec, captions, pagination: pagination! }, [...picks.values()].flat(), report);
  spec.filler?.reportUnused(data['players']);
  const reports = laid.map((part) => part.report);
  if (reports.every(({ ok }) => ok))
    checkDeclaredNames(
      spec,
      laid.flatMap(({ items }) => items),
      report,
    );
  if (pagination!.job.length === 0 && [report, ...reports].every(({ ok }) => ok)) {
    if (selection.only?.length || selection.copies || paper.small)
      throw new UsageError('nothing is left to print', 'ask for more with --only or --copies, or for a larger --paper');
    report.error({
      message: 'the templates draw nothing',
      hint: 'add <pages> or a <card>',
      at: { source: parts[0]!.template.source, offset: 0 },
    });
  }
  // Laid out even where they are not printed, so that a fault in a secret value is found either way.
  const withSecrets = new Map<string, Composed>();
  for (const [holder, own] of spec.withSecrets ?? []) withSecrets.set(holder, await compose(own, report));
  reports.push(...withSecrets.values().flatMap((own) => own.reports));
  return { spec, pagination: pagination!, captions, art, reports, withSecrets };
}
