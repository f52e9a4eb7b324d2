// Where in a kit each string is printed, as a note for its translator.
import { Report } from '../diagnostics/report.ts';
import type { Project } from '../game/project.ts';
import { compose } from '../kit/compose.ts';
import { kitEdition } from '../kit/edition.ts';
import { printSettings } from '../kit/print-options.ts';
import type { Node } from '../template/element.ts';
import { isCommon, openLocale, type Translatable } from './locale.ts';

const MOST_PLACES = 3;

function keysIn(node: Node): (string | undefined)[] {
  return [node.from?.key, ...(node.kind === 'element' ? node.children.flatMap(keysIn) : [])];
}

export async function placesOf(project: Project, subject: Translatable): Promise<Map<string, string>> {
  const report = new Report();
  const locale = openLocale(subject, undefined, report);
  const found = new Map<string, Set<string>>();
  for (const players of project.playerCounts.toReversed()) {
    const edition = kitEdition(project, { ...printSettings({ paper: 'a4' }), players, locale, selection: {} }, report);
    const { folio, captions } = await compose(edition, report);
    for (const { part, runs } of new Set(folio.job.map(({ section }) => section))) {
      for (const { element } of runs) {
        const place = [captions.titleOfPart(part), element.props.title].filter(Boolean).join(' › ');
        for (const key of keysIn(element)) if (key) found.getOrInsert(key, new Set()).add(place);
      }
    }
  }
  return new Map(
    subject.sources().map(({ phrase: { key = '' } }) => {
      const places = [...(found.get(key) ?? [])];
      const listed = places.slice(0, MOST_PLACES).join('; ') + (places.length > MOST_PLACES ? '; and more' : '');
      return [
        key,
        `where: ${listed.replaceAll(/\s+/g, ' ') || (isCommon(key) ? "kitpress's own small print" : 'labels and titles')}`,
      ];
    }),
  );
}
