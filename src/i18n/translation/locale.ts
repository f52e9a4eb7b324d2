import { resolve } from 'pathe';
import { UsageError, type Report } from '../../core/diagnostics/report.ts';
import { type Folder, fileAt, type FilePlace } from '../../data/folder.ts';
import { Phrase } from '../../data/phrase.ts';
import { Language } from '../language.ts';
import { splitForms } from '../terms.ts';
import { commonPlaces, exists, isFileName, placesFor, readTranslation, tagOf, type Shelf } from './find.ts';
import { matchStrings, type Matches, type SourceString } from './match.ts';
import { PSEUDO } from './pseudo.ts';
import { CREDIT, type TranslationFile } from './read-file.ts';
import { isUsable } from './usable.ts';

/** What is to be translated: a game, a deck, a fill file, or only the engine's words. */
export interface Translatable {
  /** Where its translations are kept. */
  readonly shelf: Shelf | undefined;
  /** The folder of kitpress's own words. */
  readonly common: Folder;
  readonly language: string;
  readonly sources: () => readonly SourceString[];
  /** Translations that stand in the source's own file, as a deck's columns do. */
  readonly within?: (tag: string) => Layer[];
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
  /** Whether it has words of its own for the subject, and not only for kitpress's. */
  readonly translates: boolean;
  /** Where the translator may keep fonts. */
  readonly folder: Folder | undefined;
  readonly credit: Phrase | undefined;
  readonly sources: Translatable['sources'];
  readonly localise: (source: Phrase) => Phrase;
}

/** The language of the engine's own words. */
const ENGINE_LANGUAGE = 'en';

export const isCommon = (key: string): boolean => key.startsWith('common.');
export const baseOf = (tag: string): string => tag.split('-')[0]!;

/** A source string without its forms, and those. In a table's cell and in a fill file, braces are the writer's own. */
function termOf(source: Phrase): { bare: Phrase; forms?: Phrase['forms'] } {
  const { text, forms } = splitForms(source.text);
  return forms && source.column === undefined && !source.verbatim
    ? { bare: source.reworded(text), forms }
    : { bare: source };
}

function pseudoLocale(name: string, { language, sources }: Translatable): Locale {
  const { region, rightToLeft, translate } = PSEUDO[name]!;
  let kept: Set<string | undefined> | undefined;
  function localise(source: Phrase): Phrase {
    kept ??= new Set(sources().flatMap(({ phrase, offered }) => (offered === 'never' ? [phrase.key] : [])));
    const { bare, forms } = termOf(source);
    return source.verbatim || kept.has(source.key) ? source : bare.translated({ text: translate(bare.text), forms });
  }
  return {
    name,
    language: new Language(`${baseOf(language)}-${region}`, rightToLeft),
    layers: [],
    translates: true,
    folder: undefined,
    credit: undefined,
    sources,
    localise,
  };
}

/** The words for a --lang: the file or tag asked for, then the tag without its region, then the source. */
export function openLocale(subject: Translatable, asked: string | undefined, report: Report): Locale {
  if (asked !== undefined && Object.hasOwn(PSEUDO, asked)) return pseudoLocale(asked, subject);
  const { shelf, sources } = subject;
  const given = asked !== undefined && isFileName(asked) ? fileAt(subject.common.host, asked) : undefined;
  if (given && !exists(given))
    throw new UsageError(`there is no file ${asked}`, 'check the name, or write one with "kitpress translate"');
  const first = given && readTranslation(given, report);
  if (given && !first) report.throwIfFailed();
  const tag = first?.language ?? tagOf(asked ?? subject.language);

  const pathOf = ({ folder, name }: FilePlace): string => resolve(folder.path, name);
  const places =
    shelf && asked !== undefined && (given ?? (!shelf.knowsLanguage || tag !== subject.language))
      ? placesFor(shelf, tag).filter((place) => !given || pathOf(place) !== pathOf(given))
      : [];
  const errors = report.diagnostics.length;
  const files = [first, ...places.map((place) => readTranslation(place, report))].filter((file) => file !== undefined);
  if (report.diagnostics.length > errors) report.throwIfFailed();
  const own = [
    ...((asked !== undefined && subject.within?.(tag)) || []),
    ...files.map((file) => ({ file, common: false, matches: matchStrings(sources(), file.strings) })),
  ];
  const layers = [
    ...own,
    ...commonPlaces(subject.common, tag).map((place) => {
      const file = readTranslation(place, report) ?? report.stop();
      const common = sources().filter(({ phrase }) => isCommon(phrase.key!));
      return { file, common: true, matches: matchStrings(common, file.strings) };
    }),
  ];
  // A deck with no translation is taken to be written in the language that is asked for.
  const written = own.length > 0 || shelf?.knowsLanguage ? subject.language : tag;

  function localise(source: Phrase): Phrase {
    const key = source.key!;
    const { bare, forms } = termOf(source);
    for (const { file, matches } of layers) {
      const match = matches.byKey.get(key);
      if (!match || !isUsable(source, match)) continue;
      const { text, at } = match.translated;
      const term = splitForms(bare.text).forms ? { text } : splitForms(text);
      return bare.translated({ ...term, language: file.language, at });
    }
    const language = isCommon(key) ? ENGINE_LANGUAGE : written;
    if (baseOf(language) !== baseOf(tag)) return bare.translated({ text: bare.text, forms, language });
    return forms ? bare.translated({ text: bare.text, forms }) : source;
  }
  const credit = files.flatMap(({ strings }) => strings).find(({ key, text }) => key === CREDIT && text);
  return {
    name: tag,
    language: new Language(tag),
    layers,
    translates: own.length > 0,
    folder: (given ?? places[0])?.folder,
    credit: credit && new Phrase(credit.text, { at: () => credit.at }, [], CREDIT, tag),
    sources,
    localise,
  };
}
