import type { MarkdownIt } from 'markdown-it';
import { library } from '#lazy-import';
import { LIMITS } from '../../core/limits.ts';

let parser: MarkdownIt | undefined;

function create(): MarkdownIt {
  const made = library('markdown-it')({ html: true, maxNesting: LIMITS.nesting.most });
  // Escapes stay apart from the text around them, and addresses stay as typed: they are checked where they are used.
  made.disable('text_join');
  made.validateLink = () => true;
  made.normalizeLink = (address) => address;
  return made;
}

/** CommonMark, with tables and strikethrough. */
export const markdownParser = (): MarkdownIt => (parser ??= create());
