// A game's translation as rows, each saved to the file that `kitpress translate` writes. Both hosts use it.
import { join } from 'pathe';
import { worksheetOf } from '../../commands/translate.ts';
import { type Diagnostic, UsageError } from '../../core/diagnostics/report.ts';
import { FileStamps } from '../../core/file-stamps.ts';
import type { Host } from '../../core/host.ts';
import { Phrase } from '../../data/phrase.ts';
import { splitForms } from '../../i18n/terms.ts';
import { tagOf } from '../../i18n/translation/find.ts';
import { lintTranslation } from '../../i18n/translation/lint.ts';
import { placeholderProblem } from '../../i18n/translation/placeholders.ts';
import type { StringRow } from '../../i18n/translation/rows.ts';
import { formatTranslation } from '../../i18n/translation/write-file.ts';
import type { BuildOptions } from '../../options/commands.ts';
import type { StringDraft, Subject } from '../../preview/protocol.ts';
import type { PreviewSession } from '../../preview/session.ts';

export type Sheet = Awaited<ReturnType<typeof worksheetOf>>;

export interface Row extends StringRow {
  /** What prints, but most likely not as it was meant. */
  readonly doubts: readonly Diagnostic[];
}

export interface TranslationCalls {
  readonly strings: (asked: Subject) => Promise<{ file: string; rows: Row[] }>;
  /** `version` is the translation that the page had. */
  readonly saveString: (asked: Subject & StringDraft & { version: string }) => Promise<Row>;
  /** Starts a translation into the language `text`, and returns its tag. */
  readonly saveLanguage: (asked: Subject & { text: string }) => Promise<string>;
}

export interface Keeper {
  readonly host: Host;
  /** The file for a language, where it is not the command's usual one. */
  pathFor?(game: string, tag: string): string;
  write(path: string, text: string): void | Promise<void>;
}

function edited(row: StringRow, translation: string): StringRow {
  if (row.status === 'optional' || row.status === 'unused') return { ...row, translation };
  const source = new Phrase(row.source, { at: () => ({ source: { file: '', text: '' }, offset: 0 }) }, [], row.key);
  const status = !translation ? 'missing' : placeholderProblem(source, translation) ? 'broken' : 'done';
  return { ...row, translation, status, was: undefined };
}

function doubting({ rows, language }: Sheet): (row: StringRow) => Row {
  const forms = new Set(rows.flatMap(({ translation }) => [...(splitForms(translation).forms?.keys() ?? [])]));
  return (row) => {
    const found = row.status === 'done' ? lintTranslation(row.source, row.translation, language, forms) : [];
    return { ...row, doubts: found.map((doubt) => ({ ...doubt, severity: 'warning' })) };
  };
}

export class Worksheets {
  readonly #session: PreviewSession;
  readonly #keeper: Keeper;
  /** Finding where each string is printed takes a second or more, so it is done again only after another's change. */
  #kept: { tag: string; sheet: Sheet; files: FileStamps } | undefined;

  constructor(session: PreviewSession, keeper: Keeper) {
    this.#session = session;
    this.#keeper = keeper;
  }

  /** `from` is a workbook or a PO file to take in. */
  async open(language: string | undefined, from?: string): Promise<Sheet> {
    const { request, name } = this.#session.target;
    if (request.command !== 'build') throw new UsageError('a deck is not translated here', 'use "kitpress translate"');
    const tag = tagOf(language ?? '');
    const kept = this.#kept;
    if (!from && kept?.tag === tag && !kept.files.changed(kept.files.seen)) return kept.sheet;
    const { host } = this.#keeper;
    const files = new FileStamps(host);
    const options = { game: (request as BuildOptions).game, lang: tag, out: this.#keeper.pathFor?.(name, tag), from };
    const sheet = await worksheetOf({ ...host, files: files.noting }, options);
    this.#kept = { tag, sheet, files };
    return sheet;
  }

  /** Call it straight after `open`, with a changed copy of what that gave. */
  async save(sheet: Sheet): Promise<void> {
    const { tag, files: before } = this.#kept!;
    if (before.changed(before.seen))
      throw new UsageError("the game's files changed during the save, so nothing was written", 'try again');
    await this.#keeper.write(join(sheet.place.folder.path, sheet.place.name), formatTranslation(sheet));
    const files = new FileStamps(this.#keeper.host);
    for (const path of before.seen.keys()) files.noting.stat(path);
    this.#kept = { tag, sheet, files };
  }

  get calls(): TranslationCalls {
    const inTurn = this.#session.inTurn.bind(this.#session);
    return {
      strings: ({ choices }) =>
        inTurn(async () => {
          const sheet = await this.open(choices['lang']);
          const rows = sheet.rows.filter(({ status }) => status !== 'unused').map(doubting(sheet));
          return { file: sheet.place.folder.shown(sheet.place.name), rows };
        }),

      saveString: ({ choices, key, text, version }) =>
        inTurn(async () => {
          const sheet = await this.open(choices['lang']);
          const index = sheet.rows.findIndex((row) => row.key === key && row.status !== 'unused');
          const row = sheet.rows[index];
          if (!row) throw new UsageError('the game no longer has this string', 'reload the page');
          if (row.translation !== version && row.translation !== text.trim())
            throw new UsageError(
              'this string was changed elsewhere, and was not saved over',
              `it is now: ${row.translation}`,
            );
          const next = { ...sheet, rows: sheet.rows.with(index, edited(row, text.trim())) };
          await this.save(next);
          return doubting(next)(next.rows[index]!);
        }),

      saveLanguage: ({ text }) =>
        inTurn(async () => {
          const sheet = await this.open(text);
          await this.save(sheet);
          return sheet.language;
        }),
    };
  }
}
