// All the files of a new game's folder, as a copy of another game.
import { dirname, join, relative, resolve } from 'pathe';
import type { Report } from '../../core/diagnostics/report.ts';
import type { Files, OutgoingFile } from '../../core/host.ts';
import type { Folder } from '../../data/folder.ts';
import type { Game } from '../game/game.ts';
import { MANIFEST } from '../game/locate.ts';
import { jsonSchemaOf, SCHEMA_NAMES, type SchemaName } from './json-schemas.ts';

const SCHEMA_LINE = /^# *yaml-language-server: *\$schema=.*\n/;
/** A game that lies loose in one folder has these beside its content. */
const NOT_COPIED = new Set(['templates', 'out', 'schemas', 'node_modules']);

const schemaFile = (name: SchemaName): string => `schemas/${name}.schema.json`;

/** From the folder, with forward slashes. Links to folders are not followed. */
export function namesUnder(path: string, files: Files): string[] {
  const names = files.stat(path) ? files.list(path) : [];
  return names
    .filter((name) => !name.startsWith('.') && !NOT_COPIED.has(name))
    .flatMap((name) => {
      const inner = join(path, name);
      const isFolder =
        files.stat(inner)?.kind === 'folder' && join(files.realPath(inner)) === join(files.realPath(path), name);
      return isFolder ? namesUnder(inner, files).map((below) => `${name}/${below}`) : [name];
    });
}

function copyOf(folder: Folder, target: string, schemas: Record<string, SchemaName>, report: Report): OutgoingFile[] {
  const byPath = new Map(Object.entries(schemas).map(([name, schema]) => [resolve(folder.path, name), schema]));
  return namesUnder(folder.path, folder.host.files).map((file) => {
    const name = join(target, file);
    const schema = byPath.get(resolve(folder.path, file));
    if (!schema) return { name, content: folder.readBytes(file, report) ?? '' };
    const link = relative(dirname(name), schemaFile(schema));
    const text = folder.readText(file, report)?.text.replace(SCHEMA_LINE, '');
    return { name, content: `# yaml-language-server: $schema=${link}\n${text}` };
  });
}

export function gameFiles({ folders, rulesFile }: Game, name: string, report: Report): OutgoingFile[] {
  return [
    ...copyOf(folders.content, `content/${name}`, { [MANIFEST]: 'game', [rulesFile]: 'rules' }, report),
    ...copyOf(folders.templates, `templates/${name}`, { 'theme.yaml': 'theme' }, report),
    ...SCHEMA_NAMES.map((schema) => ({
      name: schemaFile(schema),
      content: `${JSON.stringify(jsonSchemaOf(schema), undefined, 2)}\n`,
    })),
    { name: 'out/.gitignore', content: '*\n!.gitignore\n' },
  ];
}
