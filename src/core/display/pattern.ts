import { placed, rectPath, type Rect } from '../geometry.ts';
import type { Color, Drawing, Item } from './items.ts';

export interface Pattern {
  /** Its size is the period. Its ink may reach into its neighbours. */
  readonly tile: Drawing;
  readonly color: Color;
}

/**
 * Fills `area` with a pattern whose period is made to divide `cell`, so that it looks the same in every such cell.
 * Tiles are plain drawings, since viewers leave seams in PDF's own patterns.
 */
export function patternItem({ tile, color }: Pattern, area: Rect, cell: Rect, outline = rectPath(area)): Item {
  const stepX = cell.width / Math.ceil(cell.width / tile.width - 1e-6);
  const stepY = cell.height / Math.ceil(cell.height / tile.height - 1e-6);
  const starts = (origin: number, step: number, from: number, length: number): number[] => {
    const first = Math.floor((from - origin) / step) - 1;
    return Array.from({ length: Math.ceil(length / step) + 3 }, (_, index) => origin + (first + index) * step);
  };
  const tiles = starts(cell.x, stepX, area.x, area.width).map((x): Item => ({
    kind: 'use',
    drawing: tile,
    transform: [stepX / tile.width, 0, 0, stepY / tile.height, x - area.x, 0],
  }));
  const row: Drawing = { width: area.width, height: stepY, items: tiles };
  const rows = starts(cell.y, stepY, area.y, area.height).map((y): Item => ({
    kind: 'use',
    drawing: row,
    transform: placed(area.x, y),
    color,
  }));
  return { kind: 'group', items: rows, clip: outline };
}
