// Where in a kit each string is printed, and what its placeholders hold, as notes for its translator.
import type { Phrase } from '../data/phrase.ts';
import { Report } from '../core/diagnostics/report.ts';
import type { Project } from '../project/game/project.ts';
import { compose } from './compose.ts';
import { kitEdition } from '../project/game/job.ts';
import { entriesIn } from './draw.ts';
import { printSettings } from '../project/print-settings.ts';
import type { Node } from '../template/element.ts';
import { isCommon, openLocale, type Translatable } from '../i18n/translation/locale.ts';

const MOST_PLACES = 3;

function keysIn(node: Node): (string | undefined)[] {
  return [node.from?.key, ...(node.kind === 'element' ? node.children.flatMap(keysIn) : [])];
}

export async function placesOf(project: Project, subject: Translatable): Promise<Map<string, string[]>> {
  const report = new Report();
  const locale = openLocale(subject, undefined, report);
  const found = new Map<string, Set<string>>();
  const samples = new Map<string, Map<string, string>>();
  const placed = ({ key = '' }: Phrase, name: string, words: string): void => {
    samples.getOrInsert(key, new Map()).set(name, `{${name}} = ${words}`);
  };
  for (const players of project.playerCounts) {
    const spec = kitEdition(project, { ...printSettings({ paper: 'a4' }), players, locale, selection: {} }, report);
    const composed = await compose({ ...spec, placed }, report);
    for (const { part, runs } of entriesIn(composed)) {
      for (const { element } of runs) {
        const place = [composed.captions.titleOfPart(part), element.props.title].filter(Boolean).join(' › ');
        for (const key of keysIn(element)) if (key) found.getOrInsert(key, new Set()).add(place);
      }
    }
  }
  return new Map(
    subject.sources().map(({ phrase: { key = '' } }) => {
      const places = [...(found.get(key) ?? [])];
      const listed = places.slice(0, MOST_PLACES).join('; ') + (places.length > MOST_PLACES ? '; and more' : '');
      const where = `where: ${listed || (isCommon(key) ? "kitpress's own small print" : 'labels and titles')}`;
      const values = [...(samples.get(key)?.values() ?? [])];
      return [
        key,
        [where, ...(values.length > 0 ? [`for example: ${values.join(', ')}`] : [])].map((note) =>
          note.replaceAll(/\s+/g, ' '),
        ),
      ];
    }),
  );
}
