import { availableParallelism } from 'node:os';
import type { Pixels } from '../../core/host.ts';
import { decode, encode, isSrgb, renderSvg, separate } from './codecs.ts';
import { readHeader } from './header.ts';
import { createPath, createSurface } from './surface.ts';

/** Each library is loaded when it is first needed. */
export const nodePixels: Pixels = {
  // Node runs four jobs at most on its other threads. One more than the cores keeps them all fed.
  get atOnce() {
    return Math.min(4, availableParallelism() + 1);
  },
  readHeader,
  isSrgb,
  decode,
  renderSvg,
  encode,
  separate,
  createSurface,
  createPath,
};
