import { Report, UsageError } from '../core/diagnostics/report.ts';
import { MM } from '../core/geometry.ts';
import { PAPER_SIZES } from '../core/sizes.ts';
import { readCommonWords } from '../project/game/content-files.ts';
import { loadDesign } from '../project/game/design.ts';
import { COMMON } from '../project/game/locate.ts';
import { UNTRANSLATED, wordsOf } from '../project/game/words.ts';
import { isTwoSided } from '../impose/sheet.ts';
import { compose, type JobSpec } from '../pipeline/compose.ts';
import { fontsFor, translatable, writtenKeys } from '../project/game/job.ts';
import { printSettings, type PrintOptions } from '../project/print-settings.ts';
import { publish, type Published } from '../pipeline/publish.ts';
import { fallbacks } from '../i18n/translation/audit.ts';
import { openLocale } from '../i18n/translation/locale.ts';

export interface CalibrateOptions extends Pick<PrintOptions, 'paper' | 'sides' | 'out'> {
  /** A language tag, or a translation file. */
  lang?: string | undefined;
}

export interface CalibrateResult extends Published {
  readonly language: string;
  /** How many printed strings came from each other language. */
  readonly fellBack: Readonly<Record<string, number>>;
}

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

/** Writes a two-sided sheet from which a person reads the `offset` that their printer needs. */
export async function calibrate({ paper: size, sides, out, lang }: CalibrateOptions = {}): Promise<CalibrateResult> {
  const settings = printSettings({ paper: size, sides, out });
  const { paper, sheetSettings } = settings;
  if (!isTwoSided(sheetSettings.sides))
    throw new UsageError(
      `--sides ${sheetSettings.sides} prints no backs to line up`,
      'use --sides long-edge or short-edge',
    );
  const [width, height] = [Math.min(paper.width, paper.height), Math.max(paper.width, paper.height)];
  if (width < SMALLEST_PAPER.width || height < SMALLEST_PAPER.height)
    throw new UsageError(`the scales do not fit on ${paper.label}`, 'use --paper a5 or larger');

  const report = new Report();
  const [files, untranslated] = [readCommonWords(report), new Set(UNTRANSLATED)];
  const subject = translatable({ files, untranslated }, undefined, 'en', report);
  const locale = openLocale(subject, lang, report);
  const words = wordsOf(files, { untranslated, scope: {}, report, localise: (phrase) => locale.localise(phrase) });
  const design = loadDesign(COMMON.templates, report);
  const template = design.templates.load(COMMON.templates, 'calibrate.hbs')!;
  const spec: JobSpec = {
    design,
    parts: [{ id: 'calibration', stock: 'paper', template }],
    data: { ...words, middle: { x: width / 2 / MM, y: height / 2 / MM }, marks: scaleMarks(), syntax: SYNTAX },
    title: (words['common'] as { calibration: { title: unknown } }).calibration.title,
    fonts: fontsFor(design, locale, report),
    language: locale.language,
    values: {},
    mentioned: design.templates.mentioned,
    written: writtenKeys(files),
    printed: new Set(),
    paper,
    sheetSettings,
    selection: {},
  };
  const name = ['calibration', paper.name, sheetSettings.sides, locale.name].join('-');
  const published = await publish(await compose(spec, report), { ...settings, name }, report);
  return { ...published, language: locale.name, fellBack: fallbacks(locale, subject.sources, spec.printed) };
}
