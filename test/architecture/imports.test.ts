import { globSync, readFileSync } from 'node:fs';
import { isBuiltin } from 'node:module';
import { posix } from 'node:path';
import { expect, test } from 'vitest';
import { ROOT } from '../support/game.ts';

/** The folders of src, in the order of the table in docs/architecture.md. */
const ORDER = Array.from(
  readFileSync(`${ROOT}/docs/architecture.md`, 'utf8')
    .split('\n## ')[1]
    .matchAll(/^\| `(\w+)`/gm),
  ([, folder]) => folder,
);

const sources = globSync('*/**/*.ts', { cwd: `${ROOT}/src` }).map((name) => {
  const file = name.replaceAll('\\', '/');
  const code = readFileSync(`${ROOT}/src/${file}`, 'utf8').replaceAll(/\/\*.*?\*\/|^ *\/\/[^\n]*/gms, '');
  const imports = Array.from(code.matchAll(/(?:from |import ?\(?)'([^']+)'/g), ([, target]) => target);
  return { file, folder: file.split('/')[0], code, imports };
});

test('the docs list every folder', () => {
  expect(new Set(ORDER)).toEqual(new Set(sources.map(({ folder }) => folder)));
});

test('a folder imports only from those before it', () => {
  const against = sources.flatMap(({ file, folder, imports }) =>
    imports
      .filter((target) => target.startsWith('.') && !target.includes('/node_modules/'))
      .map((target) => posix.join(posix.dirname(file), target))
      .filter((target) => !ORDER.slice(0, ORDER.indexOf(folder) + 1).includes(target.split('/')[0]))
      .map((target) => `${file} imports ${target}`),
  );
  expect(against).toEqual([]);
});

test('nothing before the host names Node', () => {
  const engine = sources.filter(({ folder }) => ORDER.indexOf(folder) < ORDER.indexOf('host'));
  expect(engine.length).toBeGreaterThan(200);
  const named = engine.flatMap(({ file, code, imports }) =>
    [
      ...imports.filter(isBuiltin),
      ...(code.match(/(?<![\w.])(?:Buffer\b|process\.|NodeJS\b|require\(|import\.meta)/g) ?? []),
    ].map((name) => `${file}: ${name}`),
  );
  expect(named).toEqual([]);
});
