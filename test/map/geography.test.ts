import * as fc from 'fast-check';
import { beforeAll, describe, expect, test } from 'vitest';
import { boundsOf, corners, distance } from '../../src/map/curves.ts';
import { SITE_GROUNDS, SYMBOLS } from '../../src/map/kinds.ts';
import { planMap } from '../../src/map/plan/plan.ts';
import { centerOf, gapTo, overlaps } from '../../src/map/plan/survey.ts';
import { emblem, feature, request } from './requests.ts';

const MAPS = 200;

const name = fc.option(fc.stringMatching(/^[a-z]{3,18}$/), { nil: undefined });
const symbol = fc.oneof({ weight: 3, arbitrary: fc.constantFrom(...SYMBOLS) }, fc.constantFrom('stream', 'track'));
const place = fc.record({
  name,
  emblem: fc.constant(emblem),
  portal: fc.boolean(),
  ground: fc.constantFrom(...SITE_GROUNDS),
});
const requestOf = (size, features, places) =>
  fc
    .record({
      seed: fc.nat().map(String),
      title: name,
      features: fc.array(
        fc.tuple(symbol, name).map((pair) => feature(...pair)),
        { minLength: 1, maxLength: features, size: 'max' },
      ),
      places: fc.array(place, { maxLength: places }),
    })
    .map((changes) => request([], changes, size));
const requests = fc.oneof(requestOf([120, 90], 3, 0), requestOf([180, 200], 6, 3), requestOf([270, 180], 8, 3));

let plans;
beforeAll(async () => {
  plans = (await fc.sample(requests, { numRuns: MAPS, seed: 1 })).map((asked) => ({ asked, ...planMap(asked) }));
});

/** Holds a rule for every case in every map, and makes sure that there were cases to hold it for. */
function always(casesOf, holds) {
  const cases = plans.flatMap((plan) => [...casesOf(plan)].map((one) => ({ plan, one })));
  expect(cases.length).toBeGreaterThan(10);
  const broken = cases.filter(({ plan, one }) => !holds(one, plan));
  expect(broken.map(({ plan }) => plan.asked.seed)).toEqual([]);
}

const riversOf = ({ rivers, brooks }) => [...rivers.values(), ...brooks];
const sitesOn = (ground) => (plan) =>
  [...plan.sites].filter(([wish]) => wish.ground === ground).map(([, site]) => site);
const gapBetween = (point, line) => line.reduce((least, other) => Math.min(least, distance(point, other)), Infinity);
const isAtSea = ({ raster, sea }, point) => raster.sample(sea, point) > 0;
const median = (field, cells) => Float64Array.from(cells, (cell) => field[cell]).sort()[cells.length >> 1];

function crosses(a, b, c, d) {
  const side = (from, to, point) =>
    Math.sign((to[0] - from[0]) * (point[1] - from[1]) - (to[1] - from[1]) * (point[0] - from[0]));
  return Math.abs(a[0] - c[0]) < 2 && side(a, b, c) !== side(a, b, d) && side(c, d, a) !== side(c, d, b);
}

describe('rivers', () => {
  test('run downhill, along their beds', () => {
    always(riversOf, ({ bed, course }, { survey, elevation }) => {
      const heights = bed.map((cell) => elevation.drainage.levels[cell]);
      const points = bed.map((cell) => survey.raster.points[cell]);
      const falls = heights.every((height, at) => at === 0 || height < heights[at - 1]);
      return falls && course.every((point) => gapBetween(point, points) < 9);
    });
  });

  test('end in the sea, in another river or off the map', () => {
    always(riversOf, ({ course, joins }, { survey }) => {
      const mouth = course.at(-1);
      return joins ? gapBetween(mouth, joins.course) < 0.01 : isAtSea(survey, mouth) || survey.raster.inset(mouth) <= 0;
    });
  });

  test('rise on land and widen', () => {
    always(riversOf, ({ course, halves }, { survey }) => {
      return survey.shoreAt(course[0]) > 0 && halves.every((half, at) => at === 0 || half > halves[at - 1]);
    });
  });
});

