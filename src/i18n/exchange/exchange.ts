// The files that translators' own tools open. Each is a view of the YAML, which stays the translation itself.
import type { Report } from '../../core/diagnostics/report.ts';
import type { Span } from '../../core/diagnostics/source.ts';
import type { FilePlace } from '../../data/folder.ts';
import { escapeNote, type Translated } from '../translation/read-file.ts';
import type { StringRow, Worksheet } from '../translation/rows.ts';

/** A row as it comes back. Its `was` is set only while it is still marked as changed. */
export type Returned = Pick<StringRow, 'key' | 'source' | 'translation' | 'was' | 'comments'> & {
  readonly unused: boolean;
  readonly at: Span;
};

export interface Exchange {
  write(worksheet: Worksheet): Promise<Uint8Array> | string;
  /** Throws where the file is not a translation. */
  read(place: FilePlace, report: Report): { language: string | undefined; rows: Returned[] };
}

export async function exchangeFor(name: string): Promise<Exchange | undefined> {
  if (/\.po$/i.test(name)) return (await import('./po.ts')).po;
  return /\.xlsx$/i.test(name) ? (await import('./workbook.ts')).workbook : undefined;
}

export function asTranslated({ key, source, translation, was, comments = [], unused, at }: Returned): Translated {
  return {
    key,
    text: translation.trim(),
    at,
    source: source ? escapeNote(source) : undefined,
    was: was === undefined ? undefined : escapeNote(was),
    unused,
    comments: comments.map((comment) => (comment.startsWith('#') ? comment : `# ${comment}`)),
  };
}

export const bareComments = ({ comments = [] }: StringRow): string[] =>
  comments.map((comment) => comment.replace(/^# ?/, ''));
