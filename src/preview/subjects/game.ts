import { resolve } from 'node:path';
import { build } from '../../commands/build.ts';
import { shownPath } from '../../data/folder.ts';
import type { Report } from '../../core/diagnostics/report.ts';
import { playersFor } from '../../project/game/game.ts';
import { locateGame, type GameFolders } from '../../project/game/locate.ts';
import type { JobSpec } from '../../pipeline/compose.ts';
import { kitEdition, translatable } from '../../project/game/job.ts';
import { printSettings } from '../../project/print-settings.ts';
import type { Published } from '../../pipeline/publish.ts';
import { checkRules } from '../../rules/check.ts';
import { auditLocale } from '../../i18n/translation/audit.ts';
import { languagesIn, placeBeside } from '../../i18n/translation/find.ts';
import { openLocale } from '../../i18n/translation/locale.ts';
import type { Choices, Switches } from '../protocol.ts';
import { KeptProject } from '../reuse/kept-project.ts';
import { offer, offerLanguages } from '../switches.ts';
import type { Picked, Subject } from './subject.ts';

/** The languages of the translations that lie in the current folder. */
function languagesBeside(game: GameFolders): string[] {
  const { folder, name } = placeBeside(game, '/');
  const [start, end] = name.split('/').map((part) => RegExp.escape(part));
  const pattern = new RegExp(`^${start}([\\w-]+)${end}$`);
  return folder.list(pattern).map((file) => pattern.exec(file)![1]!);
}

export function gameSubject(game: string | undefined): Subject {
  const folders = locateGame(game);
  const kept = new KeptProject(game);
  return {
    name: folders.name,
    trees: [folders.content.path, folders.templates.path],
    folders: [folders.templates.boundary, resolve()],
    changed: (path) => kept.changed(shownPath(path)),

    load({ players, lang }: Choices, report: Report): Switches {
      const { playerCounts, manifest } = kept.load(report);
      const counts = playerCounts.map(String);
      const languages = [manifest.value.language, ...languagesIn(folders.content), ...languagesBeside(folders)];
      return { players: offer(counts, players, counts.at(-1)), lang: offerLanguages(languages, lang) };
    },

    spec(picked: Picked, report: Report): JobSpec {
      const project = kept.load(report);
      const players = playersFor(project, picked.players);
      const words = translatable(project, folders, project.manifest.value.language, report);
      const locale = openLocale(words, picked.lang, report);
      auditLocale(locale, words.sources, 'build', report);
      checkRules(project.rules, players, report);
      return kitEdition(project, { ...printSettings(picked), players, locale, selection: {} }, report);
    },

    publish: (picked: Picked): Promise<Published> => build({ ...picked, game }),
  };
}
