// Handlebars' if, unless, with and each, around a body of any kind: elements, attributes or an attribute's text.
import { editableLine } from '../core/diagnostics/source.ts';
import { suggest } from '../core/diagnostics/suggest.ts';
import { isMap } from '../data/located.ts';
import { Phrase } from '../data/phrase.ts';
import { compileExpression } from './expressions.ts';
import { countSteps, enter, Missing, type Scope } from './scope.ts';
import { spanOf, type Unit } from './unit.ts';
import { isTruthy, reportMissing } from './values.ts';

export type Body<Out> = (scope: Scope, out: Out) => void;

export const BLOCK_HELPERS = ['if', 'unless', 'with', 'each'];

export function compileBlock<Out>(
  block: hbs.AST.BlockStatement,
  unit: Unit,
  compileBody: (program: hbs.AST.Program) => Body<Out>,
): Body<Out> {
  const name = block.path.original;
  const at = spanOf(block, unit);
  const [body, otherwise] = [block.program, block.inverse].map((program) => program && compileBody(program));
  if (!BLOCK_HELPERS.includes(name)) {
    unit.report.error({ message: `there is no block "${name}"`, hint: suggest(name, BLOCK_HELPERS), at });
    return () => {};
  }
  if (block.params.length !== 1) {
    const hint = `write {{#${name} value}}, or {{#${name} (helper a b)}}`;
    unit.report.error({ message: `"${name}" takes one value`, hint, at });
    return () => {};
  }
  const subject = compileExpression(block.params[0]!, unit);
  const names = block.program?.blockParams;
  const bind = ({ parameters }: Scope, ...values: unknown[]): Scope['parameters'] =>
    names ? new Map([...(parameters ?? []), ...names.map((key, index) => [key, values[index]] as const)]) : parameters;

  if (name === 'if' || name === 'unless') {
    return (scope, out) => (isTruthy(subject(scope)) === (name === 'if') ? body : otherwise)?.(scope, out);
  }
  if (name === 'with') {
    return (scope, out) => {
      const value = subject(scope);
      if (value === 0 || isTruthy(value)) body?.(enter(scope, value, { parameters: bind(scope, value) }), out);
      else otherwise?.(scope, out);
    };
  }
  return (scope, out) => {
    const collection = subject(scope);
    if (collection instanceof Missing && !otherwise) reportMissing(collection, scope.environment);
    if (isTruthy(collection) && !Array.isArray(collection) && !isMap(collection))
      scope.environment.report.error({
        message: '{{#each}} needs a list or a map, and this is a single value',
        hint: 'write it as a list, with "- " before each item or as [a, b]; a template makes one with (array value)',
        at: collection instanceof Phrase ? collection.at : at,
        detail: collection instanceof Phrase ? `${editableLine(at) ?? 'A template'} goes through it.` : undefined,
      });
    const entries = Array.isArray(collection)
      ? [...collection.entries()]
      : isMap(collection)
        ? Object.entries(collection)
        : [];
    if (entries.length === 0) otherwise?.(scope, out);
    entries.forEach(([key, value], index) => {
      countSteps(scope.environment, at);
      const frame = { key, index, first: index === 0, last: index === entries.length - 1 };
      const data = Object.assign(Object.create(scope.data) as object, frame);
      body?.(enter(scope, value, { data, parameters: bind(scope, value, key) }), out);
    });
  };
}
