// The engine behind the page: a worker on a site, or the server of `kitpress dev`.
import { proxy, wrap } from 'comlink';
import type { Diagnostic } from '../../../core/diagnostics/report.ts';
import type { Size } from '../../../core/geometry.ts';
import type { Calls, FolderCalls } from '../../../preview/calls.ts';
import { NOTHING_NEW, type Subject } from '../../../preview/protocol.ts';
import type { TranslationCalls } from '../../translating/worksheets.ts';
import type { SiteCalls } from '../../worker/engine.ts';
import type { WorkerApi } from '../../worker/main.ts';
import type { TranslationFileCalls } from '../../worker/translation-files.ts';
import { t } from '../words/words.ts';

type AllCalls = Calls & FolderCalls & SiteCalls & TranslationCalls & TranslationFileCalls;
type Backend = (name: string, asked: object, signal?: AbortSignal) => Promise<unknown>;

export class Refusal extends Error {
  readonly diagnostics: readonly Diagnostic[];

  constructor(diagnostics: readonly Diagnostic[]) {
    super(diagnostics[0]?.message);
    this.diagnostics = diagnostics;
  }
}

/** With many tabs open, they take turns at waiting. */
const ASK_AGAIN_AFTER = 300;

const meta = document.querySelector<HTMLMetaElement>('meta[name=catalogue]')!;
export const onSite = meta.content !== '';

export const pause = (time: number): Promise<void> => new Promise((resolve) => setTimeout(resolve, time));

const server: Backend = async (name, asked, signal) => {
  const response = await fetch(name, { method: 'POST', body: JSON.stringify(asked), signal });
  if (response.status === NOTHING_NEW) return pause(ASK_AGAIN_AFTER).then(() => server(name, asked, signal));
  if (!response.ok) throw new Refusal((await response.json()) as Diagnostic[]);
  const attached = response.headers.get('content-disposition')?.split("''")[1];
  return attached ? { name: decodeURIComponent(attached), bytes: await response.bytes() } : response.json();
};

/** As an image, an SVG runs no script and fetches nothing. */
async function paintSvg(svg: string, { width, height }: Size): Promise<ImageBitmap> {
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(svg)}`;
  await image.decode();
  const canvas = new OffscreenCanvas(width, height);
  canvas.getContext('2d')!.drawImage(image, 0, 0, width, height);
  return canvas.transferToImageBitmap();
}

function worker(): Backend {
  const thread = new Worker(meta.dataset['worker']!, { type: 'module' });
  const lost = new Promise<never>((_, reject) => thread.addEventListener('error', reject));
  const api = wrap<WorkerApi>(thread);
  const game = new URLSearchParams(location.search).get('game') ?? undefined;
  void api.start({ site: location.href, catalogue: meta.content, game }, proxy(paintSvg));
  return async (name, asked) => {
    const reply = await Promise.race([api.call(name, asked as Subject), lost]);
    if ('refused' in reply) throw new Refusal(reply.refused);
    return reply.result;
  };
}

const backend = onSite ? worker() : server;

export function ask<Name extends keyof AllCalls>(
  name: Name,
  asked: Parameters<AllCalls[Name]>[0],
  signal?: AbortSignal,
): ReturnType<AllCalls[Name]> {
  return backend(name, asked, signal) as ReturnType<AllCalls[Name]>;
}

/** Why a call failed, in words for the user. */
export function reasonsOf(error: unknown): readonly Diagnostic[] {
  if (error instanceof Refusal) return error.diagnostics;
  if (onSite) console.error(error);
  const [message, hint] = onSite
    ? [t('The site could not be loaded'), t('Check your connection, and reload the page.')]
    : [t('Not connected'), t('Is kitpress dev running?')];
  return [{ severity: 'error', message, hint }];
}
