// Stands in for jschardet's models, which are fetched only for a file that is not Unicode.
import { unzlibSync } from 'fflate';
import { fetchNow } from './downloads.ts';

export const readBytes = (): Uint8Array => unzlibSync(fetchNow(new URL('code-pages.bin', location.href)));
