import { beforeAll, describe, expect, test } from 'vitest';
import { grown } from '../../src/core/geometry.ts';
import { overlaps } from '../../src/core/geometry.ts';
import { centerOf, gapTo, gapToAny, insetIn } from '../../src/map/boxes.ts';
import { boundsOf, corners, distance, resampled } from '../../src/map/curves.ts';
import { covers } from '../../src/map/plan/pieces.ts';
import { planMap } from '../../src/map/plan/plan.ts';
import { sampleRequests } from './requests.ts';

let plans;
beforeAll(async () => {
  plans = (await sampleRequests(30)).map((asked) => {
    const plan = planMap(asked);
    return { asked, ...plan.land, ...plan, lines: plan.network?.lines ?? [] };
  });
});

/** Holds a rule for every case in every map, and makes sure that there were cases to hold it for. */
function always(casesOf, holds) {
  const cases = plans.flatMap((plan) => [...casesOf(plan)].map((one) => ({ plan, one })));
  expect(cases.length).toBeGreaterThan(4);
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
      return joins
        ? gapBetween(mouth, joins.course) < 0.01
        : isAtSea(survey, mouth) || survey.raster.overshoot(mouth) >= 0;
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
      ({ survey, pieces, plots, landmarks, names }) => {
        const { raster, shore, ways } = survey;
        const taken = [...landmarks.map(({ box }) => box), ...names.flatMap(({ boxes }) => boxes)];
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
      ({ lines }) => lines,
      (road, { survey }) => road.every((point) => survey.shoreAt(point) > 0),
    );
  });

  test('form one network that reaches the places on the mainland', () => {
    always(
      ({ lines }) => lines.entries().drop(1),
      ([at, road], { lines }) => gapBetween(road.at(-1), lines.slice(0, at).flat()) < 0.01,
    );
    const gaps = plans
      .filter(({ roads }) => roads?.highways.length)
      .flatMap(({ places, asked, lines }) =>
        places
          .filter((_, at) => asked.features[asked.places[at].at]?.symbol !== 'isle')
          .map(({ box }) => gapToAny(box, lines.flat())),
      );
    // A place that is hemmed in by names and water goes without a lane.
    expect(gaps.filter((gap) => gap < 1).length).toBeGreaterThan(0.8 * gaps.length);
  });

  test('cross rivers only on bridges', () => {
    const crossings = (plan) =>
      plan.lines.flatMap((road) =>
        road
          .slice(1)
          .filter((point, at) =>
            riversOf(plan).some(({ course }) =>
              course.some((bank, step) => step > 0 && crosses(road[at], point, course[step - 1], bank)),
            ),
          ),
      );
    always(crossings, (point, { network }) => network.bridges.some(({ at }) => distance(at, point) < 3.5));
  });
});

describe('a place at a feature', () => {
  const placesAt = (isHost) => (plan) =>
    plan.places
      .map((site, index) => ({ ...site, host: plan.wishes[plan.asked.places[index].at] }))
      .filter(({ host }) => host && isHost(plan, host));
  const pointsOf = ({ survey }, { cells }) => cells.map((cell) => survey.raster.points[cell]);

  test('stands on a wood, a range or an island', () => {
    const groundOf = ({ zones, islands }, host) => zones.get(host) ?? islands.get(host);
    always(placesAt(groundOf), ({ box, host }, plan) => gapToAny(box, pointsOf(plan, groundOf(plan, host))) < 3);
  });

  test('stands by a river or a landmark', () => {
    const lineOf = ({ rivers, sites }, host) =>
      rivers.get(host)?.course ?? (sites.has(host) && resampled(corners(sites.get(host).box), 2));
    always(placesAt(lineOf), ({ box, host }, plan) => gapToAny(box, lineOf(plan, host)) < 26);
  });
});

describe('names', () => {
  test('are given to all that was asked for', () => {
    always(
      ({ asked }) => [...asked.features, ...asked.places].entries(),
      ([at, { name, kindName }], { names }) => names[at].legend.wording?.text === (name ?? kindName),
    );
  });

  test('follow most rivers, roads and ranges, and never run from right to left', () => {
    const isLong = ({ name, symbol }) => name && ['stream', 'track', 'peaks', 'mounds'].includes(symbol);
    const courses = plans.flatMap(({ asked, names }) =>
      names.filter((_, at) => isLong(asked.features[at] ?? {})).map(({ course }) => course),
    );
    expect(courses.filter(Boolean).length).toBeGreaterThan(0.8 * courses.length);
    always(
      ({ names }) => names.filter(({ course }) => course),
      ({ course }) => course.at(-1)[0] >= course[0][0],
    );
  });

  test('stay in the frame, off each other and off every symbol, shore, river and road', () => {
    always(
      ({ names }) => names.filter(({ isPlate }) => !isPlate),
      (name, plan) => {
        const symbols = [...plan.sites.values(), ...plan.places, ...plan.landmarks].map(({ box }) => box);
        const names = plan.names.filter((other) => other !== name).flatMap(({ boxes }) => boxes);
        const others = [...symbols, ...names, plan.cartouche, plan.compass];
        const lines = [...plan.survey.coasts, ...plan.lines, ...plan.plots];
        if (plan.survey.shoreAt(centerOf(name.boxes[0])) > 0) lines.push(...riversOf(plan).map(({ course }) => course));
        const points = lines.flat();
        // Along a course the boxes are upright squares, whose corners reach past the letters.
        const inked = name.boxes.map((box) => (name.course ? grown(box, -box.width * 0.15) : box));
        return inked.every(
          (box) =>
            corners(box).every((corner) => insetIn(plan.view, corner) > 0) &&
            others.every((other) => !overlaps(box, other)) &&
            plan.pieces.every((piece) => !covers(box, piece)) &&
            gapToAny(box, points) > 0,
        );
      },
    );
  });
});
