import type { WidthRange } from './block.ts';

/** The widths that one column needs and wants. */
export interface Claim {
  readonly fixed: number | undefined;
  readonly grow: number;
  /** Measured only where the sharing depends on it. */
  range(): WidthRange;
}

const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0);

/**
 * Shares a width among columns. Fixed ones get theirs, and the others what their content needs; those that grow
 * share what is left by weight. Where that is too little, each keeps its longest word and gives up the rest in proportion.
 */
export function shareWidth(claims: readonly Claim[], available: number): number[] {
  if (claims.length === 1 && claims[0]!.grow > 0 && claims[0]!.fixed === undefined) return [available];
  const ranges = claims.map((claim) =>
    claim.fixed === undefined ? claim.range() : { least: claim.fixed, most: claim.fixed },
  );
  const grows = claims.map(({ fixed, grow }) => (fixed === undefined ? grow : 0));
  const least = sum(ranges.map((range) => range.least));
  if (least >= available) {
    // Only the widest columns are narrowed, so that the overflow is reported at the word that caused it.
    const loose = ranges.flatMap((range, index) => (claims[index]!.fixed === undefined ? [range.least] : []));
    let room = Math.max(0, available - (least - sum(loose)));
    for (loose.sort((a, b) => b - a); loose.length > 1 && loose.at(-1)! < room / loose.length;) room -= loose.pop()!;
    return claims.map((claim, index) => claim.fixed ?? Math.min(ranges[index]!.least, room / loose.length));
  }

  const wants = ranges.map((range, index) => (grows[index] ? 0 : range.most - range.least));
  const growersWant = sum(ranges.map((range, index) => (grows[index] ? range.most - range.least : 0)));
  // Columns that do not grow come first, but leave those that do up to half of the spare width.
  const spare = available - least;
  const granted = Math.min(1, (spare - Math.min(growersWant, spare / 2)) / (sum(wants) || 1));
  const widths = ranges.map((range, index) => range.least + wants[index]! * granted);

  for (;;) {
    const left = available - sum(widths.map((width, index) => (grows[index] ? 0 : width)));
    const share = (index: number): number => (left * grows[index]!) / sum(grows);
    const cramped = grows.findIndex((grow, index) => grow > 0 && share(index) < widths[index]!);
    if (cramped < 0) return widths.map((width, index) => (grows[index] ? share(index) : width));
    grows[cramped] = 0;
  }
}
