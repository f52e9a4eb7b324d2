// What prints in a translation, but most likely not as its translator meant.
import { TYPE, type MessageFormatElement } from '@formatjs/icu-messageformat-parser';
import type { Problem } from '../../core/diagnostics/report.ts';
import { suggest } from '../../core/diagnostics/suggest.ts';
import { parseRich } from '../../text/rich.ts';
import { argumentsOf, parseMessage, splitArgument } from '../message.ts';

type Finding = Pick<Problem, 'message' | 'hint'>;

const LARGEST_AMOUNT = 200;
const forms = new Map<string, string[]>();

/** The plural forms that a language needs for the amounts of a game, with "other" last. */
export function pluralForms(language: string): string[] {
  return forms.getOrInsertComputed(language, () => {
    const rules = new Intl.PluralRules(language);
    const needed = new Set<string>(Array.from({ length: LARGEST_AMOUNT }, (_, index) => rules.select(index + 1)));
    return [...needed.difference(new Set(['other'])), 'other'];
  });
}

function pluralFindings(elements: readonly MessageFormatElement[], language: string): Finding[] {
  return elements.flatMap((element) => {
    if (!('options' in element)) return [];
    const inner = Object.values(element.options).flatMap(({ value }) => pluralFindings(value, language));
    const given = Object.keys(element.options).filter((form) => !form.startsWith('='));
    // With "other" alone, the translator has chosen words that do not change.
    if (element.type !== TYPE.plural || element.pluralType === 'ordinal' || given.length === 1) return inner;
    const lacking = pluralForms(language).filter((form) => !given.includes(form));
    const message = `this plural has no form for ${lacking.map((form) => `"${form}"`).join(' or ')}`;
    const hint = `give it these forms, by their English names: ${pluralForms(language).join(', ')}`;
    return lacking.length > 0 ? [{ message, hint }, ...inner] : inner;
  });
}

/** `known` holds the names of the forms that the file gives its terms. */
export function lintTranslation(source: string, text: string, language: string, known: ReadonlySet<string>): Finding[] {
  const { elements } = parseMessage(text);
  const findings = pluralFindings(elements, language);
  for (const [, form] of argumentsOf(elements).map(splitArgument))
    if (form !== undefined && !known.has(form))
      findings.push({
        message: `no name has the form "${form}"`,
        hint: suggest(form, known, `give it to each name that can stand here: "Name {${form}: …}"`),
      });
  const [before, after] = [parseRich(source), parseRich(text)];
  const hasStar = (parts: typeof before): boolean => parts.some((part) => part.text.includes('*'));
  if (hasStar(after) && !hasStar(before))
    findings.push({ message: 'a star here has no partner, and prints as typed', hint: 'write **bold** or *italic*' });
  const lost = before.find(({ icon, text: name }) => icon && !after.some((part) => part.icon && part.text === name));
  if (lost)
    findings.push({ message: `the icon :${lost.text}: is missing`, hint: 'keep its name as it is in the source' });
  return findings;
}
