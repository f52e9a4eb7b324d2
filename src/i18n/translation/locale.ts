import { resolve } from 'pathe';
import { UsageError, type Report } from '../../core/diagnostics/report.ts';
import { type Folder, fileAt, type FilePlace } from '../../data/folder.ts';
import { Phrase } from '../../data/phrase.ts';
import { Language } from '../language.ts';
import {
  commonPlaces,
  exists,
  gamePlaces,
  isFileName,
  languagesIn,
  readTranslation,
  tagOf,
  type NamedContent,
} from './find.ts';
import { matchStrings, type Matches, type SourceString } from './match.ts';
import { placeholderProblem } from './placeholders.ts';
import { PSEUDO } from './pseudo.ts';
import { CREDIT, type TranslationFile } from './read-file.ts';

/** What is to be translated: a game, or only the engine's words around a deck. */
export interface Translatable {
  readonly game: NamedContent | undefined;
  /** The folder of kitpress's own words. */
  readonly common: Folder;
  readonly language: string;
  readonly sources: () => readonly SourceString[];
}

export interface Layer {
  readonly file: TranslationFile;
  readonly matches: Matches;
  /** Whether it is kitpress's own translation of its own words. */
  readonly common: boolean;
}

export interface Locale {
  /** As it stands in file names. */
  readonly name: string;
  readonly language: Language;
  /** In the order in which they are asked. */
  readonly layers: readonly Layer[];
  /** Where the translator may keep fonts. */
  readonly folder: Folder | undefined;
  readonly credit: Phrase | undefined;
  localise(source: Phrase): Phrase;
}

/** The language of the engine's own words. */
const ENGINE_LANGUAGE = 'en';

export const isCommon = (key: string): boolean => key.startsWith('common.');
const baseOf = (tag: string): string => tag.split('-')[0]!;

function pseudoLocale(name: string, subject: Translatable): Locale {
  const { region, rightToLeft, translate } = PSEUDO[name]!;
  const localise = (source: Phrase): Phrase => source.reworded(translate(source.text));
  return {
    name,
    language: new Language(`${baseOf(subject.language)}-${region}`, rightToLeft),
    layers: [],
    folder: undefined,
    credit: undefined,
    localise,
  };
}

/** The words for a --lang: the file or tag asked for, then the tag without its region, then the source. */
export function openLocale(subject: Translatable, asked: string | undefined, report: Report): Locale {
  if (asked !== undefined && Object.hasOwn(PSEUDO, asked)) return pseudoLocale(asked, subject);
  const { game } = subject;
  const given = asked !== undefined && isFileName(asked) ? fileAt(subject.common.host, asked) : undefined;
  if (given && !exists(given))
    throw new UsageError(`there is no file ${asked}`, 'check the name, or write one with "kitpress translate"');
  const first = given && readTranslation(given, report);
  if (given && !first) report.throwIfFailed();
  const tag = first?.language ?? tagOf(asked ?? subject.language);

  const pathOf = ({ folder, name }: FilePlace): string => resolve(folder.path, name);
  const places =
    game && (given ?? tag !== subject.language)
      ? gamePlaces(game, tag).filter((place) => !given || pathOf(place) !== pathOf(given))
      : [];
  if (game && !given && places.length === 0 && baseOf(tag) !== baseOf(subject.language)) {
    const hint = `use ${[subject.language, ...languagesIn(game.content)].join(', ')}, or start one with "kitpress translate --lang ${tag}"`;
    throw new UsageError(`${game.name} has no translation into ${tag}`, hint);
  }
  const errors = report.diagnostics.length;
  const files = [first, ...places.map((place) => readTranslation(place, report))].filter((file) => file !== undefined);
  if (report.diagnostics.length > errors) report.throwIfFailed();
  const common = commonPlaces(subject.common, tag).map((place) => readTranslation(place, report)!);
  const layers = [...files, ...common].map((file) => {
    const own = !files.includes(file);
    return {
      file,
      common: own,
      matches: matchStrings(
        subject.sources().filter(({ phrase }) => !own || isCommon(phrase.key!)),
        file,
      ),
    };
  });

  function localise(source: Phrase): Phrase {
    const key = source.key!;
    for (const { file, matches } of layers) {
      const translated = matches.byKey.get(key)?.translated;
      if (translated?.text && !placeholderProblem(source, translated))
        return source.reworded(translated.text, file.language, translated.at);
    }
    const language = isCommon(key) ? ENGINE_LANGUAGE : subject.language;
    return baseOf(language) === baseOf(tag) ? source : source.reworded(source.text, language);
  }
  const credit = files.flatMap(({ strings }) => strings).find(({ key, text }) => key === CREDIT && text);
  return {
    name: tag,
    language: new Language(tag),
    layers,
    folder: (given ?? places[0])?.folder,
    credit: credit && new Phrase(credit.text, { at: () => credit.at }, [], CREDIT, tag),
    localise,
  };
}
