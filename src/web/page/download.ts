import { ask } from './ask.ts';
import { choices } from './switches.ts';

const LINK_LIFE = 60_000;

export async function downloadPdf(): Promise<void> {
  const response = await ask('/pdf', { choices: choices() });
  const link = document.createElement('a');
  link.download = decodeURIComponent(response.headers.get('content-disposition')!.split("''")[1]!);
  link.href = URL.createObjectURL(await response.blob());
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), LINK_LIFE);
}
