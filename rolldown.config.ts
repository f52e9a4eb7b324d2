import { readdirSync, readFileSync } from 'node:fs';
import { isBuiltin } from 'node:module';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { serialize } from 'node:v8';
import { defineConfig, type Plugin } from 'rolldown';

/** Parts of libraries that kitpress never calls, and that would cost every run their loading time. */
const UNUSED: [RegExp, string][] = [
  // pdfkit and svgdom shape text with it; kitpress shapes with HarfBuzz.
  [/^fontkit$/, 'export const create = undefined, openSync = undefined;'],
  // commander can run a command as a program of its own.
  [/^node:child_process$/, 'export default undefined;'],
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

/** These modules export only data that is slow to make and the same in every run, so the bundle gets the data. */
function prebuilt(modules: RegExp): Plugin {
  return {
    name: 'prebuilt',
    load: {
      filter: { id: modules },
      async handler(id) {
        const exported = { ...(await import(pathToFileURL(id).href)) };
        // Unlike JSON, this keeps a drawing that is used twice as one object.
        const data = `Buffer.from('${serialize(exported).toString('base64')}', 'base64')`;
        return `export const { ${Object.keys(exported).join()} } = process.getBuiltinModule('node:v8').deserialize(${data});`;
      },
    },
  };
}

/** Importing one of Node's modules loads everything that it can load on need, which takes 10 ms in all. */
function lazyBuiltIns(): Plugin {
  return {
    name: 'lazy-built-ins',
    // The bundler's own helpers need node:module before any other code has run.
    resolveId: (source, _, { kind }) =>
      isBuiltin(source) && source !== 'node:module' && kind === 'import-statement' ? `\0built-in:${source}` : null,
    load: {
      filter: { id: /^\0built-in:/ },
      handler(id) {
        const name = id.slice('\0built-in:'.length);
        const members = Object.keys(process.getBuiltinModule(name)!).map(
          (member) => `export const ${member} = /* @__PURE__ */ (() => whole.${member})();`,
        );
        return `const whole = /* @__PURE__ */ process.getBuiltinModule('${name}'); export default whole; ${members.join('')}`;
      },
    },
  };
}

/** jschardet holds 1 MB of models as base64, and needs them only for a file that is not Unicode. */
function modelsAsFiles(): Plugin {
  return {
    name: 'models-as-files',
    transform: {
      filter: { id: /jschardet.*models\.bin\.js$/ },
      handler(code) {
        const [declaration, source] = /const data = "(.*)";/.exec(code)!;
        const file = this.emitFile({ type: 'asset', fileName: 'jschardet-models.txt', source });
        const read = `const data = readFileSync(new URL(import.meta.ROLLUP_FILE_URL_${file}), 'latin1');`;
        return code.replace(declaration, "import { readFileSync } from 'node:fs';").replace('const raw', `${read} $&`);
      },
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
  // It loads its WebAssembly from beside itself.
  external: ['harfbuzzjs'],
  plugins: [
    leaveOutUnused(),
    lazyBuiltIns(),
    modelsAsFiles(),
    prebuilt(/src.(web.server.site|art.briar-motifs|map.vignettes)\.ts$/),
    licences(),
  ],
  output: {
    dir: 'dist',
    cleanDir: true,
    // Names stay, for the stack of a fault.
    minify: { mangle: false },
    // Node spends a third of a millisecond on each file. Each group takes what it imports and no earlier one has.
    codeSplitting: {
      groups: [
        { name: 'program', test: /src.cli.program\.ts$/ },
        { name: 'rules', test: /src.commands.rules\.ts$/ },
        { name: 'engine', test: /src.commands.(build|deck|check)\.ts$/ },
        { name: 'pdf', test: /src.pipeline.formats.pdf\.ts$/ },
      ],
    },
  },
});
