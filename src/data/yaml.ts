import type { Document, ErrorCode } from 'yaml';
import { library } from '#lazy-import';
import type { Report, Problem } from '../core/diagnostics/report.ts';
import type { Source, Span } from '../core/diagnostics/source.ts';
import { LIMITS, pastLimit } from '../core/limits.ts';
import { remember } from '../core/memo.ts';
import type { Folder } from './folder.ts';
import { typedScalar, type Data, type DataPath, type Located, type Scalar } from './located.ts';
import { slipBefore, unfenced } from './pasted.ts';
import { readOrdinaryYaml, tooDeepAt } from './yaml-events.ts';

const QUOTE_IT = 'put the whole text in "double quotes"';
const ALIGN_IT = `line this up with its neighbours; if the text holds ": " or starts with a mark, ${QUOTE_IT}`;
const SYNTAX: Partial<Record<ErrorCode, { message?: string; hint: string }>> = {
  BLOCK_AS_IMPLICIT_KEY: { message: 'a colon or an indent here starts a new key inside a value', hint: ALIGN_IT },
  MULTILINE_IMPLICIT_KEY: { message: 'this line has no "key:" of its own', hint: 'add the colon, or indent the line' },
  MULTIPLE_DOCS: { message: 'a second YAML document starts here', hint: 'remove the "---" line' },
  BAD_DQ_ESCAPE: { hint: 'inside double quotes, write a backslash as \\\\' },
  MISSING_CHAR: { hint: 'look for a missing quote, colon, comma or bracket here or just above' },
};

/** The yaml package compares each key with every other, which takes minutes for a very large map. */
function repeatedKeys(document: Document): number[] {
  const { isScalar, visit } = library('yaml');
  const offsets: number[] = [];
  visit(document, {
    Map(_, { items }) {
      const seen = new Set<unknown>();
      for (const { key } of items) {
        if (!isScalar(key)) continue;
        if (seen.has(key.value)) offsets.push(key.range![0]);
        seen.add(key.value);
      }
    },
  });
  return offsets;
}

/** The quote or bracket that is still open at an error, or that a later line's quote has closed by chance. */
function leftOpen(document: Document, source: Source, error: number): Problem | undefined {
  const { isCollection, isScalar, visit } = library('yaml');
  const { text } = source;
  let found: Problem | undefined;
  visit(document, {
    Node(_, node) {
      const [start = 0, end = 0] = node.range ?? [];
      const quoted = isScalar(node) && node.type?.startsWith('QUOTE');
      if (start > error || !(quoted || (isCollection(node) && node.flow))) return;
      const written = text.slice(start, end).trimEnd();
      const closer = quoted ? text[start]! : { '[': ']', '{': '}' }[text[start]!];
      const runsOn = quoted && written.includes('\n') && !text.slice(end, error).includes('\n');
      if (!closer || (written.length > 1 && written.endsWith(closer) && !runsOn) || (!quoted && end < error - 1))
        return;
      const hint = quoted
        ? `end the text with ${closer}`
        : `add ${closer} after its last item; if it is text, ${QUOTE_IT}`;
      found = { message: `this ${quoted ? 'quote' : 'bracket'} is never closed`, hint, at: { source, offset: start } };
    },
  });
  return found;
}

/** Parses with every value as text, and reports what is not YAML. */
export function parseYamlDocument(source: Source, report: Report): Document | undefined {
  const refuseAt = (offset: number | undefined): void => {
    if (offset !== undefined) report.fail(pastLimit('nesting', { source, offset }));
  };
  refuseAt(tooDeepAt(source.text));
  const document = library('yaml').parseDocument(source.text, {
    schema: 'failsafe',
    prettyErrors: false,
    uniqueKeys: false,
  });
  refuseAt(document.errors.find(({ code }) => code === 'RESOURCE_EXHAUSTION')?.pos[0]);
  // Only the first error is reported: the later ones usually follow from it.
  const first = document.errors.toSorted((a, b) => a.pos[0] - b.pos[0])[0] ?? document.warnings[0];
  if (first) {
    const { code, message, pos } = first;
    const unclosed = leftOpen(document, source, pos[0]);
    const slip = slipBefore(source, unclosed?.at!.offset ?? pos[1]) ?? unclosed;
    report.error(slip ?? { message, hint: ALIGN_IT, ...SYNTAX[code], at: { source, offset: pos[0] } });
    return undefined;
  }
  const repeated = repeatedKeys(document);
  for (const offset of repeated)
    report.error({
      message: 'this key appears twice',
      hint: 'remove or rename one of the two',
      at: { source, offset },
    });
  return repeated.length > 0 ? undefined : document;
}

