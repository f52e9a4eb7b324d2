import type { Span } from '../core/diagnostics/source.ts';
import { isMap, typedScalar } from '../data/located.ts';
import { Phrase, plainValue } from '../data/phrase.ts';
import { compileExpression } from '../rules/expression.ts';
import { inline, Words, type Inline } from './element.ts';
import { contentsBoxes, markdownBoxes } from './markdown/boxes.ts';
import { countSteps, Missing, type Environment } from './scope.ts';
import { replace, sorted, split } from './text-helpers.ts';
import type { Theme } from './theme.ts';
import { isTruthy, print, property, reportMissing } from './values.ts';

export interface Call {
  environment: Environment;
  theme: Theme;
  at: Span;
  named: Readonly<Record<string, unknown>>;
}

export interface Helper {
  /** The least and the most arguments. */
  takes: readonly [number, number];
  run(values: unknown[], call: Call): unknown;
}

const MANY = 100;

/** A value for comparing or joining: a missing one is an error. */
function present(value: unknown, { environment }: Call): unknown {
  if (value instanceof Missing) reportMissing(value, environment);
  return value instanceof Missing ? null : plainValue(value);
}

function textOf(value: unknown): string {
  const plain = plainValue(value);
  if (plain instanceof Words) return plain.toString();
  return typeof plain === 'string' || typeof plain === 'number' || typeof plain === 'boolean' ? String(plain) : '';
}

function numberOf(value: unknown, call: Call): number {
  const number = Number(present(value, call));
  if (Number.isFinite(number)) return number;
  const hint = 'give this helper a number';
  call.environment.report.error({ message: `"${textOf(value)}" is not a number`, hint, at: call.at });
  return 0;
}

/** The values of a list or a map. */
export function valuesOf(collection: unknown): unknown[] {
  return Array.isArray(collection) ? collection : isMap(collection) ? Object.values(collection) : [];
}

function arithmetic(combine: (left: number, right: number) => number): Helper {
  return {
    takes: [2, MANY],
    run: (values, call) => values.map((value) => numberOf(value, call)).reduce((a, b) => combine(a, b)),
  };
}

function division(combine: (left: number, right: number) => number): Helper {
  return {
    takes: [2, MANY],
    run(values, call) {
      const numbers = values.map((value) => numberOf(value, call));
      const zero = numbers.indexOf(0, 1);
      if (zero < 0) return numbers.reduce((a, b) => combine(a, b));
      const divisor = values[zero];
      const at = divisor instanceof Phrase ? divisor.at : call.at;
      call.environment.report.error({
        message: 'this divides by zero',
        hint: 'change the value, or put the division inside {{#if (gt VALUE 0)}}',
        at,
      });
      return 0;
    },
  };
}

function comparison(holds: (left: number, right: number) => boolean): Helper {
  return { takes: [2, 2], run: ([left, right], call) => holds(numberOf(left, call), numberOf(right, call)) };
}

function message(rich: boolean): Helper {
  return {
    takes: [1, 1],
    run: ([value], { environment, at, named }) => new Words(print(value, { environment, at, rich, given: named })),
  };
}

function listing(type: Intl.ListFormatType): Helper {
  return {
    takes: [1, 1],
    run([collection], call) {
      const items = valuesOf(present(collection, call)).map((item) => new Words(print(item, call)));
      const parts = call.environment.language.list(items, String, type);
      return new Words(
        parts.flatMap((part): readonly Inline[] => (typeof part === 'string' ? [inline(part)] : part.inlines)),
      );
    },
  };
}

/** Like each string in it, it prints in the job's language and compares in the source's. */
function concatenated(values: unknown[], call: Call): unknown {
  const source = values.map((value) => textOf(present(value, call))).join('');
  const text = values.map((value) => (value instanceof Phrase ? value.text : textOf(value))).join('');
  return text === source ? text : new Phrase(source, { at: () => call.at }, []).translated({ text });
}

/** In a label, ___ says where the line to write on stands. Without it, that is at the end. */
function besideBlank(side: 0 | 1): Helper {
  return {
    takes: [1, 1],
    run([label], call) {
      const parts = print(label, call);
      const index = parts.findIndex(({ text }) => text.includes('___'));
      if (index < 0) return side === 0 ? new Words(parts) : null;
      const text = parts[index]!.text.split(/\s*_{3,}\s*/)[side]!;
      const split = { ...parts[index]!, text };
      const words = new Words(side === 0 ? [...parts.slice(0, index), split] : [split, ...parts.slice(index + 1)]);
      return words.toString() ? words : null;
    },
  };
}

