import type { Item } from '../../core/display/items.ts';
import { placed } from '../../core/geometry.ts';
import { arc, through, toward, TURN, type Point } from '../curves.ts';
import { stamp, variants } from '../ink/stamp.ts';
import { tuft } from '../motifs/plants.ts';
import type { MapPlace } from '../request.ts';

const footing = variants('footing', (pen) => {
  pen.stroke(through(-6.8, 0, 6.8, 0), 0.36);
  pen.stroke(through(-3, 0.7, 5, 0.7), 0.22);
  pen.stroke(through(-0.5, 1.3, 3, 1.3), 0.16);
  tuft(pen, [-5.8, 0], 0.9);
});

/** A ring of stones that shines. */
const archway = variants('archway', (pen) => {
  const center: Point = [0, -5.9];
  const jamb = (half: number): Point[] => [[-half, 0], ...arc(center, half, half, 0.5, 1), [half, 0]];
  pen.body(jamb(5.2), 0.38);
  pen.line(jamb(4.1), 0.22);
  for (let stone = 0; stone <= 14; stone++) {
    const angle = TURN / 2 + (stone * TURN) / 28;
    if (stone % 2 === 0) pen.line([toward(center, angle, 4.1), toward(center, angle, 5.2)], 0.2);
    pen.flick([toward(center, angle, 5.7), toward(center, angle, stone % 2 ? 7 : 6.4)], 0.26);
  }
  for (const level of [-2, -4])
    for (const sign of [-1, 1]) pen.line(through(sign * 4.1, level, sign * 5.2, level), 0.2);
});

/** A place's emblem, standing on the ground at a point. */
export function drawPlace({ emblem, portal }: MapPlace, at: Point): Item[] {
  const scale = (portal ? 6.8 : 11.5) / Math.max(emblem.width, emblem.height);
  const top = at[1] - emblem.height * scale - (portal ? 1 : 0);
  const picture: Item = {
    kind: 'use',
    drawing: emblem,
    transform: placed(at[0] - (emblem.width * scale) / 2, top, scale),
  };
  return [...(portal ? [stamp(archway(0), at)] : []), stamp(footing(0), at), picture];
}
