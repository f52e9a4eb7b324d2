import type { Kind } from './kinds.ts';

export const FORMATS = ['pdf', 'press', 'png', 'svg', 'tts', 'atlas', 'cut'] as const;
export type Format = (typeof FORMATS)[number];

export interface OptionSchema<Value = unknown> {
  readonly kind: Kind<Value>;
  /** As it is typed: `--paper <size>`, or `[game]` for an argument. Without it, only a program can give the option. */
  readonly usage?: string;
  readonly help: string;
  /** Its heading in the command's help. */
  readonly group?: string;
  readonly required?: true;
  /** The formats with which it means something, if not all. */
  readonly formats?: readonly Format[];
  /** Set where the preview has a menu for it. Without `values`, they are the kind's choices or come from the game. */
  readonly menu?: { readonly label: string; readonly values?: readonly string[] };
}

export type OptionSchemas = Readonly<Record<string, OptionSchema>>;

type ValueOf<Schema> = Schema extends { kind: Kind<infer Value> } ? Value : never;
type RequiredNames<Schemas> = {
  [Name in keyof Schemas]: Schemas[Name] extends { required: true } ? Name : never;
}[keyof Schemas];

/** The object that a program passes for these options. */
export type ValuesOf<Schemas> = {
  [Name in keyof Schemas as Exclude<Name, RequiredNames<Schemas>>]?: ValueOf<Schemas[Name]> | undefined;
} & {
  [Name in RequiredNames<Schemas>]: ValueOf<Schemas[Name]>;
};

/** An option as messages name it: `--paper`, or `"game"` for one that has no flag. */
export function optionName(name: string, { usage = '' }: OptionSchema): string {
  return /^--[\w-]+/.exec(usage)?.[0] ?? `"${name}"`;
}
