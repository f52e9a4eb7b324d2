import { Report, UsageError } from '../core/diagnostics/report.ts';
import type { Host } from '../core/host.ts';
import { Memo } from '../core/memo.ts';
import { isWithin, type FilePlace, fileAt } from '../data/folder.ts';
import {
  commonPlaces,
  exists,
  isFileName,
  placeBeside,
  placeWithin,
  readTranslation,
  tagOf,
} from '../i18n/translation/find.ts';
import { isCommon } from '../i18n/translation/locale.ts';
import { matchStrings } from '../i18n/translation/match.ts';
import { placeholderProblem } from '../i18n/translation/placeholders.ts';
import { formatTranslation } from '../i18n/translation/write-file.ts';
import { checkOptions } from '../options/check-options.ts';
import type { TranslateOptions } from '../options/commands.ts';
import { placesOf } from '../pipeline/string-places.ts';
import { type GameFolders, locateGame } from '../project/game/locate.ts';
import { loadProject } from '../project/game/project.ts';
import { translatable } from '../project/wording.ts';

export interface TranslateResult {
  readonly path: string;
  readonly language: string;
  /** Counts of strings. `done`, `stale` and `missing` add up to `total`. One with a broken placeholder is missing. */
  readonly total: number;
  readonly done: number;
  readonly stale: number;
  readonly missing: number;
  readonly setAside: number;
}

function defaultPlace(game: GameFolders, tag: string): FilePlace {
  const beside = placeBeside(game, tag);
  const installed = game.bundled && !isWithin(game.content.boundary, beside.folder.path);
  return installed || exists(beside) ? beside : placeWithin(game.content, tag);
}

/** Writes a translator's file, or brings it up to date. No translation and no comment in it is lost. */
export async function translate(given: Host, options: TranslateOptions): Promise<TranslateResult> {
  const { game, lang, out } = checkOptions('translate', options);
  // The kit is laid out for each player count, to see where its strings are printed.
  const { host } = new Memo(given);
  const report = new Report();
  const project = loadProject(locateGame(host, game), report);
  const { folders, manifest } = project;
  const subject = translatable(host, project, project);
  const tag = isFileName(lang) ? undefined : tagOf(lang);
  const target = out === undefined && tag ? defaultPlace(folders, tag) : fileAt(host, out ?? lang);
  const path = target.folder.shown(target.name);
  if (!/\.ya?ml$/i.test(target.name))
    throw new UsageError(`${path} is not a YAML file`, 'give --out a name that ends in .yaml');

  // A new file starts from the translation that the game has already, if it has one.
  const start = [target, tag ? placeWithin(folders.content, tag) : fileAt(host, lang)].find(exists);
  if (!start && !tag) throw new UsageError(`there is no file ${lang}`, `to start one, write --lang TAG --out ${lang}`);
  const previous = start && readTranslation(start, report);
  report.throwIfFailed();
  const language = tag ?? previous!.language;
  if (previous && previous.language !== language) {
    throw new UsageError(
      `${previous.source.file} is a translation into ${previous.language}, not ${language}`,
      'choose another file with --out',
    );
  }

  // kitpress's own words are left out where it has them in this language, unless the translator has changed them.
  const provided = new Set(
    commonPlaces(subject.common, language).flatMap((place) =>
      readTranslation(place, report)!.strings.map(({ key }) => key),
    ),
  );
  const written = new Set(previous?.strings.filter(({ text }) => text).map(({ key }) => key));
  const sources = subject
    .sources()
    .filter(({ phrase: { key = '' } }) => !isCommon(key) || !provided.has(key) || written.has(key));
  const matches = matchStrings(sources, previous);
  const content = formatTranslation({
    language,
    title: manifest.value.title,
    sources,
    matches,
    previous,
    places: await placesOf(host, game, project, subject),
  });
  await host.files.save(target.folder.path, [{ name: target.name, content }]);

  const translated = sources.flatMap(({ phrase }) => {
    const match = matches.byKey.get(phrase.key!);
    return match?.translated.text && !placeholderProblem(phrase, match.translated) ? [match] : [];
  });
  const stale = translated.filter(({ was }) => was !== undefined).length;
  const total = sources.length;
  return {
    path,
    language,
    total,
    done: translated.length - stale,
    stale,
    missing: total - translated.length,
    setAside: matches.left.filter(({ text }) => text).length,
  };
}
