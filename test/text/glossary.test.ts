import { expect, test } from 'vitest';
import { TermFinder } from '../../src/text/terms.ts';
import { printDeck, refusal } from '../deck/decks.ts';
import { buildAndRead, problemsOf, smallGame } from '../support/game.ts';
import { openPdf, renderPage } from '../support/pdf.ts';

test.each([
  [
    'Flying',
    'Flying, flying, Flyingfish, non-Flying, Flying.png, Flying-2.jpg, a_Flying. Flying.',
    'Flying|Flying|Flying',
  ],
  ['poison*', 'Poison, poisoned, unpoisoned', 'Poison|poisoned'],
  ['First,First strike', 'First strike, First aid', 'First strike|First'],
  ['яд', 'Яд, ядро, наряд', 'Яд'],
  ['été', 'étés, Été', 'Été'],
  ['*طيران', 'والطيران طيرانه', 'والطيران'],
  ['उड़', 'उड़ान उड़', 'उड़'],
  ['本', '日本の本を読む', '本'],
  ['บิน', 'นกบินได้', 'บิน'],
  ['(a+)+$', 'aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa! (a+)+$', '(a+)+$'],
])('the keyword %s is found only as a whole word', (forms, text, expected) => {
  const finder = new TermFinder(forms.split(',').map((written) => ({ written, kind: 'word', meaning: 0 })));
  const found = finder.find(text).map(({ start, end }) => text.slice(start, end));
  expect(found.join('|')).toBe(expected);
});

// Keywords are 20 pt, so that a reader of the PDF can tell them.
const THEME = 'styles: { keyword: { font-size: 20pt } }';
const GLOSSARY = `keywords: { flying: Flying }
symbols:
  '{#}': { background: '#ff0000' }
  '{W/U}': { icon: flame }
  '{R}': { icon: flame }
  '[Action]': { text: Action, background: black }`;
const large = ({ pages }) => pages[0].runs.filter(({ size }) => size > 19).map(({ text }) => text.trim());
const DECK = {
  'cards.csv': 'title,body\nFlying Fox,Flying {12} [Action] {Q}',
  'card.hbs': '<card padding="5mm"><text role="h2">{{rich title}}</text><text>{{rich body}}</text></card>',
  'theme.yaml': THEME,
  'glossary.yaml': GLOSSARY,
};

test('a deck takes the glossary beside it, and leaves headings alone', async () => {
  const deck = await printDeck(DECK);
  expect(large(deck)).toEqual(['Flying']);
  expect(deck.text).toMatch(/Flying Fox Flying ?12 ?Action ?\{Q\}/);
  const { data } = await renderPage(await openPdf(deck.path), 1);
  expect(data.filter((red, at) => at % 4 === 0 && red > 240 && data[at + 1] < 20).length).toBeGreaterThan(80);
});

test('--markup none reads no glossary', async () => {
  expect((await printDeck(DECK, { markup: 'none' })).text).toContain('Flying {12} [Action] {Q}');
});

test.each([
  ['keywords: { a: { words: Flying, icon: flaem } }', 'there is no icon "flaem"'],
  ['keywords: { a: { words: Flying, color: reed } }', 'color cannot be "reed"'],
  ['keywords: { a: { word: Flying } }', 'unknown key "word"'],
])('%s is an error at its line', async (glossary, message) => {
  const found = await refusal({ ...DECK, 'glossary.yaml': glossary });
  expect(found).toMatchObject([{ message, file: expect.stringContaining('glossary.yaml'), line: 1 }]);
});

test('a game translates its keywords, and its patterns are no placeholders', async () => {
  const game = smallGame('<pages><text>{{rich words.a}}</text><text>{{rich words.b}}</text></pages>', {
    'content/glossary.yaml': GLOSSARY,
    'content/words.yaml': 'a: "Flying for {players}: {2}{R}{W/U} [Action]"\nb: Still Flying',
    'content/locales/es.yaml': `es:
  glossary:
    keywords: { flying: "Vuela, Vuelan" }
    symbols: { "[Action]": { text: Acción } }
  words:
    a: "Vuelan los {players}: {2}{R}{W/U} [Action]"`,
    'templates/theme.yaml': THEME,
  });
  expect((await problemsOf(game, { lang: 'en' })).map(({ message }) => message)).toEqual([]);
  const spanish = await buildAndRead(game, { lang: 'es' });
  expect(large(spanish)).toEqual(['Vuelan', 'Flying']);
  expect(spanish.pages[0].text).toMatch(/los 3: ?2 ?Acción/);
});

test('split, replace and sort', async () => {
  const calls = [
    '{{#each (split tags)}}({{this}}){{/each}}',
    '{{replace body "~" title}}',
    '{{list (sort (split "Zug,10,Äpfel,9,-2,Birne"))}}',
    '{{list (pluck (sort @root.deck "cost" descending=true) "title")}}',
  ];
  const { text } = await printDeck({
    'cards.yaml':
      '- { title: $&, cost: 9, tags: "a, b,,c", body: ~ bites ~ }\n- { title: B }\n- { title: C, cost: 10 }',
    'card.hbs': `<card padding="5mm"><text>${calls.join('|')}</text></card>`,
  });
  expect(text).toContain('(a)(b)(c)|$& bites $&|-2, 9, 10, Äpfel, Birne, Zug|C, $&, B');
});
