// What a compiled template runs against.
import type { Report } from '../core/diagnostics/report.ts';
import type { Span } from '../core/diagnostics/source.ts';
import { LIMITS, pastLimit } from '../core/limits.ts';
import type { Phrase, Origin } from '../data/phrase.ts';
import type { Language } from '../i18n/language.ts';
import type { Markup } from '../text/markup.ts';
import type { Node } from './element.ts';
import type { Glossary } from './glossary.ts';

/** A language beside the job's own, and the job's strings in it. */
export interface Speech {
  readonly language: Language;
  localise(phrase: Phrase): Phrase;
}

/** What stays the same through one rendering. */
export interface Environment {
  readonly report: Report;
  language: Language;
  /** Set inside an element that has a `lang`. */
  speech?: Speech | undefined;
  speechOf(tag: string): Speech;
  /** What placeholders and formulas can name. */
  readonly values: Readonly<Record<string, unknown>>;
  /** What the fill file gives for a field's name, or null. */
  filled(name: string): unknown;
  /** The value of a `{placeholder}` that the template did not supply, or a Missing. */
  placeholder(name: string, phrase: Phrase): unknown;
  /** The kit's page on which an anchor stands. */
  pageOf(anchor: string, at: Span): number;
  /** Told of each phrase that is printed. */
  printed(phrase: Phrase): void;
  /** Told what a phrase's placeholder held. */
  readonly placed?: ((phrase: Phrase, name: string, words: string) => void) | undefined;
  /** Told of each name that a template asks of a map and does not find. */
  missed(missing: Missing): void;
  /** How a deck's cells mark their styles. Default: stars. */
  readonly markup?: Markup | undefined;
  readonly glossary?: Glossary | undefined;
  /** The number that was last read from the content, which has no line of its own as a string does. */
  lastNumber?: { value: number; origin: Origin; name: string } | undefined;
  /** The work done so far, and how many elements are open. */
  steps: number;
  nesting: number;
}

export type Render = (scope: Scope, out: Node[]) => void;
export type Evaluate = (scope: Scope) => unknown;

/** The partials that have files of their own. */
export interface PartialFiles {
  partial(name: string): Render | undefined;
  partialNames(): string[];
}

export interface Scope {
  readonly environment: Environment;
  readonly files: PartialFiles;
  readonly self: unknown;
  /** What `../` reaches. */
  readonly outer: Scope | undefined;
  /** `@index` and its like; each frame's prototype is the one around it. */
  readonly data: Readonly<Record<string, unknown>>;
  /** The names that `as |name|` gave. */
  readonly parameters: ReadonlyMap<string, unknown> | undefined;
  /** Inline partials, and `@partial-block`. */
  readonly partials: ReadonlyMap<string, Render> | undefined;
  readonly depth: number;
}

/** A name that was not found. It counts as false, and is an error only where it would be printed. */
export class Missing {
  readonly name: string;
  readonly owner: unknown;
  readonly at: Span;
  /** Whether the name came from data, as with `lookup`, and so is no slip of the template's. */
  readonly computed: boolean;
  reported = false;
  /** Where a template asked for it, so that a hint can look in the blocks around. */
  scope: Scope | undefined;

  constructor(name: string, owner: unknown, at: Span, computed = false) {
    this.computed = computed;
    this.name = name;
    this.owner = owner;
    this.at = at;
  }
}

/** The scope inside a block. As in Handlebars, `../` skips blocks that keep the context. */
export function enter(scope: Scope, self: unknown, changes?: Partial<Scope>): Scope {
  return { ...scope, self, outer: self === scope.self ? scope.outer : scope, ...changes };
}

/** Text counts as work too, so that a loop over a long string cannot outgrow the limit. */
export const CHARACTERS_PER_STEP = 10;

export function countSteps(environment: Environment, at: Span, steps = 1): void {
  environment.steps += steps;
  if (environment.steps > LIMITS['template steps'].most) environment.report.fail(pastLimit('template steps', at));
}

/** Renders in another language. */
export function speaking<Result>(environment: Environment, speech: Speech, render: () => Result): Result {
  const { language, speech: outer } = environment;
  Object.assign(environment, { language: speech.language, speech });
  try {
    return render();
  } finally {
    Object.assign(environment, { language, speech: outer });
  }
}
