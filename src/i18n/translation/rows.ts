// A translation as plain data: what the YAML, a workbook, a PO file and a web page all show.
import type { Match, Matches, SourceString } from './match.ts';
import { placeholderProblem } from './placeholders.ts';
import { CREDIT, type Translated, type TranslationFile } from './read-file.ts';

/** `changed`: its source has. `broken`: a placeholder is. `unused`: the game no longer has it. */
export type StringStatus = 'done' | 'missing' | 'changed' | 'broken' | 'unused' | 'optional';

export interface StringRow {
  readonly key: string;
  readonly source: string;
  readonly translation: string;
  readonly where: string;
  readonly status: StringStatus;
  /** The source that it was translated from. It counts only while the status is `changed` or `unused`. */
  readonly was?: string | undefined;
  /** What its placeholders hold. */
  readonly example?: string | undefined;
  /** The translator's own, each with its "#". */
  readonly comments?: readonly string[];
  /** The key's steps, where one of them holds a dot. */
  readonly steps?: readonly string[] | undefined;
}

export interface Worksheet {
  readonly language: string;
  readonly title: string;
  readonly rows: readonly StringRow[];
  /** The translator's comments on groups of keys; the file's top is "". */
  readonly groupComments?: Readonly<Record<string, readonly string[]>>;
  readonly closingComments?: readonly string[];
}

export type Place = Pick<StringRow, 'where' | 'example'>;

function statusOf({ phrase }: SourceString, match: Match | undefined): StringStatus {
  if (!match?.translated.text) return 'missing';
  if (match.was !== undefined) return 'changed';
  return placeholderProblem(phrase, match.translated.text) ? 'broken' : 'done';
}

export function rowsOf(
  sources: readonly SourceString[],
  { byKey, left }: Matches,
  credit: Translated | undefined,
  placeOf: (source: SourceString) => Place,
): StringRow[] {
  const rows = sources.map((source): StringRow => {
    const { phrase, names } = source;
    const match = byKey.get(phrase.key!);
    return {
      key: phrase.key!,
      source: phrase.text,
      translation: match?.translated.text ?? '',
      ...placeOf(source),
      status: statusOf(source, match),
      was: match?.was,
      comments: match?.translated.comments ?? [],
      steps: names.some((name) => name.includes('.')) ? names : undefined,
    };
  });
  const unused = left
    .filter(({ text, comments }) => text || comments.length > 0)
    .map(({ key, text, source = '', was, comments }): StringRow => {
      return { key, source, translation: text, where: '', status: 'unused', was, comments };
    });
  const where = "Optional, for the kit's credits: who translated it, in your language.";
  const { text: translation = '', comments = [] } = credit ?? {};
  const source = 'Translated by …';
  return [{ key: CREDIT, source, translation, where, status: 'optional', comments }, ...rows, ...unused];
}

export function commentsOf(file: TranslationFile | undefined): Pick<Worksheet, 'groupComments' | 'closingComments'> {
  const groups = [...(file?.groups ?? [])].filter(([, { comments }]) => comments.length > 0);
  return {
    groupComments: Object.fromEntries(groups.map(([key, { comments }]) => [key, comments])),
    closingComments: file?.closing ?? [],
  };
}
