import { z } from 'zod';

/** For a schema that does not show what it accepts, the schema that stands for it in OpenAPI. */
export const descriptions = z.registry<{ schema: unknown }>();

/**
 * Returns a schema that parses as the first one does, and is described in OpenAPI as the second. It is for input that
 * is preprocessed, or that is accepted here and validated later.
 */
export function describedAs<Schema extends z.ZodType>(schema: Schema, description: z.ZodType): Schema {
  const copy = schema.clone();
  descriptions.add(copy, { schema: description });
  return copy;
}
