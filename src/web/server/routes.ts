// The preview's addresses. None of them names a file, so no request can reach one.
import { once, type EventEmitter } from 'node:events';
import { mkdtempDisposable, readFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import type { Question } from '../../preview/protocol.ts';
import type { PreviewSession } from '../../preview/session.ts';

export interface Reply {
  readonly status?: number;
  readonly type: string;
  readonly body: string | Uint8Array;
  readonly headers?: Readonly<Record<string, string>>;
}

export type Route = (question: Question, signal: AbortSignal) => Promise<Reply>;

export const asJson = (value: unknown): Reply => ({ type: 'application/json', body: JSON.stringify(value) });

/** `saves` emits `change` after each save. `answered` is called after each build. */
export function routesOf(session: PreviewSession, saves: EventEmitter, answered: () => void): Record<string, Route> {
  return {
    // It answers when the browser's pages are out of date, and so at once after a save.
    async '/pages'(question, signal) {
      for (;;) {
        const saved = once(saves, 'change', { signal });
        saved.catch(() => {});
        const answer = await session.answer(question);
        answered();
        if (answer.stamp !== question.stamp) return asJson(answer);
        await saved;
      }
    },

    '/boxes': async ({ choices, wanted: [index = 0] }) => asJson(await session.boxes(choices, index)),

    async '/pdf'({ choices }) {
      await using folder = await mkdtempDisposable(join(tmpdir(), 'kitpress-'));
      const { files } = await session.subject.publish({ ...(await session.picked(choices)), out: folder.path });
      const { path } = files[0]!;
      const disposition = `attachment; filename*=UTF-8''${encodeURIComponent(basename(path))}`;
      return { type: 'application/pdf', body: await readFile(path), headers: { 'content-disposition': disposition } };
    },
  };
}
