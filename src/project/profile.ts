// The ICC profile of a press, which --profile names.
import { join } from 'pathe';
import { UsageError } from '../core/diagnostics/report.ts';
import type { Host } from '../core/host.ts';
import { LIMITS } from '../core/limits.ts';
import { fileAt } from '../data/folder.ts';
import type { PressProfile } from '../export/pdf/x/output-intent.ts';

/** What --profile takes for kitpress's own. */
export const OWN_PROFILE = 'swop';
const OWN_CONDITION = {
  identifier: 'CGATS TR 003',
  registry: 'http://www.color.org',
  description: 'SWOP on grade 3 coated paper, from the data of ANSI/CGATS/SWOP TR 003-2007',
};
const HEADER = { version: 8, deviceClass: 12, space: 16, signature: 36, length: 128 };
const HINT = `ask the shop for its CMYK profile, or use --profile ${OWN_PROFILE}`;

function faultIn(bytes: Uint8Array): string | undefined {
  const word = (at: number): string => String.fromCharCode(...bytes.subarray(at, at + 4));
  if (bytes.length < HEADER.length || word(HEADER.signature) !== 'acsp') return 'is not an ICC profile';
  if (new DataView(bytes.buffer, bytes.byteOffset).getUint32(0) > bytes.length) return 'is cut short';
  if (word(HEADER.space) !== 'CMYK' || word(HEADER.deviceClass) !== 'prtr') return 'is not the profile of a CMYK press';
  const version = bytes[HEADER.version]!;
  return version > 2 ? `is of ICC version ${version}, and PDF/X-1a can hold only version 2` : undefined;
}

export function pressProfile(host: Host, written: string): PressProfile {
  if (written === OWN_PROFILE) {
    const path = join(host.packageFolder, 'profiles', 'swop.icc');
    return { path, bytes: host.files.read(path), ...OWN_CONDITION };
  }
  const { folder, name } = fileAt(host, written);
  const path = join(folder.path, name);
  const found = host.files.stat(path);
  if (found?.kind !== 'file') throw new UsageError(`there is no file ${written}`, HINT);
  const bytes = found.size > LIMITS['picture or font size'].most ? new Uint8Array() : host.files.read(path);
  const fault = faultIn(bytes);
  if (fault) throw new UsageError(`${written} ${fault}`, HINT);
  return { path, bytes, identifier: 'Custom', description: name };
}
