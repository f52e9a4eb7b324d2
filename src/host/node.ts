import { closeSync, openSync, readFileSync, readSync } from 'node:fs';
import { promisify } from 'node:util';
import { constants, deflate } from 'node:zlib';
import type { Assets, Host } from '../core/host.ts';
import { diskFiles } from './files.ts';
import { assetPath, PACKAGE_ROOT } from './package-root.ts';
import { nodePixels } from './pixels/pixels.ts';
import { regionalPaper } from './regional-paper.ts';

const compress = promisify(deflate);
/** Pixels repeat in little but runs, and a large buffer lets zlib run on without the main thread. */
const QUICKLY = { strategy: constants.Z_RLE, chunkSize: 2 ** 20 };
const DIGEST_LENGTH = 24;

const assets: Assets = {
  read(name, range) {
    if (!range) return readFileSync(assetPath(name));
    const bytes = new Uint8Array(range.length);
    const file = openSync(assetPath(name), 'r');
    readSync(file, bytes, 0, bytes.length, range.offset);
    closeSync(file);
    return bytes;
  },
};

export const nodeHost: Host = {
  files: diskFiles,
  assets,
  pixels: nodePixels,
  packageFolder: PACKAGE_ROOT,
  usualPaper: () => regionalPaper(),
  deflate: (content, effort) =>
    compress(typeof content === 'string' ? Buffer.from(content, 'latin1') : content, effort ? QUICKLY : {}),
  // Loading node:crypto takes 5 ms, and most jobs never need it.
  digest: (content) => process.getBuiltinModule('node:crypto').hash('sha256', content).slice(0, DIGEST_LENGTH),
};
