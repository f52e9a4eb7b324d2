import { basename, dirname, isAbsolute, relative, resolve } from 'pathe';
import type { Report } from '../core/diagnostics/report.ts';
import type { Source, Span } from '../core/diagnostics/source.ts';
import { suggest } from '../core/diagnostics/suggest.ts';
import type { Host } from '../core/host.ts';
import { LIMITS, pastLimit } from '../core/limits.ts';
import { decodeText } from './decode.ts';

export function isWithin(folder: string, path: string): boolean {
  const way = relative(folder, path);
  return way !== '..' && !way.startsWith('../') && !isAbsolute(way);
}

/** A path as messages show it: from the current folder where it lies below it. */
export function shownPath(path: string, { files }: Host): string {
  const here = files.workingFolder();
  return isWithin(here, path) ? relative(here, path) || '.' : path;
}

/** The place of a fault in a file that has no lines. */
export function startOfBinary(file: string): Span {
  return { source: { file, text: '' }, offset: 0 };
}

export interface FilePlace {
  readonly folder: Folder;
  readonly name: string;
}

/** A file that the user named. Its own folder is as far as it can reach. */
export function fileAt(host: Host, path: string): FilePlace {
  return { folder: new Folder(host, dirname(path)), name: basename(path) };
}

/** A folder of a user's files. Nothing is read from outside `boundary`, whatever a name or a link says. */
export class Folder {
  readonly host: Host;
  readonly path: string;
  readonly boundary: string;

  constructor(host: Host, path: string, boundary = path) {
    this.host = host;
    this.path = resolve(host.files.workingFolder(), path);
    this.boundary = boundary === path ? this.path : resolve(host.files.workingFolder(), boundary);
  }

  /** Whether it is kitpress's own. A bundled game counts as the user's while they work inside the package. */
  get packaged(): boolean {
    const { packageFolder, files } = this.host;
    if (this.boundary !== resolve(packageFolder)) return false;
    return /^\w+\/common\b/.test(relative(this.boundary, this.path)) || !isWithin(this.boundary, files.workingFolder());
  }

  folder(name: string): Folder {
    return new Folder(this.host, this.#resolve(name), this.boundary);
  }

  has(name: string): boolean {
    return this.host.files.stat(this.#resolve(name)) !== undefined;
  }

  /** The names in this folder that match, sorted; hidden files and editors' lock files are left out. */
  list(pattern = /./): string[] {
    const { files } = this.host;
    if (files.stat(this.path)?.kind !== 'folder' || !this.#reaches(this.path)) return [];
    return files
      .list(this.path)
      .filter((name) => pattern.test(name) && !/^[.~#]/.test(name))
      .sort();
  }

  shown(name: string): string {
    return shownPath(this.#resolve(name), this.host);
  }

  /** Without an `encoding`, that of a file which is not Unicode is guessed, and the summary says so. */
  readText(name: string, report: Report, at?: Span, encoding?: string): Source | undefined {
    const bytes = this.#read(name, 'text file size', report, at);
    if (!bytes) return undefined;
    const { text, guessed } = decodeText(bytes, encoding);
    const file = this.shown(name);
    if (guessed) {
      const word = /\p{L}{0,12}[^\0-\x7f][\p{L}\p{M}]{0,12}/u.exec(text)?.[0];
      const cure = "save it as UTF-8, or give a deck's file an --encoding";
      report.notes.add(
        `${file} is not Unicode. It was read as ${guessed}, which gives "${word}". If that is wrong, ${cure}.`,
      );
    }
    return { file, text: text.replaceAll(/\r\n?/g, '\n'), packaged: this.packaged };
  }

  readBytes(name: string, report: Report, at?: Span): Uint8Array | undefined {
    return this.#read(name, 'picture or font size', report, at);
  }

  /** Whether a path stays inside the boundary once its links are followed. */
  #reaches(path: string): boolean {
    const { files } = this.host;
    return isWithin(files.realPath(this.boundary), files.realPath(path));
  }

  /** Backslashes, as typed on Windows, count as slashes. */
  #resolve(name: string): string {
    return resolve(this.path, name);
  }

  #read(
    name: string,
    limit: 'text file size' | 'picture or font size',
    report: Report,
    at?: Span,
  ): Uint8Array | undefined {
    const path = this.#resolve(name);
    const file = this.shown(name);
    const refuse = (message: string, hint: string): undefined => {
      report.error({ message, hint, at });
    };
    const outside = (): undefined =>
      refuse(`"${name}" lies outside the game's folder`, `copy the file into ${shownPath(this.boundary, this.host)}`);
    if (!isWithin(this.boundary, path)) return outside();
    const info = this.host.files.stat(path);
    if (!info) {
      const siblings = new Folder(this.host, dirname(path), this.boundary).list();
      return refuse(`there is no file ${file}`, suggest(basename(path), siblings, 'check the name'));
    }
    if (!this.#reaches(path)) return outside();
    if (info.kind !== 'file') return refuse(`${file} is not a file`, 'name a file');
    if (info.size > LIMITS[limit].most) report.fail(pastLimit(limit, at, file));
    return this.host.files.read(path);
  }
}
