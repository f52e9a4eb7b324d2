import { stringify } from 'yaml';

const KINDS = ['a', 'b', 'c'];

/** 12 players who each choose among 20 options and must differ: 6 x 10^13 legal ways. Option n takes n + 1 pieces. */
export function bigGame({ count = 200, crossing = false } = {}) {
  const option = (index) => {
    const named = index % 3;
    const pool = crossing ? ['low', 'high'][index % 2] : 'all';
    return [`option${index}`, { [KINDS[(index >> 1) % 3]]: named, [`random ${pool}`]: index + 1 - named }];
  };
  return stringify({
    supplies: {
      chips: {
        kinds: Object.fromEntries(KINDS.map((kind, index) => [kind, { value: index + 1, count }])),
        pools: { all: 'true', low: 'value < 3', high: 'value > 1' },
      },
    },
    steps: { hand: { role: 'each player', take: { 'random all': 2 } } },
    choices: {
      trade: {
        by: 'each player',
        mustDiffer: true,
        options: Object.fromEntries(Array.from({ length: 20 }, (_, index) => option(index))),
      },
    },
  });
}
