import { globSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { serialize } from 'node:v8';
import { defineConfig, type Plugin } from 'rolldown';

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
  // A megabyte that only a file in an old code page needs. It is an entry of its own.
  [
    /^\.\/models\.bin\.js from .*jschardet/,
    `export const readBytes = () => process.getBuiltinModule('node:module').createRequire(import.meta.url)('./code-pages.js').readBytes();`,
  ],
]);

function leaveOutUnused(): Plugin {
  const [patterns, matched] = [[...UNUSED.keys()], new Set<RegExp>()];
  return {
    name: 'leave-out-unused',
    resolveId(source, importer) {
      const pattern = patterns.find((each) => each.test(`${source} from ${importer}`));
      if (pattern) matched.add(pattern);
      return pattern && `\0unused${patterns.indexOf(pattern)}`;
    },
    load: (id) => (id.startsWith('\0unused') ? UNUSED.get(patterns[Number(id.slice('\0unused'.length))]!) : null),
    buildEnd: () => requireMatches(patterns, matched),
  };
}

/** These modules export only data that is slow to make and the same in every run, so the bundle gets the data. */
function prebuilt(modules: RegExp[]): Plugin {
  const matched = new Set<RegExp>();
  return {
    name: 'prebuilt',
    load: {
      filter: { id: modules },
      async handler(id) {
        matched.add(modules.find((pattern) => pattern.test(id))!);
        const exported = { ...(await import(pathToFileURL(id).href)) };
        // Unlike JSON, this keeps a drawing that is used twice as one object.
        const data = `Buffer.from('${serialize(exported).toString('base64')}', 'base64')`;
        return `export const { ${Object.keys(exported).join()} } = process.getBuiltinModule('node:v8').deserialize(${data});`;
      },
    },
    buildEnd: () => requireMatches(modules, matched),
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

/** Only after the new files are there, and never dist/types, which tsc writes. */
function removeOldChunks(): Plugin {
  return {
    name: 'remove-old-chunks',
    writeBundle({ dir }, bundle) {
      for (const name of globSync('*.{js,txt}', { cwd: dir })) if (!(name in bundle)) rmSync(join(dir!, name));
    },
  };
}

export default defineConfig({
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
    leaveOutUnused(),
    prebuilt([/src.web.server.site\.ts$/, /src.art.briar-motifs\.ts$/, /src.map.vignettes\.ts$/]),
    licences(),
    removeOldChunks(),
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
