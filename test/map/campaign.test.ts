// A map lasts a campaign: what is on it stays where it is.
import { describe, expect, test } from 'vitest';
import { MM } from '../../src/core/geometry.ts';
import { overlaps } from '../../src/core/geometry.ts';
import { planMap } from '../../src/map/plan/plan.ts';
import { emblem, measure, request, sampleRequests, SHEETS } from './requests.ts';

const spotsOf = (things) => things.map(({ at }) => at);
const landIn = ({ land }) =>
  JSON.stringify([
    land.survey.coasts,
    [...land.rivers.values(), ...land.brooks].map(({ course }) => course),
    land.roads?.network.lines,
    spotsOf([...land.landmarks, ...land.pieces]),
    land.plots,
  ]);
const renamed = (list) => list.map((one, at) => ({ ...one, name: one.name ? undefined : `Another name ${at}` }));

describe.each(await sampleRequests(4, 2))('the land of seed $seed', (asked) => {
  test('and its places stay put whatever the paper, the names, the language and the grid', () => {
    const first = planMap(asked);
    const changes = [
      ...Object.values(SHEETS).map(([width, height]) => ({ width: width * MM, height: height * MM })),
      {
        title: 'Another Title',
        mirrorTitle: 'And Its Mirror',
        features: renamed(asked.features),
        places: renamed(asked.places),
      },
      { north: 'Nord', measure: (text, role) => ({ ...measure(`${text}..`, role), height: 17 }) },
      { grid: { shape: 'hex', cell: 12 * MM } },
    ];
    const land = landIn(first);
    for (const change of changes) {
      const plan = planMap({ ...asked, ...change });
      expect(landIn(plan) === land).toBe(true);
      expect(spotsOf(plan.places)).toEqual(spotsOf(first.places));
    }
  });

  test('gains a place at the end of the list, and nothing else moves', () => {
    const places = [...asked.places];
    let before = planMap(asked);
    for (let count = 0; count < 3; count++) {
      places.push({ name: `New place ${count}`, emblem });
      const after = planMap({ ...asked, places });
      expect(after.places.slice(0, -1)).toEqual(before.places);
      expect(after.network?.lines.slice(0, before.network.lines.length)).toEqual(before.network?.lines);
      expect([after.cartouche, after.compass]).toEqual([before.cartouche, before.compass]);
      // A name makes way only if it had outgrown the room that was kept for it.
      const homes = [
        ...after.land.homes.map(({ forBlank, forName, forCourse }) => [
          forBlank?.box,
          forName?.box,
          ...(forCourse?.boxes ?? []),
        ]),
        ...after.places.map(({ slot }) => [slot]),
      ];
      const isAtHome = ({ boxes, legend, course }, at) =>
        homes[at].some((home) => home && overlaps(home, boxes[0]) && (course || legend.width <= home.width));
      const settled = (plan) => plan.names.filter((_, at) => before.names[at] && isAtHome(before.names[at], at));
      expect(settled(after)).toEqual(settled(before));
      expect(settled(before).length).toBeGreaterThan(before.names.length / 2);
      before = after;
    }
  });
});

test('a land is the same when it is formed again, whatever was drawn on it in between', () => {
  const asked = request(['peaks', 'stream', 'track', 'port']);
  const first = planMap({ ...asked, places: [{ name: 'Tower', emblem, at: 0 }] });
  // Enough others that the first is forgotten.
  const [other] = ['a', 'b', 'c', 'd'].map((seed) => planMap({ ...asked, seed }));
  const again = planMap(asked);
  expect(again.land).not.toBe(first.land);
  expect([landIn(again) === landIn(first), landIn(other) === landIn(first)]).toEqual([true, false]);
});

test.each([
  ['wide', [400, 100], 300 / 192],
  ['tall', [100, 400], 240 / 300],
  ['square', [200, 200], 1],
])('a %s box shows the whole heart of the land, unstretched', (_, size, shape) => {
  const { view, land } = planMap(request(['trees'], {}, size));
  const { heart } = land.survey.raster;
  expect(view.width / view.height).toBeCloseTo(shape);
  expect(Math.min(view.width - heart.width, view.height - heart.height)).toBeCloseTo(0);
});
