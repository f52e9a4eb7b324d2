// Ordinary YAML, read five times as fast as the yaml package reads it. Anything else is left to that package, which
// also has the better messages.
import { COLLECTION_STYLE, EVENT_ID, getScalarValue, parseEvents, SCALAR_STYLE, YAMLException } from 'js-yaml';
import type { Event, ScalarEvent } from 'js-yaml';
import type { Source } from '../core/diagnostics/source.ts';
import { LIMITS } from '../core/limits.ts';
import type { Data, DataPath, Located, Scalar } from './located.ts';

/** For each member of a list or a map: its key, and the offsets of the key and of the value. */
type Members = (string | number)[];

class Unusual extends Error {}

/** A quoted value starts at its quote. An empty one, or a block, is best shown by the line of its key. */
function startOf(event: Event, otherwise: number): number {
  if (event.type !== EVENT_ID.SCALAR) return 'start' in event ? event.start : otherwise;
  if (event.valueStart < 0 || event.style >= SCALAR_STYLE.LITERAL_BLOCK) return otherwise;
  return event.valueStart - (event.style === SCALAR_STYLE.PLAIN ? 0 : 1);
}

function read(source: Source, typed: (plain: string) => Scalar): Located {
  const { text } = source;
  const events = parseEvents(text, { maxDepth: LIMITS.nesting.most });
  const membersOf = new Map<Data, Members>();
  let next = 1;

  function take(): Event {
    const event = events[next++];
    if (!event || !('tagStart' in event) || event.tagStart >= 0) throw new Unusual();
    return event;
  }

  function convert(event: Event): Data {
    if (event.type === EVENT_ID.SCALAR) {
      const written = getScalarValue(text, event);
      return event.style === SCALAR_STYLE.PLAIN ? typed(written) : written;
    }
    const members: Members = [];
    const list: Data[] | undefined = event.type === EVENT_ID.SEQUENCE ? [] : undefined;
    const map: Record<string, Data> = {};
    const flow = 'style' in event && event.style === COLLECTION_STYLE.FLOW;
    while (events[next]!.type !== EVENT_ID.POP) {
      const first = take();
      const start = startOf(
        first,
        (first as ScalarEvent).valueStart > 0 ? (first as ScalarEvent).valueStart : startOf(event, 0),
      );
      if (list) {
        members.push('', start, start);
        list.push(convert(first));
        continue;
      }
      if (first.type !== EVENT_ID.SCALAR) throw new Unusual();
      const key = getScalarValue(text, first);
      const value = take();
      const valueStart = startOf(value, start);
      if (key in map || key === '<<' || (flow && valueStart === start)) throw new Unusual();
      members.push(key, start, valueStart);
      map[key] = convert(value);
    }
    next++;
    membersOf.set(list ?? map, members);
    return list ?? map;
  }

  const root = take();
  const value = convert(root);
  if (next !== events.length - 1) throw new Unusual();
  return { source, value, ...locator(source, value, startOf(root, 0), membersOf) };
}

function locator(
  source: Source,
  root: Data,
  start: number,
  membersOf: Map<Data, Members>,
): Pick<Located, 'at' | 'keyAt'> {
  function offsetOf(path: DataPath, which: 1 | 2): number {
    let [holder, offset] = [root, start];
    for (const step of path) {
      const members = membersOf.get(holder) ?? [];
      const index = Array.isArray(holder) ? 3 * Number(step) : members.indexOf(String(step));
      if (members[index] === undefined) break;
      offset = members[index + which] as number;
      holder = (holder as Record<PropertyKey, Data>)[step]!;
    }
    return offset;
  }
  return {
    at: (path) => ({ source, offset: offsetOf(path, 2) }),
    keyAt: (path) => ({ source, offset: offsetOf(path, 1) }),
  };
}

/** Where the text nests too deeply, found long before the yaml package would give up. */
export function tooDeepAt(text: string): number | undefined {
  try {
    parseEvents(text, { maxDepth: LIMITS.nesting.most });
  } catch (error) {
    if (error instanceof YAMLException && error.reason.includes('maxDepth')) return error.mark?.position ?? 0;
  }
  return undefined;
}

/** Nothing, where the file is broken or has aliases, tags, repeated keys or several documents. */
export function readOrdinaryYaml(source: Source, typed: (plain: string) => Scalar): Located | undefined {
  try {
    return read(source, typed);
  } catch {
    return undefined;
  }
}
