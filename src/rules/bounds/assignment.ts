/**
 * A column for each row, none used twice, at the least total cost (the Hungarian method).
 * A cost of Infinity forbids the pair; nothing comes back if no assignment avoids them all.
 */
export function cheapestAssignment(costs: readonly (readonly number[])[]): number[] | undefined {
  const columns = costs[0]?.length ?? 0;
  const rowPotential = new Float64Array(costs.length);
  // The extra column holds the row that is being placed.
  const columnPotential = new Float64Array(columns + 1);
  const rowIn = new Int32Array(columns + 1).fill(-1);
  const cameFrom = new Int32Array(columns);
  const slack = new Float64Array(columns);
  const reached = new Uint8Array(columns + 1);

  for (let placed = 0; placed < costs.length; placed++) {
    slack.fill(Infinity);
    reached.fill(0);
    let column = columns;
    rowIn[column] = placed;
    while (rowIn[column] !== -1) {
      reached[column] = 1;
      const row = rowIn[column]!;
      let [nearest, distance] = [-1, Infinity];
      for (let next = 0; next < columns; next++) {
        if (reached[next]) continue;
        const reduced = costs[row]![next]! - rowPotential[row]! - columnPotential[next]!;
        if (reduced < slack[next]!) [slack[next], cameFrom[next]] = [reduced, column];
        if (slack[next]! < distance) [nearest, distance] = [next, slack[next]!];
      }
      if (nearest === -1) return undefined;
      for (let each = 0; each <= columns; each++) {
        if (reached[each]) {
          rowPotential[rowIn[each]!]! += distance;
          columnPotential[each]! -= distance;
        } else slack[each]! -= distance;
      }
      column = nearest;
    }
    for (; column !== columns; column = cameFrom[column]!) rowIn[column] = rowIn[cameFrom[column]!]!;
  }
  return costs.map((_, row) => rowIn.indexOf(row));
}
