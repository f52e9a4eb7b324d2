// Who may ask, and what they may send.
import type { IncomingMessage } from 'node:http';
import { json } from 'node:stream/consumers';
import * as z from 'zod/mini';
import type { Question } from '../../preview/protocol.ts';

const LOOPBACK = /^(localhost|127\.0\.0\.1|\[::1\])(:\d+)?$/i;
const LONGEST_BODY = 1024 * 1024;
const MOST_PAGES = 500;

const questionSchema = z.object({
  choices: z._default(z.record(z.string(), z.string()), {}),
  wanted: z._default(z.array(z.int()).check(z.maxLength(MOST_PAGES)), []),
  held: z._default(z.array(z.string()), []),
  stamp: z.optional(z.string()),
});

/** Another site can send a browser here, by a name of its own or from a page of its own. It gets nothing. */
export function isForeign({ headers: { host = '', origin } }: IncomingMessage): boolean {
  return !LOOPBACK.test(host) || (origin !== undefined && origin !== `http://${host}`);
}

export async function readQuestion(request: IncomingMessage): Promise<Question | undefined> {
  if (!(Number(request.headers['content-length']) <= LONGEST_BODY)) return undefined;
  return questionSchema.safeParse(await json(request).catch(() => undefined), { jitless: true }).data;
}
