// What is missing from a translation, or wrong with it.
import type { Report } from '../../core/diagnostics/report.ts';
import type { Span } from '../../core/diagnostics/source.ts';
import { suggest } from '../../core/diagnostics/suggest.ts';
import { lintTranslation } from './lint.ts';
import type { Locale } from './locale.ts';
import type { SourceString } from './match.ts';
import { placeholderProblem } from './placeholders.ts';
import type { TranslationFile } from './read-file.ts';

const UPDATE = 'run "kitpress translate" to bring the file up to date';

/** The line of the nearest group that would hold a key. */
function nearestGroup({ groups }: TranslationFile, names: readonly string[]): Span {
  return names.map((_, index) => groups.get(names.slice(0, -1 - index).join('.'))).find(Boolean)!.at;
}

/** A build goes on with the source text where a string is broken; `check` also lists each one that is missing. */
export function auditLocale(
  { layers }: Locale,
  sources: () => readonly SourceString[],
  purpose: 'build' | 'check',
  report: Report,
): void {
  const own = layers.filter(({ common }) => !common);
  if (own.length === 0) return;
  const keys = sources().map(({ phrase }) => phrase.key!);
  for (const { phrase, names } of sources()) {
    const found = layers.map(({ matches }) => matches.byKey.get(phrase.key!));
    const used = found.find((match) => match?.translated.text);
    const broken = used && placeholderProblem(phrase, used.translated);
    const detail = `The source is: ${phrase.text}`;
    if (used && !broken && purpose === 'check')
      for (const finding of lintTranslation(
        phrase.text,
        used.translated.text,
        layers[found.indexOf(used)]!.file.language,
      ))
        report.warning({ ...finding, detail, at: used.translated.at });
    if (broken) report.add(purpose === 'check' ? 'error' : 'warning', broken);
    else if (used?.was !== undefined) {
      const hint =
        used.translated.was === undefined ? UPDATE : 'bring the translation up to date, then delete its CHANGED line';
      report.warning({
        message: `"${phrase.key}" is stale: its source has changed`,
        detail,
        hint,
        at: used.translated.at,
      });
    } else if (!used && purpose === 'check') {
      const at = found[0]?.translated.at ?? nearestGroup(own[0]!.file, names);
      report.warning({
        message: `"${phrase.key}" is missing: it is not translated`,
        detail,
        hint: found[0] ? 'type it between the quotes' : UPDATE,
        at,
      });
    }
  }
  for (const { key, text, unused, at } of own.flatMap(({ matches }) => matches.left)) {
    if (text && !unused)
      report.warning({
        message: `unknown key "${key}"`,
        hint: suggest(key, keys, `${UPDATE}; it sets this string aside`),
        at,
      });
  }
}

/** How many of the printed strings came from another language than the one asked for, by language. */
export function fallbacks(
  locale: Locale,
  sources: () => readonly SourceString[],
  printed: ReadonlySet<string>,
): Record<string, number> {
  if (locale.layers.every(({ common }) => common)) return {};
  const languages = sources().flatMap(({ phrase }) =>
    printed.has(phrase.key!) ? [locale.localise(phrase).language ?? locale.name] : [],
  );
  const others = Map.groupBy(
    languages.filter((language) => language !== locale.name),
    (language) => language,
  );
  return Object.fromEntries(others.entries().map(([language, strings]) => [language, strings.length]));
}
