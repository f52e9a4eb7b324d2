// The inside of an opening tag.
import type { Span } from '../core/diagnostics/source.ts';
import { suggest } from '../core/diagnostics/suggest.ts';
import { Phrase } from '../data/phrase.ts';
import { compileBlock, type Body } from './blocks.ts';
import { Cursor, decodeEntities } from './cursor.ts';
import { compileInvocation } from './expressions.ts';
import type { Scope } from './scope.ts';
import type { Setting } from './theme.ts';
import { spanOf, LANG_ATTRIBUTE } from './unit.ts';
import { print } from './values.ts';
import { attributesOf, ruleOf, type AttributeName, type ElementName, type Props } from './vocabulary.ts';

interface Value {
  text: string;
  from: Phrase | undefined;
}

type Written = Setting & Value;

/** A list of closures, with whether any of them depends on the data. */
interface Steps<Out> {
  steps: Body<Out>[];
  dynamic: boolean;
}

/** Past this many, an element's attributes differ for each use, and remembering them would only cost memory. */
const MOST_REMEMBERED = 1000;

/** These name something of the theme's or of the engine's, which has one name in every language. */
const NAMING = new Set([
  'style',
  'color',
  'accent',
  'background',
  'pattern',
  'fill',
  'icon',
  'symbol',
  'ground',
  'lang',
]);

/** It has no key, and so is not translated again inside a `lang`. */
const sourceOf = (phrase: Phrase): Phrase =>
  phrase.key === undefined
    ? phrase
    : new Phrase((phrase.source ?? phrase).text, { at: () => (phrase.source ?? phrase).at }, []);

function runAll<Out>(steps: readonly Body<Out>[]): Body<Out> {
  return (scope, out) => {
    for (const step of steps) step(scope, out);
  };
}

function compileValue(cursor: Cursor, naming: boolean, quote?: string): Steps<Value> {
  const { unit } = cursor;
  const literal = quote === '"' ? /[^"]+/y : quote ? /[^']+/y : /.+/sy;
  const value: Steps<Value> = { steps: [], dynamic: false };
  for (;;) {
    const text = cursor.take(literal)?.[0];
    const statement = text === undefined ? cursor.takeStatement() : undefined;
    value.dynamic ||= Boolean(statement);
    if (text !== undefined) {
      const decoded = decodeEntities(text);
      value.steps.push((_, out) => (out.text += decoded));
    } else if (statement?.type === 'BlockStatement') {
      const body = (program: hbs.AST.Program): Body<Value> =>
        runAll(compileValue(new Cursor(program, unit), naming).steps);
      value.steps.push(compileBlock(statement as hbs.AST.BlockStatement, unit, body));
    } else if (statement?.type === 'MustacheStatement') {
      const evaluate = compileInvocation(statement as hbs.AST.MustacheStatement, unit);
      const at = spanOf(statement, unit);
      value.steps.push((scope, out) => {
        const given = evaluate(scope);
        const found =
          naming && given instanceof Phrase && (given.source ?? scope.environment.speech) ? sourceOf(given) : given;
        // A number here is a measure or a name, so it keeps its Western digits.
        for (const part of print(typeof found === 'number' ? String(found) : found, {
          environment: scope.environment,
          at,
        })) {
          if (!part.fault && !part.strike) out.text += part.text;
          out.from ??= part.from;
        }
      });
    } else if (statement)
      cursor.fail('a partial cannot stand inside an attribute', 'pass it a value instead', spanOf(statement, unit));
    else return value;
  }
}

function compileList(cursor: Cursor, element: ElementName): Steps<Written[]> {
  const { unit } = cursor;
  const known = attributesOf(element);
  const list: Steps<Written[]> = { steps: [], dynamic: false };
  for (;;) {
    cursor.take(/\s+/y);
    if (cursor.done) return list;
    const { at } = cursor;
    const statement = cursor.takeStatement();
    if (statement) {
      if (statement.type !== 'BlockStatement')
        cursor.fail('a value stands outside an attribute', 'write name="{{value}}"', at);
      list.steps.push(
        compileBlock(statement as hbs.AST.BlockStatement, unit, (program) => {
          const inner = new Cursor(program, unit);
          const { steps } = compileList(inner, element);
          return inner.done
            ? runAll(steps)
            : inner.fail('only attributes can stand here', 'close the block before the tag ends');
        }),
      );
      list.dynamic = true;
      continue;
    }
    const [, name, quote] = cursor.take(/([\w:-]+)\s*=\s*(["'])/y) ?? [];
    if (name === undefined) return list;
    const value = compileValue(cursor, NAMING.has(name) || (name === 'name' && element === 'icon'), quote);
    // An unclosed quote ends at the opening quote of the next attribute, which follows that one's name.
    if (!cursor.take(/(?<!\s[\w:-]+=)["']|["'](?=[\s/>])/y))
      cursor.fail(`the value of ${name} has no closing quote`, `end it with ${quote}`, at);
    if (!known.includes(name as AttributeName)) {
      const hint = suggest(name, known, `see <${element}> in docs/templates.md`);
      unit.report.error({ message: `<${element}> has no attribute "${name}"`, hint, at });
      continue;
    }
    if (name === 'lang') unit.mentioned.add(LANG_ATTRIBUTE);
    list.dynamic ||= value.dynamic;
    list.steps.push((scope, out) => {
      const written: Written = {
        name: name as AttributeName,
        text: '',
        from: undefined,
        at: () => written.from?.at ?? at,
      };
      for (const step of value.steps) step(scope, written);
      // An empty cell or a false condition leaves the attribute unset.
      if (written.text !== '' || !value.dynamic) out.push(written);
    });
  }
}

/** Reads a tag's attributes. Those that depend on no data are checked and resolved once, now. */
export function compileAttributes(
  cursor: Cursor,
  element: ElementName,
  at: Span,
): (scope: Scope) => { props: Props; from: Phrase | undefined } {
  const { theme, report } = cursor.unit;
  const { steps, dynamic } = compileList(cursor, element);
  const remembered = new Map<string, Props>();

  function resolve(scope: Scope | undefined): { props: Props; from: Phrase | undefined } {
    const written: Written[] = [];
    for (const step of steps) step(scope!, written);
    const from = written.find((setting) => setting.from)?.from;
    const key = written.map(({ name, text }) => `${name}=${text}`).join('\0');
    let props = remembered.get(key);
    if (!props) {
      const target = scope?.environment.report ?? report;
      props = theme.resolve(written, target, element);
      const lacking = ruleOf(element).needs?.find(
        (name) => props![name] === undefined && !written.some((setting) => setting.name === name),
      );
      if (lacking) {
        const guard = dynamic ? `; if its value can be empty, put the <${element}> inside {{#if}}` : '';
        target.error({ message: `<${element}> has no ${lacking}`, hint: `add ${lacking}="…"${guard}`, at });
      }
      const sound = !lacking && written.every(({ name }) => name === 'style' || name in props!) && target.ok;
      if (sound && remembered.size < MOST_REMEMBERED) remembered.set(key, props);
    }
    return { props, from };
  }
  if (dynamic) return resolve;
  const fixed = resolve(undefined);
  return () => fixed;
}
