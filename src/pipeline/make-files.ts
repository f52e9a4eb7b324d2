// A laid-out job as the contents of its files.
import { bytesOf } from '../core/bytes.ts';
import { inOrder } from '../core/in-order.ts';
import type { Format } from '../options/option.ts';
import type { Ink, ProgressListener } from '../options/print-options.ts';
import { stemOf } from './file-names.ts';
import type { Exporter, ExportRequest, Output, PlannedFile } from './formats/format.ts';
import type { LaidOutJob } from './lay-out.ts';

/** Each is loaded only when it is asked for. */
const EXPORTERS: Record<Format, () => Promise<Exporter>> = {
  pdf: async () => (await import('./formats/pdf.ts')).exportPdf,
  press: async () => (await import('./formats/press.ts')).exportPress,
  png: async () => (await import('./formats/images.ts')).exportImages,
  svg: async () => (await import('./formats/images.ts')).exportImages,
  tts: async () => (await import('./formats/tts.ts')).exportTabletop,
  atlas: async () => (await import('./formats/atlas.ts')).exportAtlas,
  cut: async () => (await import('./formats/cut.ts')).exportCuts,
};

export async function inkFor(ink: Ink): Promise<ExportRequest['inked']> {
  if (ink === 'color') return (frame) => frame;
  return (await import('../impose/ink/low-ink.ts')).lowInk;
}

export async function planFiles(job: LaidOutJob): Promise<Output> {
  const { composed, author } = job;
  const { host, settings } = job.spec;
  if (composed.pagination.job.length === 0) return { files: [], credited: true };
  const inked = await inkFor(settings.ink);
  const exporter = settings.shop
    ? (await import('./formats/shop.ts')).exportForShop
    : await EXPORTERS[settings.format]();
  return exporter({ ...settings, host, composed, author, inked, stem: (part) => stemOf(job, part) });
}

export interface MadeFile {
  readonly name: string;
  /** To be read to its end before the next file is taken. */
  readonly parts: AsyncIterable<Uint8Array>;
}

/** The files in order. A few are made ahead of the one that is being taken. */
export function makeFiles(
  { files, atOnce = 1 }: Output,
  onProgress: ProgressListener | undefined,
): AsyncGenerator<MadeFile> {
  const total = files.reduce((sum, { pages }) => sum + pages, 0);
  let done = 0;

  async function make({ name, pages, write }: PlannedFile): Promise<MadeFile> {
    let left = pages;
    function step(): void {
      [left, done] = [left - 1, done + 1];
      onProgress?.(done, total);
    }
    const content = await write(step);
    async function* parts(): AsyncGenerator<Uint8Array> {
      yield* typeof content === 'string' || content instanceof Uint8Array ? [bytesOf(content)] : content;
      while (left > 0) step();
    }
    return { name, parts: parts() };
  }
  return inOrder(files, atOnce, make);
}
