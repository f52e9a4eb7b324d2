// What the bundle for browsers needs besides the plugins that it shares with Node's.
import { globSync, readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { deflateSync } from 'node:zlib';
import type { Plugin } from 'rolldown';
import { readBytes as readCodePages } from '../node_modules/jschardet/build/models/models.bin.js';

/** These are machine code. A browser's own canvas does their work. */
const NATIVE = ['sharp', '@napi-rs/canvas'];

/** A browser's #lazy-import, made from the list in Node's. Each library is in the bundle, and runs when first asked for. */
export function lazyLibraries(): Plugin {
  return {
    name: 'lazy-libraries',
    load: {
      filter: { id: /src.host.lazy-import\.ts$/ },
      handler(id) {
        const loaders = readFileSync(id, 'utf8')
          .matchAll(/typeof import\('(.+?)'\)(\.default)?/g)
          .filter(([, name]) => !NATIVE.includes(name!))
          .map(
            ([, name, main]) => `'${name}': () => ${main ? `require('${name}').default ?? ` : ''}require('${name}')`,
          );
        return `const loaders = { ${[...loaders].join()} }; export const library = (name) => loaders[name]();`;
      },
    },
  };
}

/** Writes index.html with the names that its scripts and styles were given. */
export function webPage(): Plugin {
  const read = (path: string): string => readFileSync(path, 'utf8');
  return {
    name: 'web-page',
    generateBundle(_, bundle) {
      const source = globSync('src/web/page/styles/*.css').sort().map(read).join('\n');
      const names: Record<string, string> = {
        styles: this.getFileName(this.emitFile({ type: 'asset', name: 'page.css', source })),
      };
      for (const file of Object.values(bundle))
        if (file.type === 'chunk' && file.isEntry) names[file.name] = file.fileName;
      const html = read('src/web/page/index.html').replaceAll(/\{(\w+)\}/g, (_, name: string) => names[name]!);
      this.emitFile({ type: 'asset', fileName: 'index.html', source: html });
      this.emitFile({ type: 'asset', fileName: 'app/code-pages.bin', source: deflateSync(readCodePages()) });
      // HarfBuzz loads it from beside its own script.
      const wasm = readFileSync(fileURLToPath(import.meta.resolve('harfbuzzjs/dist/harfbuzz.wasm')));
      this.emitFile({ type: 'asset', fileName: 'app/harfbuzz.wasm', source: wasm });
    },
  };
}
