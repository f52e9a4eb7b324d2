import { basename, dirname, resolve } from 'node:path';
import { deck } from '../../commands/deck.ts';
import { deckEdition, type DeckOptions } from '../../project/deck/job.ts';
import { ContentError, Report } from '../../core/diagnostics/report.ts';
import { COMMON } from '../../project/game/locate.ts';
import { languagesIn } from '../../i18n/translation/find.ts';
import { offer, offerLanguages } from '../switches.ts';
import type { Picked, Subject } from './subject.ts';

export type CardOptions = Pick<DeckOptions, 'template' | 'size' | 'sheet' | 'column'>;

/** A deck names no player counts, so the switch offers the usual ones. */
const PLAYERS = ['all', ...Array.from({ length: 12 }, (_, index) => String(index + 1))];
const NO_LANGUAGE = 'default';

export function deckSubject(options: DeckOptions): Subject {
  const { file, template = file } = options;
  const withPicked = ({ lang, ...picked }: Picked): DeckOptions => ({
    ...options,
    ...picked,
    lang: lang === NO_LANGUAGE ? undefined : lang,
  });
  try {
    // No save can mend a wrong option, so that ends the command.
    deckEdition(options, new Report());
  } catch (error) {
    if (!(error instanceof ContentError)) throw error;
  }
  return {
    name: basename(file),
    trees: [],
    folders: [file, template].map((path) => resolve(dirname(path))),
    changed() {},
    load: ({ players, lang }) => ({
      players: offer(PLAYERS, players),
      lang: offerLanguages([NO_LANGUAGE, 'en', ...languagesIn(COMMON.content)], lang),
    }),
    spec: (picked, report) => deckEdition(withPicked(picked), report).spec,
    publish: (picked) => deck(withPicked(picked)),
  };
}
