// Figures that stand in a string itself, and so could be changed by its translation.
import { TYPE, type MessageFormatElement } from '@formatjs/icu-messageformat-parser';
import { parseMessage } from '../message.ts';

const DIGIT = /\p{Nd}/u;
const NUMBER = /\d+(?:[.,\u00a0\u202f ]\d{3}\b)*/g;
const ICON = /:[A-Za-z][\w/-]*:/g;
/** Many languages say one and two with an article or an ending. */
const SAID_IN_WORDS = ['1', '2'];

/** Each script's digits stand in a row from its zero. */
function westernDigit(digit: string): string {
  let value = 0;
  while (DIGIT.test(String.fromCodePoint(digit.codePointAt(0)! - value - 1))) value++;
  return String(value % 10);
}

const wordsIn = (elements: readonly MessageFormatElement[]): string[] =>
  elements.flatMap((element) => {
    if ('options' in element) return Object.values(element.options).flatMap(({ value }) => wordsIn(value));
    return element.type === TYPE.literal ? [element.value] : [];
  });

export function numbersIn(text: string): Set<string> {
  if (!DIGIT.test(text)) return new Set();
  const words = wordsIn(parseMessage(text).elements).join('|').replaceAll(ICON, '|');
  const found = words.replaceAll(/\p{Nd}/gu, westernDigit).match(NUMBER);
  return new Set(found?.map((number) => number.replaceAll(/\D/g, '')));
}

/** What is wrong with a translation's figures, if anything. */
export function numberSlip(source: string, text: string): string | undefined {
  const wanted = numbersIn(source);
  if (wanted.size === 0) return undefined;
  const found = numbersIn(text);
  const lacking = [...wanted.difference(found)];
  const [other] = found.difference(wanted);
  if (lacking.length > 0 && other !== undefined)
    return `this translation has ${other} where its source has ${lacking[0]}`;
  const lost = lacking.find((number) => !SAID_IN_WORDS.includes(number));
  return lost && `this translation lacks the number ${lost}`;
}
