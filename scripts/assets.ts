// Copies the fonts and icons that kitpress uses from their packages into assets/, with their licences.
import { copyFileSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Blob, Face } from 'harfbuzzjs';
import { assetPath, PACKAGE_ROOT } from '../src/host/package-root.ts';
import { BUNDLED_FAMILIES, fontFile } from '../src/text/bundled-fonts.ts';

const packagePath = (...parts: string[]): string => join(PACKAGE_ROOT, 'node_modules', ...parts);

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
      copyFileSync(join(from, face, fontFile(name, face)), assetPath('fonts', fontFile(name, face)));
    copyFileSync(join(from, 'LICENSE_FONT'), assetPath('fonts', `${name.replaceAll(' ', '')}.LICENSE.txt`));
    coverage[name] = coverageOf(assetPath('fonts', fontFile(name, faces[0]!)));
  }
  writeFileSync(assetPath('fonts', 'coverage.json'), JSON.stringify(coverage));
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
  writeFileSync(assetPath('icons', 'paths.txt'), paths);
  writeFileSync(assetPath('icons', 'index.txt'), index);
  writeFileSync(
    assetPath('icons', 'LICENSE.txt'),
    'Icons by the artists of https://game-icons.net, under CC BY 3.0: https://creativecommons.org/licenses/by/3.0/\n',
  );
}

rmSync(assetPath(), { recursive: true, force: true });
for (const folder of ['fonts', 'icons']) mkdirSync(assetPath(folder), { recursive: true });
copyFonts();
copyIcons();
