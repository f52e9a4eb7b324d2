import type { JSX } from 'preact';
import { choices, chooseAnew } from '../state/choices.ts';
import { shelves } from '../state/shelves.ts';
import { t } from '../words/words.ts';
import { type Entry, Menu } from './controls.tsx';

/** A site's games, and those that the visitor has opened. */
export function GameMenu(): JSX.Element | null {
  if (!shelves.value) return null;
  const { games, opened } = shelves.value;
  const entries = [
    ...games.map(({ name, title }): Entry => [name, title]),
    ...opened.games.map((path): Entry => [
      path,
      t('{name} (your files)', {
        name: path.split('/').findLast((step) => !/^(content|game\.yaml)$/.test(step)) ?? path,
      }),
    ]),
  ];
  if (entries.length < 2) return null;
  const [value] = entries.find(([name]) => name === choices.value['game']) ?? entries[0]!;
  // The first game has one address, as what is typed into it is stored by that.
  const open = (game: string): void => chooseAnew({ game: game === games[0]!.name ? undefined : game });
  return <Menu label={t('Game')} entries={entries} value={value} onChoose={open} />;
}
