import { type Question, NOTHING_NEW } from '../../preview/protocol.ts';
import type { PreviewSession } from '../../preview/session.ts';
// The preview's addresses. None of them names a file, so no request can reach one.
import { Watcher } from './watcher.ts';

export interface Reply {
  readonly status?: number;
  readonly type: string;
  readonly body: string | Uint8Array;
  readonly headers?: Readonly<Record<string, string>>;
}

export type Route = (question: Question, signal: AbortSignal) => Promise<Reply>;

export const asJson = (value: unknown): Reply => ({ type: 'application/json', body: JSON.stringify(value) });

/** A browser opens six connections to one server for all its tabs, so some must stay free. */
const MOST_WAITING = 3;

export function routesOf(session: PreviewSession, watcher: Watcher): Record<string, Route> {
  /** Ends the wait of each question that is being held, oldest first. */
  const waiting = new Set<AbortController>();
  return {
    // It answers when the browser's pages are out of date, and so at once after a save.
    async '/pages'(question, closed) {
      const wait = new AbortController();
      const signal = AbortSignal.any([closed, wait.signal]);
      try {
        while (!signal.aborted) {
          const answer = await session.answer(question);
          if (answer.stamp !== question.stamp) return asJson(answer);
          if (waiting.add(wait).size > MOST_WAITING) [...waiting].find((other) => !other.signal.aborted)!.abort();
          await watcher.until(
            () => session.paths,
            () => session.changed(question.choices),
            signal,
          );
        }
        return { status: NOTHING_NEW, type: 'text/plain', body: '' };
      } finally {
        waiting.delete(wait);
      }
    },

    '/boxes': async ({ choices, wanted: [index = 0] }) => asJson(await session.boxes(choices, index)),

    async '/pdf'({ choices }) {
      const { name, bytes } = await session.download(choices);
      const disposition = `attachment; filename*=UTF-8''${encodeURIComponent(name)}`;
      return { type: 'application/pdf', body: bytes, headers: { 'content-disposition': disposition } };
    },
  };
}
