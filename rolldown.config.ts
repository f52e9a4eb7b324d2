import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { defineConfig, type Plugin } from 'rolldown';
import { siteFiles } from './src/preview/server/site.ts';

/** Parts of libraries that kitpress never calls, and that would cost every run their loading time. */
const UNUSED: [RegExp, string][] = [
  // pdfkit and svgdom shape text with it; kitpress shapes with HarfBuzz.
  [/^fontkit$/, 'export const create = undefined, openSync = undefined;'],
  // It guesses a text's language after its encoding, and unpacks 1 MB of models to do so.
  [/^\.\/language\.js$/, 'export const fillLanguages = (_, results) => results;'],
];

function leaveOutUnused(): Plugin {
  return {
    name: 'leave-out-unused',
    resolveId(source, importer) {
      const index = importer?.includes('node_modules') ? UNUSED.findIndex(([pattern]) => pattern.test(source)) : -1;
      return index < 0 ? null : `\0unused${index}`;
    },
    load: (id) => (id.startsWith('\0unused') ? UNUSED[Number(id.slice('\0unused'.length))]![1] : null),
  };
}

/** The preview's page, built now. From source it is built at each start. */
function previewSite(): Plugin {
  return {
    name: 'preview-site',
    load: {
      filter: { id: /preview[\\/]server[\\/]site\.ts$/ },
      handler: async () => `export const siteFiles = async () => (${JSON.stringify(await siteFiles())});`,
    },
  };
}

/** The licences of the libraries that the bundle holds. */
function licences(): Plugin {
  return {
    name: 'licences',
    generateBundle() {
      const folders = new Set(
        [...this.getModuleIds()].flatMap((id) => /^.*node_modules[\\/](@[^\\/]+[\\/])?[^\\/]+/.exec(id)?.[0] ?? []),
      );
      const notices = [...folders].sort().map((folder) => {
        const { name, license } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
        const file = readdirSync(folder).find((each) => /^licen[cs]e/i.test(each));
        return `${name} (${license})\n\n${file ? readFileSync(join(folder, file), 'utf8') : ''}`;
      });
      this.emitFile({ type: 'asset', fileName: 'THIRD-PARTY-LICENSES.txt', source: notices.join('\n\n----\n\n') });
    },
  };
}

export default defineConfig({
  input: { kitpress: 'src/cli/main.ts', index: 'src/index.ts' },
  platform: 'node',
  // These load files of their own: WebAssembly, or a native library.
  external: ['harfbuzzjs', '@resvg/resvg-js'],
  plugins: [leaveOutUnused(), previewSite(), licences()],
  output: { dir: 'dist', cleanDir: true },
});
