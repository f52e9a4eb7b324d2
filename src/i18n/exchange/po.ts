// gettext's PO files. A string's key is its context, and a changed one is fuzzy.
import { createItem, parsePo, stringifyPo, type PoItem } from 'pofile-ts';
import { canonicalTag } from '../language.ts';
import { escapeNote } from '../translation/read-file.ts';
import type { StringRow } from '../translation/rows.ts';
import { adviceFor } from '../translation/write-file.ts';
import { bareComments, type Exchange } from './exchange.ts';

const WAS = 'The source was: ';

function itemOf(row: StringRow): PoItem {
  const { key, source, translation, where, example, status, was } = row;
  const notes = [
    where && `where: ${where}`,
    example && `for example: ${example}`,
    `status: ${status}`,
    was && WAS + was,
  ];
  return {
    ...createItem(),
    msgctxt: key,
    msgid: source || key,
    msgstr: [translation],
    comments: bareComments(row),
    extractedComments: notes.flatMap((note) => (note ? [escapeNote(note)] : [])),
    flags: was === undefined ? {} : { fuzzy: true },
    obsolete: status === 'unused',
  };
}

export const po: Exchange = {
  write: ({ language, title, rows }) =>
    stringifyPo({
      comments: adviceFor(language),
      headers: {
        'Project-Id-Version': escapeNote(title),
        Language: language.replaceAll('-', '_'),
        'MIME-Version': '1.0',
        'Content-Type': 'text/plain; charset=UTF-8',
        'Content-Transfer-Encoding': '8bit',
      },
      // gettext refuses two entries with one context and source.
      items: [...new Map(rows.toReversed().map((row) => [`${row.key}\0${row.source}`, row])).values()]
        .reverse()
        .map(itemOf),
    }),

  read({ folder, name }, report) {
    const source = folder.readText(name, report) ?? report.stop();
    const { headers, items } = parsePo(source.text);
    const keyed = items.filter(({ msgctxt }) => msgctxt);
    const at = { source, offset: 0 };
    const hint = 'use a file that "kitpress translate --out" wrote';
    if (keyed.length === 0) report.fail({ message: 'this file has no strings with a key', hint, at });
    const rows = keyed.map(({ msgctxt, msgid, msgstr, flags, extractedComments, comments, obsolete }) => {
      const was = extractedComments.find((note) => note.startsWith(WAS))?.slice(WAS.length);
      return {
        key: msgctxt!,
        source: msgid === msgctxt ? '' : msgid,
        translation: msgstr[0] ?? '',
        was: flags['fuzzy'] ? (was ?? '(marked as needing work)') : undefined,
        comments,
        unused: obsolete,
        at,
      };
    });
    return { language: canonicalTag(headers.Language ?? ''), rows };
  },
};
