import type { Span } from '../core/diagnostics/source.ts';
import { spanOf, type Unit } from './unit.ts';

/** Thrown once markup is too broken to read on; the fault has been reported. */
export class BrokenMarkup extends Error {}

/** Reads the markup in a Handlebars program's text, and stops at each `{{statement}}` in it. */
export class Cursor {
  readonly unit: Unit;
  readonly #statements: readonly hbs.AST.Statement[];
  #index = 0;
  #offset = 0;

  constructor(program: hbs.AST.Program, unit: Unit) {
    this.unit = unit;
    this.#statements = program.body;
    this.#settle();
  }

  get done(): boolean {
    return this.#index >= this.#statements.length;
  }

  get at(): Span {
    const statement = this.#statements[Math.min(this.#index, this.#statements.length - 1)]!;
    const { source, offset } = spanOf(statement, this.unit);
    if (statement.type !== 'ContentStatement') return { source, offset };
    // Handlebars strips white space around blocks from `value`, but its place is that of `original`.
    const { original, value } = statement as unknown as { original: string; value: string };
    return { source, offset: offset + Math.max(0, original.indexOf(value)) + this.#offset };
  }

  /** Takes the text that a sticky pattern matches here. */
  take(pattern: RegExp): RegExpExecArray | undefined {
    const text = this.#text();
    pattern.lastIndex = this.#offset;
    const match = text === undefined ? null : pattern.exec(text);
    if (!match) return undefined;
    this.#offset = pattern.lastIndex;
    this.#settle();
    return match;
  }

  /** Takes the statement that stands here, if no text does. */
  takeStatement(): hbs.AST.Statement | undefined {
    if (this.done || this.#text() !== undefined) return undefined;
    const statement = this.#statements[this.#index++];
    this.#settle();
    return statement;
  }

  fail(message: string, hint: string, at = this.at): never {
    this.unit.report.error({ message, hint, at });
    throw new BrokenMarkup();
  }

  #text(): string | undefined {
    const statement = this.#statements[this.#index];
    return statement?.type === 'ContentStatement' ? (statement as hbs.AST.ContentStatement).value : undefined;
  }

  #settle(): void {
    while (this.#statements[this.#index]?.type === 'CommentStatement' || this.#text()?.length === this.#offset) {
      this.#index++;
      this.#offset = 0;
    }
  }
}

const ENTITIES: Record<string, string> = { lt: '<', gt: '>', amp: '&', quot: '"', apos: "'", nbsp: '\u00a0' };

export function decodeEntities(text: string): string {
  return text.replaceAll(/&(lt|gt|amp|quot|apos|nbsp|#\d{1,6}|#x[\da-fA-F]{1,5});/g, (_, name: string) =>
    name[0] === '#' ? String.fromCodePoint(Number(`0${name.slice(1)}`)) : ENTITIES[name]!,
  );
}
