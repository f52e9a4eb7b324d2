// A host with nothing behind it but a map of files. It names no Node module, so it runs in a browser too.
import { sha256 } from '@noble/hashes/sha2.js';
import { zlibSync } from 'fflate';

const refuse = () => {
  throw new Error('this host only reads');
};

/** `files` maps absolute paths to bytes. kitpress's own lie under /kitpress. */
export function memoryHost(files) {
  const below = (folder) => [...files.keys()].filter((path) => path.startsWith(`${folder}/`));
  function stat(path) {
    const kind = files.has(path) ? 'file' : below(path).length > 0 && 'folder';
    return kind ? { kind, size: files.get(path)?.length ?? 0, version: '', modified: 0 } : undefined;
  }
  return {
    packageFolder: '/kitpress',
    files: {
      workingFolder: () => '/home',
      stat,
      list: (folder) => [...new Set(below(folder).map((path) => path.slice(folder.length + 1).split('/')[0]))],
      read: (path) => files.get(path),
      realPath: (path) => path,
      urlOf: refuse,
      save: refuse,
      create: refuse,
    },
    assets: {
      read: (name, { offset = 0, length = Infinity } = {}) =>
        files.get(`/kitpress/assets/${name}`).subarray(offset, offset + length),
    },
    pixels: { atOnce: 1 },
    usualPaper: () => 'a4',
    deflate: async (content) =>
      zlibSync(typeof content === 'string' ? Uint8Array.from(content, (byte) => byte.charCodeAt(0)) : content),
    digest: (content) => sha256(typeof content === 'string' ? new TextEncoder().encode(content) : content).toHex(),
  };
}
