// Which files a --lang means.
import { UsageError, type Report } from '../../core/diagnostics/report.ts';
import { remember } from '../../core/memo.ts';
import { Folder, type FilePlace } from '../../data/folder.ts';
import { canonicalTag, languageName } from '../language.ts';
import { parseTranslation, type TranslationFile } from './read-file.ts';

export const LOCALES_FOLDER = 'locales';

/** Where a subject's translations are kept. */
export interface Shelf {
  readonly name: string;
  /** Whether the subject says what language it is written in. */
  readonly knowsLanguage: boolean;
  /** The files that a language's translation may be, in the order in which they are asked. */
  places(tag: string): TranslationPlace[];
}

/** A translation's file. One that was looked for under a language is in that language. */
export interface TranslationPlace extends FilePlace {
  readonly tag?: string;
}

export function isFileName(asked: string): boolean {
  return /\.ya?ml$|[\\/]/i.test(asked);
}

export function tagOf(asked: string): string {
  const tag = canonicalTag(asked);
  if (tag) return tag;
  const meant = tagNamed(asked);
  const hint = meant ? `did you mean "${meant}"?` : 'give a tag such as pl or pt-BR, or a .yaml file';
  throw new UsageError(`"${asked}" is not a language tag`, hint);
}

/** The two-letter tag of a language that is named in English, or in itself. */
function tagNamed(name: string): string | undefined {
  const letters = Array.from('abcdefghijklmnopqrstuvwxyz');
  const tags = Intl.DisplayNames.supportedLocalesOf(
    letters.flatMap((first) => letters.map((second) => first + second)),
  );
  return tags.find((tag) => ['en', tag].some((among) => languageName(tag, among).toLowerCase() === name.toLowerCase()));
}

/** pt-BR, then pt. */
export function fallbacksOf(tag: string): string[] {
  return tag.split('-').map((_, index, subtags) => subtags.slice(0, subtags.length - index).join('-'));
}

/** As in `cards.pl.yaml`. */
export function placeNamed(folder: Folder, stem: string, tag: string): TranslationPlace {
  return { folder, name: `${stem}.${tag}.yaml`, tag };
}

export function languagesNamed(folder: Folder, stem: string): string[] {
  const pattern = new RegExp(`^${RegExp.escape(stem)}\\.([\\w-]+)\\.yaml$`);
  return folder.list(pattern).map((file) => pattern.exec(file)![1]!);
}

export function placeWithin(content: Folder, tag: string): TranslationPlace {
  return { folder: content.folder(LOCALES_FOLDER), name: `${tag}.yaml`, tag };
}

/** A bundled game's folder is not the user's to write in, so their translation of it lies in the current folder. */
export function gameShelf({ name, content }: { name: string; content: Folder }): Shelf {
  const here = new Folder(content.host, '.');
  return { name, knowsLanguage: true, places: (tag) => [placeNamed(here, name, tag), placeWithin(content, tag)] };
}

/** A deck's or a fill file's translations lie beside it. */
export function fileShelf(folder: Folder, stem: string, knowsLanguage: boolean): Shelf {
  return { name: stem, knowsLanguage, places: (tag) => [placeNamed(folder, stem, tag)] };
}

export function languagesIn(content: Folder): string[] {
  return content
    .folder(LOCALES_FOLDER)
    .list(/\.yaml$/)
    .map((name) => name.slice(0, -'.yaml'.length));
}

export function readTranslation({ folder, name, tag }: TranslationPlace, outer: Report): TranslationFile | undefined {
  return remember(folder.host.memo, ['translation', folder.path, name, tag], outer, (report) => {
    const source = folder.readText(name, report);
    return source && parseTranslation(source, report, tag);
  });
}

export const exists = ({ folder, name }: FilePlace): boolean => folder.has(name);

export function placesFor(shelf: Shelf, tag: string): FilePlace[] {
  return fallbacksOf(tag)
    .flatMap((each) => shelf.places(each))
    .filter(exists);
}

export function commonPlaces(common: Folder, tag: string): FilePlace[] {
  return fallbacksOf(tag)
    .map((each) => placeWithin(common, each))
    .filter(exists);
}
