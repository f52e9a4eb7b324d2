// The engine imports this as #lazy-import, so that a bundle for another host can put its own in its place.
import { createRequire } from 'node:module';

interface Libraries {
  '@napi-rs/canvas': typeof import('@napi-rs/canvas');
  sharp: typeof import('sharp').default;
  culori: typeof import('culori');
  'bidi-js': typeof import('bidi-js').default;
  'image-size': typeof import('image-size');
  entities: typeof import('entities');
  'image-size/types/exif': typeof import('image-size/types/exif');
  'image-size/types/view': typeof import('image-size/types/view');
  yaml: typeof import('yaml');
  papaparse: typeof import('papaparse');
  fflate: typeof import('fflate');
  'markdown-it': typeof import('markdown-it').default;
  numfmt: typeof import('numfmt');
}

const require = createRequire(import.meta.url);

/** A library that most runs do without. Reading and layout are synchronous, so they cannot await an import. */
export function library<Name extends keyof Libraries>(name: Name): Libraries[Name] {
  return require(name) as Libraries[Name];
}
