// Print: the choices for a game's kit, and its sheets to fill in.
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { Check, Group, OtherMenus, PrinterMenus, Segments, SwitchMenu } from '../parts/controls.tsx';
import { DownloadBar } from '../parts/download.tsx';
import { GameMenu } from '../parts/game-menu.tsx';
import { choices, choose, listed, toggle } from '../state/choices.ts';
import { worksOffline } from '../state/offline.ts';
import { answer, build, filling } from '../state/pages.ts';
import { setTyped, typed } from '../state/typed.ts';
import { count, t } from '../words/words.ts';
import { Fields } from './fields.tsx';
import { MapChoices } from './map.tsx';

function Parts(): JSX.Element | null {
  const parts = build.value?.summary.parts ?? [];
  if (parts.length < 2) return null;
  const wanted = parts.filter(({ id }) => !listed('without').includes(id));
  return (
    <Group title={t('Parts')}>
      {parts.map((part) => (
        <Check
          key={part.id}
          label={part.title}
          about={part.about}
          aside={count(part.sheets, '{n} sheet', '{n} sheets')}
          checked={wanted.length === 0 || wanted.includes(part)}
          disabled={wanted.length === 1 && wanted.includes(part)}
          onToggle={(on) => toggle('without', part.id, !on)}
        />
      ))}
    </Group>
  );
}

function Choices(): JSX.Element {
  return (
    <>
      <Group title={t('Your table')}>
        <GameMenu />
        <div class="menus table">
          <OtherMenus placed={['fill']} />
        </div>
        {answer.value?.options.map(({ id, title, about }) => (
          <Check
            key={id}
            label={title}
            about={about}
            checked={listed('with').includes(id)}
            onToggle={(on) => toggle('with', id, on)}
          />
        ))}
      </Group>
      {answer.value && (
        <Group title={t('Your printer')}>
          <PrinterMenus />
        </Group>
      )}
      <Parts />
      {worksOffline.value && (
        <p class="hint">{t('This page now works offline. Nothing that you type leaves your device.')}</p>
      )}
    </>
  );
}

function Filling(): JSX.Element {
  const clear = (): void => {
    if (confirm(t('Clear everything that you have typed?'))) setTyped({});
  };
  return (
    <>
      <section class="group">
        <SwitchMenu name="fill" />
        <Check
          label={t('Make the PDF a form to type in')}
          checked={choices.value['fillable'] === 'yes'}
          onToggle={(on) => choose({ fillable: on ? 'yes' : undefined })}
        />
        <button type="button" disabled={Object.keys(typed.value).length === 0} onClick={clear}>
          {t('Clear what I typed')}
        </button>
      </section>
      <MapChoices />
      <Fields />
    </>
  );
}

export function PrintPanel(): JSX.Element {
  const { hasFields, features } = build.value?.summary ?? {};
  useEffect(() => () => void (filling.value = false), []);
  return (
    <aside class="panel" aria-label={t('Print')}>
      <div class="scrolling">
        {(filling.value || hasFields || Boolean(features?.length)) && (
          <Segments
            label={t('Print')}
            entries={[
              ['choose', t('Choose')],
              ['fill', t('Fill in')],
            ]}
            value={filling.value ? 'fill' : 'choose'}
            onChoose={(value) => (filling.value = value === 'fill')}
          />
        )}
        {filling.value ? <Filling /> : <Choices />}
      </div>
      <DownloadBar />
    </aside>
  );
}
