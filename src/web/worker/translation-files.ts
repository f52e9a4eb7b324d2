// A visitor's translation is a file in their browser. It comes in and goes out as the file that `translate` writes.
import { basename, join } from 'pathe';
import { bytesOf } from '../../core/bytes.ts';
import { Report } from '../../core/diagnostics/report.ts';
import type { Host } from '../../core/host.ts';
import { fileAt } from '../../data/folder.ts';
import { exchangeFor } from '../../i18n/exchange/exchange.ts';
import { readTranslation, tagOf } from '../../i18n/translation/find.ts';
import { formatTranslation } from '../../i18n/translation/write-file.ts';
import type { Download, Subject } from '../../preview/protocol.ts';
import type { PreviewSession } from '../../preview/session.ts';
import { type TranslationCalls, Worksheets } from '../translating/worksheets.ts';
import { type BrowserFiles, HOME } from './files.ts';

export interface TranslationFileCalls {
  exportStrings(asked: Subject & { ending: string }): Promise<Download>;
  /** Returns the file's language. */
  importStrings(asked: Subject & Download): Promise<string>;
  forgetStrings(asked: Subject): Promise<null>;
}

const INCOMING = `${HOME}/.incoming`;
const pathFor = (game: string, tag: string): string => `${HOME}/${game}.${tag}.yaml`;

export function translationCallsOf(
  session: PreviewSession,
  store: BrowserFiles,
  host: Host,
): TranslationCalls & TranslationFileCalls {
  const write = (path: string, text: string): Promise<void> => store.write([[path, bytesOf(text)]]);
  const sheets = new Worksheets(session, { host, pathFor, write });
  const { calls } = sheets;
  const own = (tag = ''): string => pathFor(session.target.name, tagOf(tag));

  async function take(path: string, bytes: Uint8Array, chosen: string | undefined): Promise<string> {
    const report = new Report();
    const exchange = await exchangeFor(path);
    const read = exchange ? exchange.read(fileAt(host, path), report) : readTranslation(fileAt(host, path), report);
    report.throwIfFailed();
    const tag = tagOf(read?.language ?? chosen ?? '');
    if (exchange) await sheets.save(await sheets.open(tag, path));
    else await store.write([[own(tag), bytes]]);
    return tag;
  }

  /** Another tab may have saved since. */
  const afresh =
    <Asked extends Subject, Result>(call: (asked: Asked) => Promise<Result>) =>
    async (asked: Asked): Promise<Result> => {
      await store.reread(own(asked.choices['lang']));
      return call(asked);
    };

  return {
    ...calls,
    strings: afresh(calls.strings),
    saveString: afresh(calls.saveString),
    exportStrings: afresh(({ choices, ending }) =>
      session.inTurn(async () => {
        const sheet = await sheets.open(choices['lang']);
        const name = sheet.place.name.replace(/yaml$/, ending);
        return { name, bytes: bytesOf((await (await exchangeFor(name))?.write(sheet)) ?? formatTranslation(sheet)) };
      }),
    ),
    importStrings: ({ choices, name, bytes }) =>
      session.inTurn(async () => {
        const path = join(INCOMING, basename(name));
        await store.write([[path, bytes]]);
        return take(path, bytes, choices['lang']).finally(() => store.remove(INCOMING));
      }),
    forgetStrings: ({ choices }) => session.inTurn(() => store.remove(own(choices['lang']))).then(() => null),
  };
}
