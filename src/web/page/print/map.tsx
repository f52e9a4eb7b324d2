// The features of the kit's map. Each is "NAME:KIND" or "KIND", as in a fill file.
import type { JSX } from 'preact';
import { Check } from '../parts/controls.tsx';
import { Remarks } from '../parts/problems.tsx';
import { answer, build } from '../state/pages.ts';
import { typed, typeInto } from '../state/typed.ts';
import { t } from '../words/words.ts';

const FEATURES = 'map.features';
const SEED = 'map.seed';

const kindOf = (feature: string): string => feature.slice(feature.lastIndexOf(':') + 1);
const nameOf = (feature: string): string => feature.slice(0, Math.max(0, feature.lastIndexOf(':')));

export function MapChoices(): JSX.Element | null {
  const { features = [], givenFeatures = [] } = build.value?.summary ?? {};
  if (features.length === 0) return null;
  const chosen = [typed.value[FEATURES] ?? givenFeatures].flat();
  const set = (next: string[]): void => {
    typeInto(FEATURES, next.length > 0 ? next : undefined);
    if (next.length === 0) typeInto(SEED, undefined);
  };
  return (
    <details class="group map">
      <summary>
        <h2>{t('Features of the map')}</h2>
      </summary>
      {features.map(({ id, title }) => {
        const at = chosen.findIndex((feature) => kindOf(feature) === id);
        return (
          <div key={id} class="feature">
            <Check
              label={title}
              checked={at >= 0}
              onToggle={(on) => set(on ? [...chosen, id] : chosen.toSpliced(at, 1))}
            />
            {at >= 0 && (
              <input
                type="text"
                dir="auto"
                placeholder={t('Its name')}
                aria-label={`${title}: ${t('Its name')}`}
                value={nameOf(chosen[at]!)}
                onInput={({ currentTarget: { value } }) => set(chosen.with(at, value ? `${value}:${id}` : id))}
              />
            )}
          </div>
        );
      })}
      <button
        type="button"
        disabled={chosen.length === 0}
        onClick={() => typeInto(SEED, String(Math.ceil(Math.random() * 9999)))}
      >
        {t('Draw another land')}
      </button>
      <Remarks problems={answer.value!.diagnostics.filter(({ field }) => field?.startsWith('map'))} />
    </details>
  );
}
