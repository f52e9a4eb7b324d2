import { globSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { serialize } from 'node:v8';
import { uneval } from 'devalue';
import { defineConfig, type Plugin } from 'rolldown';
import { lazyLibraries, webPage } from './scripts/web-plugins.ts';

/** Fails the build where one of the patterns never matched, as happens when a library or a file changes. */
function requireMatches(patterns: readonly RegExp[], matched: ReadonlySet<RegExp>): void {
  const idle = patterns.filter((pattern) => !matched.has(pattern));
  if (idle.length > 0) throw new Error(`these patches no longer apply: ${idle.join(', ')}`);
}

/** Parts of libraries that kitpress never or seldom calls. Each would cost every run 10 ms or more. */
const UNUSED = new Map([
  // pdfkit and svgdom shape text with it; kitpress shapes with HarfBuzz.
  [/^fontkit from .*(pdfkit|svgdom)/, 'export const create = undefined, openSync = undefined;'],
  // It guesses a text's language after its encoding, and takes 40 ms to unpack its models.
  [/^\.\/language\.js from .*jschardet/, 'export const fillLanguages = (_, results) => results;'],
]);

/** A megabyte that only a file in an old code page needs, and so a file of its own. */
const CODE_PAGES = /^\.\/models\.bin\.js from .*jschardet/;
const CODE_PAGES_IN_NODE = `export const readBytes = () => process.getBuiltinModule('node:module').createRequire(import.meta.url)('./code-pages.js').readBytes();`;

function leaveOutUnused(unused: ReadonlyMap<RegExp, string>): Plugin {
  const [patterns, matched] = [[...unused.keys()], new Set<RegExp>()];
  return {
    name: 'leave-out-unused',
    resolveId(source, importer) {
      const pattern = patterns.find((each) => each.test(`${source} from ${importer}`));
      if (pattern) matched.add(pattern);
      return pattern && `\0unused${patterns.indexOf(pattern)}`;
    },
    load: (id) => (id.startsWith('\0unused') ? unused.get(patterns[Number(id.slice('\0unused'.length))]!) : null),
    buildEnd: () => requireMatches(patterns, matched),
  };
}

/** These modules export only data that is slow to make and the same in every run, so the bundle gets the data. */
function prebuilt(asCode: (exported: object) => string): Plugin {
  const modules = [/src.art.briar-motifs\.ts$/, /src.map.vignettes\.ts$/];
  const matched = new Set<RegExp>();
  return {
    name: 'prebuilt',
    load: {
      filter: { id: modules },
      async handler(id) {
        matched.add(modules.find((pattern) => pattern.test(id))!);
        const exported = { ...(await import(pathToFileURL(id).href)) };
        return `export const { ${Object.keys(exported).join()} } = ${asCode(exported)};`;
      },
    },
    buildEnd: () => requireMatches(modules, matched),
  };
}

/** Unlike JSON, both this and devalue's code for a browser keep a drawing that is used twice as one object. */
const asV8Data = (exported: object): string =>
  `process.getBuiltinModule('node:v8').deserialize(Buffer.from('${serialize(exported).toString('base64')}', 'base64'))`;

/** The licences of the libraries that the bundle holds. */
function licences(fileName: string): Plugin {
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
      this.emitFile({ type: 'asset', fileName, source: notices.join('\n\n----\n\n') });
    },
  };
}

/** Only after the new files are there, and never dist/types, which tsc writes. */
function removeOldChunks(pattern: string): Plugin {
  return {
    name: 'remove-old-chunks',
    writeBundle({ dir }, bundle) {
      for (const name of globSync(pattern, { cwd: dir }))
        if (!(name.replaceAll('\\', '/') in bundle)) rmSync(join(dir!, name));
    },
  };
}

/** What stands in for Node's modules where a library names them. */
const NODE_IN_LIBRARIES = new Map([
  // svgdom and HarfBuzz name these for work that a browser never asks of them.
  [
    /^(?:node:)?(?:fs|path|url|module)(?:\/promises)? from .*node_modules/,
    'module.exports = { join() {}, dirname() {}, fileURLToPath() {} };',
  ],
  [CODE_PAGES, `export { readBytes } from ${JSON.stringify(resolve('src/web/worker/code-pages.ts'))};`],
  [/^node:zlib from .*jschardet/, "export { unzlibSync as inflateSync } from 'fflate';"],
]);

const forNode = defineConfig({
  input: {
    kitpress: 'src/cli/main.ts',
    'check-thread': 'src/cli/check-thread.ts',
    index: 'src/index.ts',
    'code-pages': 'node_modules/jschardet/build/models/models.bin.js',
  },
  platform: 'node',
  // It loads its WebAssembly from beside itself.
  external: ['harfbuzzjs'],
  plugins: [
    leaveOutUnused(new Map([...UNUSED, [CODE_PAGES, CODE_PAGES_IN_NODE]])),
    prebuilt(asV8Data),
    licences('THIRD-PARTY-LICENSES.txt'),
    removeOldChunks('*.{js,txt}'),
  ],
  output: {
    dir: 'dist',

    // Names stay, for the stack of a fault.
    minify: { mangle: false },
    // Node spends a third of a millisecond on each file. Each group takes what it imports and no earlier one has.
    codeSplitting: {
      groups: [
        { name: 'program', test: /src.cli.program\.ts$/ },
        { name: 'actions', test: /src.cli.actions\.ts$/ },
        { name: 'rules', test: /src.commands.rules\.ts$/ },
        { name: 'engine', test: /src.commands.(print|check)\.ts$/ },
        { name: 'pdf', test: /src.pipeline.formats.pdf\.ts$/ },
      ],
    },
  },
});

const forBrowsers = defineConfig({
  input: {
    page: 'src/web/page/main.tsx',
    worker: 'src/web/worker/main.ts',
    offline: 'src/web/offline/service-worker.ts',
  },
  platform: 'browser',
  // Its own bundle for browsers has the part that is left out here.
  resolve: { alias: { jschardet: fileURLToPath(import.meta.resolve('jschardet')) } },
  // A module that a browser lacks would fail only once the page is opened.
  onLog: (level, log, handle) => handle(log.code === 'UNRESOLVED_IMPORT' ? 'error' : level, log),
  transform: { target: 'es2024' },
  plugins: [
    leaveOutUnused(new Map([...UNUSED, ...NODE_IN_LIBRARIES])),
    prebuilt(uneval),
    lazyLibraries(),
    webPage(),
    licences('app/THIRD-PARTY-LICENSES.txt'),
    removeOldChunks('app/*'),
  ],
  output: {
    dir: 'dist/web',
    minify: true,
    entryFileNames: ({ name }) => (name === 'offline' ? 'offline.js' : 'app/[name]-[hash].js'),
    // Some hosts hide a file whose name starts with an underscore, as a chunk's own name may.
    chunkFileNames: 'app/part-[hash].js',
    assetFileNames: 'app/[name]-[hash][extname]',
    // Each file costs a request. What the page shares with the engine stays apart, so that the page need not wait for it.
    codeSplitting: {
      groups: [
        {
          name: 'shared',
          test: /comlink|src.web.(site.catalogue|worker.downloads)\.ts$|src.core.diagnostics.format\.ts$/,
        },
        { name: 'engine', test: /src.web.worker.engine\.ts$/ },
      ],
    },
  },
});

export default [forNode, forBrowsers];
