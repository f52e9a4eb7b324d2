// The picture and icon files of a game or a deck. Each is looked at once, and equal files are one drawing.
import { Report, type Diagnostic, ContentError } from '../../core/diagnostics/report.ts';
import { type Span, positionOf } from '../../core/diagnostics/source.ts';
import { closest } from '../../core/diagnostics/suggest.ts';
import type { Drawing, Picture } from '../../core/display/items.ts';
import type { Size } from '../../core/geometry.ts';
import type { Host } from '../../core/host.ts';
import { remember } from '../../core/memo.ts';
import { decodeText } from '../../data/decode.ts';
import { type Folder, type FilePlace, startOfBinary } from '../../data/folder.ts';
import { iconKey } from '../game-icons.ts';
import type { Illustration } from '../kinds.ts';
import { type PictureFile, fileAtPlace, storedName } from './picture-file.ts';
import { pictureDrawing, readPicture } from './raster.ts';
import { readSvg } from './svg.ts';
import { isUrl, neverFetched } from './url.ts';

/** What reading a file gave. A diagnostic with no place of its own belongs wherever the file is used. */
interface Outcome {
  readonly found: Illustration | undefined;
  readonly diagnostics: readonly Diagnostic[];
  /** Whether it is past a limit, which ends the job. */
  readonly fatal: boolean;
}

const ICONS_FOLDER = 'icons';
const ICON_FILE = /\.(?:svg|png)$/i;
/** Where a picture is looked for when its name leaves the folder out. */
const PICTURE_FOLDERS = ['.', 'images', 'art', ICONS_FOLDER];
const TAIL_LENGTH = 256;

export class ArtFiles {
  readonly #folders: readonly Folder[];
  readonly #byName = new Map<string, Outcome>();
  readonly #byContents = new Map<string, Illustration>();
  /** The first file of each length and ending. */
  readonly #byTail = new Map<string, { file: PictureFile; digest?: string }>();
  #iconPlaces: Map<string, FilePlace> | undefined;

  constructor(folders: readonly Folder[]) {
    this.#folders = folders;
  }

  get #icons(): Map<string, FilePlace> {
    return (this.#iconPlaces ??= new Map(
      this.#folders.toReversed().flatMap((parent) => {
        const folder = parent.folder(ICONS_FOLDER);
        return folder
          .list(ICON_FILE)
          .map((name): [string, FilePlace] => [iconKey(name.replace(ICON_FILE, '').normalize()), { folder, name }]);
      }),
    ));
  }

  get #pictureFolders(): Folder[] {
    return this.#folders.flatMap((folder) => PICTURE_FOLDERS.map((inner) => folder.folder(inner)));
  }

  /** The picture file that a name was most likely meant for, perhaps with its ending left off. */
  nearestPicture(name: string): string | undefined {
    const files = this.#pictureFolders.flatMap((folder) => folder.list(/\.(?:png|jpe?g|webp|avif|svg)$/i));
    return files.find((file) => file.toLowerCase().startsWith(`${name.toLowerCase()}.`)) ?? closest(name, files);
  }

  /** Those that have been asked for so far. */
  pictures(): Picture[] {
    const items = [...this.#byName.values()].flatMap(({ found }) => found?.drawing.items ?? []);
    return items.flatMap((item) => (item.kind === 'image' ? [item.picture] : []));
  }

  iconNames(): string[] {
    return [...this.#icons.keys()];
  }

  hasIcon(name: string): boolean {
    return this.#icons.has(iconKey(name.normalize()));
  }

  icon(name: string, report: Report, at: () => Span): Drawing | undefined {
    const place = this.#icons.get(iconKey(name.normalize()))!;
    return this.#use(`icon ${name}`, (own) => this.#read(place, own, at), report, at)?.drawing;
  }

  image(name: string, report: Report, at: () => Span): Illustration | undefined {
    return this.#use(`image ${name}`, (own) => this.#find(name, own, at), report, at);
  }

  /** A picture's proportions, from its header. Nothing where it cannot be read, which is reported where it is drawn. */
  sizeOf(name: string): Size | undefined {
    return this.#outcome(`image ${name}`, (own) => this.#find(name, own, () => startOfBinary(name))).found;
  }

  #outcome(key: string, read: (report: Report) => Illustration | undefined): Outcome {
    return this.#byName.getOrInsertComputed(key, () => {
      const own = new Report();
      try {
        return { found: read(own), diagnostics: own.diagnostics, fatal: false };
      } catch (error) {
        if (!(error instanceof ContentError)) throw error;
        return { found: undefined, diagnostics: error.diagnostics, fatal: true };
      }
    });
  }

  #use(
    key: string,
    read: (report: Report) => Illustration | undefined,
    report: Report,
    at: () => Span,
  ): Illustration | undefined {
    const { found, diagnostics, fatal } = this.#outcome(key, read);
    report.include(
      diagnostics.map((diagnostic) => (diagnostic.file ? diagnostic : { ...diagnostic, ...positionOf(at()) })),
    );
    return fatal ? report.stop() : found;
  }

  #find(name: string, report: Report, at: () => Span): Illustration | undefined {
    const holder = this.#pictureFolders.find((folder) => folder.has(storedName(folder, name)));
    const near = holder ? undefined : this.nearestPicture(name);
    const folder = holder ?? this.#folders[0];
    if (isUrl(name)) report.error(neverFetched(name, undefined));
    else if (near !== undefined && near !== name)
      report.error({ message: `there is no picture "${name}"`, hint: `did you mean "${near}"?`, at: undefined });
    else if (folder) return this.#read({ folder, name: storedName(folder, name) }, report, at);
    return undefined;
  }

  /** A name that only equal files share. Few files are as long as another and end alike, so few are summed up whole. */
  #keyOf(bytes: Uint8Array, file: PictureFile, host: Host): string {
    const tail = `${bytes.length} ${new TextDecoder('latin1').decode(bytes.subarray(-TAIL_LENGTH))}`;
    const first = this.#byTail.getOrInsert(tail, { file });
    if (first.file === file) return tail;
    const digest = host.digest(bytes);
    return digest === (first.digest ??= host.digest(first.file.read())) ? tail : digest;
  }

  #read({ folder, name }: FilePlace, outer: Report, at: () => Span): Illustration | undefined {
    const { host } = folder;
    const file = fileAtPlace({ folder, name }, at);
    return remember(host.memo, ['art', folder.boundary, file.name], outer, (report) => {
      const bytes = folder.readBytes(name, report);
      if (!bytes) return undefined;
      const beside = /\.svg$/i.test(name) ? folder.folder(`${name}/..`) : undefined;
      // An SVG's links start from its folder, so equal files in two folders can differ.
      const key = `${beside?.path} ${this.#keyOf(bytes, file, host)}`;
      if (this.#byContents.has(key)) return this.#byContents.get(key);
      const picture = beside ? undefined : readPicture(bytes, file, host.pixels, report);
      const drawing = picture && pictureDrawing(picture);
      const found = beside
        ? readSvg({ file: file.name, ...decodeText(bytes) }, beside, report)
        : drawing && { width: drawing.width, height: drawing.height, pixels: drawing.width, drawing };
      if (found && report.empty) this.#byContents.set(key, found);
      return found;
    });
  }
}
