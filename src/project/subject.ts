// What `translate` is asked to translate: a game, a fill file for one, or a bare deck.
import { Report, UsageError } from '../core/diagnostics/report.ts';
import type { Host } from '../core/host.ts';
import { isWithin } from '../data/folder.ts';
import { exists, type TranslationPlace } from '../i18n/translation/find.ts';
import type { Translatable } from '../i18n/translation/locale.ts';
import type { JobRequest, TranslateOptions, BuildOptions } from '../options/commands.ts';
import { openDeck } from './deck/job.ts';
import { translatableDeck, type Deck } from './deck/strings.ts';
import { exampleJobs, allows } from './fill/examples.ts';
import { readFill } from './fill/fill-file.ts';
import { translatableFill } from './fill/strings.ts';
import { isTableName, locateGame } from './game/locate.ts';
import { hasMap, loadProject } from './game/project.ts';
import { translatable } from './wording.ts';

export interface Subject extends Translatable {
  readonly title: string;
  /** Between them, these print its strings. */
  readonly jobs: readonly JobRequest[];
  readonly deck?: Deck;
  /** Where a language's translation is written. */
  placeFor(tag: string): TranslationPlace;
}

export function openSubject(host: Host, options: TranslateOptions, report: Report): Subject {
  const { game, fill: asked } = options;
  if (game !== undefined && isTableName(game)) {
    if (asked !== undefined) throw new UsageError('a deck has no fill files', 'leave out --fill, or name a game');
    const deck = openDeck(host, { ...options, file: game }, [], report);
    const subject = translatableDeck(deck, report);
    const title = deck.table.title ?? deck.stem;
    return { ...subject, title, jobs: [], deck, placeFor: (tag) => subject.shelf!.places(tag)[0]! };
  }
  const project = loadProject(locateGame(host, game), report);
  const { folders, manifest, playerCounts } = project;
  const optionSets = [[], ...Object.keys(project.options).map((id) => [id])];
  const kits = (choices: readonly BuildOptions[]): JobRequest[] =>
    optionSets.flatMap((set) =>
      choices
        .filter((kit) => allows(manifest, set, kit))
        .map((kit) => ({ command: 'build', game, paper: 'a4', with: set, ...kit })),
    );
  const fill = asked === undefined ? undefined : readFill(asked, folders, report);
  if (fill && !fill.isExample) {
    const subject = translatableFill(fill, manifest.value.language);
    const jobs = kits(exampleJobs(project, true, [asked!]));
    return { ...subject, title: fill.name, jobs, placeFor: (tag) => subject.shelf!.places(tag)[0]! };
  }
  const subject = translatable(host, project, project);
  return {
    ...subject,
    title: manifest.value.title,
    jobs: [
      ...kits([...playerCounts.map((players) => ({ players })), ...exampleJobs(project, true)]),
      ...(hasMap(project) ? [{ command: 'map', game, paper: 'a4' } as const] : []),
    ],
    placeFor(tag) {
      const [beside, within] = subject.shelf!.places(tag) as [TranslationPlace, TranslationPlace];
      const installed = folders.bundled && !isWithin(folders.content.boundary, beside.folder.path);
      return installed || exists(beside) ? beside : within;
    },
  };
}
