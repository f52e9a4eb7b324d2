// Copies the fonts, icons and hyphenation patterns that kitpress uses from their packages into assets/, with their licences.
import { mkdirSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { Blob, Face } from 'harfbuzzjs';
import { assetPath, PACKAGE_ROOT } from '../src/host/package-root.ts';
import { BUNDLED_FAMILIES, fontFile } from '../src/text/bundled-fonts.ts';

const packagePath = (...parts: string[]): string => join(PACKAGE_ROOT, 'node_modules', ...parts);

const written = new Set<string>();

/** Each file takes its place whole, so that a build or a test that is running never finds one missing. */
function put(name: string, content: Uint8Array | string): void {
  const path = assetPath(name);
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(`${path}.new`, content);
  renameSync(`${path}.new`, path);
  written.add(path);
}

/** A font's characters as sorted bounds: first, last, first, last. */
function coverageOf(path: string): number[] {
  const bounds: number[] = [];
  for (const character of new Face(new Blob(readFileSync(path))).collectUnicodes()) {
    if (bounds.at(-1) === character - 1) bounds[bounds.length - 1] = character;
    else bounds.push(character, character);
  }
  return bounds;
}

function copyFonts(): void {
  const coverage: Record<string, number[]> = {};
  for (const [name, { faces }] of Object.entries(BUNDLED_FAMILIES)) {
    const from = packagePath('@expo-google-fonts', name.toLowerCase().replaceAll(' ', '-'));
    for (const face of faces)
      put(`fonts/${fontFile(name, face)}`, readFileSync(join(from, face, fontFile(name, face))));
    put(`fonts/${name.replaceAll(' ', '')}.LICENSE.txt`, readFileSync(join(from, 'LICENSE_FONT')));
    coverage[name] = coverageOf(assetPath('fonts', fontFile(name, faces[0]!)));
  }
  put('fonts/coverage.json', JSON.stringify(coverage));
}

/** One path a line, with an index of byte ranges, so that a build reads only the icons that it draws. */
function copyIcons(): void {
  const { icons } = JSON.parse(readFileSync(packagePath('@iconify-json/game-icons/icons.json'), 'utf8')) as {
    icons: Record<string, { body: string }>;
  };
  let paths = '';
  let index = '\n';
  for (const [name, { body }] of Object.entries(icons)) {
    // A path's first move is absolute even when written "m", which joining the paths would change.
    const data = [...body.matchAll(/ d="([^"]+)"/g)].map((match) => match[1]!.replace(/^m/, 'M0 0m')).join('');
    index += `${name} ${paths.length} ${data.length} ${body.includes('evenodd') ? 1 : 0}\n`;
    paths += `${data}\n`;
  }
  put('icons/paths.txt', paths);
  put('icons/index.txt', index);
  put(
    'icons/LICENSE.txt',
    'Icons by the artists of https://game-icons.net, under CC BY 3.0: https://creativecommons.org/licenses/by/3.0/\n',
  );
}

/** The package has a module for each language tag, which leads to a module of patterns. */
function copyHyphenation(): void {
  const require = createRequire(import.meta.url);
  const index: Record<string, string> = {};
  for (const entry of readdirSync(packagePath('hyphen'), { withFileTypes: true })) {
    // The module for Church Slavonic has a syntax error.
    if (!entry.isDirectory() || ['patterns', 'cu'].includes(entry.name)) continue;
    let [patterns, name]: (string | undefined)[] = [undefined, entry.name];
    while (patterns === undefined) {
      const code = readFileSync(packagePath('hyphen', name!, 'index.js'), 'utf8');
      patterns = /patterns\/([\w-]+)\.js/.exec(code)?.[1];
      name = /"\.\.\/([\w-]+)\/index\.js"/.exec(code)?.[1];
    }
    index[entry.name] = patterns;
  }
  for (const name of new Set(Object.values(index)))
    put(`hyphenation/${name}.json`, JSON.stringify(require(`hyphen/patterns/${name}.js`)));
  put('hyphenation/index.json', JSON.stringify(index));
  put('hyphenation/LICENSE.txt', readFileSync(packagePath('hyphen', 'LICENSE')));
}

copyFonts();
copyIcons();
copyHyphenation();
put('harfbuzz-subset.wasm', readFileSync(packagePath('harfbuzzjs', 'dist', 'harfbuzz-subset.wasm')));
for (const entry of readdirSync(assetPath(), { recursive: true, withFileTypes: true })) {
  const path = join(entry.parentPath, entry.name);
  if (entry.isFile() && !written.has(path)) rmSync(path);
}
