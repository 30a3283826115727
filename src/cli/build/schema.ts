import * as v from 'valibot';
import type { Field, Fields } from '../../options/fields.ts';
import type { Schema } from '../../options/validate.ts';
import { ALL_KINDS, MEANINGS } from './kinds.ts';

/** The whole of `emberglass.yaml`, for writing as JSON Schema, and the schemas of the options in it. */
export function buildSchema(): { schema: Schema; options: Schema[] } {
  const described = new Map<Field, Schema>();
  const schemaOf = (field: Field): Schema => {
    const schema = described.get(field) ?? v.pipe(field.schema, v.description(field.about));
    described.set(field, schema);
    return schema;
  };
  const entriesOf = (fields: Fields, canRequire: boolean): v.ObjectEntries =>
    Object.fromEntries(
      Object.entries(fields).map(([key, field]) => [
        key,
        canRequire && field.required ? schemaOf(field) : v.optional(schemaOf(field)),
      ]),
    );
  // No option is required here, since it may come from the defaults.
  const kinds = ALL_KINDS.map(({ subject, options }) =>
    v.strictObject({ ...entriesOf(subject, true), ...entriesOf(options, false) }),
  );
  const short = v.pipe(v.string(), v.description("A scene file, a preset's name, or a picture to convert"));
  const defaults = Array.from(MEANINGS, ([key, fields]) => [key, v.optional(v.union(Array.from(fields, schemaOf)))]);
  const schema = v.strictObject({
    $schema: v.optional(v.string()),
    defaults: v.optional(
      v.pipe(
        v.nullable(v.strictObject(Object.fromEntries(defaults))),
        v.description('Options for every output that takes them'),
      ),
    ),
    outputs: v.pipe(
      v.record(v.string(), v.union([short, ...kinds])),
      v.description('Each file to write, and what it holds'),
    ),
  });
  return { schema, options: [...described.values()] };
}
