import { globSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

const ROOT = join(import.meta.dirname, '..', '..');
const NEEDED = [
  'package.json',
  '{content,templates}/**/*.*',
  'assets/{icons/*,*.wasm}',
  'assets/fonts/{EBG*,SourceSans*,RobotoCond*,*Symbols*,*.json}',
  'assets/hyphenation/{index,de*,en*}.json',
];

/** What the English and German kits need, by its path in a memory host. */
export function packageFiles() {
  return new Map(
    globSync(NEEDED, { cwd: ROOT }).map((name) => [
      `/kitpress/${name.replaceAll('\\', '/')}`,
      new Uint8Array(readFileSync(join(ROOT, name))),
    ]),
  );
}
