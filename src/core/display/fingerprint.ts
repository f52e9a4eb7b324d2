// A number for what a part of a display list prints. It reads every field that it meets, so a new one counts by itself.
import type { Host } from '../host.ts';
import type { Item, Picture, Typeface } from './items.ts';

/** What leaves no ink, by field and by kind of item. A span would bring in the paths of files. */
const UNSEEN = ['tag', 'entry', 'serial', 'name', 'label', 'at'];
const INKLESS: readonly Item['kind'][] = ['anchor', 'region'];
/** Many items hold the same one of these, which is summed up once. */
const SHARED = ['drawing', 'tile', 'path', 'clip', 'front', 'back', 'picture', 'face'];
/** Finer than any writer's numbers. */
const STEPS_IN_ONE = 1e5;
/** A font file opens with a checksum of each of its tables. */
const FONT_DIRECTORY = 1024;

interface Field {
  readonly code: number;
  readonly shared: boolean;
}

/**
 * Its 53 bits guard against accident, not against forgery. `Host.digest` would need every item as text first, which
 * takes several times as long as all of this.
 */
export class Fingerprints {
  readonly #host: Host;
  readonly #sums = new Map<object | string, number>();
  readonly #fields = new Map<string, Field | null>(UNSEEN.map((name) => [name, null]));
  readonly #lanes = new Int32Array(2);

  constructor(host: Host) {
    this.#host = host;
  }

  of(value: object | string, field?: string): number {
    const known = this.#sums.get(value);
    if (known !== undefined) return known;
    const lanes = this.#lanes;
    const low = lanes[0]!;
    const high = lanes[1]!;
    lanes[0] = 1;
    lanes[1] = 2;
    if (typeof value === 'string') for (let at = 0; at < value.length; at++) this.#mix(value.charCodeAt(at));
    else this.#addMembers(field === 'picture' || field === 'face' ? this.#essence(value as Picture) : value);
    this.#mix(0);
    const sum = (lanes[0] >>> 0) + (lanes[1] >>> 11) * 2 ** 32;
    lanes[0] = low;
    lanes[1] = high;
    this.#sums.set(value, sum);
    return sum;
  }

  #essence(source: Picture | Typeface): object {
    if ('contents' in source) return source.contents().map((part) => this.#host.digest(part));
    return [source.weight, source.data.length, ...source.data.subarray(0, FONT_DIRECTORY)];
  }

  #mix(bits: number): void {
    const lanes = this.#lanes;
    const low = Math.imul(lanes[0]! ^ bits, 0x85ebca6b);
    const high = Math.imul(lanes[1]! + bits, 0xc2b2ae35);
    lanes[0] = (low ^ (low >>> 15)) + high;
    lanes[1] = high ^ (high >>> 13);
  }

  #addSum(sum: number): void {
    this.#mix(sum | 0);
    this.#mix((sum / 2 ** 32) | 0);
  }

  #add(value: unknown): void {
    if (typeof value === 'number') this.#mix(Math.round(value * STEPS_IN_ONE) | 0);
    else if (typeof value === 'string') this.#addSum(this.of(value));
    else if (typeof value !== 'object' || value === null) this.#mix(value === true ? -1 : -2);
    else if (!INKLESS.includes((value as Item).kind)) this.#addMembers(value);
  }

  #addMembers(value: object): void {
    this.#mix(-3);
    if (Array.isArray(value)) for (let at = 0; at < value.length; at++) this.#add(value[at]);
    else
      for (const name in value) {
        const inner = value[name as keyof object] as object | undefined;
        const field = inner === undefined ? null : this.#fieldNamed(name);
        if (!field) continue;
        this.#mix(field.code);
        if (name === 'words') for (const word of inner as object[]) this.#addSum(this.of(word));
        else if (field.shared && inner && typeof inner === 'object') this.#addSum(this.of(inner, name));
        else this.#add(inner);
      }
    this.#mix(-4);
  }

  #fieldNamed(name: string): Field | null {
    let field = this.#fields.get(name);
    if (field === undefined)
      this.#fields.set(name, (field = { code: this.of(name) | 0, shared: SHARED.includes(name) }));
    return field;
  }
}
