import { editFile } from '../support/game.ts';

/** Types between the quotes, as a person would. A string that `words` lacks gets its source again, unless `only`. */
export function fillIn(path, words, only = false) {
  editFile(path, /#\. source: (.*)\n(.*: )""/g, (all, source, key) =>
    only && !(source in words) ? all : `#. source: ${source}\n${key}${JSON.stringify(words[source] ?? source)}`,
  );
}
