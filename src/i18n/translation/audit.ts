// What is missing from a translation, or wrong with it.
import type { Problem, Report } from '../../core/diagnostics/report.ts';
import type { Span } from '../../core/diagnostics/source.ts';
import { suggest } from '../../core/diagnostics/suggest.ts';
import type { Phrase } from '../../data/phrase.ts';
import { splitForms } from '../terms.ts';
import { lintTranslation } from './lint.ts';
import { baseOf, type Locale } from './locale.ts';
import type { Match } from './match.ts';
import { numberSlip } from './numbers.ts';
import { placeholderProblem } from './placeholders.ts';
import { CHANGED, type TranslationFile } from './read-file.ts';
import { isUsable } from './usable.ts';

const UPDATE = 'run "kitpress translate" to bring the file up to date';

/** The line of the nearest group that would hold a key. */
function nearestGroup({ groups }: TranslationFile, names: readonly string[]): Span {
  return names.map((_, index) => groups.get(names.slice(0, -1 - index).join('.'))).find(Boolean)!.at;
}

function staleness(phrase: Phrase, match: Match): Problem {
  const { was, noted, at } = match.translated;
  const mark = noted ? 'then delete its CHANGED line' : `or delete its entry under "${CHANGED}" if it is still right`;
  return {
    message: `"${phrase.key}" is stale: its source has changed${isUsable(phrase, match) ? '' : ', so it is not printed'}`,
    detail: `The source is: ${phrase.text}`,
    hint: was === undefined ? UPDATE : `bring the translation up to date, ${mark}`,
    at,
  };
}

/**
 * A build goes on with the source text where a string is broken. `check` gives the keys that its jobs printed, and is
 * also told of each string that is missing.
 */
export function auditLocale({ layers, sources }: Locale, report: Report, checked?: ReadonlySet<string>): void {
  const own = layers.filter(({ common }) => !common);
  if (own.length === 0) return;
  const forms = new Set(
    checked &&
      own.flatMap(({ file }) => file.strings.flatMap(({ text }) => [...(splitForms(text).forms?.keys() ?? [])])),
  );
  for (const { phrase, names, offered } of sources()) {
    const found = layers.map(({ matches }) => matches.byKey.get(phrase.key!));
    const used = found.find((match) => match?.translated.text);
    const detail = `The source is: ${phrase.text}`;
    if (!used) {
      if (checked && (!offered || (offered === 'if printed' && checked.has(phrase.key!))))
        report.warning({
          message: `"${phrase.key}" is missing: it is not translated`,
          detail,
          hint: found[0] ? 'type it between the quotes' : UPDATE,
          at: found[0]?.translated.at ?? nearestGroup(own[0]!.file, names),
        });
      continue;
    }
    if (used.was !== undefined) {
      report.warning(staleness(phrase, used));
      continue;
    }
    const { text, at } = used.translated;
    const broken = placeholderProblem(phrase, text);
    const slip = !broken && offered !== 'never' && numberSlip(phrase.text, text);
    if (broken) report.add(checked ? 'error' : 'warning', { ...broken, detail, at });
    if (slip) report.warning({ message: slip, detail, hint: "write the source's numbers, in figures", at });
    if (checked && !broken)
      for (const finding of lintTranslation(phrase.text, text, layers[found.indexOf(used)]!.file.language, forms))
        report.warning({ ...finding, detail, at });
  }
  const keys = sources().map(({ phrase }) => phrase.key!);
  for (const { key, text, unused, source, at } of own.flatMap(({ matches }) => matches.left)) {
    if (!text || unused) continue;
    const hint = `${UPDATE}; it sets this string aside`;
    report.warning(
      source === undefined
        ? { message: `unknown key "${key}"`, hint: suggest(key, keys, hint), at }
        : { message: `"${key}" is not printed: its source is gone`, detail: `The source was: ${source}`, hint, at },
    );
  }
}

/** How many of the printed strings came from another language than the one asked for, by language. */
export function fallbacks(locales: readonly Locale[], printed: ReadonlySet<string>): Record<string, number> {
  const languages = locales
    .filter(({ layers }) => layers.some(({ common }) => !common))
    .flatMap(({ name, sources, localise }) =>
      sources().flatMap(({ phrase, names, offered }) => {
        const { language = name } = printed.has(phrase.key!) && offered !== 'never' ? localise(phrase) : {};
        // kitpress has its own words in a language, and not in each of its regions.
        return language === name || (names[0] === 'common' && language === baseOf(name)) ? [] : [language];
      }),
    );
  const others = Map.groupBy(languages, (language) => language);
  return Object.fromEntries(others.entries().map(([language, strings]) => [language, strings.length]));
}
