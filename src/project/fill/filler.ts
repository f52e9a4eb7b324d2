// Puts a fill file's values into the fields of a rendered template.
import type { Problem, Report } from '../../core/diagnostics/report.ts';
import { suggest } from '../../core/diagnostics/suggest.ts';
import type { Data, DataPath } from '../../data/located.ts';
import { Phrase } from '../../data/phrase.ts';
import type { Language } from '../../i18n/language.ts';
import { inline, type Element, type Node } from '../../template/element.ts';
import type { TemplateInputs } from '../../template/environment.ts';
import { valueFor, type Fill } from './fill-file.ts';
import { wordsAt } from './strings.ts';
import { findUnusedValues, pathKey, refusal } from './unused-values.ts';
import { flagOf, isBlank, isOption, listOf, problemWith, takesNumbers, textOf, wholeNumberOf } from './values.ts';

/** Ticks that share a name are the values that it can have. With `upTo`, they are a rating. */
interface Ticks {
  readonly choices: Set<string>;
  readonly upTo: boolean;
}

export class Filler {
  readonly #fill: Fill;
  readonly #language: Language;
  readonly #printed: Set<string>;
  readonly #report: Report;
  readonly #names = new Set<string>();
  /** The paths in the file that something has taken, and those that a template has read. */
  readonly #taken = new Set<string>();
  readonly #read = new Set<string>();
  readonly #ticks = new Map<string, Ticks>();
  /** The first refused value that a template has also read. */
  #misread: Problem | undefined;

  constructor(fill: Fill, { language, printed }: Pick<TemplateInputs, 'language' | 'printed'>, report: Report) {
    this.#printed = printed;
    this.#fill = fill;
    this.#language = language;
    this.#report = report;
  }

  /** Claims a value for something other than a field. */
  take(name: string): { value: Data; path: DataPath } | undefined {
    this.#names.add(name);
    const found = valueFor(this.#fill, name);
    if (found) this.#taken.add(pathKey(found.path));
    return found && !isBlank(found.value) ? found : undefined;
  }

  /** The value as a template's `filled` helper gives it. */
  read(name: string): unknown {
    const found = valueFor(this.#fill, name);
    if (!found || isBlank(found.value)) return null;
    this.#read.add(pathKey(found.path));
    const wrap = (value: Data, path: DataPath): unknown => {
      if (typeof value === 'string') return wholeNumberOf(value) ?? wordsAt(this.#fill, value, path);
      if (Array.isArray(value)) return value.map((item, index) => wrap(item, [...path, index]));
      if (typeof value !== 'object' || value === null) return value;
      return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, wrap(item, [...path, key])]));
    };
    return wrap(found.value, found.path);
  }

  apply(nodes: readonly Node[]): Node[] {
    return nodes.map((node) => {
      if (node.kind !== 'element') return node;
      if (node.name === 'field') return this.#fillField(node);
      return node.name === 'tick' ? this.#fillTick(node) : { ...node, children: this.apply(node.children) };
    });
  }

  /** Call it once every part is rendered. */
  reportUnused(players: unknown): void {
    for (const [name, ticks] of this.#ticks) this.#checkChoice(name, ticks);
    const unused = findUnusedValues(this.#fill, this.#names, this.#taken);
    const meant = valueFor(this.#fill, 'players');
    if (unused.length > 0 && meant && this.#fill.forOtherPlayers) {
      const message = `this file is for ${listOf(meant.value).map(textOf).join(', ')} players, and a kit for ${String(players)} has no place for all of it`;
      this.#report.fail({
        message,
        hint: 'leave out --players, or edit a copy of the file',
        at: this.#fill.at(meant.path),
      });
    }
    for (const problem of unused) this.#report.error(problem);
    // A formula that met a refused value has failed too, and its error would blame the game's files.
    if (this.#misread) this.#report.fail(this.#misread);
  }

  #checkChoice(name: string, { choices, upTo }: Ticks): void {
    const found = this.take(name);
    if (!found) return;
    const { value, path } = found;
    if (upTo) {
      const numbers = [...choices].map(Number);
      const hint = problemWith(value, { min: Math.min(0, ...numbers), max: Math.max(...numbers) });
      if (hint) this.#refuse(path, value, hint);
      return;
    }
    const counts = choices.values().every((choice) => wholeNumberOf(choice) !== undefined);
    for (const item of listOf(value)) {
      if (choices.values().some((choice) => isOption(item, choice)) || (counts && item === 0)) continue;
      this.#refuse(path, item, counts ? `write one of: ${[...choices].join(', ')}` : suggest(textOf(item), choices));
    }
  }

  #refuse(path: DataPath, value: Data, hint: string): void {
    const problem = refusal(this.#fill, path, value, hint);
    this.#report.error(problem);
    if (this.#read.has(pathKey(path))) this.#misread ??= problem;
  }

  #fillField(field: Element): Element {
    const { props } = field;
    const found = this.take(props.name ?? '');
    if (!found) return field;
    const { value, path } = found;
    if (props.computed) {
      const message = `"${props.name}" is computed, and cannot be filled in`;
      this.#report.error({ message, hint: 'remove it: the kit works it out', at: this.#fill.keyAt(path) });
      return field;
    }
    const hint = problemWith(value, props);
    if (hint) {
      this.#refuse(path, value, hint);
      return field;
    }
    const items = Array.isArray(value)
      ? value.map((item, index) => [item, [...path, index]] as const)
      : [[value, path] as const];
    const phrases = items.flatMap(([item, at]) => {
      if (isBlank(item)) return [];
      const number = takesNumbers(props) ? wholeNumberOf(value) : item;
      return [
        wordsAt(this.#fill, typeof number === 'number' ? this.#language.number(number) : textOf(item).trim(), at),
      ];
    });
    if (props.value === undefined) for (const { key } of phrases) this.#printed.add(key!);
    const words = phrases.map(String);
    const text = props.value ?? (words.length > 1 ? this.#language.list(words, String, 'unit').join('') : words[0]!);
    return {
      ...field,
      children: [
        inline(text, props.value === undefined ? phrases[0]!.reworded(text) : new Phrase(text, this.#fill, path)),
      ],
    };
  }

  #fillTick(tick: Element): Element {
    const { name = '', value: own, 'up-to': upTo = false } = tick.props;
    if (own !== undefined) this.#ticks.getOrInsert(name, { choices: new Set(), upTo }).choices.add(own);
    const found = this.take(name);
    if (!found) return tick;
    const { value, path } = found;
    let checked: boolean | undefined;
    if (own === undefined) checked = flagOf(value);
    else if (upTo) checked = (wholeNumberOf(value) ?? NaN) >= Number(own);
    else checked = listOf(value).some((item) => isOption(item, own));
    if (checked === undefined) this.#refuse(path, value, 'write true or false');
    return { ...tick, props: { ...tick.props, checked: checked ?? false } };
  }
}
