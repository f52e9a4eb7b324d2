import type { Size } from '../../core/geometry.ts';
import { through, type Line } from '../curves.ts';
import type { MapGrid } from '../request.ts';

/** The lines of a grid that covers a frame, with a cell in its middle. No edge comes twice. */
export function gridLines({ width, height }: Size, { shape, cell }: MapGrid): Line[] {
  const lines: Line[] = [];
  const pitch = shape === 'hex' ? (cell * Math.sqrt(3)) / 2 : cell;
  const [columns, rows] = [Math.ceil(width / cell / 2) + 1, Math.ceil(height / pitch / 2) + 1];
  if (shape === 'square') {
    const edges = (count: number, length: number): number[] =>
      Array.from({ length: 2 * count }, (_, at) => length / 2 + (at - count + 0.5) * cell);
    return [
      ...edges(columns, width).map((x) => through(x, 0, x, height)),
      ...edges(rows, height).map((y) => through(0, y, width, y)),
    ];
  }
  const side = cell / Math.sqrt(3);
  for (let row = -rows; row <= rows; row++) {
    for (let column = -columns; column <= columns; column++) {
      const [x, y] = [width / 2 + (column + (row % 2) / 2) * cell, height / 2 + row * pitch];
      lines.push(
        through(x - cell / 2, y + side / 2, x - cell / 2, y - side / 2, x, y - side, x + cell / 2, y - side / 2),
      );
    }
  }
  return lines;
}
