// Looking values up, and turning them into words.
import { type Span, editableLine } from '../core/diagnostics/source.ts';
import { closest, suggest } from '../core/diagnostics/suggest.ts';
import { isMap } from '../data/located.ts';
import { ORIGIN, Phrase, plainValue, type Origin } from '../data/phrase.ts';
import { formatMessage, parseMessage, type Filled, parseCell } from '../i18n/message.ts';
import { parseHtml } from '../text/html.ts';
import { parseRich } from '../text/rich.ts';
import { Boxes, inline, Words, type Inline } from './element.ts';
import { CHARACTERS_PER_STEP, countSteps, Missing, type Environment, type Scope } from './scope.ts';

const HOLE = '\ufffc';
const DEEPEST_PLACEHOLDER = 8;

/** Own properties only, so that a template reaches nothing but its data. */
export function property(owner: unknown, name: string, at: Span, environment: Environment, computed = false): unknown {
  if (owner instanceof Missing) return owner;
  const holdsData = Array.isArray(owner) || isMap(owner);
  if (holdsData && Object.hasOwn(owner, name)) {
    const value = (owner as Record<string, unknown>)[name];
    const origin = typeof value === 'number' && originOf(owner);
    if (origin) environment.lastNumber = { value, origin, name };
    return value;
  }
  const missing = new Missing(name, owner, at, computed);
  environment.missed(missing);
  return missing;
}

export function isTruthy(value: unknown): boolean {
  return Array.isArray(value) ? value.length > 0 : !(value instanceof Missing) && Boolean(plainValue(value));
}

export function originOf(owner: unknown): Origin | undefined {
  return isMap(owner) ? (owner as { [ORIGIN]?: Origin })[ORIGIN] : undefined;
}

/** The path to a name that a block around this one has. */
function pathFromWithin(name: string, scope: Scope | undefined): string | undefined {
  for (let path = name; scope; scope = scope.outer, path = `../${path}`)
    if (isMap(scope.self) && Object.hasOwn(scope.self, name)) return path;
  return undefined;
}

export function reportMissing({ name, owner, at, reported, scope }: Missing, { report }: Environment): void {
  if (reported) return;
  const outer = pathFromWithin(name, scope);
  const known = isMap(owner) ? Object.keys(owner) : [];
  const origin = originOf(owner);
  if (origin && closest(name, known) === undefined) {
    const line = editableLine(at);
    const detail = line && `${line} prints it.`;
    report.error({
      message: `"${name}" is missing`,
      detail,
      hint: `add "${name}:" here${outer ? `, or have the template ask for "${outer}"` : ''}`,
      at: origin.file.keyAt(origin.path),
    });
  } else
    report.error({
      message: `there is no value "${name}" here`,
      hint: outer ? `did you mean "${outer}"?` : suggest(name, known),
      at,
    });
}

export interface Printing {
  environment: Environment;
  at: Span;
  rich?: boolean;
  /** Values for placeholders, from the template. */
  given?: Readonly<Record<string, unknown>>;
  depth?: number;
}

function marked(text: string, from: Phrase | undefined, { rich, environment }: Printing): Inline[] {
  const markup = from?.column === undefined ? 'stars' : (environment.markup ?? 'stars');
  if (!rich || markup === 'none' || !/[*:]/.test(text)) return [inline(text, from)];
  return parseRich(text, markup === 'stars').map(({ text: words, icon, bold, italic }) => ({
    kind: 'inline',
    text: words,
    icon,
    bold,
    italic,
    markup: false,
    from,
  }));
}

/** A term in the case that a sentence asks for. What a user typed has no cases, nor has a term of another language. */
function inForm({ value, form }: Filled, sentence: Phrase, { report }: Environment): unknown {
  if (form === undefined || !(value instanceof Phrase)) return value;
  const text = value.forms?.get(form);
  if (text !== undefined) return value.reworded(text);
  if (value.key !== undefined && value.language === sentence.language)
    report.warning({
      message: `"${value.text}" has no form "${form}"`,
      detail: `"${sentence.key}" asks for it.`,
      hint: `write it after the name: "${value.text} {${form}: …}"`,
      at: value.at,
    });
  return value;
}

