// Where each string is printed, and what its placeholders hold, as notes for its translator.
import { ContentError, Report } from '../core/diagnostics/report.ts';
import type { Host } from '../core/host.ts';
import type { Phrase } from '../data/phrase.ts';
import type { SourceString } from '../i18n/translation/match.ts';
import type { Place } from '../i18n/translation/rows.ts';
import { headerFor, textOf } from '../project/deck/rows.ts';
import { CARDS, type Deck } from '../project/deck/strings.ts';
import { namesOfItems } from '../project/game/words.ts';
import type { Subject } from '../project/subject.ts';
import type { Node } from '../template/element.ts';
import { compose } from './compose.ts';
import { entriesIn } from './draw.ts';
import { layOutJob } from './lay-out.ts';

export interface Places {
  readonly printed: ReadonlySet<string>;
  readonly placeOf: (source: SourceString) => Place;
}

const MOST_PLACES = 3;
const MAP_SHEETS = 'The sheets of "kitpress map"';
const SMALL_PRINT = 'The small print on sheets of cards and tokens';

/** Where kitpress itself puts a string, by the start of its key. */
const KNOWN_PLACES = Object.entries({
  'common.calibration': 'The sheet of "kitpress calibrate"',
  'common.map': MAP_SHEETS,
  common: SMALL_PRINT,
  'game.title': `The PDF's title; ${SMALL_PRINT.toLowerCase()}`,
  'game.parts': "The PDF's bookmarks",
  'game.options': "The menu of the game's options",
  deck: `The cards' backs; ${SMALL_PRINT.toLowerCase()}`,
  glossary: 'Wherever its keyword stands',
  columns: 'The label beside a value, on each card that has one',
});

function keysIn(node: Node): (string | undefined)[] {
  return [node.from?.key, ...(node.kind === 'element' ? node.children.flatMap(keysIn) : [])];
}

function cardTitles({ table, rows, columns }: Deck): Map<string, string> {
  const titles = rows.map((row) => textOf(row.cells[headerFor('title', row, columns) ?? ''] ?? null));
  return new Map(
    namesOfItems(table.value).map((name, index) => [name, titles[index] || `row ${table.numberOf(index)}`]),
  );
}

export async function placesOf(host: Host, { jobs, deck, sources }: Subject): Promise<Places> {
  const [found, parts] = [new Map<string, Set<string>>(), new Map<string, Set<string>>()];
  const samples = new Map<string, Map<string, string>>();
  for (const request of jobs) {
    const { with: options = [], fill } = request as { with?: string[]; fill?: string };
    const seen: [key: string, part: string | undefined][] = [];
    const placed = ({ key = '' }: Phrase, name: string, words: string): void => {
      const known = samples.getOrInsert(key, new Map());
      // The usual kit's page numbers make the better example.
      if ((options.length === 0 && !fill) || !known.has(name)) known.set(name, `{${name}} = ${words}`);
    };
    const extras = { placed, seen: (key: string, part: string | undefined) => void seen.push([key, part]) };
    const job = await layOutJob(host, request, new Report(), extras).catch((error: unknown) => {
      // A faulty example must not keep the game from being translated.
      if (error instanceof ContentError && fill && jobs[0] !== request) return undefined;
      throw error;
    });
    if (!job) continue;
    const titleOf = (part: string): string =>
      request.command === 'map' ? MAP_SHEETS : job.composed.captions.titleOfPart(part);
    const earlier = new Set(fill || request.command === 'map' ? found.keys() : []);
    const secret = await Promise.all(
      [...(job.spec.withSecrets?.values() ?? [])].map((spec) => compose(spec, new Report())),
    );
    for (const { part, runs } of [job.composed, ...secret].flatMap(entriesIn))
      for (const { element } of runs) {
        const place = [...new Set([titleOf(part), request.command !== 'map' && element.props.title])]
          .filter(Boolean)
          .join(' › ');
        for (const key of keysIn(element)) if (key && !earlier.has(key)) found.getOrInsert(key, new Set()).add(place);
      }
    for (const [key, part] of seen) if (part) parts.getOrInsert(key, new Set()).add(titleOf(part));
    for (const [key] of seen) parts.getOrInsert(key, new Set());
  }

  const titles = deck && cardTitles(deck);
  const listed = (places: readonly string[]): string =>
    places.slice(0, MOST_PLACES).join('; ') + (places.length > MOST_PLACES ? '; and more' : '');

  /** A string that none of these jobs prints stands where its nearest neighbour does. */
  function near(names: readonly string[]): string | undefined {
    for (let depth = names.length - 1; depth > 0; depth--) {
      const start = `${names.slice(0, depth).join('.')}.`;
      const neighbour = sources().find(({ phrase }) => phrase.key!.startsWith(start) && found.has(phrase.key!));
      if (neighbour) return `${[...found.get(neighbour.phrase.key!)!][0]}, in some kits`;
    }
    return undefined;
  }

  function whereOf({ phrase: { key = '' }, names }: SourceString): string {
    if (titles && names[0] === CARDS) return `The card "${titles.get(names[1]!)}" › ${names[2]}`;
    const printed = listed([...(found.get(key) ?? parts.get(key) ?? [])]);
    const known = KNOWN_PLACES.find(([start]) => `${key}.`.startsWith(`${start}.`))?.[1];
    const unseen = parts.has(key) && 'What a screen reader says for a symbol';
    return printed || known || unseen || near(names) || 'No template prints it';
  }
  return {
    printed: new Set([...found.keys(), ...parts.keys()]),
    placeOf: (source) => ({
      where: whereOf(source).replaceAll(/\s+/g, ' '),
      example: [...(samples.get(source.phrase.key!)?.values() ?? [])].join(', ') || undefined,
    }),
  };
}
