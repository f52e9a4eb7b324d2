// Content that was never built before: every card and paragraph is new, in a vocabulary that changes with the seed.
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { stringify } from 'yaml';
import { Random } from '../src/core/random.ts';

const VOCABULARY = 8000;
const ONSETS = 'b c d f g h k l l m n n p r r s s t t v w z br ch dr gl pr sk st th tr'.split(' ');
const VOWELS = 'a a e e i i o o u ea ie oa'.split(' ');
const CODAS = ['', '', '', '', '', 'l', 'm', 'n', 'r', 's', 't'];

/** bench/deck.hbs colours a card by its icon's name. */
export const ICONS = {
  sword: { color: '#8c2f2f', corners: 3 },
  shield: { color: '#2f4f8c', corners: 4 },
  heart: { color: '#a0306a', corners: 5 },
  star: { color: '#9a7410', corners: 6 },
  drop: { color: '#1f7a80', corners: 7 },
  leaf: { color: '#3a7a2f', corners: 8 },
};

const times = <Item>(count: number, make: (index: number) => Item): Item[] =>
  Array.from({ length: count }, (_, index) => make(index));
const capital = (word: string): string => word[0]!.toUpperCase() + word.slice(1);

export const asYaml = (rows: unknown): string =>
  stringify(rows, { defaultStringType: 'QUOTE_DOUBLE', defaultKeyType: 'PLAIN', lineWidth: 0 });
export const asGrid = (rows: object[]): unknown[][] => [Object.keys(rows[0]!), ...rows.map(Object.values)];
export const asCsv = (rows: object[]): string =>
  asGrid(rows)
    .map((row) => `"${row.join('","')}"\n`)
    .join('');

export function author(seed: string) {
  const roll = new Random(seed).roll;
  const between = (least: number, most: number): number => least + roll(most - least + 1);
  const oneOf = <Item>(items: readonly Item[]): Item => items[roll(items.length)]!;
  const known = new Set<string>();
  while (known.size < VOCABULARY) {
    const syllables = known.size < 25 ? 1 : known.size < 200 ? between(1, 2) : oneOf([1, 2, 2, 2, 3, 3]);
    known.add(times(syllables, () => oneOf(ONSETS) + oneOf(VOWELS) + oneOf(CODAS)).join(''));
  }
  const vocabulary = [...known];
  // Zipf's law: a word's chance falls as one over its rank.
  const word = (): string =>
    vocabulary[Math.floor(Math.exp((roll(1e9) / 1e9) * Math.log(2 * VOCABULARY + 1)) / 2 - 0.5)]!;
  const heading = (length: number): string => times(length, () => capital(word())).join(' ');

  function prose(length: number): string {
    const phrases: string[] = [];
    for (let left = length, opens = true; left > 0;) {
      const size = Math.min(left, between(1, 3));
      const mark = roll(8) === 0 ? oneOf(['*', '**']) : '';
      const words = times(size, word).join(' ');
      const closes = (left -= size) === 0 || roll(5) === 0;
      phrases.push(mark + (opens ? capital(words) : words) + (closes ? '.' : roll(8) === 0 ? ',' : '') + mark);
      opens = closes;
    }
    return phrases.join(' ');
  }
  return { between, oneOf, word, heading, prose };
}

export function cardsFor(seed: string, count: number) {
  const { between, oneOf, heading, prose } = author(seed);
  const title = (): string => {
    const words = heading(between(2, 4));
    return words.length <= 22 ? words : title();
  };
  return times(count, () => ({
    title: title(),
    type: `${oneOf(['Beast', 'Charm', 'Relic', 'Omen', 'Haven'])} — ${heading(1)}`,
    cost: between(1, 9),
    icon: oneOf(Object.keys(ICONS)),
    body: prose(between(20, 60)),
  }));
}

export function sheetsFor(seed: string, count: number) {
  const { between, word, heading, prose } = author(seed);
  const table = (): string[][] => [
    ['Name', 'Cost', 'Effect'],
    ...times(8, () => [heading(1), String(between(1, 9)), `${word()} ${word()}`]),
  ];
  const section = (index: number): object[] => [
    { h: heading(between(2, 4)) },
    { p: prose(between(50, 62)) },
    index === 1 ? { table: table() } : { list: times(4, () => prose(between(7, 15))) },
    { p: prose(between(24, 32)) },
  ];
  return times(count, () => ({ title: heading(3), blocks: times(6, section).flat() }));
}

/** A star with this many points, in a box of 100. */
function starOf(corners: number): number[][] {
  return times(2 * corners, (index) => {
    const [radius, angle] = [index % 2 ? 24 : 48, (index * Math.PI) / corners];
    return [50 + radius * Math.sin(angle), 50 - radius * Math.cos(angle)].map(Math.round);
  });
}

export function writeIcons(folder: string): void {
  mkdirSync(join(folder, 'icons'), { recursive: true });
  const icons = Object.entries(ICONS).map(([name, { color, corners }]) => ({ name, color, points: starOf(corners) }));
  for (const { name, color, points } of icons) {
    const shape = `<path fill="${color}" d="M${points.map((point) => point.join(' ')).join('L')}Z"/>`;
    writeFileSync(
      join(folder, 'icons', `${name}.svg`),
      `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100">${shape}</svg>`,
    );
  }
  writeFileSync(join(folder, 'icons.json'), JSON.stringify(icons));
}
