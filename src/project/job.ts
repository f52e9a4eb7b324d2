// A job: one kit, deck, map or calibration sheet, read and ready to be laid out.
import { Report } from '../core/diagnostics/report.ts';
import type { Size } from '../core/geometry.ts';
import type { Host } from '../core/host.ts';
import { remember } from '../core/memo.ts';
import { Folder } from '../data/folder.ts';
import { type Data, isMap } from '../data/located.ts';
import type { GameOptions } from '../rules/model.ts';
import type { TemplateInputs } from '../template/environment.ts';
import type { Speech } from '../template/scope.ts';
import { FontBook } from '../text/font-book.ts';
import { Filler } from './fill/filler.ts';
import type { Design } from './game/design.ts';
import { folderFamilies, FONTS_FOLDER } from './game/fonts.ts';
import { readGlossary } from './game/glossary.ts';
import type { Handout, Mention } from './game/handouts.ts';
import type { Part } from './game/project.ts';
import { wordsOf } from './game/words.ts';
import type { PrintSettings } from './print-settings.ts';
import type { Selection } from './selection.ts';
import type { Wording } from './wording.ts';

/** What is laid out: templates, their data and their paper. */
export interface JobSpec extends TemplateInputs {
  readonly host: Host;
  readonly design: Design;
  readonly parts: readonly Part[];
  readonly data: Readonly<Record<string, unknown>>;
  readonly fonts: FontBook;
  readonly settings: PrintSettings;
  readonly selection: Selection;
  /** Names the kit in its PDF's title and in its captions. */
  readonly title: unknown;
  readonly filler?: Filler | undefined;
  readonly options?: GameOptions;
  /** Who holds which pages, with or without --handouts. */
  readonly handouts?: readonly Handout[];
  /** The fields that the game's constraints name. */
  readonly constrained?: readonly Mention[];
  /** By holder, the same kit with that holder's secrets filled in. This one has nobody's. */
  readonly withSecrets?: ReadonlyMap<string, JobSpec>;
  readonly pieceSize?: Size | undefined;
  /** Whether frames keep each element's box and source lines. */
  readonly inspect?: boolean;
}

export interface Job<Facts = object> {
  readonly spec: JobSpec;
  readonly wording: Wording;
  /** The output's name, without an ending. */
  readonly name: string;
  readonly author?: string | undefined;
  /** Extra fields of the command's result, such as a deck's number of cards. */
  readonly facts: Facts;
  /** Corrects them by the number of cards that the templates drew. */
  readonly recount?: ((cards: number) => Partial<Facts>) | undefined;
}

interface Ingredients extends Pick<JobSpec, 'design' | 'parts' | 'settings' | 'values'> {
  readonly wording: Wording;
  /** Where a deck or a fill file keeps fonts. Default: beside the translation. */
  readonly fontFolder?: Folder | undefined;
}

function keysIn(value: Data, keys: Set<string>): Set<string> {
  if (isMap(value)) for (const key of Object.keys(value)) keys.add(key);
  if (typeof value === 'object') for (const inner of Object.values(value ?? {})) keysIn(inner, keys);
  return keys;
}

/** The design's fonts, and those in the fonts/ of another folder. */
function fontsFor({ folder, families }: Design, other: Folder | undefined, outer: Report): FontBook {
  const { host } = folder;
  return remember(host.memo, ['fonts', families, other?.path], outer, (report) => {
    const beside = other && other.path !== folder.path ? folderFamilies(other, report) : [];
    const home = [other, folder].find((each) => each && !each.packaged);
    const place =
      home?.shown(FONTS_FOLDER) ?? `a folder "${FONTS_FOLDER}" beside a fill file or a translation of your own`;
    return new FontBook(host.assets, new Map([...families, ...beside]), place);
  });
}

/** What the specs of all commands share. Its `data` is the content's words, in the job's language. */
export function baseSpec(ingredients: Ingredients, report: Report): Omit<JobSpec, 'title'> {
  const { design, parts, settings, values, wording, fontFolder } = ingredients;
  const { files, untranslated, locale } = wording;
  const speeches = new Map<string, Speech>();
  return {
    host: design.folder.host,
    design,
    parts,
    data: wordsOf(files, { untranslated, scope: values, report, localise: (phrase) => locale.localise(phrase) }),
    fonts: fontsFor(design, fontFolder ?? locale.folder, report),
    glossary: readGlossary(files, design.theme, (phrase) => locale.localise(phrase), report),
    language: locale.language,
    speechOf: (tag) => speeches.getOrInsertComputed(tag, () => wording.speechOf(tag, report)),
    values,
    mentioned: design.templates.mentioned,
    written: files.reduce((keys, { file }) => keysIn(file.value, keys), new Set<string>()),
    printed: new Set(),
    settings,
    selection: {},
  };
}
