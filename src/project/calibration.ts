// A two-sided sheet from which a person reads the offset that their printer needs.
import { UsageError, Report } from '../core/diagnostics/report.ts';
import { MM } from '../core/geometry.ts';
import type { Host } from '../core/host.ts';
import { PAPER_SIZES } from '../core/sizes.ts';
import { isTwoSided } from '../impose/sheet.ts';
import type { CalibrateOptions } from '../options/commands.ts';
import { loadDesign } from './game/design.ts';
import { commonFolder } from './game/locate.ts';
import { type Job, baseSpec } from './job.ts';
import type { PrintSettings } from './print-settings.ts';
import { openWording } from './wording.ts';

const SMALLEST_PAPER = PAPER_SIZES['a5']!;
/** A scale has a mark every half millimetre, and so many on each side of zero. */
const MARKS_EACH_WAY = 10;
/** What is typed on the command line, and so is the same in every language. */
const SYNTAX = { option: '--offset', x: 'X', y: 'Y' };

/** The marks of a scale: `shift` is the offset in mm that each stands for, and `step` counts them from the middle. */
function scaleMarks(): object[] {
  return Array.from({ length: 2 * MARKS_EACH_WAY + 1 }, (_, index) => {
    const step = index - MARKS_EACH_WAY;
    const shift = step / 2;
    return { step, shift, whole: step % 2 === 0, label: `${['−', '', '+'][Math.sign(step) + 1]}${Math.abs(shift)}` };
  });
}

export function calibrationJob(host: Host, { lang }: CalibrateOptions, settings: PrintSettings, report: Report): Job {
  const { paper, sheetSettings } = settings;
  if (!isTwoSided(sheetSettings.sides))
    throw new UsageError(
      `--sides ${sheetSettings.sides} prints no backs to line up`,
      'use --sides long-edge or short-edge',
    );
  const [width, height] = [Math.min(paper.width, paper.height), Math.max(paper.width, paper.height)];
  if (width < SMALLEST_PAPER.width || height < SMALLEST_PAPER.height)
    throw new UsageError(`the scales do not fit on ${paper.label}`, 'use --paper a5 or larger');

  const wording = openWording(host, undefined, lang, report);
  const folder = commonFolder(host, 'templates');
  const design = loadDesign(folder, report);
  const parts = [
    { id: 'calibration', stock: 'paper', template: design.templates.load(folder, 'calibrate.hbs')! },
  ] as const;
  const base = baseSpec({ design, parts, settings, wording, values: {} }, report);
  const spec = {
    ...base,
    data: { ...base.data, middle: { x: width / 2 / MM, y: height / 2 / MM }, marks: scaleMarks(), syntax: SYNTAX },
    title: (base.data['common'] as { calibration: { title: unknown } }).calibration.title,
  };
  return {
    spec,
    wording,
    name: ['calibration', paper.name, sheetSettings.sides, wording.locale.name].join('-'),
    facts: {},
  };
}
