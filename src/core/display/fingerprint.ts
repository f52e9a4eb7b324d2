// A name for what a part of a display list prints. It reads every field that it meets, so a new one counts by itself.
import type { Host } from '../host.ts';
import type { Picture, ShapedWord, Typeface } from './items.ts';

/** Fields that leave no ink. A span would bring in the paths of files. */
const UNSEEN = ['tag', 'entry', 'name', 'label', 'href', 'at'];
/** Many items hold the same one of these, which is summed up once. */
const SHARED = ['drawing', 'tile', 'path', 'clip', 'back', 'picture'];
/** Finer than any writer's numbers. */
const STEPS_IN_ONE = 1e5;
/** A font file opens with a checksum of each of its tables. */
const FONT_DIRECTORY = 1024;

interface Field {
  readonly code: number;
  readonly shared: boolean;
}

function mixed(sum: number, bits: number): number {
  const product = Math.imul(sum ^ bits, 0x85ebca6b);
  return product ^ (product >>> 15);
}

function sumOfText(text: string): number {
  let sum = 1;
  for (let at = 0; at < text.length; at++) sum = mixed(sum, text.charCodeAt(at));
  return sum;
}

function sumOfWord({ glyphs }: ShapedWord): number {
  let sum = 1;
  for (let at = 0; at < glyphs.length; at++) {
    const { id, advance, dx, dy } = glyphs[at]!;
    sum = mixed(sum, id + 65599 * advance + 16777619 * dx + 1048583 * dy);
  }
  return sum;
}

/**
 * It guards against accident, not against forgery. `Host.digest` would need every item as text first, which takes
 * several times as long as all of this, and every PDF pays for it.
 */
export class Fingerprints {
  readonly #host: Host;
  readonly #fields = new Map<string, Field | null>(UNSEEN.map((name) => [name, null]));
  readonly #sums = new Map<object | string, number>();
  /** By each word's serial number, after the sum of the typeface itself. */
  readonly #words = new Map<Typeface, number[]>();
  /** A second sum, of all fields in a row: among thousands of pieces, 32 bits alone would now and then be alike. */
  #second = 0;

  constructor(host: Host) {
    this.#host = host;
  }

  of(value: object): string {
    this.#second = 0;
    const first = this.#sumOf(value);
    return ((first >>> 0) + (this.#second >>> 11) * 2 ** 32).toString(36);
  }

  #sumOf(value: object): number {
    let sum = 1;
    if (Array.isArray(value)) {
      for (let at = 0; at < value.length; at++) {
        const inner = value[at] as { kind?: string } | undefined;
        if (inner?.kind !== 'anchor' && inner?.kind !== 'region') sum = mixed(sum, this.#bitsOf(inner));
      }
      return sum;
    }
    for (const name in value) {
      const inner = value[name as keyof object] as unknown;
      if (inner === undefined) continue;
      const field = this.#fields.get(name) ?? this.#fieldNamed(name);
      if (!field) continue;
      const bits =
        name === 'words'
          ? this.#sumOfWords(inner as ShapedWord[])
          : field.shared
            ? this.#sharedSum(inner, name)
            : this.#bitsOf(inner);
      sum = mixed((sum + field.code) | 0, bits);
      this.#second = Math.imul(this.#second + bits, 0xc2b2ae35);
    }
    return sum;
  }

  #bitsOf(value: unknown): number {
    if (typeof value === 'number') return Math.round(value * STEPS_IN_ONE) | 0;
    if (typeof value === 'string') return this.#sums.get(value) ?? this.#sums.getOrInsert(value, sumOfText(value));
    return typeof value === 'object' && value ? this.#sumOf(value) : Number(value === true);
  }

  #sharedSum(value: unknown, field: string): number {
    if (typeof value !== 'object' || !value) return this.#bitsOf(value);
    let sum = this.#sums.get(value);
    if (sum === undefined) {
      // Whether it is summed up now or was before must make no difference.
      const second = this.#second;
      sum = this.#sumOf(
        field === 'picture' ? (value as Picture).contents().map((part) => this.#host.digest(part)) : value,
      );
      this.#sums.set(value, sum);
      this.#second = second;
    }
    return sum;
  }

  #sumOfWords(words: readonly ShapedWord[]): number {
    const face = words[0]?.face;
    if (!face) return 0;
    let sums = this.#words.get(face);
    if (!sums)
      this.#words.set(
        face,
        (sums = [this.#sumOf([face.weight, face.data.length, ...face.data.subarray(0, FONT_DIRECTORY)])]),
      );
    let sum = sums[0]!;
    for (let at = 0; at < words.length; at++) {
      const word = words[at]!;
      while (sums.length <= word.serial + 1) sums.push(0);
      sum = mixed(sum, (sums[word.serial + 1] ||= sumOfWord(word)));
    }
    return sum;
  }

  #fieldNamed(name: string): Field | null {
    return this.#fields.has(name)
      ? null
      : this.#fields.getOrInsert(name, { code: sumOfText(name), shared: SHARED.includes(name) });
  }
}
