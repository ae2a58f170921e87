import type { Label } from '@huojia/contracts';
import { sqlError, type SearchFunction } from '@huojia/search/sql';
import { sortBy, uniq } from 'es-toolkit';
import { distance } from 'fastest-levenshtein';
import { ATTRIBUTE_LABEL_PREFIX } from '../attribute-terms';
import { ON_SALE } from './filters';
import { labelPatternFor, labelPrefix } from './labels';

const MAX_HINTS = 3;
const MAX_NAME_LENGTH = 100;
/** Hints come from the attributes of this many of the commonest values. */
const SAMPLED_VALUES = 10_000;

/** Rejects an attribute that no goods on sale have, since a misspelt one would silently match nothing. */
export async function requireAttributes(names: readonly string[], search: SearchFunction): Promise<void> {
  for (const name of names) {
    const hasAttribute = { prefix: { labels: labelPrefix(ATTRIBUTE_LABEL_PREFIX + name) } };
    const query = { bool: { filter: [ON_SALE, hasAttribute] } };
    const { hits } = await search({ query, size: 1, _source: false });
    if (hits.hits.length > 0) continue;
    const shown = name.slice(0, MAX_NAME_LENGTH).toWellFormed();
    throw sqlError('goodsTable.unknownAttribute', { name: shown, nearest: await findNearest(shown, search) });
  }
}

/** Among names that are equally near, the commonest comes first. */
async function findNearest(name: string, search: SearchFunction): Promise<string[]> {
  const terms = {
    field: 'labels',
    include: labelPatternFor(`${ATTRIBUTE_LABEL_PREFIX}*`),
    size: SAMPLED_VALUES,
  };
  const { aggregations } = await search({ query: ON_SALE, size: 0, aggs: { labels: { terms } } });
  const buckets = (aggregations?.['labels']?.buckets ?? []) as unknown as { key: string }[];
  const known = uniq(
    buckets.map(({ key }) => (JSON.parse(key) as Label)[0].slice(ATTRIBUTE_LABEL_PREFIX.length)),
  );
  const shareOfTypos = (other: string): number =>
    distance(name.toLowerCase(), other.toLowerCase()) / Math.max(name.length, other.length);
  const ranked = sortBy(
    known.map((other) => ({ other, share: shareOfTypos(other) })),
    ['share'],
  );
  return ranked.slice(0, MAX_HINTS).map(({ other }) => other);
}
