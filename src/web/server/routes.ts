import type { Question } from '../../preview/protocol.ts';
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

export function routesOf(session: PreviewSession, watcher: Watcher): Record<string, Route> {
  return {
    // It answers when the browser's pages are out of date, and so at once after a save.
    async '/pages'(question, signal) {
      for (;;) {
        const answer = await session.answer(question);
        if (answer.stamp !== question.stamp) return asJson(answer);
        do {
          watcher.follow(session.paths);
          if (session.changed(question.choices)) break;
          await watcher.stirred;
        } while (!signal.aborted);
        signal.throwIfAborted();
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
