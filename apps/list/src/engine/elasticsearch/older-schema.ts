import type { estypes } from '@elastic/elasticsearch';
import { pick } from 'es-toolkit';
import { mappings } from './mapping';

export type Projection = (document: Record<string, unknown>) => Record<string, unknown>;

/**
 * Lets a rebuild keep the old index current. It returns a function that reduces a document to the fields that the old
 * index has with the same type. The old index's own mapping says which those are, so no code is needed for each
 * schema. A field whose content changes its format must therefore get a new name.
 */
export function projectionOnto(older: estypes.MappingTypeMapping): Projection {
  const shared = Object.entries(mappings.properties ?? {})
    .filter(([name, { type }]) => older.properties?.[name] && older.properties[name].type === type)
    .map(([name]) => name);
  return (document) => pick(document, shared);
}
