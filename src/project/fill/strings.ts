// A fill file's values as strings to translate. Choices and checks always read the file itself.
import { ContentError, Report } from '../../core/diagnostics/report.ts';
import { type Data, type DataPath, isMap } from '../../data/located.ts';
import { Phrase } from '../../data/phrase.ts';
import { fileShelf } from '../../i18n/translation/find.ts';
import type { Translatable } from '../../i18n/translation/locale.ts';
import type { SourceString } from '../../i18n/translation/match.ts';
import { EXAMPLES_FOLDER } from '../game/content-files.ts';
import { commonFolder, type GameFolders } from '../game/locate.ts';
import { examplesOf, readFill, type Fill } from './fill-file.ts';

/** What follows the name in a map's "NAME:KIND@FEATURE". */
const KIND = /\s*[:@][^:]*$/;

function wordsIn(value: string, path: DataPath): string {
  const onMap = path.includes('map') && typeof path.at(-1) === 'number';
  return (onMap ? value.replace(KIND, '') : value).trim();
}

function namesAt({ name, isExample, writtenPath }: Fill, path: DataPath): string[] {
  const steps = (writtenPath?.(path) ?? path).map((step) => String(typeof step === 'number' ? step + 1 : step));
  return [...(isExample ? [EXAMPLES_FOLDER, name] : ['fill']), ...steps];
}

/** Some words at a place in the file, in the job's language. */
export function wordsAt(fill: Fill, text: string, path: DataPath): Phrase {
  const phrase = new Phrase(text, fill, path, namesAt(fill, path).join('.'), undefined, { verbatim: true });
  return fill.locale?.localise(phrase) ?? phrase;
}

/** The file with its words as they are printed, but for the fields that `keep` names. */
export function asPrinted(fill: Fill, keep: (name: string) => boolean): Fill {
  function visit(value: Data, path: DataPath): Data {
    if (keep(path.map((step) => (typeof step === 'number' ? step + 1 : step)).join('.'))) return value;
    if (Array.isArray(value)) return value.map((item, index) => visit(item, [...path, index]));
    if (isMap(value))
      return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, visit(item, [...path, key])]));
    if (typeof value !== 'string') return value;
    const words = wordsIn(value, path);
    return wordsAt(fill, words, path).text + value.trimStart().slice(words.length).trimEnd();
  }
  return { ...fill, value: visit(fill.value, []) as Fill['value'] };
}

function stringsOfFill(fill: Fill): SourceString[] {
  function visit(value: Data, path: DataPath): SourceString[] {
    if (typeof value === 'object')
      return Object.entries(value ?? {}).flatMap(([key, item]) =>
        visit(item, [...path, Array.isArray(value) ? Number(key) : key]),
      );
    if (typeof value !== 'string' || !/\p{L}/u.test(value)) return [];
    const phrase = wordsAt(fill, wordsIn(value, path), path);
    return [{ phrase, names: namesAt(fill, path), offered: 'if printed' }];
  }
  return visit(fill.value, []);
}

/** A game's examples are translated with the game. A fault in one is left for the job that uses it. */
export function exampleStrings(game: GameFolders): SourceString[] {
  return examplesOf(game).flatMap((name) => {
    try {
      return stringsOfFill(readFill(`${game.content.path}/${EXAMPLES_FOLDER}/${name}`, game, new Report()));
    } catch (error) {
      if (error instanceof ContentError) return [];
      throw error;
    }
  });
}

/** `written` is the file as it is read, with all of its sections. */
export function translatableFill(written: Fill, language: string): Translatable {
  let sources: SourceString[] | undefined;
  return {
    shelf: fileShelf(written.folder, written.name, false),
    common: commonFolder(written.folder.host, 'content'),
    language,
    sources: () => (sources ??= stringsOfFill(written)),
  };
}
