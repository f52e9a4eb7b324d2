import type { DealOptions } from '../../options/commands.ts';
import type { Deal, Hand } from '../../rules/index.ts';
import { sumOf } from '../../rules/sum.ts';
import { playersInWords } from '../../rules/words.ts';
import { countsInWords, table } from './table.ts';

type Audience = Pick<DealOptions, 'for' | 'reveal'>;

const faceDown = (count: number): string => `${count} face down`;

function piecesInWords(pieces: readonly string[], { left, secret }: Deal, seen: boolean | undefined): string {
  const shown = pieces.filter((kind) => seen || !secret.some((supply) => Object.hasOwn(left[supply]!, kind)));
  const words = shown.length < pieces.length ? [...shown, faceDown(pieces.length - shown.length)] : shown;
  return words.join(', ') || 'nothing';
}

function handRows(deal: Deal, { for: viewer, reveal }: Audience): string[][] {
  function handRow({ id, role, into, option, seenBy, pieces }: Hand): string[] {
    const words = piecesInWords(pieces, deal, reveal || (viewer !== undefined && seenBy.includes(viewer)));
    const name = id === role ? '' : id;
    return [
      role ?? 'table',
      option === null ? name : `${id}: ${option}`,
      into === undefined ? words : `${words}, into ${into}`,
    ];
  }
  const byRole = Map.groupBy(deal.hands, ({ role }) => role);
  const groups = [...byRole].sort(([one], [other]) => Number(one === null) - Number(other === null));
  return groups.flatMap(([, own]) => own.map(handRow).map((row, index) => (index === 0 ? row : row.with(0, ''))));
}

/** What is left of a secret supply is only counted, since its kinds would give the hands away. */
function supplyRows({ left, drawOrder, secret }: Deal, { reveal }: Audience): string[][] {
  return Object.entries(left).flatMap(([supply, counts]) => {
    if (secret.includes(supply) && !reveal) return [['left', supply, faceDown(sumOf(Object.values(counts), Number))]];
    const order = Object.hasOwn(drawOrder, supply) ? drawOrder[supply]! : [];
    return [
      ['left', supply, countsInWords(counts)],
      ...(order.length > 0 ? [['', 'in drawing order', order.join(', ')]] : []),
    ];
  });
}

/** A table with each role's pieces together, so that they can be copied to its player. */
export function formatDeal(deal: Deal, audience: Audience = {}): string {
  const piles = Object.entries(deal.piles).map(([id, pieces]) => [
    'left',
    id,
    piecesInWords(pieces, deal, audience.reveal),
  ]);
  const [rows, rest] = [handRows(deal, audience), [...piles, ...supplyRows(deal, audience)]];
  const seed = deal.seed.replaceAll(/\p{Cc}/gu, ' ');
  const title = `Deal for ${playersInWords(deal.players)}, seed ${seed}`;
  const lines = table([...rows, ...(rows.length > 0 && rest.length > 0 ? [[]] : []), ...rest]);
  const counted = deal.secret.length > 0 && !audience.reveal && audience.for === undefined;
  const again = `Run it again with --seed ${/^[\w-]+$/.test(seed) ? seed : JSON.stringify(seed)}`;
  return [
    audience.for === undefined ? title : `${title}, as ${audience.for} sees it`,
    ...(lines.length > 0 ? lines : ['  The rules declare no pieces.']),
    ...(counted ? ['', `${again} and --for ROLE to see one hand, or --reveal to see all.`] : []),
  ].join('\n');
}