function printMessage(written: string, phrase: Phrase, printing: Printing): Inline[] {
  const { environment, given, depth = 0 } = printing;
  const hasValue = (name: string): boolean =>
    Object.hasOwn(given ?? {}, name) || !(environment.placeholder(name, phrase) instanceof Missing);
  const { elements, strayBrace } = phrase.column === undefined ? parseMessage(written) : parseCell(written, hasValue);
  const { glossary } = environment;
  if (strayBrace && parseMessage(glossary?.withoutPatterns(written) ?? written).strayBrace) {
    const hint = 'a placeholder looks like {name}; any other brace prints as typed';
    environment.report.warning({ message: 'a brace here is no part of a placeholder', hint, at: phrase.at });
  }
  const valueOf = (name: string): unknown => {
    const value = given && Object.hasOwn(given, name) ? given[name] : environment.placeholder(name, phrase);
    if (value instanceof Missing && glossary?.withoutPatterns(`{${name}}`) === '') return `{${name}}`;
    if (value instanceof Missing) reportMissing(value, environment);
    if (value instanceof Missing || depth > DEEPEST_PLACEHOLDER) return null;
    return (value instanceof Phrase && environment.speech?.localise(value)) || value;
  };
  // Values wait in holes while the marks are read, so that a star in a value stays a star.
  const values: Filled[] = [];
  const text = formatMessage(elements, environment.language, valueOf)
    .map((part) => (typeof part === 'string' ? part.replaceAll(HOLE, '') : (values.push(part), HOLE)))
    .join('');
  return marked(text, phrase, printing).flatMap((around) =>
    around.text.split(HOLE).flatMap((words, index) => {
      const filled = index === 0 ? undefined : values.shift();
      const value = filled
        ? print(inForm(filled, phrase, environment), { environment, at: printing.at, depth: depth + 1 })
        : [];
      if (filled) environment.placed?.(phrase, filled.name, new Words(value).toString());
      const styled = value.map((part) => ({
        ...part,
        bold: part.bold || around.bold,
        italic: part.italic || around.italic,
        from: part.from ?? phrase,
        amount: typeof filled!.value === 'number',
      }));
      return words ? [...styled, { ...around, text: words }] : styled;
    }),
  );
}

function printPhrase(phrase: Phrase, printing: Printing): Inline[] {
  const { environment } = printing;
  const { key, column, text } = phrase;
  if (key !== undefined) environment.printed(phrase);
  const markup = column === undefined ? undefined : environment.markup;
  const takesValues = (key ?? column) !== undefined && markup !== 'none' && !phrase.verbatim;
  const wordsOf = (part: string): Inline[] =>
    takesValues && /[{}]/.test(part) ? printMessage(part, phrase, printing) : marked(part, phrase, printing);
  const runs = phrase.runs ?? (markup === 'html' ? parseHtml(text) : undefined);
  if (!runs) return wordsOf(text);
  return runs.flatMap((run) =>
    wordsOf(run.text).map((part) => ({
      ...part,
      bold: part.bold || Boolean(run.bold),
      italic: part.italic || Boolean(run.italic),
      strike: run.strike,
    })),
  );
}

function glossed(parts: Inline[], { rich, environment }: Printing): Inline[] {
  const { glossary, markup } = environment;
  if (!rich || !glossary) return parts;
  return parts.flatMap((part) =>
    markup === 'none' && part.from?.column !== undefined ? part : glossary.apply(part, environment),
  );
}

function printNumber(value: number, environment: Environment): Inline {
  const text = environment.language.number(value);
  const { value: read, origin, name } = environment.lastNumber ?? {};
  environment.lastNumber = undefined;
  return inline(text, origin && read === value ? new Phrase(text, origin.file, [...origin.path, name!]) : undefined);
}

/** A value as words on the page. It never meets the markup parser, so `<` and `{{` in it stay text. */
export function print(value: unknown, printing: Printing): readonly Inline[] {
  const { environment, at } = printing;
  const text = value instanceof Phrase || value instanceof Words ? value.toString() : value;
  if (typeof text === 'string') countSteps(environment, at, 1 + text.length / CHARACTERS_PER_STEP);
  if (value instanceof Phrase)
    return glossed(printPhrase((!printing.depth && environment.speech?.localise(value)) || value, printing), printing);
  if (value instanceof Words) return value.inlines;
  if (typeof value === 'string') return glossed(marked(value, undefined, printing), printing);
  if (typeof value === 'number') return [printNumber(value, environment)];
  if (typeof value === 'boolean') return [inline(String(value))];
  if (value instanceof Missing) {
    reportMissing(value, environment);
    return [{ ...inline(`[${value.name}]`), fault: true }];
  }
  if (value instanceof Boxes || originOf(value)?.file.markdown) {
    const hint = 'write {{markdown NAME}} among boxes';
    environment.report.error({ message: 'a Markdown file stands where text should', hint, at });
  } else if (value !== null && value !== undefined) {
    const origin = originOf(value);
    const hint = origin ? 'if it is text that holds ": ", put it in "double quotes"' : 'go through it with {{#each}}';
    const message = `${Array.isArray(value) ? 'a list' : 'a map'} stands where text should`;
    environment.report.error({ message, hint, at: origin?.file.at(origin.path) ?? at });
  }
  return [];
}
