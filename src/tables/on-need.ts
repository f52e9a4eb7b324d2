import { createRequire } from 'node:module';

interface Libraries {
  papaparse: typeof import('papaparse');
  fflate: typeof import('fflate');
  numfmt: typeof import('numfmt');
}

/** A library that most runs do without. Games are read without waiting, so it cannot be imported. */
export function library<Name extends keyof Libraries>(name: Name): Libraries[Name] {
  return createRequire(import.meta.url)(name) as Libraries[Name];
}
