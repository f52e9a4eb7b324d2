// One sheet or piece on the desk. It holds a drawing only while it is in view.
import { useComputed } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Rect } from '../../../core/geometry.ts';
import type { DrawnPage, Heading, Layer } from '../../../preview/protocol.ts';
import { drawn, layerSources } from '../state/pages.ts';
import { t } from '../words/words.ts';
import { boxes, found, overlays, picked, pickedBox, spotlight } from './marks.ts';

const parser = new DOMParser();

const outlines = (rects: readonly (Rect | false | undefined)[]): string =>
  rects.map((rect) => (rect ? `M${rect.x} ${rect.y}h${rect.width}v${rect.height}h${-rect.width}z` : '')).join('');

/** The engine's SVG, in which users' words are outlines and escaped labels. Layers that it has already stay in place. */
function Art({ layers }: { layers: readonly Layer[] }): JSX.Element {
  const group = useRef<SVGGElement>(null);
  const shown = useRef<{ id: string; element: Element }[]>([]);
  useLayoutEffect(() => {
    const spare = Map.groupBy(shown.current, ({ id }) => id);
    shown.current = layers.map(
      ({ id }) =>
        spare.get(id)?.shift() ?? {
          id,
          element: parser.parseFromString(layerSources.get(id)!, 'image/svg+xml').documentElement,
        },
    );
    for (const { element } of [...spare.values()].flat()) element.remove();
    shown.current.forEach(({ element }, place) => {
      const there = group.current!.children[place] ?? null;
      if (there !== element) group.current!.insertBefore(element, there);
    });
  }, [layers]);
  return <g class="art" ref={group} />;
}

function Marks({ page: { index, guides, fields = [] }, heading }: { page: DrawnPage; heading: Heading }): JSX.Element {
  const on = overlays.value;
  // Neighbours may share a cut, and a bleed lies only where no piece does.
  const outside = outlines([{ ...heading, x: 0, y: 0 }]) + guides.trim;
  const isPiece = heading.kind === 'piece' || heading.kind === 'back';
  return (
    <g class="guides" aria-hidden="true">
      {isPiece && !on.has('bleed') && <path class="waste" d={outside} fill-rule="evenodd" />}
      {on.has('bleed') && (
        <>
          <clipPath id={`outside-${index}`}>
            <path d={outside} clip-rule="evenodd" />
          </clipPath>
          <path class="bleed" d={guides.bleed} clip-path={`url(#outside-${index})`} />
        </>
      )}
      {on.has('safe') && <path class="safe" d={guides.safe} />}
      {on.has('trim') && <path class="trim" d={guides.trim} />}
      {on.has('boxes') && <path class="boxes" d={outlines(boxes.value.get(index) ?? [])} />}
      <path class="fields" d={outlines(fields.flatMap(({ places }) => places))} />
      <path class="found" d={outlines(found.value.filter((spot) => spot.index === index))} />
      <path class="spotlight" d={outlines([spotlight.value?.index === index && spotlight.value])} />
      <path class="picked" d={outlines([picked.value?.index === index && pickedBox.value])} />
    </g>
  );
}

export function captionOf({ kind, label, copies = 1 }: Heading, index: number): string {
  if (kind === 'back') return t('Back');
  if (kind === 'leaf') return t('Page {n}', { n: label });
  if (kind === 'piece') return `${label || t('Piece {n}', { n: index + 1 })}${copies > 1 ? ` × ${copies}` : ''}`;
  const notes = [
    t('Page {n}', { n: index + 1 }),
    label,
    kind === 'blank' && t('blank'),
    kind === 'backs' && t('backs'),
  ];
  return notes.filter(Boolean).join(' · ');
}

export function Figure({ heading, index }: { heading: Heading; index: number }): JSX.Element {
  const page = useComputed(() => drawn.value.get(index)).value;
  const { width, height } = heading;
  return (
    <figure data-index={index} style={{ '--width': width, '--height': height }}>
      <figcaption>{captionOf(heading, index)}</figcaption>
      <svg viewBox={`0 0 ${width} ${height}`}>
        {page && <Art layers={page.layers} />}
        {page && <Marks page={page} heading={heading} />}
      </svg>
    </figure>
  );
}
