import { z } from 'zod';

type Path = (string | number)[];

/**
 * Yields the path of each field in a value that its schema would drop. A field that is `null` or `""` counts as unset,
 * and is not reported.
 */
export function* unknownFields(schema: z.core.$ZodType, value: unknown, path: Path = []): Generator<Path> {
  if (typeof value !== 'object' || value === null) return;
  if (schema instanceof z.ZodPipe) {
    // A pipe is either a preprocessing step before the real schema, or a transform after it.
    yield* unknownFields(schema.in instanceof z.ZodTransform ? schema.out : schema.in, value, path);
  } else if (
    schema instanceof z.ZodOptional ||
    schema instanceof z.ZodNullable ||
    schema instanceof z.ZodDefault
  ) {
    yield* unknownFields(schema.unwrap(), value, path);
  } else if (schema instanceof z.ZodUnion) {
    const matching = schema.options.find((option) => z.safeParse(option, value).success);
    if (matching) yield* unknownFields(matching, value, path);
  } else if (schema instanceof z.ZodArray) {
    // `lenient.list` accepts a single value in place of an array.
    const elements: unknown[] = Array.isArray(value) ? value : [value];
    for (const [index, element] of elements.entries())
      yield* unknownFields(schema.element, element, [...path, index]);
  } else if (schema instanceof z.ZodObject && !schema.def.catchall && !Array.isArray(value)) {
    const shape: Record<string, z.core.$ZodType> = schema.shape;
    for (const [name, field] of Object.entries(value)) {
      const known = Object.hasOwn(shape, name) ? shape[name] : undefined;
      if (!known && field !== null && field !== '') yield [...path, name];
      else if (known && typeof field === 'object') yield* unknownFields(known, field, [...path, name]);
    }
  }
}
