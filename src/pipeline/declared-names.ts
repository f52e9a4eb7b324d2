// The fields and items that game.yaml names, against those that the templates draw. A misspelt secret would be printed for all to see.
import type { Report } from '../core/diagnostics/report.ts';
import { suggest } from '../core/diagnostics/suggest.ts';
import { looseKey } from '../project/fill/values.ts';
import type { Mention } from '../project/game/handouts.ts';
import type { JobSpec } from '../project/job.ts';
import { covers, holderOf } from '../project/selection.ts';
import { forEachElement, type Element } from '../template/element.ts';

/** A <pages> or a <pieces>, under the name that --only knows it by. */
export interface NamedElement {
  readonly name: string;
  readonly element: Element;
}

function fieldsIn(items: readonly NamedElement[]): Set<string> {
  const names = new Set<string>();
  forEachElement(
    items.map(({ element }) => element),
    ({ name, props }) => {
      if (name === 'field' || name === 'tick') names.add(props.name ?? '');
    },
  );
  return names;
}

function checkFields(
  mentions: readonly Mention[],
  items: readonly NamedElement[],
  where: string,
  report: Report,
): void {
  if (mentions.length === 0) return;
  const fields = fieldsIn(items);
  const paths = [...fields].map((name) => `${looseKey(name)}.`);
  for (const { name, at } of mentions) {
    if (paths.some((path) => path.startsWith(`${looseKey(name)}.`))) continue;
    report.error({ message: `there is no field "${name}" ${where}`, hint: suggest(name, fields), at });
  }
}

export function checkDeclaredNames(
  { handouts = [], constrained = [] }: JobSpec,
  items: readonly NamedElement[],
  report: Report,
): void {
  checkFields(constrained, items, 'in the kit', report);
  for (const { holder, holds, secrets } of handouts) {
    const own = items.filter(({ name }) => holderOf({ handouts }, name) === holder);
    const lacking = holds.filter((held) => !own.some(({ name }) => covers(held.name, name)));
    for (const { name, at } of lacking) {
      const names = new Set(items.map((item) => item.name));
      const taken = names.values().find((other) => covers(name, other));
      report.error(
        taken === undefined
          ? { message: `the kit has no part "${name}"`, hint: suggest(name, names), at }
          : {
              message: `${holderOf({ handouts }, taken)} holds "${name}" already`,
              hint: 'give each page to one holder',
              at,
            },
      );
    }
    if (lacking.length === 0) checkFields(secrets, own, `on the pages that ${holder} holds`, report);
  }
}
