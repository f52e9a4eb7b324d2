// The little HTML that cells copied from the web hold. Any other tag is text.
import { library } from '#lazy-import';
import type { StyledRun } from '../data/located.ts';

const STYLES: Record<string, 'bold' | 'italic' | 'strike'> = {
  b: 'bold',
  strong: 'bold',
  i: 'italic',
  em: 'italic',
  s: 'strike',
  del: 'strike',
};
const TAG = /<(\/?)(b|strong|i|em|s|del|br|p)(?:\s[^<>]*)?\/?>/gi;

export function parseHtml(html: string): StyledRun[] {
  const runs: StyledRun[] = [];
  const depths = { bold: 0, italic: 0, strike: 0 };
  function add(text: string): void {
    const { bold, italic, strike } = depths;
    if (text)
      runs.push({
        text: text.includes('&') ? library('entities').decodeHTMLStrict(text) : text,
        bold: bold > 0,
        italic: italic > 0,
        strike: strike > 0,
      });
  }
  let done = 0;
  for (const { 0: tag, 1: closes, 2: written, index } of html.matchAll(TAG)) {
    add(html.slice(done, index));
    done = index + tag.length;
    const name = written!.toLowerCase();
    const style = STYLES[name];
    if (style) depths[style] = Math.max(0, depths[style] + (closes ? -1 : 1));
    else if (name === 'br' || (!closes && runs.length > 0)) add('\n');
  }
  add(html.slice(done));
  return runs;
}
