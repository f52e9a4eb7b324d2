import type { Deal, Hand } from '../../rules/index.ts';
import { playersInWords } from '../../rules/words.ts';
import { countsInWords, table } from './table.ts';

function handRow({ id, role, option, pieces }: Hand): string[] {
  const name = id === role ? '' : id;
  return [role ?? 'table', option === null ? name : `${id}: ${option}`, pieces.join(', ') || 'nothing'];
}

/** A table with each role's pieces together, so that they can be copied to its player. */
export function formatDeal({ players, seed, hands, left }: Deal): string {
  const byRole = Map.groupBy(hands, ({ role }) => role);
  const groups = [...byRole].sort(([one], [other]) => Number(one === null) - Number(other === null));
  const rows = groups.flatMap(([, own]) => own.map(handRow).map((row, index) => (index === 0 ? row : row.with(0, ''))));
  const rest = Object.entries(left).map(([supply, counts]) => ['left', supply, countsInWords(counts)]);
  const title = `Deal for ${playersInWords(players)}, seed ${seed.replaceAll(/\p{Cc}/gu, ' ')}`;
  const lines = table([...rows, ...(rows.length > 0 && rest.length > 0 ? [[]] : []), ...rest]);
  return [title, ...(lines.length > 0 ? lines : ['  The rules declare no pieces.'])].join('\n');
}