const isAbsent = (value: unknown): boolean => value === null || value === undefined || value instanceof Missing;

/** An expression of the rules language. While one of the values given to it is blank, so is its result. */
function calculate(formula: unknown, call: Call): unknown {
  const { report, values } = call.environment;
  if (Object.values(call.named).some(isAbsent)) return null;
  const given = Object.entries(call.named).map(([name, value]) => [
    name,
    value instanceof Phrase ? typedScalar(textOf(value)) : value,
  ]);
  const expression = compileExpression(
    textOf(present(formula, call)),
    formula instanceof Phrase ? formula.at : call.at,
    report,
  );
  return expression?.evaluate({ ...values, ...(Object.fromEntries(given) as object) }, report) ?? null;
}

export const HELPERS: Readonly<Record<string, Helper>> = {
  rich: message(true),
  plain: message(false),
  markdown: { takes: [1, 2], run: markdownBoxes },
  contents: { takes: [1, 1], run: contentsBoxes },
  'list-and': listing('conjunction'),
  'list-or': listing('disjunction'),
  list: listing('unit'),
  page: { takes: [1, 1], run: ([anchor], call) => call.environment.pageOf(textOf(present(anchor, call)), call.at) },
  lookup: {
    takes: [2, MANY],
    run: ([owner, ...names], { at, environment }) =>
      names.reduce(
        (value, name) => (name instanceof Missing ? name : property(value, textOf(name), at, environment, true)),
        owner,
      ),
  },
  pluck: {
    takes: [2, 2],
    run: ([collection, name], call) =>
      valuesOf(present(collection, call)).map((item) => property(item, textOf(name), call.at, call.environment)),
  },
  where: {
    takes: [3, 3],
    run: ([collection, name, wanted], call) =>
      valuesOf(present(collection, call)).filter(
        (item) => textOf(property(item, textOf(name), call.at, call.environment)) === textOf(wanted),
      ),
  },
  split: { takes: [1, 2], run: split },
  replace: { takes: [3, 3], run: replace },
  sort: { takes: [1, 2], run: ([collection, key], call) => sorted(valuesOf(present(collection, call)), key, call) },
  array: { takes: [1, MANY], run: (values) => values },
  flatten: { takes: [1, 1], run: ([collection], call) => valuesOf(present(collection, call)).flatMap(valuesOf) },
  distinct: {
    takes: [1, 1],
    run: ([collection], call) => [
      ...new Map(
        valuesOf(present(collection, call)).map((item) => [
          JSON.stringify(item, (_, value) => plainValue(value)),
          item,
        ]),
      ).values(),
    ],
  },
  concat: { takes: [1, MANY], run: concatenated },
  'before-blank': besideBlank(0),
  'after-blank': besideBlank(1),
  count: { takes: [1, 1], run: ([collection], call) => valuesOf(present(collection, call)).length },
  range: {
    takes: [1, 2],
    run(values, call) {
      const [first, last] = [...(values.length === 1 ? [1] : []), ...values.map((value) => numberOf(value, call))];
      const length = last! - first! + 1;
      countSteps(call.environment, call.at, Math.max(0, length));
      return Array.from({ length }, (_, index) => first! + index);
    },
  },
  eq: { takes: [2, 2], run: ([left, right]) => textOf(left) === textOf(right) },
  lt: comparison((left, right) => left < right),
  gt: comparison((left, right) => left > right),
  not: { takes: [1, 1], run: ([value]) => !isTruthy(value) },
  and: { takes: [2, MANY], run: (values) => (values.every(isTruthy) ? values.at(-1) : false) },
  or: { takes: [2, MANY], run: (values) => values.find(isTruthy) ?? values.at(-1) },
  default: { takes: [2, MANY], run: (values) => values.find((value) => !isAbsent(value)) ?? null },
  filled: {
    takes: [1, MANY],
    run: (names, call) => call.environment.filled(names.map((name) => textOf(present(name, call))).join('.')),
  },
  calc: { takes: [1, 1], run: ([formula], call) => calculate(formula, call) },
  add: arithmetic((left, right) => left + right),
  subtract: arithmetic((left, right) => left - right),
  multiply: arithmetic((left, right) => left * right),
  divide: division((left, right) => left / right),
  max: arithmetic(Math.max),
  min: arithmetic(Math.min),
  mod: division((left, right) => left % right),
};
