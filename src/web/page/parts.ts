import { byId, html } from './dom.ts';
// The list of the kit's parts, to jump by.
import type { PageList } from './page-list.ts';

let listed = '';

export function listParts(pageList: PageList): void {
  const parts = [...Map.groupBy(pageList.pages, ({ heading }) => heading.section)];
  const key = JSON.stringify(parts.map(([name, pages]) => [name, pages.length]));
  if (key === listed) return;
  listed = key;
  byId('parts').replaceChildren(
    ...parts.map(([name, pages]) => {
      const button = html('button', '', html('span', '', name), html('small', '', String(pages.length)));
      button.onclick = () => pages[0]!.figure.scrollIntoView();
      return button;
    }),
  );
  markCurrentPart(pageList);
}

export function markCurrentPart(pageList: PageList): void {
  const section = pageList.current?.heading.section;
  for (const button of byId('parts').children) button.ariaCurrent = String(button.firstChild!.textContent === section);
}
