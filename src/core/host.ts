// All that the engine needs from the machine that it runs on. src/host has the one for Node.
import type { PictureView, Raster } from './display/items.ts';
import type { Size } from './geometry.ts';
import type { Memo } from './memo.ts';

export interface FileInfo {
  readonly kind: 'file' | 'folder' | 'other';
  readonly size: number;
  /** Changes whenever the file is written or replaced. */
  readonly version: string;
  /** In milliseconds since 1970. */
  readonly modified: number;
}

export interface OutgoingFile {
  /** From the output folder; its parts come from `safeName`. */
  readonly name: string;
  readonly content: Uint8Array | string;
}

/** One that may be large comes in parts. */
export type SavedFile = OutgoingFile | { readonly name: string; readonly content: AsyncIterable<Uint8Array> };

/** The user's files, and the bundled games. Paths that are read are absolute. */
export interface Files {
  workingFolder(): string;
  /** Follows links. Nothing, where the path leads nowhere. */
  stat(path: string): FileInfo | undefined;
  list(folder: string): string[];
  read(path: string): Uint8Array;
  /** The path with every link in it followed. */
  realPath(path: string): string;
  /** As Tabletop Simulator writes it: the system's own path after `file:///`, with nothing escaped. */
  urlOf(path: string): string;
  /** Writes all of the files or none, over earlier ones. Returns their paths. */
  save(folder: string, files: Iterable<SavedFile> | AsyncIterable<SavedFile>): Promise<string[]>;
  /** Writes the files, or throws if any of them exists. Returns their paths. */
  create(folder: string, files: readonly OutgoingFile[]): string[];
}

/** What comes with kitpress and never changes: fonts, icons, hyphenation patterns and the font subsetter. */
export interface Assets {
  /** `name` is a path under assets/. */
  read(name: string, range?: { offset: number; length: number }): Uint8Array;
  /** Set where a host has a better way to compile WebAssembly that runs only briefly. */
  compile?(wasm: Uint8Array<ArrayBuffer>): WebAssembly.Module;
}

/** Its size is as it stands upright. */
export interface PictureHeader extends Size {
  readonly type: 'png' | 'jpeg' | 'webp' | 'avif';
  /** As in EXIF, from 1 to 8. */
  readonly orientation: number;
  /** Whether it is known to have no alpha. */
  readonly opaque: boolean;
}

/** A JPEG has no alpha. One that is `dense` has more pixels than its output needs, and so can lose more unseen. */
export type Encoding = { type: 'png' } | { type: 'jpeg'; grey: boolean; dense: boolean };

/** A canvas as browsers have it. Disposing of it frees its pixels at once. */
export interface Surface extends Disposable {
  readonly context: CanvasRenderingContext2D;
  /** A raster as something to draw, which lasts as long as the surface. */
  imageOf(raster: Raster): CanvasImageSource;
  toPng(dpi: number, transparent: boolean): Promise<Uint8Array>;
}

/** Decoding, drawing and encoding pixels. */
export interface Pixels {
  /** How many pictures are worth working on at the same time. */
  readonly atOnce: number;
  /** Nothing, where the file is of no type that can be read. Throws where it is cut short. */
  readHeader(file: Uint8Array): PictureHeader | undefined;
  /** Whether a picture file's numbers are sRGB or grey as they stand. */
  isSrgb(file: Uint8Array): Promise<boolean>;
  /** Turns a picture file upright and converts it to sRGB. Throws where it is damaged. */
  decode(file: Uint8Array, view: PictureView): Promise<Raster>;
  /** Follows no link but a `data:` URL. Only with `text` are fonts loaded. */
  renderSvg(svg: string, view: PictureView, text: boolean): Promise<Raster>;
  encode(raster: Raster, encoding: Encoding): Promise<Uint8Array>;
  /** Cyan, magenta, yellow and black for each pixel, through the ICC profile at a path. Throws where that is damaged. */
  separate(raster: Raster, profile: string): Promise<Uint8Array>;
  createSurface(size: Size): Surface;
  /** As `new Path2D(data)`. */
  createPath(data?: string): Path2D;
}

export interface Host {
  readonly files: Files;
  readonly assets: Assets;
  readonly pixels: Pixels;
  /** Where kitpress's own package.json, content/, templates/ and starter/ lie among the files. */
  readonly packageFolder: string;
  /** Set where one host serves build after build. */
  readonly memo?: Memo | undefined;
  /** The paper of the user's region. */
  usualPaper(): string;
  /** Compresses as zlib does. Each character of a string is one byte. */
  deflate(content: Uint8Array | string, effort?: 'quick'): Promise<Uint8Array>;
  /** A short name that only equal contents share. */
  digest(content: Uint8Array | string): string;
}

export function readAssetText(assets: Assets, ...request: Parameters<Assets['read']>): string {
  return new TextDecoder().decode(assets.read(...request));
}
