// The picture and icon files of a game or a deck. Each is read once, and equal files are one drawing.
import { decodeText } from '../../data/decode.ts';
import type { Folder } from '../../data/folder.ts';
import type { Report } from '../../core/diagnostics/report.ts';
import type { Span } from '../../core/diagnostics/source.ts';
import { closest } from '../../core/diagnostics/suggest.ts';
import type { Drawing } from '../../core/display/items.ts';
import { MM } from '../../core/geometry.ts';
import type { Illustration } from '../../layout/context.ts';
import { pictureDrawing, readPicture } from './raster.ts';
import { readSvg } from './svg.ts';
import { isUrl, neverFetched } from './url.ts';

type Place = readonly [folder: Folder, name: string];

const ICONS_FOLDER = 'icons';
const ICON_FILE = /\.(?:svg|png)$/i;
/** Where a picture is looked for when its name leaves the folder out. */
const PICTURE_FOLDERS = ['.', 'images', 'art', ICONS_FOLDER];
/** An icon's one drawing serves at every size, so one that needs pixels gets enough for this. */
const LARGEST_ICON = 60 * MM;

const iconKey = (name: string): string => name.split('/').at(-1)!.trim().toLowerCase().replaceAll(/[ _]/g, '-');

export class ArtFiles {
  readonly #folders: readonly Folder[];
  readonly #byName = new Map<string, Illustration>();
  readonly #byContents = new Map<string, Illustration | undefined>();
  /** What was wrong with a name's file goes once to each report, since a part can be laid out again. */
  readonly #failed = new WeakMap<Report, Set<string>>();
  #iconPlaces: Map<string, Place> | undefined;

  constructor(folders: readonly Folder[]) {
    this.#folders = folders;
  }

  get #icons(): Map<string, Place> {
    return (this.#iconPlaces ??= new Map(
      this.#folders.toReversed().flatMap((parent) => {
        const folder = parent.folder(ICONS_FOLDER);
        return folder
          .list(ICON_FILE)
          .map((name): [string, Place] => [iconKey(name.replace(ICON_FILE, '')), [folder, name]]);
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

  icon(name: string, report: Report, at?: () => Span): Drawing | undefined {
    return this.#read(this.#icons.get(iconKey(name))!, report, at?.())?.drawing(LARGEST_ICON);
  }

  image(name: string, report: Report, at: () => Span): Illustration | undefined {
    const failed = this.#failed.getOrInsertComputed(report, () => new Set());
    if (this.#byName.has(name) || failed.has(name)) return this.#byName.get(name);
    if (isUrl(name)) {
      report.error(neverFetched(name, at()));
      return undefined;
    }
    const holder = this.#pictureFolders.find((folder) => folder.has(name));
    const near = holder ? undefined : this.nearestPicture(name);
    if (near !== undefined && near !== name) {
      report.error({ message: `there is no picture "${name}"`, hint: `did you mean "${near}"?`, at: at() });
      return void failed.add(name);
    }
    const place = holder ?? this.#folders[0];
    const found = place && this.#read([place, name], report, at());
    if (found) this.#byName.set(name, found);
    else failed.add(name);
    return found;
  }

  #read([folder, name]: Place, report: Report, at: Span | undefined): Illustration | undefined {
    const bytes = folder.readBytes(name, report, at);
    if (!bytes) return undefined;
    const file = folder.shown(name);
    const beside = /\.svg$/i.test(name) ? folder.folder(`${name}/..`) : undefined;
    // An SVG's links start from its folder, so equal files in two folders can differ.
    const key = beside
      ? `${beside.path}\0${bytes.toString('latin1')}`
      : process.getBuiltinModule('node:crypto').hash('sha256', bytes);
    if (this.#byContents.get(key)) return this.#byContents.get(key);
    const picture = beside ? undefined : readPicture(bytes, file, report, at);
    const drawing = picture && pictureDrawing(picture);
    const found = beside
      ? readSvg({ file, ...decodeText(bytes) }, beside, report)
      : drawing && { ...drawing, pixels: drawing.width, drawing: () => drawing };
    this.#byContents.set(key, found);
    return found;
  }
}
