import { LRUCache } from 'lru-cache';
import pLimit, { type LimitFunction } from 'p-limit';
import type { Picture, PictureView } from '../../core/display/items.ts';

/** Prepares a few pictures at a time and keeps the latest, so that one which many faces share is prepared once. */
export class RecentPictures<Prepared> {
  readonly #kept: LRUCache<string, Promise<Prepared>>;
  readonly #inTurn: LimitFunction;

  constructor(mostPixels: number, atOnce: number) {
    this.#kept = new LRUCache({ maxSize: mostPixels });
    this.#inTurn = pLimit(atOnce);
  }

  get(picture: Picture, view: PictureView, prepare: () => Promise<Prepared>): Promise<Prepared> {
    const key = picture.id + JSON.stringify(view);
    let prepared = this.#kept.get(key);
    if (!prepared)
      this.#kept.set(key, (prepared = this.#inTurn(prepare)), { size: view.crop.width * view.crop.height });
    return prepared;
  }
}
