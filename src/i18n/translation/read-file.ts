// A translator's file: nested keys under the language's tag, with kitpress's notes in "#." comments.
import { basename } from 'pathe';
import type { Node } from 'yaml';
import { library } from '#lazy-import';
import type { Report } from '../../core/diagnostics/report.ts';
import type { Source, Span } from '../../core/diagnostics/source.ts';
import { unfenced } from '../../data/pasted.ts';
import { parseYamlDocument } from '../../data/yaml.ts';
import { canonicalTag } from '../language.ts';

export const NOTE = '#.';
export const SOURCE_NOTE = `${NOTE} source:`;
export const CHANGED_NOTE = `${NOTE} CHANGED. Delete this line once you have checked the translation. It was:`;
/** The key under which strings that the game no longer has are set aside. */
export const UNUSED = '_unused';
/** The notes again as data, for tools that drop comments: each key's source, and what the changed ones were. */
export const [SOURCES, CHANGED] = ['_source', '_changed'];
/** The translator's own line in the kit's credits. */
export const CREDIT = 'translation.credit';

export interface Translated {
  readonly key: string;
  readonly text: string;
  readonly at: Span;
  /** The source text when the file was last updated, if it has a record of it. */
  readonly source: string | undefined;
  /** The source text that it was translated from, while it is marked as changed. */
  readonly was: string | undefined;
  /** Whether it still has kitpress's notes. */
  readonly noted?: boolean;
  readonly unused: boolean;
  /** The translator's own. */
  readonly comments: readonly string[];
}

export interface TranslationFile {
  readonly source: Source;
  readonly language: string;
  readonly strings: readonly Translated[];
  /** Each group of keys; the file's top is "". */
  readonly groups: ReadonlyMap<string, { at: Span; comments: string[] }>;
  /** The translator's comments after the last key. */
  readonly closing: readonly string[];
}

/** To YAML, the end of an unquoted "Tale #1" or "Draw {n, plural, other {up to # cards}}" is a comment. */
const REST_OF_LINE = /[ \t]+#(?:\S| ?\d|.*\}).*/y;

/** Notes hold one line each, so a line break in a source text is written as this. */
export const escapeNote = (text: string): string => text.trim().replaceAll(/\s*\n\s*/g, ' ⏎ ');

