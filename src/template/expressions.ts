// Handlebars' paths, literals and helper calls as closures.
import { suggest } from '../core/diagnostics/suggest.ts';
import { HELPERS } from './helpers.ts';
import { CHARACTERS_PER_STEP, countSteps, Missing, type Evaluate, type Scope } from './scope.ts';
import { READS_MARKDOWN, spanOf, type Unit } from './unit.ts';
import { property } from './values.ts';

type Invocation = Pick<hbs.AST.MustacheStatement, 'path' | 'params' | 'loc'> & { hash?: hbs.AST.Hash };

const NO_NAMED = {};

function compilePath(path: hbs.AST.PathExpression, unit: Unit): Evaluate {
  const { parts, depth, data, original } = path;
  const at = spanOf(path, unit);
  const [head, ...rest] = parts;
  const mayBeParameter = !/^(\.|this\b)/.test(original);
  for (const name of data ? [...parts, original] : parts) unit.mentioned.add(name);

  function start(scope: Scope): unknown {
    if (data) {
      let frame: Scope['data'] | null = scope.data;
      for (let up = 0; up < depth && frame; up++) frame = Object.getPrototypeOf(frame) as Scope['data'] | null;
      return frame?.[head ?? ''] ?? new Missing(`@${head}`, undefined, at);
    }
    if (head !== undefined && mayBeParameter && scope.parameters?.has(head)) return scope.parameters.get(head);
    let owner: Scope | undefined = scope;
    for (let up = 0; up < depth; up++) owner = owner?.outer;
    if (head === undefined) return owner?.self;
    const value = property(owner?.self, head, at, scope.environment);
    if (value instanceof Missing && value.at === at) value.scope = scope;
    return value;
  }
  if (rest.length === 0) return start;
  return (scope) => rest.reduce((value, name) => property(value, name, at, scope.environment), start(scope));
}

export function compileNamed(hash: hbs.AST.Hash | undefined, unit: Unit): (scope: Scope) => Record<string, unknown> {
  if (!hash) return () => NO_NAMED;
  const pairs = hash.pairs.map(({ key, value }) => [key, compileExpression(value, unit)] as const);
  return (scope) => Object.fromEntries(pairs.map(([key, value]) => [key, value(scope)]));
}

/** `{{name}}` is a value; with arguments it is a helper, so that a column may be called `count` or `list`. */
export function compileInvocation(node: Invocation, unit: Unit): Evaluate {
  if (node.params.length === 0 && !node.hash) return compileExpression(node.path, unit);
  const name = String((node.path as hbs.AST.PathExpression).original);
  const at = spanOf(node, unit);
  const helper = Object.hasOwn(HELPERS, name) ? HELPERS[name] : undefined;
  if (!helper) {
    unit.report.error({
      message: `there is no helper "${name}"`,
      hint: suggest(
        name,
        Object.keys(HELPERS),
        'see docs/templates.md; write a name that has spaces as {{[Hit Points]}}',
      ),
      at,
    });
    return () => null;
  }
  const [least, most] = helper.takes;
  if (node.params.length < least || node.params.length > most) {
    const hint = `give it ${least}${most > least ? ' or more' : ''}; wrap a call inside another in (brackets)`;
    unit.report.error({ message: `"${name}" cannot take ${node.params.length} arguments`, hint, at });
    return () => null;
  }
  if (name === 'markdown' || name === 'contents') unit.mentioned.add(READS_MARKDOWN);
  const values = node.params.map((param) => compileExpression(param, unit));
  const named = compileNamed(node.hash, unit);
  return (scope) => {
    const { environment } = scope;
    const given = values.map((value) => value(scope));
    // Helpers go through what they are given, and their results can be handed round again.
    const size = given.reduce<number>(
      (sum, value) => sum + (typeof value === 'string' || Array.isArray(value) ? value.length : 0),
      0,
    );
    countSteps(environment, at, size / CHARACTERS_PER_STEP);
    return helper.run(given, { environment, theme: unit.theme, at, named: named(scope) });
  };
}

export function compileExpression(node: hbs.AST.Expression, unit: Unit): Evaluate {
  if (node.type === 'PathExpression') return compilePath(node as hbs.AST.PathExpression, unit);
  if (node.type === 'SubExpression') return compileInvocation(node as hbs.AST.SubExpression, unit);
  const { value = null } = node as { value?: unknown };
  if (typeof value === 'string') unit.mentioned.add(value);
  return () => value;
}
