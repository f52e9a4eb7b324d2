// The one cache between builds. Nothing invalidates it: a result is reused only while all that it read is unchanged.
import { Report } from './diagnostics/report.ts';
import { FileStamps, type Stamps } from './file-stamps.ts';
import type { Host } from './host.ts';

interface Kept {
  readonly value: unknown;
  readonly stamps: Stamps;
  readonly notes: ReadonlySet<string>;
  /** The last build that used it. */
  build: number;
}

/** An undo, or a mended mistake, often brings back what a recent build had. */
const BUILDS_KEPT = 8;

export class Memo {
  /** The host that was given, with this memo and with every read noted. */
  readonly host: Host;
  readonly files: FileStamps;
  readonly #kept = new Map<string, Kept>();
  readonly #ids = new WeakMap<object, number>();
  #lastId = 0;
  #build = 0;

  constructor(host: Host) {
    this.files = new FileStamps(host);
    this.host = { ...host, files: this.files.noting, memo: this };
  }

  /** From here on the files are looked at again. */
  startBuild(): void {
    this.files.forget();
    this.#build++;
    for (const [key, { build }] of this.#kept) if (build < this.#build - BUILDS_KEPT) this.#kept.delete(key);
  }

  /** An object counts by its identity, and anything else by its value. */
  keyOf(parts: readonly unknown[]): string {
    return parts
      .map((part) =>
        typeof part === 'object' && part ? `#${this.#ids.getOrInsertComputed(part, () => ++this.#lastId)}` : part,
      )
      .join('\0');
  }

  /** `holds` checks what a result depends on besides its key and the files that it read. */
  keep<Value>(key: string, report: Report, work: (report: Report) => Value, holds?: (kept: Value) => boolean): Value {
    const kept = this.#kept.get(key);
    if (kept && this.files.hold(kept.stamps) && (holds?.(kept.value as Value) ?? true)) {
      kept.build = this.#build;
      for (const note of kept.notes) report.notes.add(note);
      return kept.value as Value;
    }
    const own = new Report(report);
    const [value, stamps] = this.files.during(() => work(own));
    report.absorb(own);
    // A diagnostic names a line, and an edit elsewhere can move that line.
    if (own.empty) this.#kept.set(key, { value, stamps, notes: own.notes, build: this.#build });
    return value;
  }
}

/** The result of `work`, or an earlier one where there is a memo. */
export function remember<Value>(
  memo: Memo | undefined,
  key: readonly unknown[],
  report: Report,
  work: (report: Report) => Value,
): Value {
  return memo ? memo.keep(memo.keyOf(key), report, work) : work(report);
}
