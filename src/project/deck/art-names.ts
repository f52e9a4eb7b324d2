import { isUrl } from '../../art/pictures/url.ts';

/** Also the kinds that kitpress cannot read, so that they get a message that says so. */
const PICTURE_FILE = /\.(?:png|jpe?g|svg|gif|webp|bmp|tiff?|heic|avif|psd|pdf|emf|wmf)$/i;

export const isPictureName = (text: string): boolean => PICTURE_FILE.test(text) || isUrl(text);

/** The name in a cell that holds nothing but `:name:`. */
export const markedIcon = (text: string): string | undefined => /^:([\w/-]+):$/.exec(text)?.[1];
