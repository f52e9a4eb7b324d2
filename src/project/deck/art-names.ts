import { gameIcon, gameIconNames } from '../../art/game-icons.ts';
import { ArtFiles } from '../../art/pictures/art-files.ts';
import { isUrl } from '../../art/pictures/url.ts';
import { closest } from '../../core/diagnostics/suggest.ts';
import type { Assets } from '../../core/host.ts';
import type { Folder } from '../../data/folder.ts';

/** Also the kinds that kitpress cannot read, so that they get a message that says so. */
const PICTURE_FILE = /\.(?:png|jpe?g|svg|gif|webp|bmp|tiff?|heic|avif|psd|pdf)$/i;
/** As the site writes its names. "Crown" is a word, and "crown" an icon. */
const ICON_NAME = /^(?:[\w-]+\/)?[\p{Ll}\d_-]*\p{Ll}[\p{Ll}\d_-]*$/u;

/** Tells the names of pictures and of icons from words. */
export class ArtNames {
  readonly #files: ArtFiles;

  readonly #assets: Assets;

  constructor(folders: readonly Folder[], assets: Assets) {
    this.#assets = assets;
    this.#files = new ArtFiles(folders);
  }

  isPicture(text: string): boolean {
    return PICTURE_FILE.test(text) || isUrl(text);
  }

  /** The icon that a hyphenated name is a slip for. A single word is more likely meant as a word. */
  misspeltIcon(text: string): string | undefined {
    if (!text.includes('-') || !ICON_NAME.test(text) || this.isIcon(text)) return undefined;
    return closest(text, [...this.#files.iconNames(), ...gameIconNames(this.#assets)]);
  }

  isIcon(text: string): boolean {
    return ICON_NAME.test(text) && (this.#files.hasIcon(text) || gameIcon(text, this.#assets) !== undefined);
  }
}
