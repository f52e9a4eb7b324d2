// All that the engine needs from the machine that it runs on. src/host has the one for Node.
import type { Picture } from './display/items.ts';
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

/** The user's files, and the bundled games. Paths that are read are absolute. */
export interface Files {
  workingFolder(): string;
  /** Follows links. Nothing, where the path leads nowhere. */
  stat(path: string): FileInfo | undefined;
  list(folder: string): string[];
  read(path: string): Uint8Array;
  /** The path with every link in it followed. */
  realPath(path: string): string;
  urlOf(path: string): string;
  /** Writes all of the files or none, over earlier ones. Returns their paths. */
  save(folder: string, files: Iterable<OutgoingFile> | AsyncIterable<OutgoingFile>): Promise<string[]>;
  /** Writes the files, or throws if any of them exists. Returns their paths. */
  create(folder: string, files: readonly OutgoingFile[]): string[];
}

/** What comes with kitpress and never changes: fonts, icons, hyphenation patterns and the font subsetter. */
export interface Assets {
  /** `name` is a path under assets/. */
  read(name: string, range?: { offset: number; length: number }): Uint8Array;
}

export interface ParsedSvg extends Size {
  /** The same picture with its styles, shapes, units and clones written as bare paths. */
  simplified(): string;
  render(longerSide: number): Picture;
}

/** Decoding, drawing and encoding pixels. */
export interface Pixels {
  /** How many pictures are worth drawing at the same time. */
  readonly atOnce: number;
  /** Nothing, where the bytes are neither PNG nor JPEG. Throws where they are damaged. */
  readPicture(data: Uint8Array): Picture | undefined;
  /** The filtered rows of a PNG's colour and of its alpha, if it has alpha that can be parted quickly. */
  planesOf(picture: Picture): { colors: number; color: Uint8Array; alpha: Uint8Array } | undefined;
  /** Throws where it is not SVG. Only with `text` are fonts loaded. */
  parseSvg(svg: string, text: boolean): ParsedSvg;
  renderPng(svg: string, size: Size, dpi: number, transparent: boolean): Promise<Uint8Array>;
  /** The picture's lightness at another size, a byte for each pixel. */
  greysOf(picture: Picture, size: Size): Uint8Array;
  /** A black picture with this alpha, a byte for each pixel. */
  stencil(alpha: Uint8Array, size: Size, dpi: number): Picture;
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
