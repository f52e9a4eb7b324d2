import { UsageError, type Report } from '../../core/diagnostics/report.ts';
// Which files a --lang means.
import { remember } from '../../core/memo.ts';
import { Folder, type FilePlace } from '../../data/folder.ts';
import { canonicalTag, languageName } from '../language.ts';
import { parseTranslation, type TranslationFile } from './read-file.ts';

export const LOCALES_FOLDER = 'locales';

/** As much of a game as finding its translations takes. */
export interface NamedContent {
  readonly name: string;
  readonly content: Folder;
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

/** A bundled game's folder is not the user's to write in, so their translation of it lies in the current folder. */
export function placeBeside({ name, content }: NamedContent, tag: string): FilePlace {
  return { folder: new Folder(content.host, '.'), name: `${name}.${tag}.yaml` };
}

export function placeWithin(content: Folder, tag: string): FilePlace {
  return { folder: content.folder(LOCALES_FOLDER), name: `${tag}.yaml` };
}

export function languagesIn(content: Folder): string[] {
  return content
    .folder(LOCALES_FOLDER)
    .list(/\.yaml$/)
    .map((name) => name.slice(0, -'.yaml'.length));
}

export function readTranslation({ folder, name }: FilePlace, outer: Report): TranslationFile | undefined {
  return remember(folder.host.memo, ['translation', folder.path, name], outer, (report) => {
    const source = folder.readText(name, report);
    return source && parseTranslation(source, report);
  });
}

export const exists = ({ folder, name }: FilePlace): boolean => folder.has(name);

export function gamePlaces(game: NamedContent, tag: string): FilePlace[] {
  return fallbacksOf(tag)
    .flatMap((each) => [placeBeside(game, each), placeWithin(game.content, each)])
    .filter(exists);
}

export function commonPlaces(common: Folder, tag: string): FilePlace[] {
  return fallbacksOf(tag)
    .map((each) => placeWithin(common, each))
    .filter(exists);
}
