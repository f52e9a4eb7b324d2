import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { editableAt } from '../../src/preview/edit-text.ts';

/** The value that starts at the ^. */
function editable(name, marked) {
  const lines = marked.slice(0, marked.indexOf('^')).replace('\ufeff', '').split('\n');
  const bytes = new TextEncoder().encode(marked.replace('^', ''));
  return editableAt(bytes, { file: name, line: lines.length, column: lines.at(-1).length + 1 });
}

test.each([
  ['a.yaml', '# top\na:   ^old # note\nb: 1\n', 'old', 'new', '# top\na:   new # note\nb: 1\n'],
  ['a.yaml', "a: ^'old'\n", 'old', "it's", "a: 'it''s'\n"],
  ['a.yaml', '- { a: ^old, b: 2 }\n', 'old', 'x, y', '- { a: "x, y", b: 2 }\n'],
  ['a.yaml', 'a: ^>- # note\n    one\n    two\n\nb: 1\n', 'one two', 'three', 'a: >- # note\n    three\n\nb: 1\n'],
  ['a.yaml', 'a: ^|\n  one\nb: 1\n', 'one', 'x\ny', 'a: |\n  x\n  y\nb: 1\n'],
  ['a.yaml', '\ufeffa: 1\r\nb: ^old\r\nc: 3\n', 'old', 'é', '\ufeffa: 1\r\nb: é\r\nc: 3\n'],
  ['a.csv', 'title,text\r\nA,^old\r\nB,b\r\n', 'old', 'x, "y"', 'title,text\r\nA,"x, ""y"""\r\nB,b\r\n'],
  ['a.csv', 'title;text\n"A;\nB";^"say ""hi"""\n', 'say "hi"', 'x', 'title;text\n"A;\nB";"x"\n'],
  ['a.tsv', 'title\ttext\n^A, B\tb\n', 'A, B', 'C, D', 'title\ttext\nC, D\tb\n'],
])('%s: %j', (name, marked, before, words, after) => {
  const { text, replaced } = editable(name, marked);
  expect([text, replaced(words)]).toEqual([before, after]);
});

const STYLES = ['^old', '^"old"', "^'old'", '^|-\n    old', '^>-\n    old'];
const WORDS = [
  'a: b',
  '# c',
  '*bold* "x"',
  '{n} [y]',
  ' edge ',
  'one\n\ntwo\nb: 9',
  '- x',
  'long '.repeat(40).trim(),
  '\\',
];

test.each(STYLES)('any words take the place of %j, and of nothing else', (style) => {
  const { replaced } = editable('a.yaml', `top:\n  a: ${style}\n  b: kept # note\n`);
  for (const words of WORDS) {
    expect(parse(replaced(words))).toEqual({ top: { a: words, b: 'kept' } });
    expect(replaced(words)).toMatch(/\n {2}b: kept # note\n$/);
  }
});

test.each([
  ['a.xlsx', '^PK', 'only YAML'],
  ['a.yaml', '^a: 1\n', 'no single text'],
  ['a.csv', 'title\n^caf\ufffd\n', 'not UTF-8'],
])('%s is refused: %j', (name, marked, why) => {
  expect(() => editable(name, marked)).toThrow(why);
});
