// ICU messages: "Draw {count, plural, one {# card} other {# cards}}".
import { parse, TYPE, type MessageFormatElement } from '@formatjs/icu-messageformat-parser';
import { LIMITS } from '../core/limits.ts';
import { Phrase, plainValue } from '../data/phrase.ts';
import type { Language } from './language.ts';
import { namesOfTerm } from './terms.ts';

export interface Message {
  readonly elements: readonly MessageFormatElement[];
  /** Whether a brace opens or closes nothing. It then prints as typed. */
  readonly strayBrace: boolean;
}

/** A placeholder with its value. */
export interface Filled {
  readonly name: string;
  readonly value: unknown;
  /** The form of a term that is asked for. */
  readonly form?: string | undefined;
}

const parsed = new Map<string, Message>();
const literal = (value: string): MessageFormatElement => ({ type: TYPE.literal, value });

/** ICU allows no dot in a name such as {power.gen}, so this stands in for it while a message is parsed. */
const DOT = '\uf8fe';

function restoreDots(elements: MessageFormatElement[]): MessageFormatElement[] {
  for (const element of elements) {
    if ('value' in element) element.value = element.value.replaceAll(DOT, '.');
    if ('options' in element) for (const { value } of Object.values(element.options)) restoreDots(value);
  }
  return elements;
}

/** An apostrophe is always an apostrophe: in ICU's own syntax, the one in "l'{name}" would hide the placeholder. */
function tryParse(text: string): MessageFormatElement[] | undefined {
  try {
    const escaped = text.replaceAll("'", "''").replaceAll(/(?<=\{\s?\p{L}\w*)\.(?=\p{L})/gu, DOT);
    return restoreDots(parse(escaped, { ignoreTag: true }));
  } catch {
    return undefined;
  }
}

/** The longest placeholder that starts at the start of `text`, if one does. */
function leadingPlaceholder(text: string): { length: number; elements: MessageFormatElement[] } | undefined {
  let depth = 0;
  for (const { 0: brace, index } of text.matchAll(/[{}]/g)) {
    depth += brace === '{' ? 1 : -1;
    if (depth > LIMITS.nesting.most) break;
    if (depth > 0) continue;
    const elements = tryParse(text.slice(0, index + 1));
    return elements && { length: index + 1, elements };
  }
  return undefined;
}

/** A placeholder that `wanted` turns down is text. */
function split(text: string, wanted: (names: string[]) => boolean): Message {
  const elements: MessageFormatElement[] = [];
  let strayBrace = false;
  for (let rest = text; rest;) {
    const found = rest[0] === '{' ? leadingPlaceholder(rest) : undefined;
    const placeholder = found && wanted(placeholdersOf(found.elements)) ? found : undefined;
    const plain = placeholder ? '' : /^.[^{}]*/s.exec(rest)![0];
    strayBrace ||= /^[{}]/.test(plain);
    elements.push(...(placeholder?.elements ?? [literal(plain)]));
    rest = rest.slice(placeholder?.length ?? plain.length);
  }
  return { elements, strayBrace };
}

export function parseMessage(text: string): Message {
  if (!/[{}]/.test(text)) return { elements: [literal(text)], strayBrace: false };
  return parsed.getOrInsertComputed(text, () => split(text, () => true));
}

/** In a table's cell, braces are text, as in "{2}{R}", unless they name a value. */
export function parseCell(text: string, hasValue: (name: string) => boolean): Message {
  return { ...split(text, (names) => names.every(hasValue)), strayBrace: false };
}

/** Each as it is written: `power` or `power.gen`. */
export function argumentsOf(elements: readonly MessageFormatElement[]): string[] {
  return elements.flatMap((element): string[] => {
    if (element.type === TYPE.literal || element.type === TYPE.pound) return [];
    const branches = 'options' in element ? Object.values(element.options) : [];
    return [element.value, ...branches.flatMap(({ value }) => argumentsOf(value))];
  });
}

export const splitArgument = (written: string): [name: string, form?: string] => written.split('.') as [string];

export const placeholdersOf = (elements: readonly MessageFormatElement[]): string[] =>
  argumentsOf(elements).map((written) => splitArgument(written)[0]);

function selectors(value: unknown, form: string | undefined): string[] {
  if (!(value instanceof Phrase)) return form === undefined ? [String(value)] : [];
  return form === undefined ? namesOfTerm(value) : [value.forms?.get(form) ?? 'other'];
}

/** The message's own words as strings, and each placeholder's value in a box of its own. */
export function formatMessage(
  elements: readonly MessageFormatElement[],
  language: Language,
  valueOf: (name: string) => unknown,
  count?: Filled,
): (string | Filled)[] {
  return elements.flatMap((element): (string | Filled)[] => {
    if (element.type === TYPE.literal) return [element.value];
    if (element.type === TYPE.pound) return [count ?? '#'];
    const [name, form] = splitArgument(element.value);
    const value = valueOf(name);
    if (!('options' in element)) return [{ name, value, form }];
    const pick = (key: string): MessageFormatElement[] | undefined =>
      Object.hasOwn(element.options, key) ? element.options[key]!.value : undefined;
    if (element.type === TYPE.select) {
      const branch = selectors(value, form).map(pick).find(Boolean) ?? pick('other')!;
      return formatMessage(branch, language, valueOf, count);
    }
    const amount = Number(plainValue(value)) - element.offset;
    const branch =
      pick(`=${amount + element.offset}`) ?? pick(language.plural(amount, element.pluralType)) ?? pick('other')!;
    return formatMessage(branch, language, valueOf, { name, value: amount });
  });
}
