import type { core, ZodMiniType } from 'zod/mini';
import * as z from 'zod/mini';
import type { Report } from '../core/diagnostics/report.ts';
import { closest, suggest } from '../core/diagnostics/suggest.ts';
import { isMap, type Data, type DataPath, type Located } from './located.ts';

type Issue = core.$ZodIssue;

const KINDS: Record<string, string> = {
  string: 'text',
  number: 'a number',
  int: 'a whole number',
  boolean: 'true or false',
  array: 'a list',
  object: 'a map of "key: value" lines',
  record: 'a map of "key: value" lines',
};

/** Text that may look like a number, such as the title 1984. */
export const text = z.pipe(z.union([z.string(), z.number()]), z.transform(String));

/** A map with these keys and no others. A misspelt key is answered with the nearest of them. */
export function fields<Shape extends core.$ZodLooseShape>(shape: Shape): z.ZodMiniObject<Shape, core.$strict> {
  const error = (issue: core.$ZodRawIssue): string | undefined =>
    issue.code === 'unrecognized_keys' ? Object.keys(shape).join(' ') : undefined;
  return z.strictObject(shape, { error });
}

function valueAt(data: unknown, path: DataPath): unknown {
  return path.reduce((value, key) => (value as Record<PropertyKey, unknown> | null | undefined)?.[key], data);
}

function describe(value: unknown): string {
  if (value === null) return 'nothing';
  return Array.isArray(value) ? 'a list' : isMap(value) ? 'a map' : JSON.stringify(value);
}

/** Of a union's branches, the one that the user most likely meant: the one whose kind of value matches. */
function flatten(issue: Issue, base: DataPath): Issue[] {
  const path = [...base, ...issue.path];
  if (issue.code !== 'invalid_union') return [{ ...issue, path }];
  const wrongKind = (inner: Issue): boolean => inner.path.length === 0 && inner.code === 'invalid_type';
  const [meant] = issue.errors.filter((branch) => !branch.some(wrongKind)).sort((a, b) => a.length - b.length);
  return meant ? meant.flatMap((inner) => flatten(inner, path)) : [{ ...issue, path }];
}

function expectation(issue: Issue): string {
  switch (issue.code) {
    case 'invalid_type':
      return KINDS[issue.expected] ?? issue.expected;
    case 'invalid_union':
      return [...new Set(issue.errors.flat().map(expectation))].join(' or ');
    case 'invalid_value':
      return `one of ${[...new Set(issue.values.map(String))].join(', ')}`;
    case 'too_small':
      return issue.origin === 'number' ? `at least ${issue.minimum}` : `at least ${issue.minimum} long`;
    case 'too_big':
      return issue.origin === 'number' ? `at most ${issue.maximum}` : `at most ${issue.maximum} long`;
    case 'invalid_key':
      return expectation(issue.issues[0]!);
    default:
      // A schema's own message names what it wants: "a language tag such as pt-BR".
      return issue.message;
  }
}

function reportIssues(issues: Issue[], file: Located, report: Report): void {
  const misspelt = new Set<string>();
  for (const issue of issues) {
    if (issue.code !== 'unrecognized_keys') continue;
    const known = issue.message.split(' ');
    for (const key of issue.keys) {
      misspelt.add([...issue.path, closest(key, known)].join('.'));
      report.error({
        message: `unknown key "${key}"`,
        hint: suggest(key, known),
        at: file.keyAt([...issue.path, key]),
      });
    }
  }
  for (const issue of issues) {
    const { path, code } = issue;
    if (code === 'unrecognized_keys' || misspelt.has(path.join('.'))) continue;
    const key = path.findLast((step) => typeof step === 'string');
    const name = key === undefined ? 'this file' : `"${key}"`;
    const found = valueAt(file.value, path);
    const wanted = expectation(issue);
    if (code === 'invalid_key') {
      report.error({ message: `${name} cannot be a key here`, hint: `write ${wanted}`, at: file.keyAt(path) });
    } else if (found === undefined) {
      report.error({ message: `${name} is missing`, hint: `add "${key}:" with ${wanted}`, at: file.keyAt(path) });
    } else {
      const near = code === 'invalid_value' && typeof found === 'string';
      const hint = near ? suggest(found, issue.values.map(String)) : `write ${wanted} here`;
      report.error({ message: `${name} must be ${wanted}, not ${describe(found)}`, hint, at: file.at(path) });
    }
  }
}

/** The file with its value checked against a schema, or nothing after reporting every mismatch. */
export function checked<Value>(
  file: Located<Data>,
  schema: ZodMiniType<Value>,
  report: Report,
): Located<Value> | undefined {
  const result = schema.safeParse(file.value, { jitless: true });
  if (result.success) return { ...file, value: result.data };
  reportIssues(
    result.error.issues.flatMap((issue) => flatten(issue, [])),
    file,
    report,
  );
  return undefined;
}
