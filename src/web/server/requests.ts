// Who may ask, and what they may send.
import type { IncomingMessage } from 'node:http';
import { json } from 'node:stream/consumers';
import * as z from 'zod/mini';

const LOOPBACK = /^(localhost|127\.0\.0\.1|\[::1\])(:\d+)?$/i;
const LONGEST_BODY = 1024 * 1024;
const MOST_PAGES = 500;

const text = z._default(z.string(), '');

/** One shape serves every call, and each reads its own part of it. */
const askedSchema = z.object({
  choices: z._default(z.record(z.string(), z.string()), {}),
  typed: z.optional(z.record(z.string(), z.union([z.string(), z.array(z.string())]))),
  draft: z.optional(z.object({ key: z.string(), text: z.string() })),
  wanted: z._default(z.array(z.int()).check(z.maxLength(MOST_PAGES)), []),
  held: z._default(z.array(z.string()), []),
  withFields: z.optional(z.boolean()),
  stamp: z.optional(z.string()),
  handouts: z.optional(z.boolean()),
  index: z._default(z.int(), 0),
  place: z._default(z.object({ file: z.string(), line: z.int(), column: z.int() }), { file: '', line: 1, column: 1 }),
  key: text,
  text,
  version: text,
});

export type Asked = z.infer<typeof askedSchema>;

/** Another site can send a browser here, by a name of its own or from a page of its own. It gets nothing. */
export function isForeign({ headers: { host = '', origin } }: IncomingMessage): boolean {
  return !LOOPBACK.test(host) || (origin !== undefined && origin !== `http://${host}`);
}

export async function readAsked(request: IncomingMessage): Promise<Asked | undefined> {
  if (!(Number(request.headers['content-length']) <= LONGEST_BODY)) return undefined;
  return askedSchema.safeParse(await json(request).catch(() => undefined), { jitless: true }).data;
}
