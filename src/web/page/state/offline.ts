import { effect, signal } from '@preact/signals';
import { onSite } from './backend.ts';
import { drawn, hasSubject } from './pages.ts';

export const worksOffline = signal(false);

/** Stores the rest of the site, once the first page has had the network to itself. */
export function keepOffline(): void {
  if (!onSite || !('serviceWorker' in navigator)) return;
  let asked = false;
  effect(() => {
    if (asked || (hasSubject.value && drawn.value.size === 0)) return;
    asked = true;
    navigator.serviceWorker.register('kitpress-offline.js').catch(() => {});
    void navigator.serviceWorker.ready.then(() => (worksOffline.value = true));
  });
}
