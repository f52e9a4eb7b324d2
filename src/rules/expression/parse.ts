import jsep from 'jsep';
import { suggest } from '../../core/diagnostics/suggest.ts';
import { Fault } from './fault.ts';
import { ARITHMETIC, ON_NUMBERS, ORDERINGS, TALLIES } from './functions.ts';

export type Term =
  | { type: 'literal'; value: unknown }
  | { type: 'name'; name: string }
  | { type: 'member' | 'list' | 'if'; parts: Term[] }
  | { type: 'unary' | 'binary' | 'call'; name: string; parts: Term[] };

const LONGEST_TEXT = 1000;
const DEEPEST_NESTING = 64;

const EXAMPLE = "write one expression, such as 2 * players + 1 or team == 'red'";
const SIGNS_HINT = 'use + - * / % == != < <= > >= and, or, not';
const UNARY = new Set(['-', '+', '!']);
const BINARY = new Set(['&&', '||', '==', '!=', ...ON_NUMBERS.keys(), ...ORDERINGS.keys()]);

// Padded to keep every index. Rewriting the text leaves jsep's global operator table alone for its other users.
const SIGN_OF: Record<string, string> = { and: '&& ', or: '||', not: '!  ', '\u00a0': ' ' };
const QUOTED_OR_WORD = /'(?:\\.|[^'\\])*'|"(?:\\.|[^"\\])*"|\u00a0|\.?[[\w$\P{ASCII}]--\u00a0]+/gsv;

function checkCall(name: string, given: number): void {
  const most = TALLIES.includes(name) ? 1 : ARITHMETIC.get(name)?.mostArguments;
  if (most === undefined) {
    throw new Fault(`unknown function "${name}"`, suggest(name, [...ARITHMETIC.keys(), ...TALLIES]), name);
  }
  if (given >= 1 && given <= most) return;
  const wanted = most === 1 ? 'one value' : 'at least one value';
  throw new Fault(`${name}() takes ${wanted}, not ${given}`, `put ${wanted} between the brackets`, name);
}

function toTerm(parsed: jsep.Expression | null, depth: number): Term {
  if (depth > DEEPEST_NESTING) {
    throw new Fault(`this expression is past the limit of ${DEEPEST_NESTING} levels`, 'split it into named values');
  }
  const terms = (...nodes: (jsep.Expression | null)[]): Term[] => nodes.map((inner) => toTerm(inner, depth + 1));
  const node = parsed as jsep.CoreExpression | null;
  switch (node?.type) {
    case 'Literal':
      return { type: 'literal', value: node.value };
    case 'Identifier':
      return { type: 'name', name: node.name };
    case 'ArrayExpression':
      return { type: 'list', parts: terms(...node.elements) };
    case 'ConditionalExpression':
      return { type: 'if', parts: terms(node.test, node.consequent, node.alternate) };
    case 'MemberExpression': {
      const key = node.computed ? node.property : { type: 'Literal', value: node.property.name };
      return { type: 'member', parts: terms(node.object, key) };
    }
    case 'UnaryExpression':
      if (!UNARY.has(node.operator)) throw new Fault(`unknown sign "${node.operator}"`, SIGNS_HINT, node.operator);
      return { type: 'unary', name: node.operator, parts: terms(node.argument) };
    case 'BinaryExpression':
      if (!BINARY.has(node.operator)) throw new Fault(`unknown sign "${node.operator}"`, SIGNS_HINT, node.operator);
      return { type: 'binary', name: node.operator, parts: terms(node.left, node.right) };
    case 'CallExpression': {
      const { type, name } = node.callee as jsep.CoreExpression;
      if (type !== 'Identifier' || typeof name !== 'string') {
        throw new Fault('only a function can stand before "("', 'to multiply, write * before the bracket', '(');
      }
      checkCall(name, node.arguments.length);
      return { type: 'call', name, parts: terms(...node.arguments) };
    }
    default:
      throw new Fault('this is not one expression', EXAMPLE);
  }
}

export function parseTerm(text: string): Term {
  if (text.length > LONGEST_TEXT) {
    throw new Fault(`this expression is past the limit of ${LONGEST_TEXT} characters`, 'split it into named values');
  }
  let parsed: jsep.Expression;
  try {
    parsed = jsep(text.replaceAll(QUOTED_OR_WORD, (word) => (Object.hasOwn(SIGN_OF, word) ? SIGN_OF[word]! : word)));
  } catch (error) {
    const { description = 'too many brackets', index = 0 } = error as { description?: string; index?: number };
    const hint = text[index] === '=' ? 'to compare, write ==' : EXAMPLE;
    throw new Fault(`cannot read this expression: ${description.replace(/^./, (c) => c.toLowerCase())}`, hint, index);
  }
  return toTerm(parsed, 0);
}
