import { library } from '#lazy-import';
import { pluralForms } from './lint.ts';
import type { Matches, SourceString } from './match.ts';
import { CHANGED_NOTE, CREDIT, escapeNote, NOTE, SOURCE_NOTE, UNUSED, type TranslationFile } from './read-file.ts';

export interface Worksheet {
  readonly language: string;
  readonly title: string;
  readonly sources: readonly SourceString[];
  readonly matches: Matches;
  readonly previous: TranslationFile | undefined;
  /** Notes on where each key is printed. */
  readonly places: ReadonlyMap<string, readonly string[]>;
}

const quoted = (text: string): string =>
  library('yaml')
    .stringify(text, { defaultStringType: 'QUOTE_DOUBLE', doubleQuotedAsJSON: true, lineWidth: 0 })
    .trimEnd();
// Older YAML readers take a bare no, on or 1 for something other than text.
const keyOf = (name: string): string =>
  /^[a-z_][\w-]*$/i.test(name) && !/^(y|n|yes|no|on|off|true|false|null)$/i.test(name) ? name : quoted(name);

const guide = (title: string, language: string): string[] => [
  `${escapeNote(title)}: a translation for kitpress.`,
  'Type each translation between its quotes. Write a quote inside one as \\" or use your language\'s own.',
  'Keep each {placeholder}, :icon:, **bold** and *italic* mark, wherever your sentence needs it.',
  `Any {number} can become {number, plural, ${pluralForms(language)
    .map((form) => `${form} {# …}`)
    .join(' ')}}.`,
  'Lines that start with "#." are rewritten by "kitpress translate". Your own "#" comments are kept.',
];

export function formatTranslation({ language, title, sources, matches, previous, places }: Worksheet): string {
  const groups = new Map(previous?.groups);
  const takeComments = (group: string): string[] => {
    const comments = groups.get(group)?.comments ?? [];
    groups.delete(group);
    return comments;
  };
  const lines = [
    ...takeComments(''),
    ...guide(title, language).map((line) => `${NOTE} ${line}`),
    `${keyOf(language)}:`,
  ];
  let open: readonly string[] = [];

  function add(names: readonly string[], text: string, notes: readonly (string | false | undefined)[]): void {
    const indented = (depth: number, all: readonly (string | false | undefined)[]): string[] =>
      all.filter(Boolean).map((line) => '  '.repeat(depth + 1) + String(line));
    const parents = names.slice(0, -1);
    const shared = parents.findIndex((name, depth) => open[depth] !== name);
    for (let depth = shared < 0 ? parents.length : shared; depth < parents.length; depth++) {
      lines.push(
        ...(depth === 0 ? [''] : []),
        ...indented(depth, [...takeComments(names.slice(0, depth + 1).join('.')), `${keyOf(names[depth]!)}:`]),
      );
    }
    open = parents;
    lines.push(...indented(parents.length, [...notes, `${keyOf(names.at(-1)!)}: ${quoted(text)}`]));
  }

  const credit = previous?.strings.find(({ key }) => key === CREDIT);
  add(CREDIT.split('.'), credit?.text ?? '', [
    ...(credit?.comments ?? []),
    `${NOTE} Optional, for the kit's credits: who translated it, in your language.`,
  ]);
  for (const { phrase, names } of sources) {
    const { translated, was } = matches.byKey.get(phrase.key!) ?? {};
    add(names, translated?.text ?? '', [
      ...(translated?.comments ?? []),
      ...(places.get(phrase.key!) ?? []).map((note) => `${NOTE} ${note}`),
      was !== undefined && `${CHANGED_NOTE} ${was}`,
      `${SOURCE_NOTE} ${escapeNote(phrase.text)}`,
    ]);
  }

  const taken = new Set<string>();
  for (const { key, text, source, was, comments } of matches.left) {
    if (!text && comments.length === 0) continue;
    let name = key;
    while (taken.has(name)) name += '~';
    const first =
      taken.size === 0 && `${NOTE} The game no longer has these strings. They return to their place if it does again.`;
    taken.add(name);
    add([UNUSED, name], text, [
      first,
      ...comments,
      was !== undefined && `${CHANGED_NOTE} ${was}`,
      source !== undefined && `${SOURCE_NOTE} ${source}`,
    ]);
  }
  const orphans = [...groups.values()].flatMap(({ comments }) => comments);
  return [...lines, ...orphans, ...(previous?.closing ?? []), ''].join('\n');
}
