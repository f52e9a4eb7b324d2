// All that PDF/X-1a adds to the one PDF writer. It is loaded only for a job that has a profile.
import type { Frame } from '../../../core/display/items.ts';
import type { Pixels } from '../../../core/host.ts';
import type { Dictionary, Document } from '../pdfkit.ts';
import { flattener } from './flatten.ts';
import { Inks } from './inks.ts';
import { createPdfX, type PressProfile } from './output-intent.ts';

export interface Press {
  readonly inks: Inks;
  createDocument(options: Dictionary & { info: Dictionary }): Document;
  flatten(page: Frame): Frame;
}

export async function pressFor(profile: PressProfile, dpi: number, pixels: Pixels): Promise<Press> {
  return {
    inks: await Inks.of(profile, pixels),
    createDocument: (options) => createPdfX(options, profile),
    flatten: flattener(dpi, pixels),
  };
}
