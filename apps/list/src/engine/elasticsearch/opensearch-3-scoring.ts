/**
 * Makes OpenSearch 3 score as OpenSearch 2 and Elasticsearch 8 do. By default it gives every term of a keyword field
 * the same score, and its BM25 omits the factor k1 + 1, which changes the balance with our constant scores.
 */
import type { estypes } from '@elastic/elasticsearch';
import type { Server } from '@huojia/platform/elasticsearch';
import { mapValues, pickBy } from 'es-toolkit';
import { BM25 } from '../search-engine';
import { analysedFields } from './mapping';

export interface IndexDefinition {
  mappings: estypes.MappingTypeMapping;
  settings: estypes.IndicesIndexSettings;
}

const scoredKeywords = mapValues(
  pickBy(analysedFields, ({ type }) => type === 'keyword') as Record<string, estypes.MappingKeywordProperty>,
  (property) => ({ ...property, use_similarity: true }),
);

/** The other servers reject these options. */
export function needsLegacyScoring({ name, version }: Server): boolean {
  return name === 'OpenSearch' && Number.parseInt(version, 10) >= 3;
}

export function withLegacyScoring({ mappings, settings }: IndexDefinition): IndexDefinition {
  // The client's types know only Elasticsearch's similarities.
  const similarity = { type: 'LegacyBM25', ...BM25 } as unknown as estypes.IndicesSettingsSimilarity;
  return {
    mappings: { ...mappings, properties: { ...mappings.properties, ...scoredKeywords } },
    settings: { ...settings, similarity: { default: similarity } },
  };
}

/** Whether an index was created with these options. One that OpenSearch 2 created was not. */
export function hasLegacyScoring({ properties = {} }: estypes.MappingTypeMapping): boolean {
  return Object.values(properties).some((property) => 'use_similarity' in property);
}
