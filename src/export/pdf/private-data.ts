// Text that kitpress keeps in a PDF for itself. It is a stream of a type of its own, and so is found again without a parser.
import { library } from '#lazy-import';
import { bytesOf } from '../../core/bytes.ts';
import type { Resources } from './resources.ts';

const TYPE = 'KitpressManifest';
/** Several times what the largest kit needs, in bytes. */
const MOST = { packed: 2 ** 21, unpacked: 2 ** 24 };

export function writePrivateData(resources: Resources, text: string, modified: Date): void {
  const stream = resources.stream(bytesOf(text), { Type: TYPE });
  resources.document._root.data['PieceInfo'] = { kitpress: { LastModified: modified, Private: stream } };
}

function lastPlaceOf(text: string, bytes: Uint8Array): number {
  const wanted = bytesOf(text);
  let at = bytes.length;
  do at = bytes.subarray(0, at).lastIndexOf(wanted[0]!);
  while (at >= 0 && !wanted.every((byte, index) => bytes[at + index] === byte));
  return at;
}

/** Nothing where the file has none. Throws where it is damaged. */
export function readPrivateData(pdf: Uint8Array): string | undefined {
  const at = lastPlaceOf(`/${TYPE}`, pdf);
  if (at < 0) return undefined;
  const rest = pdf.subarray(at, at + MOST.packed);
  const [start, end] = /stream\r?\n([^]*?)endstream/d.exec(new TextDecoder('latin1').decode(rest))!.indices![1]!;
  const unpacked = library('fflate').unzlibSync(rest.subarray(start, end), { out: new Uint8Array(MOST.unpacked) });
  return new TextDecoder().decode(unpacked);
}
