// Puts a fill file's values into the fields of a rendered template, and finds those that no field takes.
import type { Data, DataPath } from '../content/located.ts';
import { Phrase } from '../content/phrase.ts';
import type { Report } from '../diagnostics/report.ts';
import { suggest } from '../diagnostics/suggest.ts';
import type { Language } from '../locale/language.ts';
import { inline, type Element, type Node } from '../template/element.ts';
import { looseKey, valueFor, type Fill } from './fill-file.ts';

const YES = /^(true|yes|y|x|✓)$/i;
const NO = /^(false|no|n)$/i;

const listOf = (value: Data): Data[] => (Array.isArray(value) ? value : [value]).filter((item) => item !== null);
const textOf = (value: Data): string => (typeof value === 'object' ? '' : String(value));

export class Filler {
  readonly #fill: Fill;
  readonly #language: Language;
  readonly #report: Report;
  readonly #names = new Set<string>();
  /** The paths in the file that something has taken. */
  readonly #taken = new Set<string>();
  /** Ticks that share a name are the values that it can have. */
  readonly #ticks = new Map<string, Set<string>>();

  constructor(fill: Fill, language: Language, report: Report) {
    this.#fill = fill;
    this.#language = language;
    this.#report = report;
  }

  /** Claims a value for something other than a field. */
  take(name: string): { value: Data; path: DataPath } | undefined {
    this.#names.add(name);
    const found = valueFor(this.#fill, name);
    if (found) this.#taken.add(found.path.join('.'));
    return found?.value === null ? undefined : found;
  }

  /** The value as a template's `filled` helper gives it. */
  read(name: string): unknown {
    const found = valueFor(this.#fill, name);
    const wrap = (value: Data, path: DataPath): unknown => {
      if (typeof value === 'string') return new Phrase(value, this.#fill, path);
      if (Array.isArray(value)) return value.map((item, index) => wrap(item, [...path, index]));
      if (typeof value !== 'object' || value === null) return value;
      return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, wrap(item, [...path, key])]));
    };
    return found ? wrap(found.value, found.path) : null;
  }

  apply(nodes: readonly Node[]): Node[] {
    return nodes.map((node) => {
      if (node.kind !== 'element') return node;
      if (node.name === 'field') return this.#fillField(node);
      return node.name === 'tick' ? this.#fillTick(node) : { ...node, children: this.apply(node.children) };
    });
  }

  /** Call it once every part is rendered. */
  reportUnused(): void {
    for (const [name, allowed] of this.#ticks) {
      const { value = null, path = [] } = valueFor(this.#fill, name) ?? {};
      const choices = [...allowed];
      const counts = choices.every((choice) => /^\d+$/.test(choice));
      for (const item of listOf(value)) {
        if (choices.some((choice) => looseKey(choice) === looseKey(textOf(item))) || (counts && item === 0)) continue;
        this.#refuse(
          path,
          item,
          counts
            ? `write a whole number from 0 to ${Math.max(...choices.map(Number))}`
            : suggest(textOf(item), choices),
        );
      }
    }
    this.#visit(this.#fill.value, []);
  }

  #visit(value: Data, path: DataPath): void {
    if (this.#taken.has(path.join('.'))) return;
    const steps = path.map((step) => (typeof step === 'number' ? String(step + 1) : looseKey(String(step))));
    const below = (depth: number): string[] =>
      [...this.#names]
        .map((name) => name.split('.'))
        .filter((name) => steps.slice(0, depth).every((step, index) => looseKey(name[index] ?? '') === step))
        .flatMap((name) => name[depth] ?? []);
    const inner = below(steps.length);
    if (inner.length === 0) {
      const [key, siblings] = [path.at(-1), new Set(below(steps.length - 1))];
      const message =
        typeof key === 'number'
          ? `the kit has no place for item ${key + 1} of this list`
          : `the kit has no field "${path.map(String).join('.')}"`;
      const hint = typeof key === 'number' ? `it has room for ${siblings.size}` : suggest(String(key), siblings);
      this.#report.error({ message, hint, at: this.#fill.keyAt(path) });
    } else if (typeof value !== 'object') {
      this.#refuse(
        path,
        value,
        /^\d+$/.test(inner[0]!)
          ? 'write a list'
          : `write a map with keys such as ${[...new Set(inner)].slice(0, 4).join(', ')}`,
      );
    } else
      for (const [key, item] of Array.isArray(value) ? value.entries() : Object.entries(value ?? {}))
        this.#visit(item, [...path, key]);
  }

  #refuse(path: DataPath, value: Data, hint: string): void {
    const shown = Array.isArray(value) ? 'a list' : typeof value === 'object' ? 'a map' : `"${value}"`;
    this.#report.error({
      message: `"${String(path.findLast((step) => typeof step === 'string'))}" cannot be ${shown}`,
      hint,
      at: this.#fill.at(path),
    });
  }

  #problemWith(value: Data, { props: { options, min, max, computed } }: Element): string | undefined {
    if (computed) return 'remove it: the kit works it out';
    if (listOf(value).some((item) => typeof item === 'object'))
      return 'write text; if it holds ": ", put it in "double quotes"';
    const allowed = options?.split('|').map((option) => option.trim());
    const stray =
      allowed && listOf(value).find((item) => !allowed.some((option) => looseKey(option) === looseKey(textOf(item))));
    if (allowed && stray !== undefined) return suggest(textOf(stray), allowed);
    const number = /^[+−-]?\d+$/.test(textOf(value)) ? Number(textOf(value).replace('−', '-')) : NaN;
    if ((min ?? max) === undefined || (number >= (min ?? -Infinity) && number <= (max ?? Infinity))) return undefined;
    return `write a whole number${min === undefined ? '' : ` from ${min}`}${max === undefined ? '' : ` up to ${max}`}`;
  }

  #fillField(field: Element): Element {
    const found = this.take(field.props.name ?? '');
    if (!found) return field;
    const { value, path } = found;
    const problem = this.#problemWith(value, field);
    if (problem) this.#refuse(path, value, problem);
    const words = listOf(value).map((item) => (typeof item === 'number' ? this.#language.number(item) : textOf(item)));
    const text =
      field.props.value ?? (words.length > 1 ? this.#language.list(words, String, 'unit').join('') : (words[0] ?? ''));
    return problem ? field : { ...field, children: [inline(text, new Phrase(text, this.#fill, path))] };
  }

  #fillTick(tick: Element): Element {
    const { name = '', value: own, 'up-to': upTo } = tick.props;
    if (own !== undefined) this.#ticks.getOrInsert(name, new Set()).add(own);
    const found = this.take(name);
    if (!found) return tick;
    const written = textOf(found.value);
    if (own === undefined && !YES.test(written) && !NO.test(written))
      this.#refuse(found.path, found.value, 'write true or false');
    const matches = (item: Data): boolean =>
      upTo ? Number(item) >= Number(own) : looseKey(textOf(item)) === looseKey(own!);
    return {
      ...tick,
      props: { ...tick.props, checked: own === undefined ? YES.test(written) : listOf(found.value).some(matches) },
    };
  }
}
