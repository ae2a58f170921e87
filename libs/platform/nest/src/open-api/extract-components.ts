import { isEqual, isPlainObject, mapValues } from 'es-toolkit';

const LOCAL_PREFIX = '#/$defs/';
const COMPONENT_PREFIX = '#/components/schemas/';

/** Takes the `$defs` out of every schema in a value, and points the references at the document's components. */
export function extractComponents<Value>(value: Value): { value: Value; schemas: Record<string, object> } {
  const schemas = new Map<string, object>();

  function define(name: string, schema: object): void {
    if (schemas.has(name) && !isEqual(schemas.get(name), schema))
      throw new Error(`Two schemas are named ${name}, or it differs between requests and responses.`);
    schemas.set(name, schema);
  }

  function visit(node: unknown): unknown {
    if (Array.isArray(node)) return node.map(visit);
    if (!isPlainObject(node)) return node;
    const { $defs = {}, ...keywords } = node as Record<string, unknown> & { $defs?: object };
    for (const [name, schema] of Object.entries($defs)) define(name, visit(schema) as object);
    return mapValues(keywords, (child, keyword) =>
      keyword === '$ref' ? String(child).replace(LOCAL_PREFIX, COMPONENT_PREFIX) : visit(child),
    );
  }

  const visited = visit(value) as Value;
  return {
    value: visited,
    schemas: Object.fromEntries([...schemas].sort(([one], [other]) => (one < other ? -1 : 1))),
  };
}
