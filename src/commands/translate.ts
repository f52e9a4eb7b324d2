import { Report, UsageError } from '../core/diagnostics/report.ts';
import type { Host } from '../core/host.ts';
import { Memo } from '../core/memo.ts';
import { type FilePlace, fileAt } from '../data/folder.ts';
import { asTranslated, exchangeFor } from '../i18n/exchange/exchange.ts';
import { merged, onlyIn } from '../i18n/exchange/merge.ts';
import { commonPlaces, exists, isFileName, readTranslation, tagOf } from '../i18n/translation/find.ts';
import { isCommon } from '../i18n/translation/locale.ts';
import { matchStrings, type SourceString } from '../i18n/translation/match.ts';
import { CREDIT, languageIn, type Translated } from '../i18n/translation/read-file.ts';
import { commentsOf, rowsOf, type StringStatus, type Worksheet } from '../i18n/translation/rows.ts';
import { formatTranslation } from '../i18n/translation/write-file.ts';
import { checkOptions } from '../options/check-options.ts';
import type { TranslateOptions } from '../options/commands.ts';
import type { TranslateResult } from '../options/results.ts';
import { placesOf } from '../pipeline/string-places.ts';
import { openSubject, type Subject } from '../project/subject.ts';

const YAML = /\.ya?ml$/i;
const shown = ({ folder, name }: FilePlace): string => folder.shown(name);

async function readExchanged(place: FilePlace, report: Report): Promise<{ language?: string; strings: Translated[] }> {
  const exchange = await exchangeFor(place.name);
  if (!exchange) throw new UsageError(`kitpress cannot take ${shown(place)} back`, 'give --from a .xlsx or a .po file');
  if (!exists(place)) throw new UsageError(`there is no file ${shown(place)}`, 'check the name');
  const { language = languageIn(place.name), rows } = exchange.read(place, report);
  report.throwIfFailed();
  return { language, strings: rows.map(asTranslated) };
}

/** The keys that need no place in the file: kitpress has its own words in some languages, and a deck may have columns. */
function providedKeys(subject: Subject, language: string, report: Report): Set<string> {
  const common = commonPlaces(subject.common, language).map((place) => readTranslation(place, report)!);
  const files = [...common, ...(subject.within?.(language) ?? []).map(({ file }) => file)];
  return new Set(files.flatMap(({ strings }) => strings.flatMap(({ key, text }) => (text ? [key] : []))));
}

/** Every string of a game, a deck or a fill file with its translation so far, and the YAML file that keeps it. */
export async function worksheetOf(given: Host, asked: TranslateOptions): Promise<Worksheet & { place: FilePlace }> {
  const options = checkOptions('translate', asked);
  const { lang, out, from } = options;
  // A kit is laid out for each player count, to see where its strings are printed.
  const { host } = new Memo(given);
  const report = new Report();
  const subject = openSubject(host, options, report);
  const returned = from === undefined ? undefined : await readExchanged(fileAt(host, from), report);
  const file = lang !== undefined && isFileName(lang) ? fileAt(host, lang) : undefined;
  const tag = lang === undefined ? (returned?.language ?? (out && languageIn(out))) : file ? undefined : tagOf(lang);
  if (!tag && !file) throw new UsageError('translate needs --lang', 'add --lang with a tag such as pl or pt-BR');
  const usual = file ?? subject.placeFor(tag!);
  const place = out !== undefined && YAML.test(out) ? fileAt(host, out) : usual;

  // A new file starts from the translation that the game has already, if it has one.
  const start = [place, ...(file ? [file] : subject.shelf!.places(tag!).slice(-1))].find(exists);
  if (!start && file) throw new UsageError(`there is no file ${lang}`, `to start one, write --lang TAG --out ${lang}`);
  const previous = start && readTranslation(start, report);
  report.throwIfFailed();
  const language = tag || previous!.language;
  for (const [other, name] of [
    [previous?.language, previous?.source.file],
    [returned?.language, from],
  ])
    if (other !== undefined && other !== language)
      throw new UsageError(`${name} is a translation into ${other}, not ${language}`, 'choose another file or --lang');

  const all = subject.sources();
  const kept = matchStrings(all, previous?.strings);
  const matches = returned ? merged(kept, matchStrings(all, returned.strings)) : kept;
  const { printed, placeOf } = await placesOf(host, subject);
  const provided = providedKeys(subject, language, report);
  function isOffered({ phrase: { key = '' }, names, offered }: SourceString): boolean {
    const { text, comments = [] } = matches.byKey.get(key)?.translated ?? {};
    if (text || comments.length > 0) return true;
    if (provided.has(key) || (subject.deck && isCommon(key) && !['sheet', 'credits'].includes(names[1]!))) return false;
    return offered === undefined || (offered === 'if printed' && printed.has(key));
  }
  const credits = [...(returned?.strings ?? []), ...(previous?.strings ?? [])].filter(({ key }) => key === CREDIT);
  const credit = credits.find(({ text }) => text) ?? credits[0];
  const rows = rowsOf(all.filter(isOffered), matches, credit, placeOf);
  // Only a game's own translation is named in its credits.
  const credited = subject.shelf!.knowsLanguage || credit?.text;
  return { language, title: subject.title, rows: credited ? rows : rows.slice(1), ...commentsOf(previous), place };
}

/** A workbook or a PO file is written anew, and so only once the YAML has all that was typed into it. */
async function exported(target: FilePlace, worksheet: Worksheet): Promise<Uint8Array | string> {
  const exchange = await exchangeFor(target.name);
  if (!exchange)
    throw new UsageError(
      `kitpress cannot write ${shown(target)}`,
      'give --out a name that ends in .yaml, .xlsx or .po',
    );
  if (exists(target)) {
    const { strings } = await readExchanged(target, new Report());
    const [unsaved] = onlyIn(
      strings,
      worksheet.rows.map(({ translation }) => translation),
    );
    if (unsaved)
      throw new UsageError(
        `${shown(target)} has translations that would be lost, such as that of "${unsaved.key}"`,
        `take them in with --from ${shown(target)}, or delete the file if it is out of date`,
      );
  }
  return exchange.write(worksheet);
}

/** Writes a translator's file, or brings it up to date. No translation and no comment in it is lost. */
export async function translate(host: Host, options: TranslateOptions): Promise<TranslateResult> {
  const { place, ...worksheet } = await worksheetOf(host, options);
  const target = options.out === undefined ? place : fileAt(host, options.out);
  const view = YAML.test(target.name) ? undefined : await exported(target, worksheet);
  if (view === undefined || options.from !== undefined)
    await host.files.save(place.folder.path, [{ name: place.name, content: formatTranslation(worksheet) }]);
  if (view !== undefined) await host.files.save(target.folder.path, [{ name: target.name, content: view }]);

  const count = (...wanted: StringStatus[]): number =>
    worksheet.rows.filter(({ status, translation }) => wanted.includes(status) && (status !== 'unused' || translation))
      .length;
  return {
    path: shown(target),
    language: worksheet.language,
    total: count('done', 'changed', 'missing', 'broken'),
    done: count('done'),
    stale: count('changed'),
    missing: count('missing', 'broken'),
    setAside: count('unused'),
  };
}
