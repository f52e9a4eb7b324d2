import { join } from 'node:path';
import { isWithin, shownPath } from '../data/folder.ts';
import { Report, UsageError } from '../core/diagnostics/report.ts';
import { saveFiles } from '../host/save.ts';
import type { GameFolders } from '../project/game/locate.ts';
import { loadProject } from '../project/game/project.ts';
import { translatable } from '../project/game/job.ts';
import {
  commonPlaces,
  exists,
  isFileName,
  placeBeside,
  placeOf,
  placeWithin,
  readTranslation,
  tagOf,
  type Place,
} from '../i18n/translation/find.ts';
import { isCommon } from '../i18n/translation/locale.ts';
import { matchStrings } from '../i18n/translation/match.ts';
import { placeholderProblem } from '../i18n/translation/placeholders.ts';
import { placesOf } from '../pipeline/string-places.ts';
import { formatTranslation } from '../i18n/translation/write-file.ts';

export interface TranslateOptions {
  game?: string | undefined;
  /** A language tag, or a translation file to update. */
  lang: string;
  /** The file to write. Default: the game's locales/TAG.yaml, or GAME.TAG.yaml here for a bundled game. */
  out?: string | undefined;
}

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

function defaultPlace(game: GameFolders, tag: string): Place {
  const beside = placeBeside(game, tag);
  const installed = game.bundled && !isWithin(game.content.boundary, process.cwd());
  return installed || exists(beside) ? beside : placeWithin(game.content, tag);
}

/** Writes a translator's file, or brings it up to date. No translation and no comment in it is lost. */
export async function translate({ game, lang, out }: TranslateOptions): Promise<TranslateResult> {
  const report = new Report();
  const project = loadProject(game, report);
  const { folders, manifest } = project;
  const subject = translatable(project, folders, manifest.value.language, report);
  const tag = isFileName(lang) ? undefined : tagOf(lang);
  const target = out === undefined && tag ? defaultPlace(folders, tag) : placeOf(out ?? lang);
  const path = shownPath(join(target.folder.path, target.name));
  if (!/\.ya?ml$/i.test(target.name))
    throw new UsageError(`${path} is not a YAML file`, 'give --out a name that ends in .yaml');

  // A new file starts from the translation that the game has already, if it has one.
  const start = [target, tag ? placeWithin(folders.content, tag) : placeOf(lang)].find(exists);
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
    commonPlaces(language).flatMap((place) => readTranslation(place, report)!.strings.map(({ key }) => key)),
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
    places: await placesOf(project, subject),
  });
  await saveFiles(target.folder.path, [{ name: target.name, content }]);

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
