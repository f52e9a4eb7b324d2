// Who holds which pages of a kit, and which of their fields are secret.
import type { Report } from '../../core/diagnostics/report.ts';
import type { Span } from '../../core/diagnostics/source.ts';
import { scopeOf, type Setup } from '../../rules/model.ts';
import { EACH_PLAYER } from '../../rules/schema.ts';
import { holds, numberings, PLAYER_NUMBER } from './conditions.ts';
import type { Manifest } from './manifest.ts';

/** Whose file holds the pages that nobody else's does. */
export const TABLE = 'table';

/** The name of a field or an item, as game.yaml gives it. */
export interface Mention {
  readonly name: string;
  readonly at: Span;
}

export interface Handout {
  readonly holder: string;
  readonly holds: readonly Mention[];
  readonly secrets: readonly Mention[];
}

/** The handouts at this table. One that is named for a role is left out with the role. */
export function handoutsOf(manifest: Manifest, setup: Setup, report: Report): Handout[] {
  return Object.entries(manifest.value.handouts ?? {}).flatMap(([id, entry]) => {
    const path = ['handouts', id];
    if (id.toLowerCase() === TABLE) {
      const hint = 'remove it: the table gets every page that nobody holds';
      report.fail({ message: `"${id}" cannot be the name of a handout`, hint, at: manifest.keyAt(path) });
    }
    if (setup.roles[id] === false || !holds(entry.when, manifest.at([...path, 'when']), scopeOf(setup), report))
      return [];
    const each = id === EACH_PLAYER;
    return numberings(each ? setup.players : 1).map((numbered): Handout => {
      const mentions = (key: 'holds' | 'secrets'): Mention[] =>
        (entry[key] ?? []).map((name, index) => ({
          name: each ? numbered(name) : name,
          at: manifest.at([...path, key, index]),
        }));
      return {
        holder: each ? numbered(`player${PLAYER_NUMBER}`) : id,
        holds: mentions('holds'),
        secrets: mentions('secrets'),
      };
    });
  });
}
