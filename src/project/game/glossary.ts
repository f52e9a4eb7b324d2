// glossary.yaml, in a game's content or beside a deck.
import * as z from 'zod/mini';
import type { Report } from '../../core/diagnostics/report.ts';
import { remember } from '../../core/memo.ts';
import type { Folder } from '../../data/folder.ts';
import { isMap, type DataPath } from '../../data/located.ts';
import { Phrase } from '../../data/phrase.ts';
import { checked, fields, text } from '../../data/schema.ts';
import { readYaml } from '../../data/yaml.ts';
import { Glossary, type Entry } from '../../template/glossary.ts';
import type { Theme } from '../../template/theme.ts';
import type { ContentFile } from './content-files.ts';

const NAME = 'glossary';
const FILE = `${NAME}.yaml`;
const LOOK = ['style', 'color', 'background', 'font-weight', 'font-style', 'font-variant'] as const;

export const UNTRANSLATED_IN_GLOSSARY = LOOK.flatMap((key) => [
  `${NAME}.keywords.*.${key}`,
  `${NAME}.symbols.*.${key}`,
]);

const optional = z.optional(text);
const filled = z.string().check(z.regex(/[^\s*,]/, 'a word or more'));
const shared = {
  icon: optional,
  about: optional,
  style: optional,
  color: optional,
  'font-weight': optional,
  'font-style': optional,
  'font-variant': optional,
};
const schema = fields({
  keywords: z.optional(z.record(z.string(), z.union([filled, fields({ words: filled, ...shared })]))),
  symbols: z.optional(z.record(filled, fields({ text: optional, background: optional, ...shared }))),
});

const isGlossary = ({ names, file: { value } }: ContentFile): boolean =>
  names.join() === NAME && isMap(value) && ('keywords' in value || 'symbols' in value);

/** A deck's glossary, from the first of the folders that has one. */
export function glossaryBeside(folders: readonly Folder[], report: Report): ContentFile[] {
  const folder = folders.find((each) => each.has(FILE));
  const file =
    folder && remember(folder.host.memo, ['data', folder.path, FILE], report, (own) => readYaml(folder, FILE, own));
  if (!file) return [];
  const found = { names: [NAME], file };
  const { file: shown } = file.source;
  report.notes.add(
    isGlossary(found) ? `Glossary: ${shown}.` : `${shown} has no "keywords" or "symbols", so it is left out.`,
  );
  return [found];
}

/** A file of that name with neither keywords nor symbols is ordinary content. */
export function readGlossary(
  files: readonly ContentFile[],
  theme: Theme,
  localise: (source: Phrase) => Phrase,
  report: Report,
): Glossary | undefined {
  const written = files.find(isGlossary)?.file;
  if (!written) return undefined;
  // Without its glossary, every pattern in braces would be an error too.
  const file = checked(written, schema, report) ?? report.stop();
  const phrase = (words: string | undefined, path: DataPath): Phrase | undefined =>
    words ? new Phrase(words, written, path, [NAME, ...path].join('.')) : undefined;

  function lookOf(given: Partial<Record<string, string>>, path: DataPath): Pick<Entry, 'props' | 'icon'> {
    const settings = LOOK.flatMap((name) =>
      given[name] === undefined ? [] : [{ name, text: given[name], at: () => file.at([...path, name]) }],
    );
    const props = theme.resolve(settings, report);
    if (props.background?.some((ground, index) => index > 0 || !('base' in ground)))
      report.error({
        message: 'the background of a symbol is one plain colour',
        hint: 'for more, draw a <symbol> and name it as the icon',
        at: file.at([...path, 'background']),
      });
    return { props, icon: phrase(given['icon'], [...path, 'icon']) };
  }
  const keywords = Object.entries(file.value.keywords ?? {}).map(([id, given]): Entry => {
    const path = ['keywords', id];
    const short = typeof given === 'string';
    const words = short ? phrase(given, path) : phrase(given.words, [...path, 'words']);
    return { kind: 'keyword', pattern: undefined, words, ...lookOf(short ? {} : given, path) };
  });
  const symbols = Object.entries(file.value.symbols ?? {}).map(([pattern, given]): Entry => {
    const path = ['symbols', pattern];
    return { kind: 'symbol', pattern, words: phrase(given.text, [...path, 'text']), ...lookOf(given, path) };
  });
  return new Glossary([...symbols, ...keywords], localise);
}
