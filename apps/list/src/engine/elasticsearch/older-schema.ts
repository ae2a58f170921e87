import type { estypes } from '@elastic/elasticsearch';
import { mappings } from './mapping';

/**
 * Lets a rebuild keep the old index current, by reducing each document to these fields: those that the old index has
 * with the same type. The old index's own mapping says which those are, so no code is needed for each schema. A field
 * whose content changes its format must therefore get a new name.
 */
export function fieldsSharedWith(older: estypes.MappingTypeMapping): string[] {
  return Object.entries(mappings.properties ?? {})
    .filter(([name, { type }]) => older.properties?.[name] && older.properties[name].type === type)
    .map(([name]) => name);
}
