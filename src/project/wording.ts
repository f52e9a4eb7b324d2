import { Report } from '../core/diagnostics/report.ts';
import type { Host } from '../core/host.ts';
import { remember } from '../core/memo.ts';
import { Phrase } from '../data/phrase.ts';
// A job's strings, and the translation that they are printed in.
import { auditLocale } from '../i18n/translation/audit.ts';
import { type Translatable, type Locale, openLocale } from '../i18n/translation/locale.ts';
import type { SourceString } from '../i18n/translation/match.ts';
import { readCommonWords } from './game/content-files.ts';
import { commonFolder } from './game/locate.ts';
import type { Project } from './game/project.ts';
import { wordsOf, UNTRANSLATED } from './game/words.ts';

type Strings = Pick<Project, 'files' | 'untranslated'>;

export interface Wording extends Strings, Translatable {
  readonly locale: Locale;
}

export function translatable(host: Host, { files, untranslated }: Strings, game?: Project): Translatable {
  let sources: SourceString[] | undefined;
  function collect(): SourceString[] {
    const found: SourceString[] = [];
    const localise = (phrase: Phrase, names: readonly string[]): Phrase => (found.push({ phrase, names }), phrase);
    wordsOf(files, { untranslated, scope: undefined, report: new Report(), localise });
    return found;
  }
  return {
    game: game?.folders,
    common: commonFolder(host, 'content'),
    language: game?.manifest.value.language ?? 'en',
    sources: () => (sources ??= collect()),
  };
}

/** A game's strings in a language, or without a game only kitpress's own. Faults in the translation are reported. */
export function openWording(host: Host, game: Project | undefined, lang: string | undefined, outer: Report): Wording {
  const { files, untranslated } = game ?? { files: readCommonWords(host, outer), untranslated: new Set(UNTRANSLATED) };
  return remember(host.memo, ['wording', lang, ...files.map(({ file }) => file.source)], outer, (report) => {
    const subject = translatable(host, { files, untranslated }, game);
    const locale = openLocale(subject, lang, report);
    auditLocale(locale, subject.sources, 'build', report);
    return { ...subject, files, untranslated, locale };
  });
}
