import { render } from '../../src/commands/print.ts';
import { memoryHost } from '../support/memory-host.ts';

/** Both the files and the PDF travel as base64. */
export async function renderKit(files, request) {
  const host = memoryHost(new Map(files.map(([path, content]) => [path, Uint8Array.fromBase64(content)])));
  return (await render(host, request)).files[0].bytes.toBase64();
}
