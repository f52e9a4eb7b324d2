// Stand-in translations that show a designer what real ones will break.

const PLAIN = 'aceinosuyzACEINOSUYZ';
const ACCENTED = 'áçéîñöšüýžÅÇÉÎÑÖŠÜÝŽ';
const GROWTH = 0.4;
const [RIGHT_TO_LEFT_MARK, OVERRIDE, END_OVERRIDE] = ['\u200f', '\u202e', '\u202c'];

/** Changes the words of a message, and leaves its placeholders, icons and addresses alone. */
function mapWords(text: string, change: (word: string, offset: number) => string): string {
  let depth = 0;
  return text.replaceAll(
    /[{}]|\]\([^)]*\)|\]\[[^\]]*\]|<[^<>\s]+>|&\w+;|:[A-Za-z][\w/-]*:|\p{L}+/gu,
    (found: string, offset: number) => {
      depth += found === '{' ? 1 : found === '}' ? -1 : 0;
      return depth % 2 === 0 && /^\p{L}/u.test(found) ? change(found, offset) : found;
    },
  );
}

function accentedAndLonger(text: string): string {
  let owed = 0;
  return mapWords(text, (word, offset) => {
    owed += GROWTH * (word.length + (offset > 0 ? 1 : 0));
    const letters = Array.from(word, (letter) => ACCENTED[PLAIN.indexOf(letter)] ?? letter);
    const extra = Math.round(owed);
    owed -= extra;
    return (
      letters.join('') +
      Array.from({ length: extra }, (_, index) => letters[(index + 1) % letters.length]!.toLowerCase()).join('')
    );
  });
}

export const PSEUDO: Readonly<
  Record<string, { region: string; rightToLeft: boolean; translate: (text: string) => string }>
> = {
  pseudo: { region: 'XA', rightToLeft: false, translate: accentedAndLonger },
  'pseudo-rtl': {
    region: 'XB',
    rightToLeft: true,
    translate: (text) =>
      mapWords(text, (word) => RIGHT_TO_LEFT_MARK + OVERRIDE + word + END_OVERRIDE + RIGHT_TO_LEFT_MARK),
  },
};