/** An editor may curl the quotes around a translation, and a translator may lose the first. They are no part of it. */
function withoutQuotes(text: string, source: string | undefined): string {
  if (source === undefined || /^["“]|["”]$/.test(source)) return text;
  return /^[“”„]?([^"“”„]*)["“”]$/.exec(text)?.[1] ?? text;
}

export function languageIn(name: string): string | undefined {
  const stem = basename(name).replace(/\.\w+$/, '');
  return canonicalTag(stem.split('.').at(-1)!);
}

/** Where a string has its notes, the translator clears a change by deleting one; without them, by editing the string. */
function withRecord(string: Translated, record: ReadonlyMap<string, string>): Translated {
  const key = string.unused ? `${UNUSED}.${string.key}` : string.key;
  const recorded = record.get(`${SOURCES}.${key}`);
  const source = recorded === undefined ? string.source : escapeNote(recorded);
  const untouched = record.get(`${CHANGED}.${key}.translation`) === string.text;
  const was = string.was ?? (!string.noted && untouched ? record.get(`${CHANGED}.${key}.was`) : undefined);
  return { ...string, source, was };
}

/** `expected` is the language under which the file was looked for. */
export function parseTranslation(written: Source, report: Report, expected?: string): TranslationFile | undefined {
  const source = unfenced(written);
  const document = parseYamlDocument(source, report);
  if (!document) return undefined;
  const { isMap, isNode, isScalar, isSeq } = library('yaml');
  const strings: (Translated & { comments: string[] })[] = [];
  const groups = new Map([['', { at: { source, offset: 0 }, comments: [] as string[] }]]);
  const record = new Map<string, string>();
  let read = 0;
  let latest = groups.get('')!.comments;

  /** The comments up to an offset. One on the line of the previous key belongs to that key. */
  function commentsUpTo(offset: number): string[] {
    const between = source.text.slice(read, offset);
    const sameLine = read > 0 && source.text[read - 1] !== '\n' ? /^[^\n#]*(#.*)/.exec(between) : null;
    if (sameLine) latest.push(sameLine[1]!.trimEnd());
    read = offset;
    return (between.slice(sameLine?.[0].length).match(/#.*/g) ?? []).map((comment) => comment.trimEnd());
  }

  function visit(key: Node, value: unknown, names: string[]): void {
    const all = commentsUpTo(key.range![0]);
    const comments = all.filter((comment) => !comment.startsWith(NOTE));
    const note = (start: string): string | undefined =>
      all
        .findLast((comment) => comment.startsWith(start))
        ?.slice(start.length)
        .trim();
    const at = { source, offset: key.range![0] };
    if (key !== value) read = key.range![1];
    if ((isMap(value) && !(value.flow && value.items.some((pair) => pair.value === null))) || isSeq(value)) {
      latest = groups.getOrInsert(names.join('.'), { at, comments: [] }).comments;
      latest.push(...comments);
      if (isSeq(value)) value.items.forEach((item, index) => visit(item as Node, item, [...names, String(index + 1)]));
      else
        for (const pair of value.items)
          if (isScalar(pair.key)) visit(pair.key, pair.value, [...names, String(pair.key.value)]);
      return;
    }
    const [start, parsedEnd] = isNode(value) ? value.range! : [read, read];
    const plain = isScalar(value) && value.type === 'PLAIN';
    REST_OF_LINE.lastIndex = parsedEnd;
    const rest = (plain && start < parsedEnd && REST_OF_LINE.exec(source.text)?.[0]) || '';
    const end = parsedEnd + rest.length;
    // Unquoted, "{name}" and "*word*" mean something to YAML; to a translator they are text.
    const typed = isScalar(value) ? String(value.value) + rest : source.text.slice(start, end);
    const text = plain ? withoutQuotes(typed, note(SOURCE_NOTE)) : typed;
    latest = comments;
    if (start > read && text) latest.push(...commentsUpTo(start));
    latest.push(...(/^[|>][^\n#]*(#.*)/.exec(source.text.slice(start, end))?.slice(1) ?? []));
    if (text || start < end) read = end;
    if (names[0] === SOURCES || names[0] === CHANGED) return void record.set(names.join('.'), text.trim());
    const unused = names[0] === UNUSED;
    const place = text ? { source, offset: start } : at;
    strings.push({
      key: names.slice(unused ? 1 : 0).join('.'),
      text: text.trim(),
      at: place,
      source: note(SOURCE_NOTE),
      was: note(CHANGED_NOTE),
      noted: note(SOURCE_NOTE) !== undefined,
      unused,
      comments,
    });
  }

  const top = isMap(document.contents) ? document.contents.items.filter(({ key }) => isScalar(key)) : [];
  const tagged = top.find(({ key, value }) => isMap(value) && canonicalTag(String(key)));
  const named = expected ?? languageIn(source.file);
  // A short first key, such as "map", is a language only if the file's name agrees or has none.
  const root = top.length === 1 || canonicalTag(String(tagged?.key)) === named ? tagged : named ? undefined : tagged;
  const stated = root && canonicalTag(String(root.key));
  // Platforms often leave the source's "en:" at the top of a translation.
  const language = expected ?? (stated === 'en' && /^\w\w\b/.test(named ?? '') ? named : (stated ?? named));
  if (stated && stated.split('-')[0] !== language?.split('-')[0])
    report.warning({
      message: `this file is read as ${language}, as its name says, and not as ${stated}`,
      hint: `write "${language}:" here`,
      at: { source, offset: (root.key as Node).range![0] },
    });
  if (!language) {
    report.error({
      message: 'this file does not say its language',
      hint: 'name it after its language, such as pl.yaml',
      at: { source, offset: 0 },
    });
    return undefined;
  }

  for (const pair of top) visit(pair.key as Node, pair.value, pair === root ? [] : [String(pair.key)]);
  const closing = commentsUpTo(source.text.length).filter((comment) => !comment.startsWith(NOTE));
  return { source, language, strings: strings.map((string) => withRecord(string, record)), groups, closing };
}
