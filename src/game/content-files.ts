import type { Folder } from '../content/folder.ts';
import type { Located } from '../content/located.ts';
import { readYaml } from '../content/yaml.ts';
import type { Report } from '../diagnostics/report.ts';
import { COMMON } from './locate.ts';

/** A file of words, and the names under which templates find it: `powers/first.yaml` is `powers.first`. */
export interface ContentFile {
  readonly names: readonly string[];
  readonly file: Located;
}

export const LOCALES_FOLDER = 'locales';

const NOT_CONTENT = new Set([LOCALES_FOLDER, 'examples', 'templates', 'out', 'node_modules']);
const RESERVED = new Set(['game', 'common', 'players', 'rules', 'kit', 'part', 'translation']);
const DATA_FILE = /\.ya?ml$/i;

export function readContentFiles(content: Folder, skipped: readonly string[], report: Report): ContentFile[] {
  const read = (folder: Folder, parents: string[]): ContentFile[] =>
    folder.list(DATA_FILE).flatMap((name) => {
      if (skipped.includes([...parents, name].join('/'))) return [];
      const names = [...parents, name.replace(/\.\w+$/, '')];
      const file = readYaml(folder, name, report);
      if (file && RESERVED.has(names[0]!)) {
        report.error({
          message: `"${names[0]}" is a name that kitpress gives to templates`,
          hint: 'rename this file',
          at: file.at([]),
        });
      }
      return file ? [{ names, file }] : [];
    });
  const folders = content.list(/^[^.]+$/).filter((name) => !NOT_CONTENT.has(name));
  return [...read(content, []), ...folders.flatMap((name) => read(content.folder(name), [name]))];
}

/** The engine's own printed words. */
export function readCommonWords(report: Report): ContentFile[] {
  return readContentFiles(COMMON.content, [], report).map(({ names, file }) => ({ names: ['common', ...names], file }));
}
