import { suggest } from '../core/diagnostics/suggest.ts';
import { LIMITS, pastLimit } from '../core/limits.ts';
import { isMap } from '../data/located.ts';
import { compileExpression, compileNamed } from './expressions.ts';
import { countSteps, enter, type Render, type Scope } from './scope.ts';
import { spanOf, type Unit, COMPUTED_PARTIAL } from './unit.ts';

export const PARTIAL_BLOCK = '@partial-block';

/** The inside of a partial block, with the inline partials that it defines for the partial to use. */
export interface PartialBody {
  render: Render;
  inlines: ReadonlyMap<string, Render>;
}

/** `render` as a partial: it takes its context from the caller, and all else from where it was written. */
export function closeOver(name: string, render: Render, home: Scope): Render {
  return (caller, out) => {
    // A block sees the partials around it; an inline partial, like any other, those of its caller.
    const { partials } = name === PARTIAL_BLOCK ? home : caller;
    render(enter(home, caller.self, { data: caller.data, depth: caller.depth, partials }), out);
  };
}

export function compilePartial(
  node: hbs.AST.PartialStatement | hbs.AST.PartialBlockStatement,
  unit: Unit,
  body?: PartialBody,
): Render {
  const at = spanOf(node, unit);
  const written = node.name.type === 'SubExpression' ? undefined : String(node.name.original);
  const nameOf = written === undefined ? compileExpression(node.name, unit) : (): string => written;
  const context = node.params[0] && compileExpression(node.params[0], unit);
  const named = node.hash && compileNamed(node.hash, unit);
  unit.partials.add(written ?? COMPUTED_PARTIAL);

  return (scope, out) => {
    const { environment, files } = scope;
    countSteps(environment, at);
    if (scope.depth >= LIMITS['partial recursion'].most) environment.report.fail(pastLimit('partial recursion', at));
    const name = String(nameOf(scope));
    const base = context ? context(scope) : scope.self;
    const self = named ? { ...(isMap(base) && base), ...named(scope) } : base;
    const own =
      body &&
      [[PARTIAL_BLOCK, body.render] as const, ...body.inlines].map(
        ([key, render]) => [key, closeOver(key, render, scope)] as const,
      );
    const partials = own ? new Map([...(scope.partials ?? []), ...own]) : scope.partials;
    const render = scope.partials?.get(name) ?? files.partial(name) ?? own?.[0]![1];
    if (render) {
      render(
        {
          environment,
          files,
          self,
          outer: undefined,
          data: scope.data,
          parameters: undefined,
          partials,
          depth: scope.depth + 1,
        },
        out,
      );
    } else {
      const hint = suggest(
        name,
        [...(scope.partials?.keys() ?? []), ...files.partialNames()],
        `add partials/${name}.hbs`,
      );
      environment.report.error({ message: `there is no partial "${name}"`, hint, at });
    }
  };
}
