import type { Report } from '../core/diagnostics/report.ts';
import { positionOf, type Span } from '../core/diagnostics/source.ts';
import { closest } from '../core/diagnostics/suggest.ts';
import type { Phrase } from '../data/phrase.ts';
import type { Language } from '../i18n/language.ts';
import type { Markup } from '../text/markup.ts';
import { Missing, type Environment } from './scope.ts';
import { originOf } from './values.ts';

/** `{page_tests}` in content is the page of the anchor `tests`. */
const PAGE_PLACEHOLDER = /^page_(.+)/;

export interface TemplateInputs {
  readonly language: Language;
  /** What any string's placeholders can name. */
  readonly values: Readonly<Record<string, unknown>>;
  /** Every name that the templates ask for. */
  readonly mentioned: ReadonlySet<string>;
  /** Every key that the content has. */
  readonly written: ReadonlySet<string>;
  /** Filled with the key of each string that is printed. */
  readonly printed: Set<string>;
  /** Told of the same, with the part that prints it. */
  readonly seen?: ((key: string, part: string | undefined) => void) | undefined;
  readonly speechOf: Environment['speechOf'];
  readonly markup?: Markup | undefined;
  readonly glossary?: Environment['glossary'];
  readonly placed?: Environment['placed'];
  readonly filler?: { read(name: string): unknown } | undefined;
}

export function createEnvironment(
  inputs: TemplateInputs,
  report: Report,
  pageOf: (anchor: string, at: Span) => number,
  part?: string,
): Environment {
  const { language, values, mentioned, written, printed } = inputs;
  return {
    report,
    language,
    values,
    placed: inputs.placed,
    markup: inputs.markup,
    glossary: inputs.glossary,
    pageOf,
    filled: (name) => inputs.filler?.read(name) ?? null,
    steps: 0,
    nesting: 0,
    speechOf: inputs.speechOf,
    printed({ key }: Phrase) {
      printed.add(key!);
      inputs.seen?.(key!, part);
    },
    placeholder(name, phrase) {
      if (Object.hasOwn(values, name)) return values[name];
      const anchor = PAGE_PLACEHOLDER.exec(name)?.[1];
      return anchor === undefined ? new Missing(name, values, phrase.at) : pageOf(anchor, phrase.at);
    },
    // A key that no template knows, beside a near one that a template looked for in vain, would be lost in silence.
    missed(missing) {
      const origin = originOf(missing.owner);
      if (!origin || origin.keys.includes(missing.name)) return;
      const misspelt = closest(
        missing.name,
        origin.keys.filter((key) => !mentioned.has(key)),
      );
      if (misspelt === undefined || missing.computed) return;
      const key = origin.file.keyAt([...origin.path, misspelt]);
      const inContent = written.has(missing.name);
      const { file, line } = positionOf(inContent ? missing.at : key);
      missing.reported = true;
      report.error(
        inContent
          ? {
              message: `unknown key "${misspelt}"`,
              hint: `did you mean "${missing.name}"?`,
              at: key,
              detail: `${file}:${line} looks for "${missing.name}".`,
            }
          : {
              message: `there is no value "${missing.name}" here`,
              hint: `did you mean "${misspelt}"?`,
              at: missing.at,
              detail: `${file}:${line} has "${misspelt}"; one of the two is misspelt.`,
            },
      );
    },
  };
}
