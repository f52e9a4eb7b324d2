// The engine, bundled for a browser, builds the kit in Chromium from files in memory.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { isBuiltin } from 'node:module';
import { join } from 'node:path';
import { test } from 'node:test';
import { build } from 'rolldown';
import { render } from '../../src/index.ts';
import { packageFiles } from '../support/package-files.ts';
import { readPdf } from '../support/pdf.ts';
import { launchChromium } from './chromium.ts';

/** svgdom uses Node's modules only to measure text and to read pictures, which kitpress never asks of it. */
const withoutNodeInSvgdom = {
  name: 'without-node-in-svgdom',
  resolveId: (source, importer) => (isBuiltin(source) && /svgdom|image-size/.test(importer) ? '\0nothing' : null),
  load: (id) => (id === '\0nothing' ? 'module.exports = { join() {}, dirname() {}, fileURLToPath() {} }' : null),
};

await test('the kit from a browser has the same words in the same places', async () => {
  const { output } = await build({
    input: join(import.meta.dirname, 'engine-page.ts'),
    platform: 'browser',
    resolve: { alias: { '#lazy-import': join(import.meta.dirname, 'libraries.ts') } },
    plugins: [withoutNodeInSvgdom],
    logLevel: 'silent',
    write: false,
  });
  const wasm = readFileSync(new URL(import.meta.resolve('harfbuzzjs/dist/harfbuzz.wasm')));
  await using browser = await launchChromium();
  const page = await browser.newPage();
  await page.route('**', (route) => {
    const name = new URL(route.request().url()).pathname.slice(1);
    if (name.endsWith('.wasm')) return route.fulfill({ contentType: 'application/wasm', body: wasm });
    const code = output.find(({ fileName }) => fileName === name)?.code;
    return route.fulfill({ contentType: code ? 'text/javascript' : 'text/html', body: code ?? '' });
  });
  await page.goto('http://localhost/');
  const request = { command: 'build', paper: 'a4', lang: 'de' };
  const files = Array.from(packageFiles(), ([path, bytes]) => [path, bytes.toBase64()]);
  const pdf = await page.evaluate(
    async ([entry, ...given]) => (await import(entry)).renderKit(...given),
    ['/engine-page.js', files, request],
  );
  assert.deepEqual(await readPdf(Uint8Array.fromBase64(pdf)), await readPdf((await render(request)).files[0].bytes));
});
