import { suggest } from '../../core/diagnostics/suggest.ts';
import { isMap } from '../../data/located.ts';
import { Fault } from './fault.ts';
import { ARITHMETIC, ON_NUMBERS, ORDERINGS, TALLIES } from './functions.ts';
import type { Term } from './parse.ts';

export type Scope = Readonly<Record<string, unknown>>;

/** Alike pieces, for `count()` and `sum()`. */
export interface Stack {
  readonly count: number;
  readonly properties: Scope;
}

export function describeValue(value: unknown): string {
  if (typeof value === 'string') return `the text ${JSON.stringify(value)}`;
  if (typeof value === 'number' || typeof value === 'boolean') return String(value);
  return value === null ? 'nothing' : Array.isArray(value) ? 'a list' : 'a map';
}

function asNumber(value: unknown, user: string): number {
  if (typeof value === 'number') return value;
  throw new Fault(`"${user}" needs a number, not ${describeValue(value)}`, 'give it a number', user);
}

/** A property that a piece lacks is nothing, and counts as false. */
function asTruth(value: unknown): boolean {
  if (typeof value === 'boolean' || value === null) return value === true;
  const hint = 'compare it, as in players > 3; after "not", put a comparison in brackets';
  throw new Fault(`expected true or false, not ${describeValue(value)}`, hint);
}

/** The value of a whole condition. */
export function asCondition(value: unknown): boolean {
  if (typeof value === 'boolean' || value === null) return value === true;
  const message = `a condition must be true or false, not ${describeValue(value)}`;
  throw new Fault(message, 'compare it with something, as in players > 3');
}

function asData(value: unknown): unknown {
  if (typeof value === 'number' && !Number.isFinite(value)) {
    throw new Fault('this expression divides by zero, or its result is too large', 'check the numbers that it uses');
  }
  if (typeof value === 'function') throw new Fault('this expression names a function', 'name a value');
  return value === 0 ? 0 : (value ?? null);
}

function member(owner: unknown, key: unknown): unknown {
  const name = typeof key === 'string' || typeof key === 'number' ? String(key) : describeValue(key);
  const holder = (isMap(owner) || Array.isArray(owner) ? owner : {}) as Scope;
  if (Object.hasOwn(holder, name)) return holder[name];
  throw new Fault(`${describeValue(owner)} has no "${name}"`, suggest(name, Object.keys(holder)), name);
}

function binary(sign: string, left: unknown, right: () => unknown): unknown {
  if (sign === '&&') return asTruth(left) && asTruth(right());
  if (sign === '||') return asTruth(left) || asTruth(right());
  const other = right();
  if (sign === '==' || sign === '!=') return (left === other) === (sign === '==');
  const ordering = ORDERINGS.get(sign);
  if (ordering && (left === null || other === null)) return false;
  return (ordering ?? ON_NUMBERS.get(sign)!)(asNumber(left, sign), asNumber(other, sign));
}

function tally(name: string, term: Term, scope: Scope, stacks: readonly Stack[] | undefined): number {
  if (!stacks) throw new Fault(`${name}() has no pieces to look at here`, 'use it in an assertion, unnested', name);
  let total = 0;
  for (const { count, properties } of stacks) {
    const value = evaluateTerm(term, { ...scope, ...properties });
    total += count * (name === 'count' ? Number(asTruth(value)) : asNumber(value ?? 0, name));
  }
  return total;
}

/** Looks at every branch, so that a misspelt name is found even where it is not reached. */
function checkNames(term: Term, scope: Scope): void {
  if (term.type === 'literal' || (term.type === 'call' && TALLIES.includes(term.name))) return;
  if (term.type !== 'name') return term.parts.forEach((part) => checkNames(part, scope));
  if (Object.hasOwn(scope, term.name)) return;
  const known = Object.keys(scope);
  const hyphenated = known.find((name) => name.startsWith(`${term.name}-`));
  const hint = hyphenated ? `a hyphen means minus here: rename "${hyphenated}" without one` : suggest(term.name, known);
  throw new Fault(`unknown name "${term.name}"`, hint, term.name);
}

export function evaluateTerm(root: Term, scope: Scope, stacks?: readonly Stack[]): unknown {
  const valueOf = (term: Term): unknown => asData(compute(term));

  function compute(term: Term): unknown {
    if (term.type === 'literal') return term.value;
    if (term.type === 'name') return scope[term.name];
    const [first, second, third] = term.parts as [Term, Term, Term];
    switch (term.type) {
      case 'list':
        return term.parts.map(valueOf);
      case 'member':
        return member(valueOf(first), valueOf(second));
      case 'if':
        return valueOf(asTruth(valueOf(first)) ? second : third);
      case 'unary':
        if (term.name === '!') return !asTruth(valueOf(first));
        return asNumber(valueOf(first), term.name) * (term.name === '-' ? -1 : 1);
      case 'binary':
        return binary(term.name, valueOf(first), () => valueOf(second));
      case 'call':
        if (TALLIES.includes(term.name)) return tally(term.name, first, scope, stacks);
        return ARITHMETIC.get(term.name)!.apply(...term.parts.map((part) => asNumber(valueOf(part), term.name)));
    }
  }

  checkNames(root, scope);
  return valueOf(root);
}
