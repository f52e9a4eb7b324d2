// What a game says must hold between the values of a fill file, and which values follow from others.
import type { Report } from '../../core/diagnostics/report.ts';
import type { Data, DataPath } from '../../data/located.ts';
import { compileExpression, type Expression, type Scope } from '../../rules/expression.ts';
import { scopeOf, type Setup } from '../../rules/model.ts';
import { holds, numberings, PLAYER_NUMBER } from '../game/conditions.ts';
import type { Mention } from '../game/handouts.ts';
import type { Manifest } from '../game/manifest.ts';
import { valueFor, withValue, type Fill } from './fill-file.ts';
import { refusal } from './unused-values.ts';
import { flagOf, isBlank, listOf, looseKey, textOf, wholeNumberOf } from './values.ts';

export interface Constraint {
  readonly given: Readonly<Record<string, Mention>>;
  /** With a field, the expression is its value. Without one, it is a condition. */
  readonly field: Mention | undefined;
  readonly expression: Expression;
  readonly scope: Scope;
  readonly message: string;
  readonly hint: string | undefined;
}

/** The constraints at this table. One whose fields have `{n}` in their names stands once for each player. */
export function constraintsOf(manifest: Manifest, setup: Setup, report: Report): Constraint[] {
  const scope = scopeOf(setup);
  return (manifest.value.constraints ?? []).flatMap(({ when, given, that, field, formula, message, hint }, index) => {
    const path = ['constraints', index];
    const derives = field !== undefined;
    if (derives !== (formula !== undefined) || derives === (that !== undefined)) {
      const advice = 'write a condition under "that", or else both "field" and "formula"';
      report.error({ message: 'this constraint does not say what must hold', hint: advice, at: manifest.at(path) });
      return [];
    }
    const expression = compileExpression(
      (formula ?? that)!,
      manifest.at([...path, derives ? 'formula' : 'that']),
      report,
    );
    if (!expression || !holds(when, manifest.at([...path, 'when']), scope, report)) return [];
    const each = [...Object.values(given), field].some((name) => name?.includes(PLAYER_NUMBER));
    return numberings(each ? setup.players : 1).map((numbered) => {
      const mention = (name: string, ...keys: string[]): Mention => ({
        name: numbered(name),
        at: manifest.at([...path, ...keys]),
      });
      return {
        given: Object.fromEntries(Object.entries(given).map(([key, name]) => [key, mention(name, 'given', key)])),
        field: derives ? mention(field, 'field') : undefined,
        expression,
        scope,
        message,
        hint,
      };
    });
  });
}

export function fieldsOf({ given, field }: Constraint): Mention[] {
  return [...Object.values(given), ...(field ? [field] : [])];
}

/** A written value as an expression sees it, however it was typed. */
const meaningOf = (value: Data): Data => wholeNumberOf(value) ?? flagOf(value) ?? looseKey(textOf(value));

function applyOne(fill: Fill, { given, field, expression, scope, message, hint }: Constraint, report: Report): Fill {
  const values: Record<string, Data> = {};
  let last: DataPath = [];
  for (const [key, { name }] of Object.entries(given)) {
    const found = valueFor(fill, name);
    if (!found || isBlank(found.value)) return fill;
    const [only, ...more] = listOf(found.value);
    if (more.length > 0 || typeof only === 'object') {
      report.error(refusal(fill, found.path, found.value, 'write one value'));
      return fill;
    }
    [values[key], last] = [meaningOf(only!), found.path];
  }
  if (!field) {
    if (expression.test({ ...scope, ...values }, report) === false)
      report.error({
        message,
        hint: hint ?? `change the values until this holds: ${expression.text}`,
        at: fill.at(last),
      });
    return fill;
  }
  const result = expression.evaluate({ ...scope, ...values }, report);
  if (result === undefined) return fill;
  const written = valueFor(fill, field.name);
  if (!written || isBlank(written.value)) return withValue(fill, field.name, result);
  if (meaningOf(written.value) !== meaningOf(result))
    report.error({ message, hint: hint ?? `write ${textOf(result)}, or leave it out`, at: fill.at(written.path) });
  return fill;
}

/** The file with the values that follow from its others, in the constraints' order. Reports each that it breaks. */
export function applyConstraints(fill: Fill, constraints: readonly Constraint[], report: Report): Fill {
  return constraints.reduce((soFar, constraint) => applyOne(soFar, constraint, report), fill);
}
