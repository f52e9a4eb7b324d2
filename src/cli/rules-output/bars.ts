const BAR_WIDTH = 30;
const EIGHTHS = ['', ...'▏ ▎ ▍ ▌ ▋ ▊ ▉'.split(' ')];

export function bar(share: number): string {
  const eighths = Math.round(share * BAR_WIDTH * 8);
  return '█'.repeat(Math.floor(eighths / 8)) + EIGHTHS[eighths % 8];
}

export const percent = (chance: number): string => (chance < 0.0005 ? '<0.1%' : `${(chance * 100).toFixed(1)}%`);
