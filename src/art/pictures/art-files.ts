import { Report, type Diagnostic, ContentError } from '../../core/diagnostics/report.ts';
import { type Span, positionOf } from '../../core/diagnostics/source.ts';
import { closest } from '../../core/diagnostics/suggest.ts';
import type { Drawing } from '../../core/display/items.ts';
import { MM } from '../../core/geometry.ts';
// The picture and icon files of a game or a deck. Each is read once, and equal files are one drawing.
import { remember } from '../../core/memo.ts';
import { decodeText } from '../../data/decode.ts';
import type { Folder, FilePlace } from '../../data/folder.ts';
import { iconKey } from '../game-icons.ts';
import type { Illustration } from '../kinds.ts';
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
/** An icon's one drawing serves at every size, so one that needs pixels gets enough for this. */
const LARGEST_ICON = 60 * MM;

export class ArtFiles {
  readonly #folders: readonly Folder[];
  readonly #byName = new Map<string, Outcome>();
  readonly #byContents = new Map<string, Illustration>();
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
          .map((name): [string, FilePlace] => [iconKey(name.replace(ICON_FILE, '')), { folder, name }]);
      }),
    ));
  }

  get #pictureFolders(): Folder[] {
    return this.#folders.flatMap((folder) => PICTURE_FOLDERS.map((inner) => folder.folder(inner)));
  }

  /** The picture file that a name was most likely meant for, perhaps with its ending left off. */
  nearestPicture(name: string): string | undefined {
    const files = this.#pictureFolders.flatMap((folder) => folder.list(/\.(?:png|jpe?g|svg)$/i));
    return files.find((file) => file.toLowerCase().startsWith(`${name.toLowerCase()}.`)) ?? closest(name, files);
  }

  iconNames(): string[] {
    return [...this.#icons.keys()];
  }

  hasIcon(name: string): boolean {
    return this.#icons.has(iconKey(name));
  }

  icon(name: string, report: Report, at: () => Span): Drawing | undefined {
    const read = (own: Report): Illustration | undefined => this.#read(this.#icons.get(iconKey(name))!, own);
    return this.#use(`icon ${name}`, read, report, at)?.drawing(LARGEST_ICON);
  }

  image(name: string, report: Report, at: () => Span): Illustration | undefined {
    return this.#use(`image ${name}`, (own) => this.#find(name, own), report, at);
  }

  #use(
    key: string,
    read: (report: Report) => Illustration | undefined,
    report: Report,
    at: () => Span,
  ): Illustration | undefined {
    const { found, diagnostics, fatal } = this.#byName.getOrInsertComputed(key, () => {
      const own = new Report();
      try {
        return { found: read(own), diagnostics: own.diagnostics, fatal: false };
      } catch (error) {
        if (!(error instanceof ContentError)) throw error;
        return { found: undefined, diagnostics: error.diagnostics, fatal: true };
      }
    });
    report.include(
      diagnostics.map((diagnostic) => (diagnostic.file ? diagnostic : { ...diagnostic, ...positionOf(at()) })),
    );
    return fatal ? report.stop() : found;
  }

  #find(name: string, report: Report): Illustration | undefined {
    const holder = this.#pictureFolders.find((folder) => folder.has(name));
    const near = holder ? undefined : this.nearestPicture(name);
    const folder = holder ?? this.#folders[0];
    if (isUrl(name)) report.error(neverFetched(name, undefined));
    else if (near !== undefined && near !== name)
      report.error({ message: `there is no picture "${name}"`, hint: `did you mean "${near}"?`, at: undefined });
    else if (folder) return this.#read({ folder, name }, report);
    return undefined;
  }

  #read({ folder, name }: FilePlace, outer: Report): Illustration | undefined {
    const { host } = folder;
    const file = folder.shown(name);
    return remember(host.memo, ['art', folder.boundary, file], outer, (report) => {
      const bytes = folder.readBytes(name, report);
      if (!bytes) return undefined;
      const beside = /\.svg$/i.test(name) ? folder.folder(`${name}/..`) : undefined;
      // An SVG's links start from its folder, so equal files in two folders can differ.
      const key = beside ? `${beside.path}\0${new TextDecoder('latin1').decode(bytes)}` : host.digest(bytes);
      if (this.#byContents.has(key)) return this.#byContents.get(key);
      const picture = beside ? undefined : readPicture(bytes, file, host.pixels, report);
      const drawing = picture && pictureDrawing(picture);
      const found = beside
        ? readSvg({ file, ...decodeText(bytes) }, beside, report)
        : drawing && { ...drawing, pixels: drawing.width, drawing: () => drawing };
      if (found && report.empty) this.#byContents.set(key, found);
      return found;
    });
  }
}
