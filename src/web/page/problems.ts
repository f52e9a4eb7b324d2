import { counted } from '../../core/diagnostics/counted.ts';
import { describeOthers } from '../../core/diagnostics/format.ts';
import type { Diagnostic } from '../../core/diagnostics/report.ts';
import type { Position } from '../../core/diagnostics/source.ts';
import { byId, excerptOf, html, setText } from './dom.ts';

const MOST_SHOWN = 30;
let shown = '';

function describe(diagnostic: Diagnostic): HTMLElement {
  const { severity, message, detail, hint, line } = diagnostic;
  return html(
    'article',
    severity,
    html('h3', '', html('span', 'severity', `${severity}: `), message),
    ...(line === undefined ? [] : excerptOf(diagnostic as Position)),
    html('p', '', detail ?? ''),
    html('p', '', describeOthers(diagnostic) ?? ''),
    html('p', '', `Hint: ${hint}`),
  );
}

export function showStatus(text: string, kind: 'good' | 'error' | ''): void {
  setText(byId('status'), text);
  byId('status').className = kind;
}

/** Errors stand open over the pages. Warnings alone wait behind one line. */
export function showProblems(diagnostics: readonly Diagnostic[], outdated: boolean): void {
  const { error: errors = [], warning: warnings = [] } = Object.groupBy(diagnostics, ({ severity }) => severity);
  showStatus(errors.length > 0 ? counted(errors.length, 'error') : 'Up to date', errors.length > 0 ? 'error' : 'good');
  const key = JSON.stringify([diagnostics, outdated]);
  if (key === shown) return;
  shown = key;
  const summary = [
    errors.length > 0 && counted(errors.length, 'error'),
    warnings.length > 0 && counted(warnings.length, 'warning'),
    diagnostics.length > MOST_SHOWN && `the first ${MOST_SHOWN} are listed`,
    outdated && 'the pages are from before',
  ];
  const listed = [...errors, ...warnings].slice(0, MOST_SHOWN).map(describe);
  const details = html('details', '', html('summary', '', summary.filter(Boolean).join(' · ')), ...listed);
  details.toggleAttribute('open', errors.length > 0);
  byId('problems').replaceChildren(details);
  byId('problems').hidden = diagnostics.length === 0;
}
