import { bytesOf } from '../core/bytes.ts';
import type { Host } from '../core/host.ts';
import type { Format } from '../options/option.ts';
import type { Ink, ProgressListener } from '../options/print-options.ts';
// A laid-out job as the contents of its files.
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
  cut: async () => (await import('./formats/cut.ts')).exportCuts,
};

export async function inkFor(ink: Ink, { pixels }: Host): Promise<ExportRequest['inked']> {
  if (ink === 'color') return (frame) => frame;
  const { lowInk } = await import('../impose/ink/low-ink.ts');
  return (frame) => lowInk(frame, pixels);
}

export async function planFiles(job: LaidOutJob): Promise<Output> {
  const { composed, author } = job;
  const { host, settings } = job.spec;
  const inked = await inkFor(settings.ink, host);
  const exporter = await EXPORTERS[settings.format]();
  return exporter({ ...settings, host, composed, author, inked, stem: (part) => stemOf(job, part) });
}

/** The files in order. A few are made ahead of the one that is being taken. */
export async function* makeFiles(
  { files, atOnce = 1 }: Output,
  onProgress: ProgressListener | undefined,
): AsyncGenerator<{ name: string; content: Uint8Array }> {
  const total = files.reduce((sum, { pages }) => sum + pages, 0);
  let done = 0;

  async function make({ name, pages, write }: PlannedFile): Promise<{ name: string; content: Uint8Array }> {
    let left = pages;
    function step(): void {
      [left, done] = [left - 1, done + 1];
      onProgress?.(done, total);
    }
    const content = bytesOf(await write(step));
    while (left > 0) step();
    return { name, content };
  }
  const making: ReturnType<typeof make>[] = [];
  for (let next = 0; next < files.length || making.length > 0;) {
    while (next < files.length && making.length < atOnce) {
      making.push(make(files[next++]!));
      // If it fails, that is thrown when its turn comes.
      making.at(-1)!.catch(() => {});
    }
    yield await making.shift()!;
  }
}
