// On a site: its games, and the files that the visitor has opened.
import { signal } from '@preact/signals';
import type { Shelves } from '../../worker/engine.ts';
import { ask, onSite } from './backend.ts';

export const shelves = signal<Shelves | undefined>(undefined);

export async function readShelves(): Promise<Shelves> {
  return (shelves.value = await ask('shelves', {}));
}

// If it fails, so does the first question for pages, which says so.
if (onSite) readShelves().catch(() => {});
