// The engine imports this as #lazy-import, so that a bundle for another host can put its own in its place.
import { createRequire } from 'node:module';

interface Libraries {
  '@resvg/resvg-js': typeof import('@resvg/resvg-js');
  'bidi-js': typeof import('bidi-js').default;
  'image-size': typeof import('image-size');
  entities: typeof import('entities');
  yaml: typeof import('yaml');
  papaparse: typeof import('papaparse');
  fflate: typeof import('fflate');
  numfmt: typeof import('numfmt');
}

const require = createRequire(import.meta.url);

/** A library that most runs do without. Reading and layout are synchronous, so they cannot await an import. */
export function library<Name extends keyof Libraries>(name: Name): Libraries[Name] {
  return require(name) as Libraries[Name];
}
