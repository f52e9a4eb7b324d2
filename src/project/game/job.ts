// A game's files, for one player count and one language, as what templates read.
import { isMap, type Data } from '../../data/located.ts';
import { shownPath } from '../../data/folder.ts';
import type { Report } from '../../core/diagnostics/report.ts';
import type { Fill } from '../fill/fill-file.ts';
import { Filler } from '../fill/filler.ts';
import type { ContentFile } from './content-files.ts';
import type { Design } from './design.ts';
import { folderFamilies, FONTS_FOLDER } from './fonts.ts';
import type { Project } from './project.ts';
import { wordsOf } from './words.ts';
import type { Settled } from '../../rules/model.ts';
import { viewRules } from '../../rules/view.ts';
import { FontBook } from '../../text/font-book.ts';
import type { Locale, Translatable } from '../../i18n/translation/locale.ts';
import type { SourceString } from '../../i18n/translation/match.ts';
import type { JobSpec } from '../../pipeline/compose.ts';
import type { PrintSettings } from '../print-settings.ts';
import type { Selection } from '../selection.ts';

type Files = Pick<Project, 'files' | 'untranslated'>;

function keysIn(value: Data, keys: Set<string>): Set<string> {
  if (isMap(value)) for (const key of Object.keys(value)) keys.add(key);
  if (typeof value === 'object') for (const inner of Object.values(value ?? {})) keysIn(inner, keys);
  return keys;
}

export function writtenKeys(files: readonly ContentFile[]): Set<string> {
  return files.reduce((keys, { file }) => keysIn(file.value, keys), new Set<string>());
}

export function translatable(
  { files, untranslated }: Files,
  game: Translatable['game'],
  language: string,
  report: Report,
): Translatable {
  let sources: SourceString[] | undefined;
  function collect(): SourceString[] {
    const found: SourceString[] = [];
    wordsOf(files, {
      untranslated,
      scope: undefined,
      report,
      localise: (phrase, names) => (found.push({ phrase, names }), phrase),
    });
    return found;
  }
  return { game, language, sources: () => (sources ??= collect()) };
}

/** The design's fonts, and those that a translator keeps beside their file. */
export function fontsFor({ folder, families }: Design, locale: Locale, report: Report): FontBook {
  const beside = locale.folder && locale.folder.path !== folder.path ? folderFamilies(locale.folder, report) : [];
  return new FontBook(
    new Map([...families, ...beside]),
    shownPath((locale.folder ?? folder).folder(FONTS_FOLDER).path),
  );
}

export interface KitChoices extends Pick<PrintSettings, 'paper' | 'sheetSettings'> {
  readonly players: number;
  readonly locale: Locale;
  readonly selection: Selection;
  readonly fill?: Fill | undefined;
  readonly settled?: Settled | undefined;
}

export function kitEdition(
  project: Project,
  { players, locale, paper, sheetSettings, selection, fill, settled }: KitChoices,
  report: Report,
): JobSpec {
  const { design, parts, files, untranslated } = project;
  const rules = viewRules(project.rules, players, settled);
  const filler = fill && new Filler(fill, locale.language, report);
  filler?.take('players');
  const values = { players, ...rules.roles, ...rules.values };
  const words = wordsOf(files, { untranslated, scope: values, report, localise: (phrase) => locale.localise(phrase) });
  return {
    design,
    parts,
    data: { ...words, players, rules, translation: { credit: locale.credit ?? null } },
    title: (words['game'] as { title: unknown }).title,
    fonts: fontsFor(design, locale, report),
    language: locale.language,
    values,
    mentioned: design.templates.mentioned,
    written: writtenKeys(files),
    printed: new Set(),
    filler,
    paper,
    sheetSettings,
    selection,
  };
}
