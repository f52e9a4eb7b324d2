// Games in folders of their own, and the command line as a user runs it.
import { spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { build, check } from '../../src/index.ts';
import { readPdf } from './pdf.ts';

export const ROOT = join(import.meta.dirname, '..', '..');

const folders = [];
export const removeScratch = () =>
  folders.splice(0).forEach((folder) => rmSync(folder, { recursive: true, force: true }));

export function writeFiles(folder, files) {
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
  return folder;
}

/** A new folder with these files. Its name has a space and an accent, as users' folders do. */
export function scratch(files = {}) {
  folders.push(mkdtempSync(join(tmpdir(), 'kitpress é ')));
  return writeFiles(folders.at(-1), files);
}

export const MANIFEST = 'format: 1\ntitle: Sample\nplayers: 2-3\nparts:\n  main: { title: Main }\n';

/** A game of one part, drawn by `template`. */
export function smallGame(template, files = {}) {
  return scratch({ 'content/game.yaml': MANIFEST, 'templates/main.hbs': template, ...files });
}

export function copyOfGame(name) {
  const folder = scratch();
  for (const top of ['content', 'templates'])
    cpSync(join(ROOT, top, name), join(folder, top, name), { recursive: true });
  return folder;
}

export function editFile(path, from, to) {
  const text = readFileSync(path, 'utf8');
  const edited = text.replace(from, to);
  if (edited === text) throw new Error(`${path} does not hold ${from}`);
  writeFileSync(path, edited);
}

export async function buildAndRead(game, options = {}) {
  const result = await build({ game, paper: 'a4', out: scratch(), ...options });
  const { path } = result.files[0];
  return { ...result, path, pages: await readPdf(path) };
}

export async function problemsOf(game, options = {}) {
  return (await check({ game, paper: 'a4', ...options })).diagnostics;
}

/** Runs the bundled command line, which `npm test` builds first. */
export function kitpress(args, { cwd = scratch(), env = {}, timeout } = {}) {
  const clean = { ...process.env, LC_ALL: '', LC_PAPER: '', LANG: '', ...env };
  const { status, stdout, stderr } = spawnSync(process.execPath, [join(ROOT, 'dist', 'kitpress.js'), ...args], {
    cwd,
    env: clean,
    encoding: 'utf8',
    timeout,
    killSignal: 'SIGKILL',
  });
  return { status, stdout, stderr, cwd };
}
