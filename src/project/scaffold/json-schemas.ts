// The JSON Schemas with which editors complete and check a game's YAML, made from those that kitpress checks it with.
import * as z from 'zod/mini';
import { rulesSchema } from '../../rules/schema.ts';
import type { Reader } from '../../template/readers.ts';
import { themeSchema } from '../../template/theme.ts';
import { ATTRIBUTES } from '../../template/vocabulary.ts';
import { manifestSchema } from '../game/manifest.ts';

const SCHEMAS = { game: manifestSchema, rules: rulesSchema, theme: themeSchema };

export type SchemaName = keyof typeof SCHEMAS;

export const SCHEMA_NAMES = Object.keys(SCHEMAS) as SchemaName[];

/** A style's values are checked by their readers, not by zod, so the editor learns of them from there. */
function describeStyles({ jsonSchema }: { jsonSchema: z.core.JSONSchema.BaseSchema }): void {
  const { properties } = jsonSchema;
  if (!properties || !Object.keys(ATTRIBUTES).every((name) => name in properties)) return;
  for (const [name, { expects, choices }] of Object.entries<Reader<unknown>>(ATTRIBUTES)) {
    properties[name] = {
      ...(properties[name] as object),
      description: `Write ${expects}.`,
      ...(choices && { examples: [...choices({})] }),
    };
  }
}

export function jsonSchemaOf(name: SchemaName): object {
  // Draft 7 is the newest that every YAML editor reads.
  return z.toJSONSchema(SCHEMAS[name], { target: 'draft-07', io: 'input', override: describeStyles });
}
