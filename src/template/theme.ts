import * as z from 'zod/mini';
import type { Report } from '../core/diagnostics/report.ts';
import type { Span } from '../core/diagnostics/source.ts';
import { suggest } from '../core/diagnostics/suggest.ts';
import { startOfBinary } from '../data/folder.ts';
import type { Located } from '../data/located.ts';
import { checked, fields, text } from '../data/schema.ts';
import { MARKDOWN_STYLES, type Written } from './markdown/styles.ts';
import { literalColor } from './paint-readers.ts';
import { type Palette, type Reader } from './readers.ts';
import { ATTRIBUTES, type AttributeName, type ElementName, type Props } from './vocabulary.ts';

const color = z
  .string('a colour in quotes, such as "#7a2e3b"')
  .check(z.refine(literalColor, 'a colour such as "#7a2e3b"'));
const setting = z.optional(z.union([z.string(), z.number(), z.boolean()]));

export const themeSchema = fields({
  colors: z.optional(z.record(z.string(), color)),
  fonts: z.optional(
    z.record(
      z.string(),
      fields({ regular: text, italic: z.optional(text), bold: z.optional(text), 'bold-italic': z.optional(text) }),
    ),
  ),
  styles: z.optional(
    z.record(z.string(), fields(Object.fromEntries(Object.keys(ATTRIBUTES).map((name) => [name, setting])))),
  ),
});

export type ThemeFile = Located<z.infer<typeof themeSchema>>;

/** An attribute as written, in a template or in a style. */
export interface Setting {
  name: AttributeName;
  text: string;
  at: () => Span;
}

const CENTRED: Props = { align: 'center', justify: 'center', 'text-align': 'center' };
const BUILT_IN_STYLES: Record<string, Props> = {
  strong: { 'font-weight': 700 },
  emphasis: { 'font-style': 'italic' },
  amount: {},
  circle: CENTRED,
  polygon: CENTRED,
  star: CENTRED,
  keyword: { 'font-weight': 700 },
  th: { 'font-weight': 700 },
};

export function settingsOf(written: Written, at: Setting['at']): Setting[] {
  return Object.entries(written).flatMap(([name, given]) =>
    given ? { name: name as AttributeName, text: given, at } : [],
  );
}

export function checkTheme(file: Located, report: Report): ThemeFile | undefined {
  return checked({ ...file, value: file.value ?? {} }, themeSchema, report);
}

/** Named colours and styles. A later file's entries replace an earlier one's. */
export class Theme {
  readonly #palette: Palette;
  readonly #families: readonly string[];
  readonly #written = new Map<string, Setting[]>();
  readonly #styles = new Map<string, Props>();
  readonly #report: Report;

  constructor(files: readonly ThemeFile[], families: readonly string[], report: Report) {
    this.#families = families;
    this.#report = report;
    const colors = files.flatMap(({ value }) => Object.entries(value.colors ?? {}));
    this.#palette = Object.fromEntries(colors.map(([name, value]) => [name, literalColor(value)!]));
    for (const file of files) {
      for (const [style, written] of Object.entries(file.value.styles ?? {})) {
        const settings = Object.entries(written).map(([name, value]) => ({
          name: name as AttributeName,
          text: String(value),
          at: () => file.at(['styles', style, name]),
        }));
        this.#written.set(style, settings);
      }
    }
    for (const name of this.#written.keys()) this.style(name);
  }

  style(name: string): Props | undefined {
    const written = this.#written.get(name);
    const usual = Object.hasOwn(MARKDOWN_STYLES, name) && (MARKDOWN_STYLES as Record<string, Written>)[name]!;
    if (!written && !usual) return Object.hasOwn(BUILT_IN_STYLES, name) ? BUILT_IN_STYLES[name] : undefined;
    if (!this.#styles.has(name)) {
      // An empty entry first, so that styles which name each other end.
      this.#styles.set(name, {});
      const base =
        usual &&
        this.resolve(
          settingsOf(usual, () => startOfBinary(name)),
          this.#report,
        );
      this.#styles.set(name, { ...base, ...this.resolve(written ?? [], this.#report) });
    }
    return this.#styles.get(name);
  }

  /** The style named after the element, then the styles that `style` names, then the other settings. */
  resolve(settings: readonly Setting[], report: Report, element?: ElementName): Props {
    const props: Record<string, unknown> = { ...(element && this.style(element)) };
    for (const { text: names, at } of settings.filter(({ name }) => name === 'style')) {
      for (const name of names.match(/\S+/g) ?? []) {
        const style = this.style(name);
        if (style) Object.assign(props, style);
        else
          report.error({ message: `there is no style "${name}"`, hint: suggest(name, this.#written.keys()), at: at() });
      }
    }
    for (const { name, text: written, at } of settings) {
      if (name === 'style') continue;
      const reader: Reader<unknown> = name === 'font-family' ? this.#familyReader() : ATTRIBUTES[name];
      const value = reader.read(written, this.#palette);
      if (value !== undefined) props[name] = value;
      else {
        const hint = suggest(written, reader.choices?.(this.#palette) ?? [], `write ${reader.expects}`);
        report.error({ message: `${name} cannot be "${written}"`, hint, at: at() });
      }
    }
    return props;
  }

  #familyReader(): Reader<string> {
    return {
      expects: `a family under "fonts:" in theme.yaml, or one of ${this.#families.join(', ')}`,
      choices: () => this.#families,
      read: (name) => this.#families.find((family) => family === name),
    };
  }
}
