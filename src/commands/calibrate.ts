import { Report, UsageError } from '../diagnostics/report.ts';
import { MM } from '../frame/geometry.ts';
import { PAPER_SIZES } from '../frame/sizes.ts';
import { readCommonWords } from '../game/content-files.ts';
import { loadDesign } from '../game/design.ts';
import { COMMON } from '../game/locate.ts';
import { UNTRANSLATED, wordsOf } from '../game/words.ts';
import { isTwoSided } from '../impose/sheet.ts';
import { compose, type Edition } from '../kit/compose.ts';
import { fontsFor, translatable, writtenKeys } from '../kit/edition.ts';
import { printSettings, type PrintOptions } from '../kit/print-options.ts';
import { publish, type Published } from '../kit/publish.ts';
import { fallbacks } from '../translation/audit.ts';
import { openLocale } from '../translation/locale.ts';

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
  const { paper, press } = settings;
  if (!isTwoSided(press.sides))
    throw new UsageError(`--sides ${press.sides} prints no backs to line up`, 'use --sides long-edge or short-edge');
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
  const edition: Edition = {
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
    press,
    selection: {},
  };
  const name = ['calibration', paper.name, press.sides, locale.name].join('-');
  const published = await publish(await compose(edition, report), { ...settings, name }, report);
  return { ...published, language: locale.name, fellBack: fallbacks(locale, subject.sources, edition.printed) };
}