function toData(document: Document, source: Source, report: Report, typed: (plain: string) => Scalar): Data {
  const { isAlias, isMap, isNode, isScalar, isSeq, visit } = library('yaml');
  let aliasedValues = 0;
  // Asked to resolve an alias, the yaml package walks the whole file each time.
  const [anchored, targets] = [new Map<string, unknown>(), new Map<unknown, unknown>()];
  visit(document, {
    Node(_, node) {
      if (isAlias(node)) targets.set(node, anchored.get(node.source));
      else if (node.anchor) anchored.set(node.anchor, node);
    },
  });
  const spanOf = (node: unknown): Span => ({ source, offset: (isNode(node) && node.range?.[0]) || 0 });

  function convert(node: unknown, depth: number, alias?: unknown): Data {
    if (depth > LIMITS.nesting.most) report.fail(pastLimit('nesting', spanOf(alias ?? node)));
    if (alias && ++aliasedValues > LIMITS['YAML aliases'].most) report.fail(pastLimit('YAML aliases', spanOf(alias)));
    if (isScalar(node)) return node.type === 'PLAIN' ? typed(String(node.value)) : String(node.value);
    if (isSeq(node)) return node.items.map((item) => convert(item, depth + 1, alias));
    if (isAlias(node)) {
      const target = targets.get(node);
      if (target) return convert(target, depth + 1, alias ?? node);
      report.error({ message: 'a value that starts with * is read as a YAML alias', hint: QUOTE_IT, at: spanOf(node) });
    }
    if (!isMap(node)) return null;
    const [own, merged] = [new Map<string, Data>(), new Map<string, Data>()];
    const keys = node.items.flatMap(({ key, value }): string[] => {
      if (!isScalar(key) || (node.flow && value === null)) {
        const message = 'text between { and } is read as a YAML map';
        report.error({ message, hint: `${QUOTE_IT}, or give each key a value`, at: spanOf(key) });
        return [];
      }
      const data = convert(value, depth + 1, alias);
      const merges = key.value === '<<' && typeof data === 'object' && data !== null;
      const entries = merges
        ? [data].flat().flatMap((map) => Object.entries(map ?? {}))
        : [[String(key.value), data] as const];
      for (const [name, item] of entries) (merges ? merged : own).getOrInsert(name, item as Data);
      return entries.map(([name]) => name);
    });
    // A map's own keys win, and then those of earlier merges.
    return Object.fromEntries(keys.map((name) => [name, (own.has(name) ? own : merged).get(name) as Data]));
  }
  return convert(document.contents, 0);
}

function locate(document: Document, path: DataPath): { key: number; value: number } {
  const { isAlias, isMap, isNode, isScalar, isSeq } = library('yaml');
  let node: unknown = document.contents;
  const start = (found: unknown): number | undefined => (isNode(found) ? found.range?.[0] : undefined);
  let place = { key: start(node) ?? 0, value: start(node) ?? 0 };
  for (const step of path) {
    if (isAlias(node)) node = node.resolve(document);
    const pair = isMap(node) ? node.items.find(({ key }) => isScalar(key) && key.value === String(step)) : undefined;
    node = isSeq(node) ? node.items[Number(step)] : pair?.value;
    const key = start(pair?.key) ?? start(node);
    if (key === undefined) break;
    place = { key, value: isScalar(node) && node.value !== '' ? (start(node) ?? key) : key };
  }
  return place;
}

/** A YAML file's values with their places, or nothing if it has syntax errors. `typed` reads an unquoted value. */
export function parseYaml(written: Source, report: Report, typed = typedScalar): Located | undefined {
  const source = unfenced(written);
  const ordinary = readOrdinaryYaml(source, typed);
  if (ordinary) return ordinary;
  const document = parseYamlDocument(source, report);
  if (!document) return undefined;
  return {
    source,
    value: toData(document, source, report, typed),
    at: (path) => ({ source, offset: locate(document, path).value }),
    keyAt: (path) => ({ source, offset: locate(document, path).key }),
  };
}

export function readYaml(folder: Folder, name: string, outer: Report, at?: Span): Located | undefined {
  return remember(folder.host.memo, ['yaml', folder.path, name], outer, (report) => {
    const source = folder.readText(name, report, at);
    if (source && !/\S/.test(source.text))
      report.warning({ message: 'this file is empty', hint: 'save it again, or remove it', at: { source, offset: 0 } });
    return source && parseYaml(source, report);
  });
}
