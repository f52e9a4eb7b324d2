// The scrolling list of pages, which knows which of them are in view.
import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { focusFieldAt } from '../print/fields.tsx';
import { onSite } from '../state/backend.ts';
import { build, busy, filling, headings, view, wanted } from '../state/pages.ts';
import { t } from '../words/words.ts';
import { Figure } from './figure.tsx';
import { pickAt, picked } from './marks.ts';
import { deskSize, noteScroll, returnToPlace, zoom, ZOOM_STEP, zoomBy } from './place.ts';

const MOST_IN_VIEW = 300;
/** Pages are drawn this much of the desk's height ahead of the view. */
const AHEAD = 0.25;

function notePagesInView(desk: HTMLElement): void {
  const { scrollTop, clientHeight } = desk;
  const [top, bottom] = [scrollTop - AHEAD * clientHeight, scrollTop + (1 + AHEAD) * clientHeight];
  const seen = [...desk.querySelectorAll('figure')]
    .flatMap(({ offsetTop, offsetHeight }, index) =>
      offsetTop < bottom && offsetTop + offsetHeight > top ? [index] : [],
    )
    .slice(0, MOST_IN_VIEW);
  if (seen.length > 0 && seen.join() !== wanted.value.join()) wanted.value = seen;
}

function onClick({ target, clientX, clientY }: MouseEvent): void {
  const figure = (target as Element).closest('figure');
  if (!figure) return void (picked.value = undefined);
  const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(
    figure.querySelector('svg')!.getScreenCTM()!.inverse(),
  );
  const index = Number(figure.dataset['index']);
  if (filling.value || onSite) void focusFieldAt(index, x, y);
  else void pickAt(index, x, y);
}

function onWheel(event: WheelEvent): void {
  if (!event.ctrlKey) return;
  event.preventDefault();
  const at = event.clientY - (event.currentTarget as Element).getBoundingClientRect().top;
  zoomBy(ZOOM_STEP ** Math.max(-1, Math.min(1, -event.deltaY / 40)), at);
}

function Nothing(): JSX.Element {
  const words = build.value
    ? t('There are no cards or tokens here.')
    : busy.value
      ? t('Making the pages…')
      : t('There are no pages yet.');
  return <p class="nothing">{words}</p>;
}

export function Desk(): JSX.Element {
  const desk = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const element = desk.current!;
    const observer = new ResizeObserver(() => {
      // A list that opens below the desk takes height from it, and should not change the zoom.
      deskSize.value = { width: element.clientWidth, height: element.parentElement!.clientHeight - element.offsetTop };
    });
    observer.observe(element);
    return () => observer.disconnect();
  }, []);
  useLayoutEffect(() => {
    returnToPlace();
    notePagesInView(desk.current!);
  }, [headings.value, zoom.value, deskSize.value]);
  const figures = useMemo(
    () => headings.value.map((heading, index) => <Figure key={index} heading={heading} index={index} />),
    [headings.value],
  );
  return (
    <div
      id="desk"
      ref={desk}
      class={`${view.value} ${onSite || filling.value ? '' : 'inspecting'}`}
      style={{ '--zoom': zoom.value }}
      tabindex={0}
      role="region"
      aria-label={t('Pages')}
      onScroll={({ currentTarget }) => (noteScroll(), notePagesInView(currentTarget))}
      onClick={onClick}
      onWheel={onWheel}
    >
      {figures.length > 0 ? figures : <Nothing />}
    </div>
  );
}
