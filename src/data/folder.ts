import { existsSync, readdirSync, readFileSync, realpathSync, statSync } from 'node:fs';
import { isAbsolute, relative, resolve, sep } from 'node:path';
import type { Report } from '../core/diagnostics/report.ts';
import type { Source, Span } from '../core/diagnostics/source.ts';
import { suggest } from '../core/diagnostics/suggest.ts';
import { LIMITS, pastLimit } from '../core/limits.ts';
import { decodeText } from './decode.ts';

export function isWithin(folder: string, path: string): boolean {
  const way = relative(folder, path);
  return way !== '..' && !way.startsWith(`..${sep}`) && !isAbsolute(way);
}

/** A path as messages show it: from the current folder where it lies below it. */
export function shownPath(path: string): string {
  return isWithin(process.cwd(), path) ? relative(process.cwd(), path) || '.' : path;
}

/** The place of a fault in a file that has no lines. */
export function startOfBinary(file: string): Span {
  return { source: { file, text: '' }, offset: 0 };
}

/** A folder of a user's files. Nothing is read from outside `boundary`, whatever a name or a link says. */
export class Folder {
  readonly path: string;
  readonly boundary: string;

  constructor(path: string, boundary = path) {
    this.path = resolve(path);
    this.boundary = resolve(boundary);
  }

  folder(name: string): Folder {
    return new Folder(this.#resolve(name), this.boundary);
  }

  has(name: string): boolean {
    return existsSync(this.#resolve(name));
  }

  /** The names in this folder that match, sorted; hidden files and editors' lock files are left out. */
  list(pattern = /./): string[] {
    if (!statSync(this.path, { throwIfNoEntry: false })?.isDirectory()) return [];
    if (!isWithin(realpathSync(this.boundary), realpathSync(this.path))) return [];
    return readdirSync(this.path)
      .filter((name) => pattern.test(name) && !/^[.~#]/.test(name))
      .sort();
  }

  shown(name: string): string {
    return shownPath(this.#resolve(name));
  }

  readText(name: string, report: Report, at?: Span): Source | undefined {
    const bytes = this.#read(name, 'text file size', report, at);
    if (!bytes) return undefined;
    const { text, western } = decodeText(bytes);
    return { file: this.shown(name), text: text.replaceAll(/\r\n?/g, '\n'), western };
  }

  readBytes(name: string, report: Report, at?: Span): Buffer | undefined {
    return this.#read(name, 'picture or font size', report, at);
  }

  /** Names typed on Windows use backslashes. */
  #resolve(name: string): string {
    return resolve(this.path, name.replaceAll('\\', '/'));
  }

  #read(name: string, limit: 'text file size' | 'picture or font size', report: Report, at?: Span): Buffer | undefined {
    const path = this.#resolve(name);
    const file = this.shown(name);
    const refuse = (message: string, hint: string): undefined => {
      report.error({ message, hint, at });
    };
    const outside = (): undefined =>
      refuse(`"${name}" lies outside the game's folder`, `copy the file into ${shownPath(this.boundary)}`);
    if (!isWithin(this.boundary, path)) return outside();
    if (!existsSync(path)) {
      const siblings = new Folder(resolve(path, '..'), this.boundary).list();
      return refuse(`there is no file ${file}`, suggest(path.split(sep).at(-1)!, siblings, 'check the name'));
    }
    if (!isWithin(realpathSync(this.boundary), realpathSync(path))) return outside();
    const stats = statSync(path);
    if (!stats.isFile()) return refuse(`${file} is not a file`, 'name a file');
    if (stats.size > LIMITS[limit].most) report.fail(pastLimit(limit, at, file));
    return readFileSync(path);
  }
}
