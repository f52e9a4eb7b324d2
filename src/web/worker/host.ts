// The host for a browser.
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesOf, joinBytes } from '../../core/bytes.ts';
import type { Assets, Files, Host, Pixels } from '../../core/host.ts';
import { paperOfLocale } from '../../core/sizes.ts';
import { assetPathOf, BLOCK, blockPathOf, PACKAGE_FOLDER, rangePathOf } from '../site/catalogue.ts';

const DIGEST_LENGTH = 24;

function assetsIn(files: Files): Assets {
  return {
    read(name, range) {
      if (!range) return files.read(assetPathOf(name));
      const { offset, length } = range;
      if (files.stat(rangePathOf(name, offset))?.size === length) return files.read(rangePathOf(name, offset));
      const first = Math.floor(offset / BLOCK);
      const count = Math.ceil((offset + length) / BLOCK) - first;
      const blocks = Array.from({ length: count }, (_, index) => files.read(blockPathOf(name, first + index)));
      return joinBytes(blocks).subarray(offset % BLOCK, (offset % BLOCK) + length);
    },
  };
}

function latin1(text: string): Uint8Array {
  const bytes = new Uint8Array(text.length);
  for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at);
  return bytes;
}

export function browserHost(files: Files, pixels: Pixels): Host {
  return {
    files,
    assets: assetsIn(files),
    pixels,
    packageFolder: PACKAGE_FOLDER,
    usualPaper: () => paperOfLocale(navigator.language),
    deflate(content) {
      const { readable, writable } = new CompressionStream('deflate');
      const writer = writable.getWriter();
      void writer.write((typeof content === 'string' ? latin1(content) : content) as Uint8Array<ArrayBuffer>);
      void writer.close();
      return new Response(readable).bytes();
    },
    digest: (content) => sha256(bytesOf(content)).toHex().slice(0, DIGEST_LENGTH),
  };
}
