import type { Problem } from '../../core/diagnostics/report.ts';
import type { Span } from '../../core/diagnostics/source.ts';

export const isUrl = (name: string): boolean => /^(?:[a-z][a-z\d+]+:)?\/\/|^www\./i.test(name);

export function neverFetched(url: string, at: Span | undefined): Problem {
  return {
    message: `kitpress never fetches a URL: ${url.slice(0, 80)}`,
    hint: 'download the picture into the folder of your other files, and write its file name here',
    at,
  };
}
