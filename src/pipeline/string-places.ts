import { Report } from '../core/diagnostics/report.ts';
import type { Host } from '../core/host.ts';
import type { Phrase } from '../data/phrase.ts';
import { isCommon, type Translatable } from '../i18n/translation/locale.ts';
import { playerCountsOf } from '../project/game/manifest.ts';
import type { Project } from '../project/game/project.ts';
import type { Node } from '../template/element.ts';
import { entriesIn } from './draw.ts';
// Where in a kit each string is printed, and what its placeholders hold, as notes for its translator.
import { layOutJob } from './lay-out.ts';

const MOST_PLACES = 3;

function keysIn(node: Node): (string | undefined)[] {
  return [node.from?.key, ...(node.kind === 'element' ? node.children.flatMap(keysIn) : [])];
}

export async function placesOf(
  host: Host,
  game: string | undefined,
  { manifest, options }: Project,
  subject: Translatable,
): Promise<Map<string, string[]>> {
  const found = new Map<string, Set<string>>();
  const samples = new Map<string, Map<string, string>>();
  let usual = true;
  const placed = ({ key = '' }: Phrase, name: string, words: string): void => {
    const known = samples.getOrInsert(key, new Map());
    // The usual kit's page numbers make the better example.
    if (usual || !known.has(name)) known.set(name, `{${name}} = ${words}`);
  };
  const optionSets = [[], ...Object.keys(options).map((id) => [id])];
  for (const kit of optionSets.flatMap((set) =>
    playerCountsOf(manifest, set).map((players) => ({ players, with: set })),
  )) {
    usual = kit.with.length === 0;
    const { composed } = await layOutJob(host, { command: 'build', game, ...kit, paper: 'a4' }, new Report(), {
      placed,
    });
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
