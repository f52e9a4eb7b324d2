// A PNG file's header and its compressed rows.
import { crc32, inflateSync } from 'node:zlib';
import type { Size } from '../../core/geometry.ts';

export interface Png extends Size {
  readonly bits: number;
  readonly channels: number;
  readonly alpha: boolean;
  readonly interlaced: boolean;
  /** Whether a PDF takes its compressed rows as they are. */
  readonly passesThrough: boolean;
  readonly compressed: readonly Uint8Array[];
}

const SIGNATURE = Buffer.from('\x89PNG\r\n\x1a\n', 'latin1');
const CHANNELS: Record<number, number> = { 0: 1, 2: 3, 3: 1, 4: 2, 6: 4 };
const ALPHA_BIT = 4;
const LAST_FILTER = 4;

export const isPng = (data: Uint8Array): boolean => SIGNATURE.equals(data.subarray(0, SIGNATURE.length));

/** Throws if the file is cut short or damaged. */
export function parsePng(data: Uint8Array): Png {
  const file = Buffer.from(data.buffer, data.byteOffset, data.length);
  const chunks = new Map<string, Buffer[]>();
  for (let start = SIGNATURE.length; !chunks.has('IEND');) {
    const end = start + 8 + file.readUInt32BE(start);
    if (file.readUInt32BE(end) !== crc32(file.subarray(start + 4, end))) throw new Error('a checksum is wrong');
    chunks.getOrInsert(file.toString('latin1', start + 4, start + 8), []).push(file.subarray(start + 8, end));
    start = end + 4;
  }
  const [header] = chunks.get('IHDR') ?? [];
  const compressed = chunks.get('IDAT');
  const channels = header && CHANNELS[header.readUInt8(9)];
  if (!header || !compressed || !channels) throw new Error('it has no pixels');
  const alpha = (header.readUInt8(9) & ALPHA_BIT) !== 0;
  const interlaced = header.readUInt8(12) !== 0;
  return {
    width: header.readUInt32BE(0),
    height: header.readUInt32BE(4),
    bits: header.readUInt8(8),
    channels,
    alpha,
    interlaced,
    passesThrough: !alpha && !interlaced && !chunks.has('tRNS'),
    compressed,
  };
}

/** The rows as they are stored: each is a filter's number, then its filtered bytes. Throws if they do not match the header. */
export function filteredRows({ width, height, bits, channels, interlaced, compressed }: Png): Buffer {
  const stride = 1 + Math.ceil((width * bits * channels) / 8);
  const size = stride * height;
  // Interlacing adds shorter rows, each with a filter's number and padding of its own.
  const most = interlaced ? size + 4 * height + 16 : size;
  const rows = inflateSync(Buffer.concat(compressed), { maxOutputLength: most, chunkSize: most + 64 });
  if (rows.length < size) throw new Error('rows are missing');
  for (let start = 0; !interlaced && start < size; start += stride)
    if (rows[start]! > LAST_FILTER) throw new Error('a row is damaged');
  return rows;
}
