import { type Finding, byCause } from './causes.ts';
import { positionOf, type Position, type Span } from './source.ts';

export type Severity = 'error' | 'warning';

/** What is wrong, where, and what to do about it. */
export interface Problem {
  message: string;
  hint: string;
  at: Span | undefined;
  /** A sentence of figures or context, shown under the excerpt. */
  detail?: string | undefined;
  /** Problems with the same cause are told as one. Default: those with the same message. */
  cause?: string;
}

export interface Diagnostic extends Partial<Position> {
  severity: Severity;
  message: string;
  hint: string;
  detail?: string | undefined;
  /** Set where one cause shows in several places: how many, and all of them but the first. */
  count?: number;
  others?: readonly Occurrence[];
}

export interface Occurrence extends Partial<Omit<Position, 'excerpt'>> {
  message: string;
}

/** The content has errors: exit 1. */
export class ContentError extends Error {
  override readonly name = 'ContentError';
  readonly diagnostics: readonly Diagnostic[];

  constructor(diagnostics: readonly Diagnostic[]) {
    super(diagnostics.find(({ severity }) => severity === 'error')?.message);
    this.diagnostics = diagnostics;
  }
}

/** An option or argument is wrong: exit 2. */
export class UsageError extends Error {
  override readonly name = 'UsageError';
  readonly hint: string;

  constructor(message: string, hint: string) {
    super(message);
    this.hint = hint;
  }
}

/** Collects problems, so that a user sees all of them at once and each of them once. */
export class Report {
  /** What a summary says of how the input was read, and of what was left out. */
  readonly notes = new Set<string>();
  readonly #found = new Map<string, Finding>();
  readonly #outer: Report | undefined;
  #ok = true;

  /** A report on work that may be done again stays apart from its `outer` one, unless it fails outright. */
  constructor(outer?: Report) {
    this.#outer = outer;
  }

  get diagnostics(): Diagnostic[] {
    return byCause(this.findings);
  }

  /** Each by itself, before those of one cause are joined. */
  get findings(): Finding[] {
    return [...this.#found.values()];
  }

  get empty(): boolean {
    return this.#found.size === 0;
  }

  get ok(): boolean {
    return this.#ok;
  }

  error(problem: Problem): void {
    this.add('error', problem);
  }

  warning(problem: Problem): void {
    this.add('warning', problem);
  }

  add(severity: Severity, { at, ...words }: Problem): void {
    this.include([{ severity, ...words, ...(at && positionOf(at)) }]);
  }

  include(diagnostics: Iterable<Finding>): void {
    for (const diagnostic of diagnostics) {
      const { file, line, column, message } = diagnostic;
      this.#ok &&= diagnostic.severity !== 'error';
      const key = `${file}:${line}:${column}:${message}`;
      if (this.#found.getOrInsert(key, diagnostic).severity === 'warning' && diagnostic.severity === 'error')
        this.#found.set(key, diagnostic);
    }
  }

  absorb(other: Report): void {
    this.include(other.#found.values());
    for (const note of other.notes) this.notes.add(note);
  }

  /** Reports a problem that leaves nothing more to check. */
  fail(problem: Problem): never {
    this.error(problem);
    this.stop();
  }

  /** Ends the work with all that has been found, here and in the reports around this one. */
  stop(): never {
    if (!this.#outer) throw new ContentError(this.diagnostics);
    this.#outer.absorb(this);
    return this.#outer.stop();
  }

  throwIfFailed(): void {
    if (!this.ok) this.stop();
  }
}
