// Make cards, before a spreadsheet is open.
import type { JSX } from 'preact';
import { FilePicker } from '../parts/controls.tsx';
import { Remarks } from '../parts/problems.tsx';
import { shelves } from '../state/shelves.ts';
import { t } from '../words/words.ts';
import { closeFiles, openPicked, openProblems } from './open.ts';

const EXAMPLE = [
  ['title', 'cost', 'icon', 'text', 'count'],
  ['Lantern', '1', 'lantern-flame', 'Look at the top **two** cards.', '4'],
  ['Ferry', '3', 'sailboat', 'Cross the river.', '2'],
  ['Old Map', '2', 'treasure-map', 'Draw a card.', '3'],
];

export function Welcome(): JSX.Element {
  const [header, ...rows] = EXAMPLE;
  const example = (): void => openPicked([new File([EXAMPLE.map((row) => row.join()).join('\n')], 'example.csv')]);
  return (
    <main class="welcome">
      <div>
        <h2>{t('Drop a spreadsheet here')}</h2>
        <p>
          {t(
            'Each row becomes a card. Add its pictures and fonts too, or a whole game as a folder or a zip. Nothing is uploaded.',
          )}
        </p>
        <div class="row">
          <FilePicker primary label={t('Choose files')} onPick={openPicked} />
          <FilePicker folder label={t('Choose a folder')} onPick={openPicked} />
          {Boolean(shelves.value?.opened.count) && (
            <button type="button" onClick={() => void closeFiles()}>
              {t('Close all')}
            </button>
          )}
        </div>
        <Remarks problems={openProblems.value} />
        <table lang="en">
          <thead>
            <tr>
              {header!.map((cell) => (
                <th key={cell}>{cell}</th>
              ))}
            </tr>
          </thead>
          <tbody>
            {rows.map((row) => (
              <tr key={row[0]}>
                {row.map((cell) => (
                  <td key={cell}>{cell}</td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
        <button type="button" class="link" onClick={example}>
          {t('Try this example')}
        </button>
      </div>
    </main>
  );
}
