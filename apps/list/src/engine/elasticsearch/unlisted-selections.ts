/**
 * A facet always lists a selected value, even one that nothing matches or that is too rare for the facet's limit. Two
 * further requests fetch the labels and the counts of such values.
 */
import type { estypes } from '@elastic/elasticsearch';
import type { SearchParam } from '@huojia/contracts';
import { uniq } from 'es-toolkit';
import { keyOfTerm, withoutNameStart, type AttributeTerm } from '../attribute-terms';
import {
  isListed,
  nextCategoryLevel,
  selectedValuesOf,
  type Counted,
  type FacetCounts,
  type FacetKey,
  type FacetTerm,
} from '../facets';
import type { SearchCriteria } from '../search-engine';
import { termPatternFor } from './facet-terms';
import { allOf, baseFilters, selectionFilters, valueFilter, type Clause } from './filters';
import { countOf, parseBuckets, type Aggregate } from './parse-facets';
import { productCountAggregation } from './product-count';

interface Unlisted {
  facet: FacetKey;
  filter: Clause;
  /** Carries the client's own label, which is used when no goods on sale have this value. */
  term: FacetTerm;
  field: string;
}

/** In both responses, an aggregation is named by the selection's position in the list. */
export type UnlistedAggregates = Partial<Record<string, Aggregate & Partial<Record<number, Aggregate>>>>;

export function findUnlisted(counts: FacetCounts, param: SearchParam): Unlisted[] {
  const level = `category${nextCategoryLevel(param) ?? 3}`;
  const categories = (param.subcategoryIds ?? [])
    .filter((id) => !counts.categories.some(({ term }) => term[0] === id))
    .map((id): Unlisted => ({
      facet: 'category',
      field: `${level}Facet`,
      filter: { term: { [`${level}Id`]: id } },
      term: [id, ''],
    }));
  const brands = param.brands
    .filter(({ id }) => !counts.brands.some(({ term }) => term[0] === id))
    .map(({ id, label }): Unlisted => ({
      facet: 'brand',
      field: 'brandFacet',
      filter: { term: { tmId: id } },
      term: [id, label, null],
    }));
  const attributeValues = selectedValuesOf(param)
    .filter((selected) => !isListed(selected, counts.attributes))
    .map((selected): Unlisted => ({
      facet: selected.attrId,
      field: 'attrFacet',
      filter: valueFilter([selected]),
      term: [selected.attrId, selected.label, selected.value],
    }));
  return [...categories, ...brands, ...attributeValues];
}

/** Takes each label from any goods on sale that have the value. */
export function buildLabelsRequest(unlisted: readonly Unlisted[]): estypes.SearchRequest {
  const labels = unlisted.map(({ field, filter, term: [id] }) => ({
    filter,
    aggs: {
      facet: {
        terms: { field, include: termPatternFor(id), size: 1 },
      },
    },
  }));
  return { size: 0, query: matchesAny(unlisted), aggs: Object.fromEntries(labels.entries()) };
}

export function buildCountsRequest(
  unlisted: readonly Unlisted[],
  criteria: SearchCriteria,
): estypes.SearchRequest {
  const facets = uniq(unlisted.map(({ facet }) => facet)).map((facet): [FacetKey, object] => [
    facet,
    {
      filter: allOf(selectionFilters(criteria.param, facet)),
      aggs: Object.fromEntries(
        unlisted.flatMap((each, index) =>
          each.facet === facet
            ? [[index, { filter: each.filter, ...productCountAggregation(criteria.param) }]]
            : [],
        ),
      ),
    },
  ]);
  return {
    size: 0,
    query: allOf([...baseFilters(criteria), matchesAny(unlisted)]),
    aggs: Object.fromEntries(facets),
  };
}

function matchesAny(unlisted: readonly Unlisted[]): Clause {
  return { bool: { should: unlisted.map(({ filter }) => filter) } };
}

export function addUnlisted(
  counts: FacetCounts,
  unlisted: readonly Unlisted[],
  labels: UnlistedAggregates,
  matches: UnlistedAggregates,
): void {
  unlisted.forEach(({ facet, term }, index) => {
    const count = countOf(matches[facet]?.[index]);
    const labelled = parseBuckets<typeof term>(labels[index])[0]?.term ?? term;
    if (typeof facet === 'number') {
      // Those goods may have other values too, so only the attribute's name is taken from them.
      const [, name] = labelled;
      const selected: AttributeTerm = [facet, name, withoutNameStart(term[2] ?? '', name)];
      if (!counts.attributes.some((other) => keyOfTerm(other.term) === keyOfTerm(selected)))
        counts.attributes.push({ term: selected, count });
      return;
    }
    const listed: Counted<FacetTerm>[] = facet === 'category' ? counts.categories : counts.brands;
    listed.push({ term: labelled, count });
  });
}
