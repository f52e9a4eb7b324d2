// A tiny OpenType font with PostScript outlines. "A" is the lower half of the em, and "B" the upper half.
const words = (...values) => Buffer.from(Uint16Array.from(values).buffer).swap16();
const long = (value) => words(value >>> 16, value & 0xffff);
const operand = (value) => Buffer.concat([Buffer.of(28), words(value)]);
const command = (operator, ...values) => Buffer.concat([...values.map(operand), Buffer.from([operator].flat())]);

function index(...items) {
  let end = 1;
  if (items.length === 0) return words(0);
  return Buffer.concat([
    words(items.length),
    Buffer.of(2),
    words(1, ...items.map(({ length }) => (end += length))),
    ...items,
  ]);
}

const [MOVE, LINE, END] = [21, 5, 14];
const half = (y) => Buffer.concat([command(MOVE, 0, y), command(LINE, 1000, 0, 0, 500, -1000, 0), command(END)]);

/** `cids` makes it CID-keyed, as East Asian fonts are, with these numbers for its two letters. */
function cff(cids) {
  const strings = cids ? index(Buffer.from('Adobe'), Buffer.from('Identity')) : index();
  const [charset, outlines] = [
    Buffer.concat([Buffer.of(0), words(...(cids ?? [34, 35]))]),
    index(command(END), half(0), half(500)),
  ];
  const [select, widths] = [Buffer.of(0, 0, 0, 0), command(20, 1000)];
  function build(start) {
    const [atOutlines, atSelect] = [start + charset.length, start + charset.length + outlines.length];
    const own = command(18, widths.length, atSelect + select.length);
    const keyed = [command([12, 37], atSelect), command([12, 36], atSelect + select.length + widths.length)];
    const top = [
      ...(cids ? [command([12, 30], 391, 392, 0), ...keyed] : [own]),
      command(15, start),
      command(17, atOutlines),
    ];
    const head = Buffer.concat([
      Buffer.of(1, 0, 4, 2),
      index(Buffer.from('Halves')),
      index(Buffer.concat(top)),
      strings,
      index(),
    ]);
    return head.length === start
      ? Buffer.concat([head, charset, outlines, select, widths, index(own)])
      : build(head.length);
  }
  return build(0);
}

export function otf(cids) {
  const zeros = (count) => Array.from({ length: count }, () => 0);
  const tables = Object.entries({
    'CFF ': cff(cids),
    cmap: words(0, 1, 3, 1, 0, 12, 4, 32, 0, 4, 4, 1, 0, 66, 0xffff, 0, 65, 0xffff, -64, 1, 0, 0),
    head: words(1, 0, 1, 0, 0, 0, 0x5f0f, 0x3cf5, 3, 1000, ...zeros(10), 1000, 1000, 0, 8, 2, 0, 0),
    hhea: words(1, 0, 1000, 0, 0, 1000, 0, 0, 1000, 1, ...zeros(7), 3),
    hmtx: words(1000, 0, 1000, 0, 1000, 0),
    maxp: words(0, 0x5000, 3),
  });
  const padded = tables.map(([, data]) => Buffer.concat([data], 4 * Math.ceil(data.length / 4)));
  let offset = 12 + 16 * tables.length;
  const directory = tables.flatMap(([tag, data], at) => {
    const entry = [Buffer.from(tag), long(0), long(offset), long(data.length)];
    offset += padded[at].length;
    return entry;
  });
  return Buffer.concat([Buffer.from('OTTO'), words(tables.length, 64, 2, 32), ...directory, ...padded]);
}
