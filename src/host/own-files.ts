// Tells a file that kitpress wrote, as it wrote it, from one that its user made or has since changed.
import { readFileSync } from 'node:fs';
import { extname } from 'node:path';

/** The chunks before the pixels are the size and the resolution, which sharp also writes as EXIF, and nothing else. */
const OWN_PNG = /^\x89PNG[^]{8}IHDR[^]{21}(?:eXIfII[^]{1,200}?)?pHYs[^]{17}IDAT/;
const OWN_SVG =
  /^<svg xmlns="http:\/\/www\.w3\.org\/2000\/svg" (?:xmlns:xlink="[^"]+" )?width="[\d.]+mm" height="[\d.]+mm" viewBox="0 0 /;

const TESTS: Record<string, (bytes: Buffer, start: string) => boolean> = {
  // A viewer that saves what was typed into a form adds a second index, or names itself as the producer.
  '.pdf': (bytes) =>
    bytes.includes('<xmp:CreatorTool>kitpress</xmp:CreatorTool>\n') &&
    bytes.includes('<pdf:Producer>PDFKit<') &&
    bytes.indexOf('\nstartxref\n') === bytes.lastIndexOf('startxref') - 1,
  '.png': (_, start) => OWN_PNG.test(start),
  '.svg': (_, start) => OWN_SVG.test(start),
  '.csv': (_, start) => start.startsWith('\xef\xbb\xbfitem,name,copies,face,back,'),
  '.html': (_, start) => start.includes('<meta name="generator" content="kitpress"'),
  '.json': (_, start) => start.startsWith('{\n  "SaveName": '),
};

/** A translation is brought up to date in its place, and so counts as kitpress's own. */
export function isOwnFile(path: string): boolean {
  const test = TESTS[extname(path)];
  if (!test) return true;
  const bytes = readFileSync(path);
  return bytes.length === 0 || test(bytes, bytes.toString('latin1', 0, 300));
}
