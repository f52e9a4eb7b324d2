// The preview's addresses. None of them serves a file.
import type { Host } from '../../core/host.ts';
import { callsOf } from '../../preview/calls.ts';
import { NOTHING_NEW } from '../../preview/protocol.ts';
import type { PreviewSession } from '../../preview/session.ts';
import { Worksheets } from '../translating/worksheets.ts';
import { folderCallsOf, replaceFile } from './editing.ts';
import type { Asked } from './requests.ts';
import { Watcher } from './watcher.ts';

export interface Reply {
  readonly status?: number;
  readonly type: string;
  readonly body: string | Uint8Array;
  readonly headers?: Readonly<Record<string, string>>;
}

export type Route = (asked: Asked, signal: AbortSignal) => Promise<Reply>;

export const asJson = (value: unknown): Reply => ({ type: 'application/json', body: JSON.stringify(value) });

/** A browser opens six connections to one server for all its tabs, so some must stay free. */
const MOST_WAITING = 3;

export function routesOf(host: Host, session: PreviewSession, watcher: Watcher): Record<string, Route> {
  /** Ends the wait of each question that is being held, oldest first. */
  const waiting = new Set<AbortController>();
  const worksheets = new Worksheets(session, { host, write: replaceFile });
  const calls = { ...callsOf(session), ...folderCallsOf(session), ...worksheets.calls };
  const plain = Object.entries<(asked: Asked) => Promise<unknown>>(calls).map(([name, call]): [string, Route] => [
    `/${name}`,
    async (asked) => asJson(await call(asked)),
  ]);
  return {
    ...Object.fromEntries(plain),

    // It answers when the browser's pages are out of date, and so at once after a save.
    async '/pages'(question, closed) {
      const wait = new AbortController();
      const signal = AbortSignal.any([closed, wait.signal]);
      try {
        while (!signal.aborted) {
          const answer = session.isAnswered(question) ? undefined : await session.answer(question);
          if (answer && answer.stamp !== question.stamp) return asJson(answer);
          if (waiting.add(wait).size > MOST_WAITING) [...waiting].find((other) => !other.signal.aborted)!.abort();
          await watcher.until(
            () => session.paths,
            () => !session.isAnswered(question),
            signal,
          );
        }
        return { status: NOTHING_NEW, type: 'text/plain', body: '' };
      } finally {
        waiting.delete(wait);
      }
    },

    async '/pdf'(asked) {
      const { name, bytes } = await calls.pdf(asked);
      const headers = { 'content-disposition': `attachment; filename*=UTF-8''${encodeURIComponent(name)}` };
      return { type: asked.handouts ? 'application/zip' : 'application/pdf', body: bytes, headers };
    },
  };
}
