// The languages that a deck is printed in.
import { UsageError, type Report } from '../../core/diagnostics/report.ts';
import { noteLeftOut } from '../../data/tables/table.ts';
import { baseOf, type Locale } from '../../i18n/translation/locale.ts';
import type { DeckOptions } from '../../options/commands.ts';
import { auditedLocale, speechFrom, type Wording } from '../wording.ts';
import { deckWords, stringsAround, translatableDeck, type Deck, type DeckWords } from './strings.ts';

/** `keyed` is for a template that speaks other languages too, where each cell needs the key of its translations. */
export function wordsIn(deck: Deck, { translates, localise }: Locale, keyed: boolean): DeckWords {
  if (translates) return deckWords(deck, localise);
  return deckWords(deck, keyed ? (phrase) => phrase : undefined);
}

export function deckLanguages(
  deck: Deck,
  { lang, backLang }: DeckOptions,
  report: Report,
): { wording: Wording; back: Locale | undefined } {
  const { table, columns } = deck;
  const { file } = table.source;
  const subject = translatableDeck(deck, report);
  const open = (asked: string | undefined): Locale => auditedLocale(subject, asked, report);
  const locale = open(lang);
  const back = backLang === undefined ? undefined : open(backLang);
  if (back && !back.translates && !(locale.translates && baseOf(back.name) === subject.language))
    throw new UsageError(
      `${file} has no translation into ${back.name}`,
      `add columns such as "${table.headers[0]}_${back.name}", or start one with "kitpress translate ${file} --lang ${back.name}"`,
    );
  const replaced = back ? [...columns.ofRole.get('back')!, ...columns.ofRole.get('back-icon')!] : [];
  noteLeftOut(report, file, 'column', replaced, '--back-lang takes the backs');
  return {
    wording: { ...stringsAround(deck, report), locale, speechOf: (tag) => speechFrom(open(tag), subject) },
    back,
  };
}
