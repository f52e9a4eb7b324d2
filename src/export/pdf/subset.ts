import { bytesOf } from '../../core/bytes.ts';
import type { Typeface } from '../../core/display/items.ts';
import type { Assets } from '../../core/host.ts';

type Call = (...values: number[]) => number;
type Subsetter = { memory: WebAssembly.Memory } & Record<`hb_${string}` | 'malloc' | 'free' | '_initialize', Call>;

const NO_HINTING = 0x1;
const RETAIN_GLYPH_IDS = 0x2;
const NOTDEF_OUTLINE = 0x40;
const NO_LAYOUT_CLOSURE = 0x200;
/** In a CID-keyed font, viewers look a glyph up by its CID. This makes that equal to its id. */
const IDENTITY_CHARSET = 0x8000;
const DROPPED_TABLES_SET = 3;
/** Text is shaped already, so a viewer needs none of these. */
const DROPPED_TABLES = ['GSUB', 'GPOS', 'GDEF', 'BASE', 'STAT', 'vhea', 'vmtx'];
/** A PDF addresses TrueType glyphs by number, and reads none of these. */
const UNREAD_IN_TRUETYPE = ['cmap', 'post', 'name', 'OS/2'];

let instance: Subsetter | undefined;

function subsetter(assets: Assets): Subsetter {
  if (instance) return instance;
  const wasm = assets.read('harfbuzz-subset.wasm') as Uint8Array<ArrayBuffer>;
  instance = new WebAssembly.Instance(assets.compile?.(wasm) ?? new WebAssembly.Module(wasm))
    .exports as unknown as Subsetter;
  instance._initialize();
  return instance;
}

const tagOf = (name: string): number => new DataView(bytesOf(name).buffer).getUint32(0);

/** A font with only these glyphs, under their old ids, and at the face's weight. With `all`, it can be typed in. */
export function subsetFont(
  { data, weight }: Typeface,
  glyphs: Iterable<number> | 'all',
  trueType: boolean,
  assets: Assets,
): Uint8Array {
  const wasm = subsetter(assets);
  const call = (name: string, ...values: number[]): number => wasm[`hb_${name}`]!(...values);
  const pointer = wasm.malloc(data.length);
  new Uint8Array(wasm.memory.buffer).set(data, pointer);
  const blob = call('blob_create', pointer, data.length, 2, 0, 0);
  const face = call('face_create', blob, 0);
  const input = call('subset_input_create_or_fail');
  call(
    'subset_input_set_flags',
    input,
    NO_HINTING | RETAIN_GLYPH_IDS | NOTDEF_OUTLINE | NO_LAYOUT_CLOSURE | IDENTITY_CHARSET,
  );
  call('subset_input_pin_all_axes_to_default', input, face);
  if (weight !== undefined) call('subset_input_pin_axis_location', input, face, tagOf('wght'), weight);
  for (const table of trueType && glyphs !== 'all' ? [...DROPPED_TABLES, ...UNREAD_IN_TRUETYPE] : DROPPED_TABLES)
    call('set_add', call('subset_input_set', input, DROPPED_TABLES_SET), tagOf(table));
  const wanted = call('subset_input_glyph_set', input);
  if (glyphs === 'all') call('set_invert', wanted);
  else for (const glyph of glyphs) call('set_add', wanted, glyph);

  const subset = call('subset_or_fail', face, input);
  const result = call('face_reference_blob', subset || face);
  const start = call('blob_get_data', result, 0);
  const bytes = new Uint8Array(wasm.memory.buffer).slice(start, start + call('blob_get_length', result));
  call('blob_destroy', result);
  for (const each of [subset, face]) call('face_destroy', each);
  call('subset_input_destroy', input);
  call('blob_destroy', blob);
  wasm.free(pointer);
  return bytes;
}
