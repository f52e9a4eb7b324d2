import type { Problem } from './diagnostics/report.ts';
import type { Span } from './diagnostics/source.ts';

const MIB = 1024 * 1024;

/** Bounds far above real use. Past one, kitpress refuses at once. docs/limits.md lists them. */
export const LIMITS = {
  'text file size': { most: 16 * MIB, unit: 'bytes' },
  'picture or font size': { most: 64 * MIB, unit: 'bytes' },
  'picture pixels': { most: 64_000_000, unit: 'pixels' },
  'unpacked XLSX size': { most: 128 * MIB, unit: 'bytes' },
  'unpacked zip size': { most: 512 * MIB, unit: 'bytes' },
  'YAML aliases': { most: 100_000, unit: 'repeated values' },
  nesting: { most: 64, unit: 'levels' },
  'partial recursion': { most: 32, unit: 'levels' },
  'template steps': { most: 500_000, unit: 'steps' },
  'paragraph length': { most: 100_000, unit: 'characters' },
  pieces: { most: 50_000, unit: 'pieces' },
  'faces of a card': { most: 100, unit: 'faces' },
  maps: { most: 100, unit: 'maps' },
  'grid cells': { most: 100_000, unit: 'cells' },
  'symbol size': { most: 100_000, unit: 'shapes' },
  pages: { most: 20_000, unit: 'pages' },
} as const;

export type LimitName = keyof typeof LIMITS;

export function pastLimit(name: LimitName, at: Span | undefined, subject = 'this'): Problem {
  const { most, unit } = LIMITS[name];
  const amount = unit === 'bytes' ? `${most / MIB} MiB` : `${most.toLocaleString('en')} ${unit}`;
  return { message: `${subject} is past the limit on ${name}: ${amount}`, hint: 'split it up or make it smaller', at };
}
