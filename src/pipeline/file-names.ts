// Different results never share a name: whatever makes a file unlike the usual one is in its name.
import crc32 from 'crc-32';
import { parse } from 'pathe';
import { SAFE_ZONE, MM } from '../core/geometry.ts';
import { safeName } from '../data/safe-name.ts';
import { isFileName } from '../i18n/translation/find.ts';
import type { JobRequest, DeckOptions } from '../options/commands.ts';
import type { LaidOutJob } from './lay-out.ts';

const LONGEST_PART = 60;
const CODE_LENGTH = 6;

/** Options that a job's own name holds, that are spelled out below, or that do not change a file. */
const NAMED = new Set(
  `command out onProgress game file paper only fill sheet seed split with pages handouts
  screen tuckBox sleeves lang size look gap template sides bleed dpi tile ink fillable format shop profile draft`.split(
    /\s+/,
  ),
);

const isGiven = (value: unknown): boolean =>
  typeof value === 'object' ? Object.keys(value ?? {}).length > 0 : value !== undefined && value !== false;

/** A few letters and digits that stand for all the other options, such as a map's features. */
function codeOf({ request, name, spec }: LaidOutJob): string | false {
  const others = Object.entries(request).filter(([option, value]) => {
    if (option === 'players') return request.command === 'map' && !request.features && value !== undefined;
    return !NAMED.has(option) && isGiven(value);
  });
  // Two profiles may have one name.
  const { profile } = spec.settings;
  if (profile && !profile.registry) others.push(['profile', crc32.buf(profile.bytes)]);
  // A name that is too long loses its end.
  if (safeName(name) !== safeName(name, 10 * name.length)) others.push(['name', name]);
  const text = JSON.stringify(others.sort(([one], [other]) => one.localeCompare(other)));
  return others.length > 0 && (crc32.str(text) >>> 0).toString(16).padStart(8, '0').slice(0, CODE_LENGTH);
}

/** A translation's file, unless its name says no more than the game and the language do. */
function translationName({ request: { lang }, name }: LaidOutJob): string | false {
  const stem = lang !== undefined && isFileName(lang) && parse(lang).name;
  return stem !== false && !stem.split('.').every((part) => name.includes(part)) && stem;
}

/** The name of a file or folder, without an ending. */
export function stemOf(job: LaidOutJob, part: string | undefined): string {
  const { name, wording, spec } = job;
  const { command, template, size, look, lang, dpi, tuckBox, sleeves, since, cards, shop, profile } =
    job.request as JobRequest & Partial<DeckOptions>;
  const { sheetSettings, ink, format, fillable, draft, sidesChosen, paper, screen } = spec.settings;
  const { sides, tile, bleed, gap } = sheetSettings;
  const usualSides = tile ? 'single' : 'long-edge';
  const words = [
    part,
    translationName(job),
    command === 'deck' && lang !== undefined && wording.locale.name,
    template && parse(template).name,
    look,
    size?.toLowerCase() === 'poker' && !template ? false : size?.toLowerCase().replaceAll(/\s/g, ''),
    command !== 'calibrate' && sidesChosen && (sides !== usualSides || paper.small) ? sides : false,
    screen && 'screen',
    tuckBox && 'box',
    sleeves && 'sleeved',
    tile && `${tile.columns}x${tile.rows}`,
    ink === 'low' && 'low-ink',
    fillable && 'fillable',
    bleed !== undefined &&
      bleed !== (format === 'press' ? SAFE_ZONE : undefined) &&
      `bleed-${Number((bleed / MM).toFixed(2))}mm`,
    gap !== undefined && `gap-${Number((gap / MM).toFixed(2))}mm`,
    dpi !== undefined && dpi !== 300 && `${dpi}dpi`,
    since !== undefined && 'changes',
    cards !== undefined && cards.length > 0 && 'picked',
    codeOf(job),
    profile && parse(profile).name,
    shop ?? (format !== 'pdf' && format),
    draft && 'draft',
  ];
  return [
    safeName(name),
    ...words.flatMap((word) => (typeof word === 'string' && word ? [safeName(word, LONGEST_PART)] : [])),
  ].join('-');
}