describe('water', () => {
  test('is there only if something needs it', () => {
    const wet = ['open-water', 'shore', 'offshore', 'basin'];
    always(
      (plan) => [plan],
      ({ wishes, survey }) => wishes.some(({ ground }) => wet.includes(ground)) === survey.coasts.length > 0,
    );
  });

  test('reaches the pier of a port, whose town is dry and whose ship is afloat', () => {
    always(
      ({ sites }) => sites.values().filter(({ wharf }) => wharf),
      ({ at, wharf }, { survey }) =>
        survey.shoreAt(at) > 0 && Math.abs(survey.shoreAt(wharf.from)) < 2 && isAtSea(survey, wharf.ship.at),
    );
    always(sitesOn('shore'), ({ at }, { survey }) => survey.shoreAt(at) > 0 && survey.shoreAt(at) < 25);
  });

  test('surrounds each island, and land surrounds each lake', () => {
    for (const [bodies, sign] of [
      ['islands', 1],
      ['lakes', -1],
    ]) {
      always(
        (plan) => plan[bodies].values(),
        ({ cells }, { survey: { raster, shore } }) => {
          const whole = raster.pieces(shore, sign).find((piece) => piece.includes(cells[cells.length >> 1]));
          return whole.length < cells.length * 1.1 && whole.every((cell) => raster.inset(raster.points[cell]) > 0);
        },
      );
    }
  });
});

describe('ground', () => {
  test('is low under what needs lowland', () => {
    always(
      ({ zones }) => zones.entries().filter(([{ ground }]) => ground === 'lowland'),
      ([, { cells }], { survey, elevation: { drainage } }) => {
        const middle = median(drainage.levels, survey.mainland);
        return cells.every((cell) => drainage.levels[cell] <= middle + 0.01);
      },
    );
  });

  test('is steep under what needs a slope', () => {
    always(sitesOn('slope'), ({ at }, { survey, elevation: { steepness } }) => {
      return steepness[survey.raster.cellAt(at)] >= median(steepness, survey.mainland);
    });
  });

  test('is at least a third clear', () => {
    always(
      (plan) => [plan],
      ({ survey, pieces, plots }) => {
        const { raster, shore, ways, taken } = survey;
        // Even the tufts that may be drawn over count as ink here.
        const boxes = [...taken, ...pieces.map(({ box }) => box), ...plots.map(boundsOf)];
        const inked = new Set(
          boxes.flatMap((box) => raster.cellsIn(box).filter((cell) => gapTo(box, raster.points[cell]) === 0)),
        );
        const land = raster.cellsWhere((point, cell) => shore[cell] > 0 && raster.inset(point) >= 0);
        return land.filter((cell) => !inked.has(cell) && ways[cell] > 0).length >= land.length / 3;
      },
    );
  });
});

describe('roads', () => {
  test('keep out of the water', () => {
    always(
      ({ roads }) => roads.lines,
      (road, { survey }) => road.every((point) => survey.shoreAt(point) > 0),
    );
  });

  test('form one network that reaches every place on the mainland', () => {
    always(
      ({ roads }) => roads.lines.entries().drop(1),
      ([at, road], { roads }) => gapBetween(road.at(-1), roads.lines.slice(0, at).flat()) < 0.01,
    );
    always(
      ({ roads, sites }) =>
        sites.entries().filter(([wish]) => roads.lines.length > 0 && !wish.symbol && wish.ground !== 'offshore'),
      ([, { box }], { roads }) => roads.lines.flat().some((point) => gapTo(box, point) < 1),
    );
  });

  test('cross rivers only on bridges', () => {
    const crossings = (plan) =>
      plan.roads.lines.flatMap((road) =>
        road
          .slice(1)
          .filter((point, at) =>
            riversOf(plan).some(({ course }) =>
              course.some((bank, step) => step > 0 && crosses(road[at], point, course[step - 1], bank)),
            ),
          ),
      );
    always(crossings, (point, { roads }) => roads.bridges.some(({ at }) => distance(at, point) < 3.5));
  });
});

describe('names', () => {
  test('are given to all that was asked for', () => {
    always(
      ({ wishes }) => wishes,
      (wish, { names }) => names.get(wish).legend === wish.legend,
    );
  });

  test('stay in the frame, off each other and off every symbol, shore, river and road', () => {
    always(
      ({ names }) => names.values(),
      ({ box }, plan) => {
        const others = [...plan.names.values(), ...plan.sites.values(), ...plan.pieces, ...plan.landmarks].map(
          (other) => other.box,
        );
        const boxes = [...others, plan.cartouche, plan.compass].filter((other) => other !== box);
        const lines = [...plan.survey.coasts, ...plan.roads.lines, ...plan.plots];
        const isDry = plan.survey.shoreAt(centerOf(box)) > 0;
        if (isDry) lines.push(...riversOf(plan).map(({ course }) => course));
        return (
          corners(box).every((corner) => plan.survey.raster.inset(corner) > 0) &&
          boxes.every((other) => !overlaps(box, other)) &&
          lines.every((line) => line.every((point) => gapTo(box, point) > 0))
        );
      },
    );
  });
});
