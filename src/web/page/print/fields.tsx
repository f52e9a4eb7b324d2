// The fields of the pages in view, as a form.
import type { JSX } from 'preact';
import type { Field } from '../../../preview/protocol.ts';
import { captionOf } from '../desk/figure.tsx';
import { holds, spotlight } from '../desk/marks.ts';
import { goToSpot } from '../desk/place.ts';
import { Check, Group } from '../parts/controls.tsx';
import { Remarks } from '../parts/problems.tsx';
import { ask } from '../state/backend.ts';
import { job } from '../state/choices.ts';
import { answer, drawn, filling, headings, subject } from '../state/pages.ts';
import { typed, typeInto } from '../state/typed.ts';
import { nameInWords } from '../words/names.ts';
import { t } from '../words/words.ts';

/** A click on a field of a page leads to its place in the form, and opens the form if need be. */
let clicked: string | undefined;

const idOf = (index: number, name: string): string => `field-${index}-${name}`;

export async function focusFieldAt(index: number, x: number, y: number): Promise<void> {
  if (job.value !== 'print') return;
  const page = drawn.value.get(index);
  const held = page?.layers.map(({ id }) => id) ?? [];
  const fields =
    page?.fields ??
    (await ask('pages', { ...subject.value, wanted: [index], held, withFields: true })).build?.pages[0]?.fields;
  const field = fields?.find(({ places }) => places.some((place) => holds(place, x, y)));
  if (!field) return;
  clicked = idOf(index, field.name);
  filling.value = true;
  takeClick(document.getElementById(clicked));
}

function takeClick(element: HTMLElement | null): void {
  if (!element || element.id !== clicked) return;
  clicked = undefined;
  queueMicrotask(() => element.querySelector<HTMLElement>('input, select, textarea')!.focus());
}

function FieldControl({ field, index }: { field: Field; index: number }): JSX.Element {
  const { name, kind, options, holder, given, places } = field;
  const label = field.label === name ? nameInWords(name) : field.label;
  const values = [typed.value[name] ?? given].flat();
  const set = (value: string | string[]): void =>
    typeInto(name, value.length === 0 && given.length === 0 ? undefined : value);
  const problems = answer.value!.diagnostics.filter((each) =>
    `${each.field}.`.toLowerCase().startsWith(`${name}.`.toLowerCase()),
  );
  const id = idOf(index, name);
  const shared = {
    id: `${id}-input`,
    dir: 'auto',
    value: values.join(', '),
    autocomplete: 'off',
    'aria-invalid': problems.some(({ severity }) => severity === 'error'),
    'aria-describedby': `${id}-remarks`,
    onInput: (event: Event) => set((event.currentTarget as HTMLInputElement).value),
  } as const;
  const show = (): void => {
    spotlight.value = { ...places[0]!, index };
    const { top, bottom } = document.getElementById('desk')!.getBoundingClientRect();
    const page = document.querySelector(`figure[data-index="${index}"] > svg`)!.getBoundingClientRect();
    const y = page.top + (page.height * places[0]!.y) / headings.value[index]!.height;
    if (y < top || y > bottom - 40) goToSpot(spotlight.value);
  };
  return (
    <div
      id={id}
      class="field control"
      ref={takeClick}
      onFocusIn={show}
      onFocusOut={() => (spotlight.value = undefined)}
    >
      {kind === 'tick' ? (
        <Check label={label} checked={values[0] === 'true'} onToggle={(on) => set(on ? 'true' : '')} />
      ) : kind === 'some' ? (
        <fieldset>
          <legend dir="auto">{label}</legend>
          {options.map(({ value, label: words }) => (
            <Check
              key={value}
              label={words === value ? nameInWords(value) : words}
              checked={values.includes(value)}
              onToggle={(on) => {
                const ticked = on ? [...values, value].filter(Boolean) : values.filter((each) => each !== value);
                set(ticked.length === 1 ? ticked[0]! : ticked);
              }}
            />
          ))}
        </fieldset>
      ) : (
        <>
          <label for={shared.id} dir="auto">
            {label}
          </label>
          {kind === 'one' ? (
            <select {...shared}>
              <option value="" />
              {options.map(({ value, label: words }) => (
                <option key={value} value={value}>
                  {words}
                </option>
              ))}
            </select>
          ) : kind === 'lines' ? (
            <textarea {...shared} />
          ) : (
            <input type="text" {...shared} />
          )}
        </>
      )}
      {holder && (
        <small class="secret">
          {t('Secret: printed only in the handout for {holder}.', { holder: nameInWords(holder) })}
        </small>
      )}
      <Remarks id={`${id}-remarks`} problems={problems} />
    </div>
  );
}

export function Fields(): JSX.Element {
  const pages = [...drawn.value.values()].filter(({ fields, index }) => fields?.length && headings.value[index]);
  if (pages.length === 0)
    return (
      <p class="hint">
        {t('The pages in view have nothing to fill in. Scroll to a sheet, or click one of its lines.')}
      </p>
    );
  return (
    <>
      {pages.map(({ index, fields }) => (
        <Group key={index} title={captionOf(headings.value[index]!, index)}>
          {fields!.map((field) => (
            <FieldControl key={field.name} field={field} index={index} />
          ))}
        </Group>
      ))}
    </>
  );
}
