import * as z from 'zod/mini';
import { UsageError } from '../../core/diagnostics/report.ts';
import { suggest } from '../../core/diagnostics/suggest.ts';
import type { Host } from '../../core/host.ts';
import { fileAt } from '../../data/folder.ts';
import { readPrivateData } from '../../export/pdf/private-data.ts';
import type { KitManifest } from './manifest.ts';

const LARGEST_FILE = 2 ** 30;
const START_OVER = 'print without --since this time, and keep that PDF for the next';

const manifestSchema = z.object({
  format: z.literal(1),
  partial: z.boolean(),
  holdings: z.array(z.tuple([z.string(), z.string(), z.int().check(z.positive()), z.string()])),
});

function bytesAt(host: Host, path: string): Uint8Array {
  const { folder, name } = fileAt(host, path);
  const place = `${folder.path}/${name}`;
  const info = host.files.stat(place);
  if (info?.kind !== 'file')
    throw new UsageError(
      `there is no file ${path}`,
      suggest(name, folder.list(/\.pdf$/i), 'give --since the PDF that you printed'),
    );
  if (info.size > LARGEST_FILE) throw new UsageError(`${path} is past the limit of 1 GB for --since`, START_OVER);
  return host.files.read(place);
}

/** The manifest in the PDF that --since names. */
export function readManifest(host: Host, path: string): KitManifest {
  const bytes = bytesAt(host, path);
  if (!new TextDecoder().decode(bytes.subarray(0, 1024)).includes('%PDF-'))
    throw new UsageError(`${path} is not a PDF`, 'give --since the PDF that you printed');
  let found: unknown;
  try {
    found = JSON.parse(readPrivateData(bytes) ?? 'null');
  } catch {
    throw new UsageError(
      `the list of pieces in ${path} is damaged`,
      `use the file as kitpress wrote it, or ${START_OVER}`,
    );
  }
  if (found === null)
    throw new UsageError(
      `${path} has no list of its pieces: it is from another program or an earlier kitpress, or was cut short`,
      START_OVER,
    );
  const { data } = manifestSchema.safeParse(found);
  if (data) return data;
  throw new UsageError(`this kitpress cannot read the list of pieces in ${path}`, `update kitpress, or ${START_OVER}`);
}
