// Cut and fold lines for a cutting machine.
import { EPSILON, linePath, rectPath, type Path } from '../../core/geometry.ts';
import { boundsOfPoints, pointsOf } from '../../core/matrix.ts';
import { edgesOf } from '../../core/polygon.ts';
import type { Sheet } from '../../impose/sheet.ts';
import { pathData, rounded, trueSize } from './markup.ts';

type Stretch = [from: number, to: number];

const HAIRLINE = 0.25;

/** Straight edges along one axis, with those that touch or lie on each other made one. */
function joined(edges: Map<number, Stretch[]>): [at: number, ...Stretch][] {
  return [...edges].flatMap(([at, stretches]) => {
    const lines: [number, ...Stretch][] = [];
    for (const [from, to] of stretches.sort(([a], [b]) => a - b)) {
      const last = lines.at(-1);
      if (last && from <= last[2] + EPSILON) last[2] = Math.max(last[2], to);
      else lines.push([at, from, to]);
    }
    return lines;
  });
}

/** Four lines, each level or upright. */
const isBox = (path: Path): boolean =>
  path.length === 5 &&
  path.every(([command]) => command !== 'C') &&
  edgesOf(pointsOf(path)).every(([[x1, y1], [x2, y2]]) => Math.min(Math.abs(x1 - x2), Math.abs(y1 - y2)) < EPSILON);

/** Pieces that touch share their cuts, so that the blade runs along each once. Others keep a closed outline. */
function bladePaths(outlines: readonly Path[]): Path[] {
  const [upright, level] = [new Map<number, Stretch[]>(), new Map<number, Stretch[]>()];
  const boxes = outlines.filter(isBox);
  for (const box of boxes) {
    const { x: left, y: top, width, height } = boundsOfPoints(pointsOf(box));
    const [right, bottom] = [left + width, top + height];
    for (const x of [left, right]) upright.getOrInsert(rounded(x), []).push([top, bottom]);
    for (const y of [top, bottom]) level.getOrInsert(rounded(y), []).push([left, right]);
  }
  const lines = [
    ...joined(upright).map(([x, from, to]) => linePath(x, from, x, to)),
    ...joined(level).map(([y, from, to]) => linePath(from, y, to, y)),
  ];
  return lines.length === 4 * boxes.length ? [...outlines] : [...lines, ...outlines.filter((path) => !isBox(path))];
}

function layer(id: string, color: string, paths: readonly Path[]): string[] {
  const elements = paths.map((path) => `<path d="${pathData(path)}"/>`);
  return paths.length > 0
    ? [`<g id="${id}" fill="none" stroke="${color}" stroke-width="${HAIRLINE}">`, ...elements, '</g>']
    : [];
}

export function writeCutLines(sheet: Sheet): string {
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" ${trueSize(sheet)} viewBox="0 0 ${rounded(sheet.width, 3)} ${rounded(sheet.height, 3)}">`,
    // Most programs drop an SVG's own size on import, and with it where the lines lie on the paper.
    ...layer('page', '#00a000', [rectPath({ x: 0, y: 0, width: sheet.width, height: sheet.height })]),
    ...layer('fold', '#0000ff', sheet.folds ?? []),
    ...layer('cut', '#ff0000', bladePaths(sheet.cuts ?? [])),
    '</svg>\n',
  ].join('\n');
}
