import { readFileSync } from 'node:fs';
import { formatDiagnostic } from '../../src/core/diagnostics/format.ts';
import { Report } from '../../src/core/diagnostics/report.ts';
import { parseYaml } from '../../src/data/yaml.ts';
import { checkRules, loadRules } from '../../src/rules/index.ts';

export const readFromRoot = (path) => readFileSync(new URL(`../../${path}`, import.meta.url), 'utf8');

export function tryLoad(text, playerCounts) {
  const report = new Report();
  const file = parseYaml({ file: 'rules.yaml', text }, report);
  return { rules: file && loadRules(file, playerCounts, report), diagnostics: report.diagnostics };
}

export function load(text, playerCounts) {
  const { rules, diagnostics } = tryLoad(text, playerCounts);
  if (!rules) throw new Error(diagnostics.map(formatDiagnostic).join('\n'));
  return rules;
}

export function check(rules, players, settled) {
  const report = new Report();
  checkRules(rules, players, report, settled);
  return report;
}
