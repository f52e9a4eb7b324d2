import type { Report } from '../../core/diagnostics/report.ts';
import type { Host } from '../../core/host.ts';
import { remember } from '../../core/memo.ts';
import type { Folder } from '../../data/folder.ts';
import type { Located } from '../../data/located.ts';
import { readMarkdown } from '../../data/markdown/read.ts';
import { parseData } from '../../data/tables/list.ts';
import { readTable } from '../../data/tables/read.ts';
import type { Table } from '../../data/tables/table.ts';
import { readYaml } from '../../data/yaml.ts';
import { LOCALES_FOLDER } from '../../i18n/translation/find.ts';
import { READS_MARKDOWN } from '../../template/unit.ts';
import { commonFolder } from './locate.ts';

/** A file of words, and the names under which templates find it: `powers/first.yaml` is `powers.first`. */
export interface ContentFile {
  readonly names: readonly string[];
  readonly file: Located & Pick<Table, 'pictures'>;
}

export const EXAMPLES_FOLDER = 'examples';

const NOT_CONTENT = new Set([LOCALES_FOLDER, EXAMPLES_FOLDER, 'templates', 'out', 'node_modules']);
const RESERVED = new Set(['game', 'common', 'players', 'rules', 'kit', 'part', 'translation']);
/** The JSON files of npm and of editors are no content. */
const DATA_FILE = /^(?!package(?:-lock)?\.json$|.*schema\.json$).*\.(?:ya?ml|json|csv|tsv|xlsx)$/i;
const MARKDOWN_FILE = /\.md$/i;

const stemOf = (name: string): string => name.replace(/\.\w+$/, '');

function readDataFile(folder: Folder, name: string, report: Report): Located | undefined {
  if (MARKDOWN_FILE.test(name)) {
    const source = folder.readText(name, report);
    return source && readMarkdown(source, stemOf(name), report);
  }
  if (/\.ya?ml$/i.test(name)) return readYaml(folder, name, report);
  if (/\.json$/i.test(name)) {
    const source = folder.readText(name, report);
    return source && parseData(source, report);
  }
  const table = readTable(folder, name, {}, report);
  // A row cannot leave a column out, so an empty condition stands for none.
  for (const row of table?.value ?? []) if (row['when'] === null) delete row['when'];
  return table;
}

function readFiles(
  content: Folder,
  pattern: RegExp,
  wanted: (path: string[]) => boolean,
  report: Report,
): ContentFile[] {
  const read = (folder: Folder, parents: string[]): ContentFile[] =>
    folder.list(pattern).flatMap((name, _, listed) => {
      if (!wanted([...parents, name])) return [];
      const all = pattern === DATA_FILE ? listed : [...folder.list(DATA_FILE), ...listed];
      const names = [...parents, stemOf(name)];
      const file = remember(folder.host.memo, ['data', folder.path, name], report, (own) =>
        readDataFile(folder, name, own),
      );
      const first = all.find((other) => stemOf(other) === stemOf(name));
      if (file && first !== name && !RESERVED.has(names[0]!)) {
        const message = `${first} and ${name} are both "${names.join('.')}" to templates`;
        report.error({ message, hint: 'keep one of the two here', at: file.at([]) });
      }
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

export function readContentFiles(content: Folder, skipped: readonly string[], report: Report): ContentFile[] {
  return readFiles(content, DATA_FILE, (path) => !skipped.includes(path.join('/')), report);
}

/** Only those that templates ask for: any other is its writer's notes, which nobody should have to translate. */
export function readMarkdownFiles(content: Folder, mentioned: ReadonlySet<string>, report: Report): ContentFile[] {
  if (!mentioned.has(READS_MARKDOWN)) return [];
  return readFiles(content, MARKDOWN_FILE, ([top]) => mentioned.has(stemOf(top!)), report);
}

/** The engine's own printed words. */
export function readCommonWords(host: Host, report: Report): ContentFile[] {
  return readContentFiles(commonFolder(host, 'content'), [], report).map(({ names, file }) => ({
    names: ['common', ...names],
    file,
  }));
}
