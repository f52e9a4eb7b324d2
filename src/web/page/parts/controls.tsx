// The controls that every panel is made of.
import type { ComponentChildren, JSX } from 'preact';
import { useId } from 'preact/hooks';
import { onSite } from '../state/backend.ts';
import { choices, choose } from '../state/choices.ts';
import { answer } from '../state/pages.ts';
import { LABELS, nameOfValue } from '../words/names.ts';

export type Entry = readonly [value: string, label: string];

interface Choosing {
  label: string;
  entries: readonly Entry[];
  value: string;
  onChoose: (value: string) => void;
}

export function Menu({ label, entries, value, onChoose, note }: Choosing & { note?: string }): JSX.Element {
  const id = useId();
  return (
    <div class="control">
      <label for={id} dir="auto">
        {label}
      </label>
      <select id={id} value={value} onChange={(event) => onChoose(event.currentTarget.value)}>
        {entries.map(([each, words]) => (
          <option key={each} value={each}>
            {words}
          </option>
        ))}
      </select>
      {note && <small dir="auto">{note}</small>}
    </div>
  );
}

/** A few values side by side, of which one is on. */
export function Segments({ label, entries, value, onChoose }: Choosing): JSX.Element {
  return (
    <div class="segments" role="group" aria-label={label}>
      {entries.map(([each, words]) => (
        <button key={each} type="button" aria-pressed={each === value} onClick={() => onChoose(each)}>
          {words}
        </button>
      ))}
    </div>
  );
}

interface CheckProps {
  label: string;
  about?: string | undefined;
  aside?: ComponentChildren;
  checked: boolean;
  disabled?: boolean;
  onToggle: (checked: boolean) => void;
}

export function Check({ label, about, aside, checked, disabled, onToggle }: CheckProps): JSX.Element {
  return (
    <label class="check">
      <input
        type="checkbox"
        checked={checked}
        disabled={disabled}
        onChange={(event) => onToggle(event.currentTarget.checked)}
      />
      <span>
        <bdi>{label}</bdi>
        {about && (
          <small>
            <bdi>{about}</bdi>
          </small>
        )}
      </span>
      {aside && <small class="aside">{aside}</small>}
    </label>
  );
}

export function Group({ title, children }: { title: string; children: ComponentChildren }): JSX.Element {
  return (
    <section class="group">
      <h2 dir="auto">{title}</h2>
      {children}
    </section>
  );
}

/** The menu for one of the engine's options, if it has that one. A choice shows at once, before its pages are made. */
export function SwitchMenu({ name }: { name: string }): JSX.Element | null {
  const offered = answer.value?.switches[name];
  if (!offered) return null;
  const { label, chosen } = offered;
  // The languages for testing a layout are a designer's.
  const values = offered.values.filter((value) => !onSite || !value.startsWith('pseudo') || value === chosen);
  return (
    <Menu
      label={LABELS[name] ?? label}
      entries={values.map((value) => [value, nameOfValue(name, value)])}
      value={values.find((value) => value === choices.value[name]) ?? chosen}
      onChoose={(value) => choose({ [name]: value })}
    />
  );
}

const PRINTER = ['paper', 'ink', 'sides'];

/** Every menu that has no place of its own, so that a new option shows by itself. */
export function OtherMenus({ placed }: { placed: readonly string[] }): JSX.Element {
  const names = Object.keys(answer.value?.switches ?? {}).filter(
    (name) => !['view', ...PRINTER, ...placed].includes(name),
  );
  return (
    <>
      {names.map((name) => (
        <SwitchMenu key={name} name={name} />
      ))}
    </>
  );
}

export function PrinterMenus(): JSX.Element {
  return (
    <div class="menus printer">
      {PRINTER.map((name) => (
        <SwitchMenu key={name} name={name} />
      ))}
    </div>
  );
}

interface PickerProps {
  label: string;
  accept?: string;
  folder?: boolean;
  primary?: boolean;
  onPick: (files: File[]) => void;
}

export function FilePicker({ label, accept, folder, primary, onPick }: PickerProps): JSX.Element {
  return (
    <label class={primary ? 'button primary' : 'button'}>
      {label}
      <input
        type="file"
        class="unseen"
        multiple={!accept}
        accept={accept}
        ref={(input) => void input?.toggleAttribute('webkitdirectory', folder ?? false)}
        onChange={({ currentTarget: input }) => {
          onPick([...input.files!]);
          input.value = '';
        }}
      />
    </label>
  );
}
