// For random templates: unless layout reports an error, no text is lost, leaves its page or covers other text.
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { MM } from '../../src/core/geometry.ts';
import { nodeHost } from '../../src/host/node.ts';
import { ArtLibrary } from '../../src/layout/art-library.ts';
import { layoutPages } from '../../src/layout/pages.ts';
import { rootStyle } from '../../src/layout/style.ts';
import { FontBook } from '../../src/text/font-book.ts';
import { render } from '../support/render.ts';

const PAPER = { width: 150 * MM, height: 110 * MM };
const PADDING = 10 * MM;

const some = (...settings) => fc.subarray(settings, { maxLength: 2 }).map((chosen) => chosen.join(' '));
const COMMON = [
  'padding="2mm"',
  'margin="1mm 2mm"',
  'grow="1"',
  'font-size="14pt"',
  'keep-with-next="true"',
  'break-inside="avoid"',
  'width="40%"',
  'min-height="20mm"',
  'direction="rtl"',
  'break-before="column"',
];
const text = fc
  .tuple(
    fc.integer({ min: 1, max: 70 }),
    some(...COMMON, 'text-align="center"', 'text-wrap="balance"', 'height="30mm" fit="shrink"'),
  )
  .map(([count, settings]) => `<text ${settings}>${'@ '.repeat(count)}</text>`);
const { block } = fc.letrec((tie) => {
  const children = fc.array(tie('block'), { minLength: 1, maxLength: 3 });
  const holder = (open, close, each, ...own) =>
    fc
      .tuple(some(...COMMON, ...own), children)
      .map(([settings, inside]) => `<${open} ${settings}>${inside.map(each).join('')}</${close}>`);
  return {
    block: fc.oneof(
      { maxDepth: 3, depthSize: 'large' },
      text,
      holder('box', 'box', String, 'gap="3mm"', 'align="end"', 'justify="space-between"'),
      holder('row', 'row', String, 'gap="3mm"', 'align="baseline"', 'align="center"', 'wrap="true"'),
      holder('grid columns="2"', 'grid', String, 'gap="2mm"'),
      holder('columns', 'columns', String, 'gap="4mm"'),
      holder('list', 'list', (child) => `<item>${child}</item>`),
      holder('table', 'table', (child) => `<tr><td>@</td><td>${child}</td></tr>`),
    ),
  };
});

function layOut(blocks) {
  let count = 0;
  const { nodes, report, theme, language } = render(
    `<pages padding="10mm">${blocks.join('').replaceAll('@', () => `w${count++}`)}</pages>`,
  );
  const context = {
    report,
    theme,
    language,
    fonts: new FontBook(nodeHost.assets, new Map(), ''),
    rootStyle: rootStyle(false),
    art: new ArtLibrary(nodeHost, []),
  };
  return { frames: layoutPages(nodes[0], PAPER, context).frames, report, count };
}

function boxOf({ x, y, size, words }) {
  const width = words.reduce((sum, word) => sum + word.width * size, 0);
  return { left: x, right: x + width, top: y - 0.7 * size, bottom: y + 0.2 * size };
}

test('random templates', async () => {
  let sound = 0;
  await fc.assert(
    fc.property(fc.array(block, { minLength: 1, maxLength: 4 }), (blocks) => {
      const { frames, report, count } = layOut(blocks);
      const texts = frames.map(({ items }) => items.filter(({ kind }) => kind === 'text'));
      const printed = texts
        .flat()
        .flatMap(({ words }) => words.map((word) => word.text))
        .filter((word) => word.startsWith('w'));
      expect(printed.map((word) => Number(word.slice(1))).toSorted((a, b) => a - b)).toEqual(
        Array.from({ length: count }, (_, index) => index),
      );
      if (!report.ok) return;
      sound++;
      for (const boxes of texts.map((items) => items.map(boxOf))) {
        const outside = boxes.filter(
          ({ left, right, top, bottom }) =>
            Math.min(left, top, PAPER.width - right, PAPER.height - bottom) < PADDING - 0.1,
        );
        const covered = boxes.filter((a, index) =>
          boxes
            .slice(0, index)
            .some((b) => a.left < b.right - 0.1 && b.left < a.right - 0.1 && a.top < b.bottom && b.top < a.bottom),
        );
        expect({ outside, covered }).toEqual({ outside: [], covered: [] });
      }
    }),
    { seed: 3, numRuns: 500 },
  );
  expect(sound).toBeGreaterThan(250);
});
