// npm run test:install: the package as users get it, from a tarball and from a git URL.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { cpSync, mkdtempSync, readdirSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { readPdf } from '../support/pdf.ts';

const ROOT = join(import.meta.dirname, '..', '..');
const top = mkdtempSync(join(tmpdir(), 'kitpress-install-'));
after(() => rmSync(top, { recursive: true }));

const node = (cwd, ...args) => execFileSync(process.execPath, args, { cwd, encoding: 'utf8', stdio: 'pipe' });
const npm = (cwd, ...args) => node(cwd, process.env.npm_execpath, ...args);

async function installAndBuild(source) {
  const folder = mkdtempSync(join(top, 'empty é '));
  npm(folder, 'install', '--prefix', folder, '--no-audit', '--no-fund', '--prefer-offline', '--allow-git=all', source);
  npm(folder, 'exec', '--no', '--', 'kitpress', 'build', '--paper', 'a4');
  const [cover] = await readPdf(join(folder, 'out', 'heart-of-the-rose-5p-a4-en.pdf'));
  assert.match(cover.text, /Heart of the Rose/);
  return folder;
}

await test('the tarball is small, builds the kit, and is a library', async () => {
  const tarball = join(top, npm(ROOT, 'pack', '--silent', '--pack-destination', top).trim().split('\n').at(-1));
  assert.ok(statSync(tarball).size < 25e6, `the tarball has ${statSync(tarball).size} bytes`);
  const folder = await installAndBuild(tarball);
  const size = readdirSync(join(folder, 'node_modules'), { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile() && !entry.parentPath.startsWith(join(folder, 'node_modules', 'kitpress')))
    .reduce((sum, entry) => sum + statSync(join(entry.parentPath, entry.name)).size, 0);
  console.log(`Its dependencies take ${Math.round(size / 1e6)} MB.`);
  const program = `import { build } from 'kitpress';
    const cards = await build({ game: 'lights', lang: 'es', format: 'png', dpi: 30, paper: 'a4' });
    console.log(cards.files[0].path);`;
  writeFileSync(join(folder, 'use.mjs'), program);
  assert.match(node(folder, 'use.mjs'), /\.png$/m);
  // The types must need none of the libraries that are bundled and so not installed.
  writeFileSync(
    join(folder, 'use.mts'),
    `${program}\n// @ts-expect-error\nawait build({ papr: 'a4' });\nconst players: number = cards.players;`,
  );
  node(
    folder,
    join(ROOT, 'node_modules', 'typescript', 'bin', 'tsc'),
    '--noEmit',
    '--strict',
    '--module',
    'nodenext',
    'use.mts',
  );
});

await test('a git URL builds the kit', async () => {
  // A repository of its own, so that this tests the files as they stand and not the last commit.
  const repository = join(top, 'repository');
  const unversioned = ['.git', 'node_modules', 'dist', 'assets'].map((name) => join(ROOT, name));
  cpSync(ROOT, repository, { recursive: true, filter: (path) => !unversioned.includes(path) });
  const identity = ['-c', 'user.name=kitpress', '-c', 'user.email=', '-c', 'commit.gpgsign=false'];
  for (const command of [['init'], ['add', '.'], ['commit', '-m', 'Test']])
    execFileSync('git', [...identity, ...command], { cwd: repository, stdio: 'pipe' });
  await installAndBuild(`git+${pathToFileURL(repository).href}`);
});
