// A template file as a closure. Handlebars parses it once; the markup around its statements is read here.
import { parse } from 'handlebars/dist/cjs/handlebars/compiler/base.js';
import type { Span } from '../core/diagnostics/source.ts';
import { suggest } from '../core/diagnostics/suggest.ts';
import { LIMITS, pastLimit } from '../core/limits.ts';
import { compileAttributes } from './attributes.ts';
import { compileBlock } from './blocks.ts';
import { BrokenMarkup, Cursor, decodeEntities } from './cursor.ts';
import { Boxes, inline, type Node } from './element.ts';
import { compileInvocation } from './expressions.ts';
import { closeOver, compilePartial, type PartialBody } from './partials.ts';
import { countSteps, type Render, speaking } from './scope.ts';
import { syntaxProblem } from './syntax-errors.ts';
import { spanOf, type Unit } from './unit.ts';
import { print } from './values.ts';
import { ELEMENTS, type ElementName } from './vocabulary.ts';

interface Context {
  inlines: Map<string, Render>;
  depth: number;
}

function compileProgram(program: hbs.AST.Program, unit: Unit, depth: number): PartialBody {
  const inlines = new Map<string, Render>();
  const body = compileContent(new Cursor(program, unit), { inlines, depth });
  if (inlines.size === 0) return { render: body, inlines };
  const render: Render = (scope, out) => {
    const partials = new Map(scope.partials);
    const inner = { ...scope, partials };
    for (const [name, partial] of inlines) partials.set(name, closeOver(name, partial, inner));
    body(inner, out);
  };
  return { render, inlines };
}

function compileStatement(
  statement: hbs.AST.Statement,
  cursor: Cursor,
  { inlines, depth }: Context,
): Render | undefined {
  const { unit } = cursor;
  const at = spanOf(statement, unit);
  const inner = (program: hbs.AST.Program): PartialBody => compileProgram(program, unit, depth + 1);
  const block = statement as hbs.AST.BlockStatement;
  switch (statement.type) {
    case 'MustacheStatement': {
      const evaluate = compileInvocation(statement as hbs.AST.MustacheStatement, unit);
      return (scope, out) => {
        const value = evaluate(scope);
        const nodes = value instanceof Boxes ? value.elements : print(value, { environment: scope.environment, at });
        for (const node of nodes) out.push(node);
      };
    }
    case 'BlockStatement':
      return compileBlock(block, unit, (program) => inner(program).render);
    case 'PartialStatement':
      return compilePartial(statement as hbs.AST.PartialStatement, unit);
    case 'PartialBlockStatement':
      return compilePartial(statement as hbs.AST.PartialBlockStatement, unit, inner(block.program));
    default:
      if (statement.type !== 'DecoratorBlock' || block.path.original !== 'inline' || block.params.length !== 1) {
        cursor.fail('decorators are not supported', 'only {{#*inline "name"}} is', at);
      }
      inlines.set(String((block.params[0] as hbs.AST.StringLiteral).original), inner(block.program).render);
      return undefined;
  }
}

function compileElement(cursor: Cursor, written: string, at: Span, context: Context): Render {
  const known = Object.hasOwn(ELEMENTS, written);
  if (!known) {
    cursor.unit.report.error({
      message: `there is no element <${written}>`,
      hint: /^(b|i|em|strong)$/.test(written)
        ? 'use <span> with font-weight or font-style'
        : suggest(written, Object.keys(ELEMENTS)),
      at,
    });
  }
  const name = known ? (written as ElementName) : 'box';

  const attributes = compileAttributes(cursor, name, at);
  const end =
    cursor.take(/\/?>/y)?.[0] ??
    cursor.fail(`the tag <${written}> is malformed`, 'write attributes as name="value", then > or />');
  const content =
    end === '>' ? compileContent(cursor, { ...context, depth: context.depth + 1 }, { name: written, at }) : undefined;
  return (scope, out) => {
    const { props, from } = attributes(scope);
    const children: Node[] = [];
    const { environment } = scope;
    countSteps(environment, at);
    if (++environment.nesting > LIMITS.nesting.most) environment.report.fail(pastLimit('nesting', at));
    if (props.lang === undefined) content?.(scope, children);
    else speaking(environment, environment.speechOf(props.lang), () => content?.(scope, children));
    environment.nesting--;
    out.push({ kind: 'element', name, props, children, at, from });
  };
}

/** Reads up to the closing tag of `open`, or to the end of the program. */
function compileContent(cursor: Cursor, context: Context, open?: { name: string; at: Span }): Render {
  const steps: Render[] = [];
  const unclosed = (): never =>
    cursor.fail(
      `<${open!.name}> is never closed`,
      `add </${open!.name}> in the same block, or end the tag with />`,
      open!.at,
    );
  for (;;) {
    if (cursor.done) {
      if (open) unclosed();
      break;
    }
    const { at } = cursor;
    if (context.depth > LIMITS.nesting.most) cursor.unit.report.fail(pastLimit('nesting', at));
    const statement = cursor.takeStatement();
    if (statement) {
      const step = compileStatement(statement, cursor, context);
      if (step) steps.push(step);
      continue;
    }
    const [, closing, opening, text] = cursor.take(/<!--.*?-->|<\/\s*([\w-]+)\s*>|<([A-Za-z][\w-]*)|(.[^<]*)/sy)!;
    if (closing !== undefined) {
      if (!open) cursor.fail(`</${closing}> closes nothing`, 'open and close an element in the same block', at);
      if (closing !== open?.name)
        cursor.fail(
          `</${closing}> stands where </${open?.name}> should`,
          'close the inner element first, or end its tag with />',
          at,
        );
      break;
    }
    if (opening !== undefined) steps.push(compileElement(cursor, opening, at, context));
    else if (text !== undefined) {
      const words = inline(decodeEntities(text.replaceAll(/[ \t\n]+/g, ' ')), undefined, true);
      steps.push((_, out) => out.push(words));
    }
  }
  return (scope, out) => {
    for (const step of steps) step(scope, out);
  };
}

/** Handlebars' parser takes long over deep nesting before it runs out of stack. */
function refuseDeepBlocks({ source, report }: Unit): void {
  let depth = 0;
  for (const { 1: mark, index: offset } of source.text.matchAll(/\{\{~?([#/])/g)) {
    depth += mark === '#' ? 1 : -1;
    if (depth > LIMITS.nesting.most) report.fail(pastLimit('nesting', { source, offset }));
  }
}

/** A template with errors renders nothing; they are in the unit's report. */
export function compileTemplate(unit: Unit): Render {
  let program: hbs.AST.Program;
  refuseDeepBlocks(unit);
  try {
    program = parse(unit.source.text);
  } catch (error) {
    unit.report.error(syntaxProblem(error as Error, unit.source));
    return () => {};
  }
  try {
    return compileProgram(program, unit, 0).render;
  } catch (error) {
    if (error instanceof BrokenMarkup) return () => {};
    throw error;
  }
}
