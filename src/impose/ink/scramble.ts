// What hides a secret in low ink. The eye loses faint lines among black ones, as in the lining of a bank's envelope.
import type { Pattern } from '../../core/display/pattern.ts';
import { type Path, MM, rectPath, grown } from '../../core/geometry.ts';
import { transformed } from '../../core/matrix.ts';
import { Random } from '../../core/random.ts';
import { BLACK } from './solid.ts';

const SIDE = 15 * MM;
const ACROSS = 6;
/** These lines cover over a quarter of the paper. */
const LINE = 0.35;

/** Rings and squares of mixed sizes. The tile is the same upside down, so a turned piece looks like the others. */
export function scramble(): Pattern {
  const random = new Random('scramble');
  const step = SIDE / ACROSS;
  const half: Path = Array.from({ length: ACROSS ** 2 / 2 }, (_, index) => {
    const [x, y] = [index % ACROSS, Math.floor(index / ACROSS)].map((place) => step * (place + 0.5 + random.sway(0.4)));
    const radius = step * random.between(0.5, 1.1);
    return rectPath(
      grown({ x: x!, y: y!, width: 0, height: 0 }, radius),
      (index + Math.floor(index / ACROSS)) % 3 === 0 ? 0 : radius,
    );
  }).flat();
  const path = [...half, ...transformed(half, [-1, 0, 0, -1, SIDE, SIDE])];
  return {
    color: BLACK,
    tile: { width: SIDE, height: SIDE, items: [{ kind: 'path', path, stroke: { color: BLACK, width: LINE } }] },
  };
}
