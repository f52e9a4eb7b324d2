// The marks that content may use: **bold**, *italic* and :icon-name:. Any other mark is text.

export interface Marked {
  /** Words, or an icon's name. */
  text: string;
  icon: boolean;
  bold: boolean;
  italic: boolean;
}

interface Token {
  text: string;
  icon: boolean;
  /** For a run of asterisks: those not yet paired, and the depth of each mark that it opens or closes. */
  stars: number;
  bold: number;
  italic: number;
}

/** An icon's name may follow a digit, as in "2:crown:", unless it starts with one too, as in "10:30:45". */
const TOKEN = /\\[*:]|\*+|(?<![A-Za-z]):(?:[A-Za-z]|(?<!\d:)\d)[\w-]*(?:\/[\w-]+)?:/g;
/** Letters of scripts that put spaces between words. In the others, a mark has to stand between two letters. */
const SPACED = /[\d\p{Script=Latin}\p{Script=Greek}\p{Script=Cyrillic}]/u;
const isSpace = (character: string | undefined): boolean => character === undefined || /\s/.test(character);

/** Pairs a closing run of asterisks with the open runs before it, nearest first. */
function close(closer: Token, open: Token[]): void {
  for (let opener = open.at(-1); opener && closer.stars > 0; opener = open.at(-1)) {
    const mark = opener.stars >= 2 && closer.stars >= 2 ? 'bold' : 'italic';
    // "**a*" is more likely a slip than a star before an italic.
    if (mark === 'italic' && (opener.stars === 2 || (closer.stars === 2 && open.length === 1))) return;
    opener[mark]++;
    closer[mark]--;
    opener.stars -= mark === 'bold' ? 2 : 1;
    closer.stars -= mark === 'bold' ? 2 : 1;
    if (opener.stars === 0) open.pop();
  }
}

function tokenize(text: string, stars: boolean): Token[] {
  const tokens: Token[] = [];
  const add = (part: string, icon = false, stars = 0): Token => {
    tokens.push({ text: part, icon, stars, bold: 0, italic: 0 });
    return tokens.at(-1)!;
  };
  let open: Token[] = [];
  let done = 0;
  for (const { 0: found, index } of text.matchAll(TOKEN)) {
    const between = text.slice(done, index);
    add(between);
    // Marks do not reach across lines, so that a star at the start of each line stays a bullet.
    if (between.includes('\n')) open = [];
    done = index + found.length;
    const [before, after] = [text[index - 1], text[done]];
    if (found[0] === '\\') add(found[1]!);
    else if (found[0] === ':') add(found.slice(1, -1), true);
    else if (
      !stars ||
      found.length > 3 ||
      [before, after].every((side) => (found === '*' ? SPACED : /\d/).test(side ?? ''))
    )
      add(found);
    else {
      const token = add('', false, found.length);
      // A pair around nothing but punctuation, as in "*/*", is no mark.
      const inside = open.length > 0 ? tokens.slice(tokens.lastIndexOf(open.at(-1)!) + 1) : [];
      if (!isSpace(before) && inside.some((part) => part.icon || /[^\p{P}\s]/u.test(part.text))) close(token, open);
      if (token.stars > 0 && !isSpace(after)) open.push(token);
    }
  }
  add(text.slice(done));
  return tokens;
}

/** Without `stars`, only icons are read. */
export function parseRich(text: string, stars = true): Marked[] {
  const parts: Marked[] = [];
  let [boldDepth, italicDepth] = [0, 0];
  for (const token of tokenize(text, stars)) {
    boldDepth += Math.min(token.bold, 0);
    italicDepth += Math.min(token.italic, 0);
    const [bold, italic] = [boldDepth > 0, italicDepth > 0];
    const words = token.text || '*'.repeat(token.stars);
    const last = parts.at(-1);
    if (last && !last.icon && !token.icon && last.bold === bold && last.italic === italic) last.text += words;
    else if (words) parts.push({ text: words, icon: token.icon, bold, italic });
    boldDepth += Math.max(token.bold, 0);
    italicDepth += Math.max(token.italic, 0);
  }
  return parts;
}
