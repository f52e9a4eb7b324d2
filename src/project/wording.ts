// A job's strings, and the translation that they are printed in.
import { Report, UsageError } from '../core/diagnostics/report.ts';
import type { Host } from '../core/host.ts';
import { remember } from '../core/memo.ts';
import type { Phrase } from '../data/phrase.ts';
import { auditLocale } from '../i18n/translation/audit.ts';
import { gameShelf, languagesIn } from '../i18n/translation/find.ts';
import { baseOf, type Translatable, type Locale, openLocale } from '../i18n/translation/locale.ts';
import type { SourceString } from '../i18n/translation/match.ts';
import type { Speech } from '../template/scope.ts';
import { isPictureName } from './deck/art-names.ts';
import { exampleStrings } from './fill/strings.ts';
import { readCommonWords } from './game/content-files.ts';
import { commonFolder } from './game/locate.ts';
import type { Project } from './game/project.ts';
import { wordsOf, UNTRANSLATED } from './game/words.ts';

export type Strings = Pick<Project, 'files' | 'untranslated'>;

export interface Wording extends Strings {
  readonly locale: Locale;
  /** That of a fill file of the user's, which has translations of its own. */
  readonly fillLocale?: Locale | undefined;
  /** The same strings in another language, for `lang` and --back-lang. */
  speechOf(tag: string, report: Report): Speech;
}

/** A picture's name has nothing to translate, nor has "2+" or ":crown:". */
export function sourceString(phrase: Phrase, names: readonly string[]): SourceString {
  const words = !isPictureName(phrase.text) && /\p{L}/u.test(phrase.text.replaceAll(/:[\w/-]+:/g, ''));
  return { phrase, names, offered: words ? undefined : 'never' };
}

function stringsIn({ files, untranslated }: Strings): SourceString[] {
  const found: SourceString[] = [];
  const localise = (phrase: Phrase, names: readonly string[]): Phrase => (
    found.push(sourceString(phrase, names)),
    phrase
  );
  wordsOf(files, { untranslated, scope: undefined, report: new Report(), localise });
  return found;
}

export function commonStrings(host: Host, report: Report): Strings {
  return { files: readCommonWords(host, report), untranslated: new Set(UNTRANSLATED) };
}

export function translatable(host: Host, strings: Strings, game?: Project): Translatable {
  let sources: SourceString[] | undefined;
  return {
    shelf: game && gameShelf(game.folders),
    common: commonFolder(host, 'content'),
    language: game?.manifest.value.language ?? 'en',
    sources: () => (sources ??= [...stringsIn(strings), ...(game ? exampleStrings(game.folders) : [])]),
  };
}

/** Faults in the translation are reported. */
export function auditedLocale(subject: Translatable, lang: string | undefined, report: Report): Locale {
  const locale = openLocale(subject, lang, report);
  auditLocale(locale, report);
  return locale;
}

/** A string stays as it is where the subject is neither written in the locale's language nor translated into it. */
export function speechFrom(locale: Locale, subject: Translatable): Speech {
  const known = locale.translates || baseOf(locale.name) === baseOf(subject.language);
  return {
    language: locale.language,
    localise: (phrase) =>
      known && phrase.key !== undefined && !phrase.verbatim ? locale.localise(phrase.source ?? phrase) : phrase,
  };
}

/** A game's strings in a language, or without a game only kitpress's own. */
export function openWording(host: Host, game: Project | undefined, lang: string | undefined, outer: Report): Wording {
  const { files, untranslated } = game ?? commonStrings(host, outer);
  const open = (asked: string | undefined, report: Report): { subject: Translatable; locale: Locale } =>
    remember(host.memo, ['wording', asked, ...files.map(({ file }) => file.source)], report, (own) => {
      const subject = translatable(host, { files, untranslated }, game);
      return { subject, locale: auditedLocale(subject, asked, own) };
    });
  const { subject, locale } = open(lang, outer);
  if (game && !locale.translates && baseOf(locale.name) !== baseOf(subject.language)) {
    const known = [subject.language, ...languagesIn(game.folders.content)].join(', ');
    throw new UsageError(
      `${game.folders.name} has no translation into ${locale.name}`,
      `use ${known}, or start one with "kitpress translate --lang ${locale.name}"`,
    );
  }
  const speechOf: Wording['speechOf'] = (tag, report) =>
    speechFrom(tag === locale.name ? locale : open(tag, report).locale, subject);
  return { files, untranslated, locale, speechOf };
}
