/** Converts zod schemas to the JSON Schema of OpenAPI 3.1, in the forms that code generators handle best. */
import * as contracts from '@huojia/contracts';
import { isEqual } from 'es-toolkit';
import { z } from 'zod';

type JsonSchema = z.core.JSONSchema.JSONSchema;
type Direction = 'input' | 'output';

const MAX_INT32 = 2 ** 31 - 1;

/** An object or an enumeration that the contracts export is named after its export. `.meta({ id })` names any other. */
const exportedNames = new Map<unknown, string>(
  Object.entries<unknown>(contracts)
    .filter(([, value]) => isObjectOrEnum(value))
    .map(([name, schema]) => [schema, name]),
);

function isObjectOrEnum(value: unknown): boolean {
  if (value instanceof z.ZodPipe) return isObjectOrEnum(value.in);
  return [z.ZodObject, z.ZodIntersection, z.ZodDiscriminatedUnion, z.ZodEnum].some(
    (kind) => value instanceof kind,
  );
}

/** zod's global metadata, with the exported names as ids. */
class NamingRegistry extends z.core.$ZodRegistry<z.GlobalMeta> {
  override get(schema: z.core.$ZodType): z.GlobalMeta | undefined {
    const meta = z.globalRegistry.get(schema);
    const id = exportedNames.get(schema);
    return id === undefined ? meta : { id, ...meta };
  }
}

/** Named schemas are left in `$defs`, from which `extractComponents` moves them. */
export function toJsonSchema(schema: z.ZodType, io: Direction): object {
  const { $schema, ...converted } = z.toJSONSchema(schema, {
    io,
    metadata: new NamingRegistry(),
    unrepresentable: 'any',
    override: ({ zodSchema, jsonSchema }) => {
      const description = contracts.descriptions.get(zodSchema)?.schema;
      if (description instanceof z.ZodType) replace(jsonSchema, toJsonSchema(description, io));
      else if (io === 'input' && zodSchema instanceof z.ZodObject) markRequired(jsonSchema, zodSchema);
      simplify(jsonSchema);
    },
  });
  return converted;
}

function replace(schema: JsonSchema, replacement: object): void {
  const { id, description } = schema;
  for (const keyword of Object.keys(schema)) Reflect.deleteProperty(schema, keyword);
  Object.assign(schema, replacement, id && { id }, description && { description });
}

/** zod takes a field for optional if it is preprocessed and then transformed, as a price is. */
function markRequired(schema: JsonSchema, object: z.ZodObject): void {
  if (!schema.properties) return;
  const required = Object.entries<z.ZodType>(object.shape)
    .filter(
      ([name, field]) => schema.required?.includes(name) === true || !field.safeParse(undefined).success,
    )
    .map(([name]) => name);
  if (required.length > 0) schema.required = required;
}

function simplify(schema: JsonSchema): void {
  // A release may add a field to a response, which a generated client must not take for an error.
  if (schema.additionalProperties === false) delete schema.additionalProperties;
  // zod repeats a format as a long pattern.
  if (schema.format) delete schema.pattern;
  // A file in a form is sent as it is, and zod's encoding is not one that JSON Schema knows.
  if (schema.format === 'binary') delete schema.contentEncoding;
  if (schema.type === 'integer') setIntegerFormat(schema);
  if (schema.prefixItems) tupleToArray(schema, schema.prefixItems);
  if (schema.anyOf) mergeEmptyText(schema, schema.anyOf);
}

/** With no format, generators for Java and C# choose 32 bits, which ids and timestamps exceed. */
function setIntegerFormat(schema: JsonSchema): void {
  schema.format = (schema.maximum ?? Infinity) > MAX_INT32 ? 'int64' : 'int32';
  if (schema.maximum === Number.MAX_SAFE_INTEGER) delete schema.maximum;
  if (schema.minimum === Number.MIN_SAFE_INTEGER) delete schema.minimum;
}

/** Few generators know tuples, so one whose elements are alike becomes an array of that length. */
function tupleToArray(schema: JsonSchema, elements: NonNullable<JsonSchema['prefixItems']>): void {
  const [first] = elements;
  if (!elements.every((element) => isEqual(element, first))) return;
  delete schema.prefixItems;
  Object.assign(schema, { items: first, minItems: elements.length, maxItems: elements.length });
}

/** Text that "" clears is plain text with no minimum length. */
function mergeEmptyText(schema: JsonSchema, [text, empty, ...others]: JsonSchema[]): void {
  if (text?.type !== 'string' || empty?.const !== '' || others.length > 0) return;
  if (text.enum ?? text.format ?? text.pattern) return;
  const { minLength, ...anyLength } = text;
  replace(schema, anyLength);
}
