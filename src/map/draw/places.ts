import type { Item } from '../../core/display/items.ts';
import { placed } from '../../core/geometry.ts';
import { arc, shape, through, toward, TURN, type Point } from '../curves.ts';
import { stamp, variants } from '../ink/stamp.ts';
import { tuft } from '../motifs/plants.ts';
import type { PlaceSite } from '../plan/places.ts';
import type { MapPlace } from '../request.ts';

const footing = variants('footing', (pen) => {
  pen.stroke(through(-6.8, 0, 6.8, 0), 0.36);
  pen.stroke(through(-3, 0.7, 5, 0.7), 0.22);
  pen.stroke(through(-0.5, 1.3, 3, 1.3), 0.16);
  tuft(pen, [-5.8, 0], 0.9);
});

/** A stone arch with rays around it, for a portal. */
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

/** A rock whose flat top is at the origin. */
const crag = variants('crag', (pen) => {
  const west = pen.shaky(shape('-5.6,0 -6.3,2.4 -7.4,3.2 -9,7'), 0.12);
  const east = pen.shaky(shape('5.6,0 6.1,1.8 7.5,3.6 9,7'), 0.12);
  const edge = shape('1.6,0 2.6,2.2 1.6,3.8 3,7');
  pen.blank([...west.toReversed(), ...east]);
  pen.hatch([...edge, ...east.toReversed()], 0.335, 0.5, 0.28, 0.35);
  for (const line of [west, east, edge]) pen.flick(line, 0.5);
  pen.flick(shape('-2.8,0 -3.6,2.2 -3,3.2 -4,5.4'), 0.28);
  pen.line(through(-5.6, 0, 5.6, 0), 0.42);
});

/** A place's emblem, standing on the ground at its site. */
export function drawPlace({ emblem, portal }: MapPlace, { at, scale: size, isPerched }: PlaceSite): Item[] {
  const scale = (size * (portal ? 6.8 : 11.5)) / Math.max(emblem.width, emblem.height);
  const corner: Point = [at[0] - (emblem.width * scale) / 2, at[1] - emblem.height * scale - (portal ? size : 0)];
  const picture = ([x, y]: Point, color?: string): Item => ({
    kind: 'use',
    drawing: emblem,
    transform: placed(x, y, scale),
    color,
  });
  // White copies all around it part the emblem from the peaks behind.
  const halo = isPerched && !portal ? arc(corner, 0.8).map((point) => picture(point, '#ffffff')) : [];
  const base = stamp((isPerched ? crag : footing)(0), at, size);
  return [...halo, ...(portal ? [stamp(archway(0), at, size)] : []), base, picture(corner)];
}
