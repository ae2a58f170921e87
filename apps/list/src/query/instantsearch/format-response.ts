/** Formats hits and facets for the InstantSearch protocol. */
import { fromCents } from '@huojia/contracts';
import { PinyinText, type Fragment } from '@huojia/search/text';
import { groupBy, mapValues } from 'es-toolkit';
import { categoryPaths, type IndexedGoods } from '../../engine/indexed-goods';
import type { LabelFacets } from '../../engine/search-engine';
import type { InstantSearchRequest } from './request-schema';

export const DEFAULT_VALUES_PER_FACET = 100;
const DEFAULT_FACET_HITS = 10;

/** The text is not escaped, because the widgets ask for their own placeholder tags and escape the text themselves. */
function addTags(fragments: readonly Fragment[], request: InstantSearchRequest): string {
  const { highlightPreTag = '<em>', highlightPostTag = '</em>' } = request;
  return fragments
    .map(({ text, matched }) => (matched ? highlightPreTag + text + highlightPostTag : text))
    .join('');
}

export function toHit(
  indexed: IndexedGoods,
  highlight: (text: string) => Fragment[],
  request: InstantSearchRequest,
): object {
  const { priceCents, listPriceCents, attrs, ...goods } = indexed;
  const highlighted = (text: string): object => {
    const fragments = highlight(text);
    const matchedWords = fragments.filter(({ matched }) => matched).map((fragment) => fragment.text);
    return {
      value: addTags(fragments, request),
      matchLevel: matchedWords.length > 0 ? 'full' : 'none',
      matchedWords,
    };
  };
  const highlights = { title: highlighted(goods.title), brand: highlighted(goods.tmName ?? '') };
  return {
    ...goods,
    objectID: String(goods.id),
    price: fromCents(priceCents),
    listPrice: listPriceCents ? fromCents(listPriceCents) : null,
    brand: goods.tmName,
    categories: Object.fromEntries(categoryPaths(indexed).map((path, level) => [`lvl${level}`, path])),
    attrs: toAttributeRecord(attrs),
    _highlightResult: highlights,
    _snippetResult: highlights,
  };
}

/** An attribute with several values has an array of them. */
function toAttributeRecord(attrs: IndexedGoods['attrs']): Record<string, string | string[]> {
  const values = new Map<string, string | string[]>();
  for (const { attrName, attrValue } of attrs) {
    const earlier = values.get(attrName);
    values.set(attrName, earlier === undefined ? attrValue : [earlier, attrValue].flat());
  }
  return Object.fromEntries(values);
}

export function toFacets(
  { counts, ranges }: LabelFacets,
  request: InstantSearchRequest,
  redirect: string | null,
): object {
  const limit = request.maxValuesPerFacet ?? DEFAULT_VALUES_PER_FACET;
  const counted = mapValues(
    groupBy(counts, ({ label }) => label[0]),
    (values) => Object.fromEntries(values.slice(0, limit).map(({ label, count }) => [label[1], count])),
  );
  const stats = mapValues(ranges, (range, field) => {
    const shown = (stored = 0): number => (field === 'price' ? fromCents(stored) : stored);
    return { min: shown(range?.min), max: shown(range?.max), avg: shown(range?.avg), sum: shown(range?.sum) };
  });
  return {
    // The client ignores a range unless its attribute is among the facets too.
    facets: { ...mapValues(stats, () => ({})), ...counted },
    facets_stats: stats,
    // Dynamic widgets show only the facets that are named here.
    renderingContent: {
      facetOrdering: { facets: { order: [...Object.keys(counted), ...Object.keys(stats)] } },
      ...(redirect !== null && { redirect: { url: redirect } }),
    },
  };
}

/** Returns the facet values in which a word starts with what was typed, as characters, pinyin or initials. */
export function toFacetHits({ counts }: LabelFacets, key: string, request: InstantSearchRequest): object[] {
  const hits: object[] = [];
  for (const { label, count } of counts) {
    const [, value] = label;
    const fragments = key === '' ? [{ text: value, matched: false }] : highlightPrefix(value, key);
    if (fragments) hits.push({ value, highlighted: addTags(fragments, request), count });
    if (hits.length === (request.maxFacetHits ?? DEFAULT_FACET_HITS)) break;
  }
  return hits;
}

function highlightPrefix(value: string, key: string): Fragment[] | undefined {
  const pinyin = new PinyinText(value);
  for (const [from, { start }] of pinyin.tokens.entries()) {
    const tokenCount = pinyin.matchPrefix(key, from);
    if (tokenCount === 0) continue;
    const end = pinyin.tokens[from + tokenCount - 1]?.end;
    return [value.slice(0, start), value.slice(start, end), value.slice(end)].map((text, index) => ({
      text,
      matched: index === 1,
    }));
  }
  return undefined;
}
