interface Arithmetic {
  readonly mostArguments: number;
  readonly apply: (...numbers: number[]) => number;
}

export const ARITHMETIC: ReadonlyMap<string, Arithmetic> = new Map([
  ['min', { mostArguments: Infinity, apply: Math.min }],
  ['max', { mostArguments: Infinity, apply: Math.max }],
  ['floor', { mostArguments: 1, apply: Math.floor }],
  ['ceil', { mostArguments: 1, apply: Math.ceil }],
  ['round', { mostArguments: 1, apply: Math.round }],
  ['abs', { mostArguments: 1, apply: Math.abs }],
]);

/** These read their argument once for each piece. */
export const TALLIES: readonly string[] = ['count', 'sum'];

export const ON_NUMBERS: ReadonlyMap<string, (left: number, right: number) => number> = new Map([
  ['+', (left: number, right: number) => left + right],
  ['-', (left, right) => left - right],
  ['*', (left, right) => left * right],
  ['/', (left, right) => left / right],
  ['%', (left, right) => left % right],
]);

export const ORDERINGS: ReadonlyMap<string, (left: number, right: number) => boolean> = new Map([
  ['<', (left: number, right: number) => left < right],
  ['<=', (left, right) => left <= right],
  ['>', (left, right) => left > right],
  ['>=', (left, right) => left >= right],
]);
