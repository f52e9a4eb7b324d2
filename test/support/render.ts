// Templates and layout without files.
import { Report } from '../../src/core/diagnostics/report.ts';
import { Language } from '../../src/i18n/language.ts';
import { createEnvironment } from '../../src/template/environment.ts';
import { Templates } from '../../src/template/templates.ts';
import { Theme } from '../../src/template/theme.ts';

export function render(text, data = {}) {
  const report = new Report();
  const theme = new Theme([], [], report);
  const templates = new Templates([], theme, report);
  const language = new Language('en');
  const inputs = { language, values: {}, mentioned: new Set(), written: new Set(), printed: new Set() };
  const nodes = templates.compile({ file: 'test.hbs', text }).render(
    data,
    createEnvironment(inputs, report, () => 1),
  );
  return { nodes, report, theme, language };
}
