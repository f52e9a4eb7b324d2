// The kinds of value that an option can have: how each is typed on the command line, and checked in a program.
import { UsageError } from '../core/diagnostics/report.ts';

export interface Kind<Value> {
  /** Completes "give …". */
  readonly expects: string;
  readonly choices?: readonly string[];
  /** The value to go on with, or nothing if this is not of the kind. */
  read(given: unknown): Value | undefined;
  /** What command-line text stands for, given the option's earlier value. Without it, the text itself. */
  fromText?(text: string, earlier: Value | undefined): unknown;
}

const isText = (given: unknown): given is string => typeof given === 'string';

export const text: Kind<string> = { expects: 'text', read: (given) => (isText(given) ? given : undefined) };

export const flag: Kind<boolean> = {
  expects: 'true or false',
  read: (given) => (typeof given === 'boolean' ? given : undefined),
};

export const wholeNumber: Kind<number> = {
  expects: 'a whole number',
  read: (given) => (Number.isSafeInteger(given) && (given as number) >= 0 ? (given as number) : undefined),
  fromText: (typed) => (/^\d{1,9}$/.test(typed) ? Number(typed) : typed),
};

/** For a length, a number is millimetres. */
export const textOrNumber: Kind<string | number> = {
  expects: 'text or a number',
  read: (given) => (isText(given) || Number.isFinite(given) ? (given as string | number) : undefined),
};

export function oneOf<const Choice extends string>(choices: readonly Choice[]): Kind<Choice> {
  return {
    expects: `one of ${choices.join(', ')}`,
    choices,
    read: (given) => choices.find((choice) => isText(given) && choice === given.toLowerCase()),
  };
}

export function callback<Listener extends (...values: never[]) => void>(): Kind<Listener> {
  return { expects: 'a function', read: (given) => (typeof given === 'function' ? (given as Listener) : undefined) };
}

function splitAtCommas(typed: string): string[] {
  if (typed.trimEnd().endsWith(','))
    throw new UsageError(`"${typed}" ends in a comma`, 'leave no space after a comma, or put the list in quotes');
  return typed
    .split(',')
    .map((item) => item.trim())
    .filter(Boolean);
}

/** On the command line it is given once for each item. */
export const repeated: Kind<readonly string[]> = {
  expects: 'a list of texts',
  read: (given) => (Array.isArray(given) && given.every(isText) ? given : undefined),
  fromText: (typed, earlier = []) => [...earlier, typed],
};

/** On the command line it is given with commas, or several times. */
export const list: Kind<readonly string[]> = {
  ...repeated,
  fromText: (typed, earlier = []) => [...earlier, ...splitAtCommas(typed)],
};

export function pairs<Value>(example: string, kind: Kind<Value>): Kind<Readonly<Record<string, Value>>> {
  return {
    expects: `names with ${kind.expects} each, such as ${example}`,
    read: (given) =>
      typeof given === 'object' &&
      !Array.isArray(given) &&
      Object.values(given!).every((value) => kind.read(value) !== undefined)
        ? (given as Record<string, Value>)
        : undefined,
    fromText(typed, earlier) {
      const entries = splitAtCommas(typed).map((pair) => {
        const [, name, value = ''] = /^(.+?)\s*=\s*([^=]+)$/.exec(pair) ?? [];
        if (name === undefined) throw new UsageError(`"${pair}" has no name and value`, `write it like ${example}`);
        return [name, kind.fromText?.(value, undefined) ?? value] as const;
      });
      return { ...earlier, ...Object.fromEntries(entries) };
    },
  };
}
