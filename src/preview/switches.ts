// What the page's switches offer. A value from the browser is used only if it is one of these.
import { PAPER_SIZES } from '../core/sizes.ts';
import { SIDES } from '../impose/sheet.ts';
import { regionalPaper } from '../project/paper.ts';
import { INKS } from '../project/print-settings.ts';
import { PSEUDO } from '../i18n/translation/pseudo.ts';
import type { Choices, Switches } from './protocol.ts';
import type { Picked } from './subjects/subject.ts';

export function offer(
  values: readonly string[],
  asked: string | undefined,
  usual = values[0]!,
): NonNullable<Switches['view']> {
  return { values, chosen: values.find((value) => value === asked) ?? usual };
}

export function offerLanguages(tags: readonly string[], asked: string | undefined): Switches['lang'] {
  return offer([...new Set([...tags, ...Object.keys(PSEUDO)])], asked);
}

export function printSwitches({ view, paper, sides, ink }: Choices): Switches {
  return {
    view: offer(['sheets', 'pieces'], view),
    paper: offer([...Object.keys(PAPER_SIZES), '3x5in'], paper, regionalPaper()),
    sides: offer(SIDES, sides),
    ink: offer(INKS, ink),
  };
}

export function pickedBy({ players, lang, paper, sides, ink }: Switches): Picked {
  return {
    players: Number(players?.chosen) || undefined,
    lang: lang?.chosen,
    paper: paper?.chosen,
    sides: sides?.chosen,
    ink: ink?.chosen,
  } as Picked;
}
