// Tables, grids and lists: stacks of rows that share their columns.
import type { Track } from '../template/readers.ts';
import { innerSetup, type Block, type Setup, type WidthRange } from './block.ts';
import { Row } from './row.ts';
import { Stack } from './stack.ts';
import { shareWidth } from './tracks.ts';

export interface Cells {
  setup: Setup;
  cells: readonly Block[];
}

export interface TableShape {
  tracks: readonly Track[];
  gap: number;
  rowGap: number;
  /** The rows of its head. */
  repeated?: number;
}

export function tableOf(
  setup: Setup,
  rows: readonly Cells[],
  { tracks, gap, rowGap, repeated = 0 }: TableShape,
): Stack {
  function rangeOf(column: number, shrink: number): WidthRange {
    let [least, most] = [0, 0];
    for (const { cells } of rows) {
      const range = cells[column]?.widths(shrink);
      if (range) [least, most] = [Math.max(least, range.least), Math.max(most, range.most)];
    }
    return { least, most };
  }

  const shared = new Map<string, number[]>();
  const columns = (width: number, shrink: number): number[] =>
    shared.getOrInsertComputed(`${width} ${shrink}`, () => {
      const available = width - gap * (tracks.length - 1);
      const claims = tracks.map((track, column) => ({
        fixed:
          typeof track === 'number'
            ? track
            : typeof track === 'object' && 'share' in track
              ? track.share * available
              : undefined,
        grow: typeof track === 'object' && 'grow' in track ? track.grow : 0,
        range: () => rangeOf(column, shrink),
      }));
      const widths = shareWidth(claims, available);
      const used = widths.reduce((sum, each) => sum + each, 0);
      // Columns that all fit their content still span the table.
      return tracks.every((track) => track === 'auto') && used > 0
        ? widths.map((each) => (each * available) / used)
        : widths;
    });
  return new Stack(
    setup,
    rows.map((row) => new Row(row.setup, row.cells, { gap, columns })),
    { gap: rowGap, repeated },
  );
}

export function gridOf(setup: Setup, children: readonly Block[]): Stack {
  const { columns: tracks = [{ grow: 1 }], gap = 0, align, grow } = setup.props;
  const rowProps = { ...(align && { align }), ...(grow && { grow }) };
  const rows = Array.from({ length: Math.ceil(children.length / tracks.length) }, (_, index) => ({
    setup: innerSetup(setup, rowProps),
    cells: children.slice(index * tracks.length, (index + 1) * tracks.length),
  }));
  return tableOf({ ...setup, props: { ...setup.props, align: 'stretch' } }, rows, {
    tracks,
    gap,
    rowGap: setup.props['row-gap'] ?? gap,
  });
}
