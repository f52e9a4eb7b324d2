// Letters one sheet. Names come last, and move nothing.
import type { Rect } from '../../core/geometry.ts';
import { boxesAlong } from '../boxes.ts';
import { lengthOf, resampled, type Line } from '../curves.ts';
import { canBend, canStack } from '../scripts.ts';
import { courseOf, findCourse, spotAlong } from './courses.ts';
import { boxesOf, boxIn, type Home } from './homes.ts';
import { withLeader } from './leaders.ts';
import { sizesOf, type Legend, type PlacedLegend, type Spot } from './lettering.ts';
import { isLegible, SPACING } from './spots.ts';
import type { Survey } from './survey.ts';

/** The share of a line's height that its letters take. */
const INKED = 0.8;

export interface Name {
  readonly legend: Legend;
  readonly home: Home;
}

function shapeFor({ wording, width }: Legend): (line: Line) => Line {
  return (line) => courseOf(line, width, !canBend(wording!.text), canStack(wording!.text));
}

function atHome(survey: Survey, { legend, home }: Name): Spot | undefined {
  const course = home.forCourse?.course;
  if (course && legend.wording && !legend.blank) {
    if (legend.width > 1.2 * lengthOf(course)) return undefined;
    return spotAlong(survey, shapeFor(legend)(course), legend.height * INKED);
  }
  const slot = legend.blank ? home.forBlank : (home.forName ?? home.forBlank);
  const box = slot && boxIn(slot, legend);
  if (!box) return undefined;
  // A road may pass closer to a slot than `isLegible` allows, but never through it.
  const fits = legend.width <= slot.box.width && legend.height <= slot.box.height;
  return (fits ? survey.isUntaken(box, SPACING) : isLegible(survey, box)) ? { boxes: [box] } : undefined;
}

function elsewhere(survey: Survey, { legend, home }: Name, names: readonly Rect[]): PlacedLegend | undefined {
  const sizes = sizesOf(legend);
  for (const size of legend.wording && !legend.blank ? sizes.slice(0, 2) : []) {
    const spot = findCourse(survey, home.guides, { width: size.width, height: size.height * INKED }, shapeFor(size));
    if (spot) return { legend: size, ...spot };
  }
  for (const size of sizes) {
    const box = home.find(survey, size);
    if (box) return { legend: size, boxes: [box] };
  }
  const smallest = sizes.at(-1)!;
  const spot = withLeader(survey, smallest, home.points, names);
  return spot && { legend: smallest, ...spot };
}

/**
 * Puts each name in its home if it fits there, and then finds room for the rest. The survey holds all that is drawn.
 * A name that finds no room is left undefined, and so are those that would have been sought after it.
 */
export function placeNames(survey: Survey, names: readonly Name[]): (PlacedLegend | undefined)[] {
  const drawn = [...survey.taken];
  const kept = names.map(({ home }) => boxesOf(home));
  const placed = names.map((name, index): PlacedLegend | undefined => {
    survey.taken = drawn.concat(...kept.toSpliced(index, 1));
    const spot = atHome(survey, name);
    if (spot) drawn.push(...spot.boxes);
    return spot && { legend: name.legend, ...spot };
  });
  survey.taken = drawn;
  for (const [index, name] of names.entries()) {
    if (placed[index]) continue;
    const found = (placed[index] = elsewhere(
      survey,
      name,
      placed.flatMap((other) => other?.boxes ?? []),
    ));
    if (!found) break;
    drawn.push(...found.boxes, ...boxesAlong(found.leader ? resampled(found.leader, 2) : [], 0));
  }
  return placed;
}
