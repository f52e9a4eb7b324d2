import sharp from 'sharp';

/** A drawing's items as SVG elements. */
export function toSvg(drawing) {
  const ids = new Map();
  const definitions = [];
  const data = (path) => path.map((segment) => segment.join(' ')).join('');
  const paint = (color) => (color === 'current' ? 'currentColor' : (color ?? 'none'));
  const matrix = (transform) => (transform ? ` transform="matrix(${transform.join(' ')})"` : '');
  const define = (key, markup) => {
    if (!ids.has(key)) {
      ids.set(key, `d${ids.size}`);
      definitions.push(markup(ids.get(key)));
    }
    return ids.get(key);
  };
  const all = (items) => items.map(one).join('');
  function one(item) {
    if (item.kind === 'use') {
      const id = define(item.drawing, (name) => `<g id="${name}">${all(item.drawing.items)}</g>`);
      return `<use href="#${id}"${matrix(item.transform)}${item.color ? ` color="${item.color}"` : ''}/>`;
    }
    if (item.kind === 'group') {
      const clip = item.clip && define(item, (id) => `<clipPath id="${id}"><path d="${data(item.clip)}"/></clipPath>`);
      return `<g${matrix(item.transform)}${clip ? ` clip-path="url(#${clip})"` : ''}>${all(item.items)}</g>`;
    }
    const { stroke } = item;
    const ends = stroke?.round ? 'stroke-linecap="round" stroke-linejoin="round"' : '';
    const line = stroke ? `stroke="${paint(stroke.color)}" stroke-width="${stroke.width}" ${ends}` : '';
    return `<path d="${data(item.path)}" fill="${paint(item.fill)}" ${line}/>`;
  }
  const body = all(drawing.items);
  return `<defs>${definitions.join('')}</defs>${body}`;
}

/** The share of a box of the drawing that is darker than paper, for any box. */
export async function inkMeter(drawing, pixelsPerPoint = 1) {
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="${drawing.width}" height="${drawing.height}">${toSvg(drawing)}</svg>`;
  const { data: pixels, info } = await sharp(Buffer.from(svg), { density: 72 * pixelsPerPoint })
    .flatten({ background: '#fff' })
    .ensureAlpha()
    .raw()
    .toBuffer({ resolveWithObject: true });
  const { width } = info;
  return (box = { x: 0, y: 0, ...drawing }) => {
    let [ink, count] = [0, 0];
    for (let y = Math.ceil(box.y * pixelsPerPoint); y < Math.floor((box.y + box.height) * pixelsPerPoint); y++) {
      for (let x = Math.ceil(box.x * pixelsPerPoint); x < Math.floor((box.x + box.width) * pixelsPerPoint); x++) {
        ink += 1 - pixels[4 * (y * width + x)] / 255;
        count++;
      }
    }
    return ink / count;
  };
}
