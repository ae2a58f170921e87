/** A selected value is always listed, even one that nothing matches or that is too rare for its facet's limit. */
import type { estypes } from '@elastic/elasticsearch';
import type { SearchParam } from '@huojia/contracts';
import { uniq } from 'es-toolkit';
import { nextCategoryLevel, type Counted, type FacetCounts, type FacetKey, type FacetTerm } from '../facets';
import type { Matching } from '../search-engine';
import { attributeFilterTerm, termsOfId } from './facet-terms';
import { allOf, commonFilters, selections, type Clause } from './filters';
import { productCount } from './product-count';
import { countedTerms, countOf, type Aggregate } from './read-facets';

interface Unlisted {
  facet: FacetKey;
  holders: Clause;
  /** Under the client's label, for when no goods on sale can give ours. */
  term: FacetTerm;
  field: string;
}

/** Both kinds of answer are keyed by the selection's place in the list. */
export type UnlistedAggregates = Partial<Record<string, Aggregate & Partial<Record<number, Aggregate>>>>;

export function findUnlisted(counts: FacetCounts, param: SearchParam): Unlisted[] {
  const level = `category${nextCategoryLevel(param) ?? 3}`;
  const categories = (param.subcategoryIds ?? [])
    .filter((id) => !counts.categories.some(({ term }) => term[0] === id))
    .map((id): Unlisted => ({
      facet: 'category',
      field: `${level}Facet`,
      holders: { term: { [`${level}Id`]: id } },
      term: [id, ''],
    }));
  const brands = param.brands
    .filter(({ id }) => !counts.brands.some(({ term }) => term[0] === id))
    .map(({ id, label }): Unlisted => ({
      facet: 'brand',
      field: 'brandFacet',
      holders: { term: { tmId: id } },
      term: [id, label, null],
    }));
  const attributeValues = param.attributes.flatMap(({ id, label, values }) =>
    values
      .filter((value) => !counts.attributes.some(({ term }) => term[0] === id && term[2] === value))
      .map((value): Unlisted => ({
        facet: id,
        field: 'attrFacet',
        holders: { term: { attrs: attributeFilterTerm(id, value) } },
        term: [id, label, value],
      })),
  );
  return [...categories, ...brands, ...attributeValues];
}

/** Labels come from any goods on sale that hold the value. */
export function labelsQuery(unlisted: readonly Unlisted[]): estypes.SearchRequest {
  const labels = unlisted.map(({ field, holders, term: [id] }) => ({
    filter: holders,
    aggs: {
      facet: {
        terms: { field, include: termsOfId(id), size: 1 },
      },
    },
  }));
  return { size: 0, query: heldByAny(unlisted), aggs: Object.fromEntries(labels.entries()) };
}

export function countsQuery(unlisted: readonly Unlisted[], search: Matching): estypes.SearchRequest {
  const facets = uniq(unlisted.map(({ facet }) => facet)).map((facet): [FacetKey, object] => [
    facet,
    {
      filter: allOf(selections(search.param, facet)),
      aggs: Object.fromEntries(
        unlisted.flatMap((each, place) =>
          each.facet === facet ? [[place, { filter: each.holders, ...productCount(search.param) }]] : [],
        ),
      ),
    },
  ]);
  return {
    size: 0,
    query: allOf([...commonFilters(search), heldByAny(unlisted)]),
    aggs: Object.fromEntries(facets),
  };
}

function heldByAny(unlisted: readonly Unlisted[]): Clause {
  return { bool: { should: unlisted.map(({ holders }) => holders) } };
}

export function addUnlisted(
  counts: FacetCounts,
  unlisted: readonly Unlisted[],
  labels: UnlistedAggregates,
  matches: UnlistedAggregates,
): void {
  unlisted.forEach(({ facet, term }, place) => {
    const count = countOf(matches[facet]?.[place]);
    const labelled = countedTerms<typeof term>(labels[place])[0]?.term ?? term;
    const listed: Counted<FacetTerm>[] =
      facet === 'category' ? counts.categories : facet === 'brand' ? counts.brands : counts.attributes;
    listed.push({ term: labelled, count });
  });
}
