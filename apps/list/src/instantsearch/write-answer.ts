import { fromCents } from '@huojia/contracts';
import { PinyinText, type Fragment } from '@huojia/search/text';
import { groupBy, mapValues } from 'es-toolkit';
import { categoryPaths, type IndexedGoods } from '../engine/indexed-goods';
import type { LabelledFacets } from '../engine/search-engine';
import type { InstantRequest } from './read-request';

export const DEFAULT_VALUES_PER_FACET = 100;
const DEFAULT_FACET_HITS = 10;

/** Raw text, as the protocol has it: the widgets ask for tags of their own, and escape what is between them. */
function tagged(stretches: readonly Fragment[], request: InstantRequest): string {
  const { highlightPreTag = '<em>', highlightPostTag = '</em>' } = request;
  return stretches
    .map(({ text, matched }) => (matched ? highlightPreTag + text + highlightPostTag : text))
    .join('');
}

export function toHit(
  indexed: IndexedGoods,
  mark: (text: string) => Fragment[],
  request: InstantRequest,
): object {
  const { priceCents, attrs, ...goods } = indexed;
  const highlighted = (text: string): object => {
    const stretches = mark(text);
    const matchedWords = stretches.filter(({ matched }) => matched).map((stretch) => stretch.text);
    return {
      value: tagged(stretches, request),
      matchLevel: matchedWords.length > 0 ? 'full' : 'none',
      matchedWords,
    };
  };
  const highlights = { title: highlighted(goods.title), brand: highlighted(goods.tmName ?? '') };
  return {
    ...goods,
    objectID: String(goods.id),
    price: fromCents(priceCents),
    brand: goods.tmName,
    categories: Object.fromEntries(categoryPaths(indexed).map((path, level) => [`lvl${level}`, path])),
    attrs: Object.fromEntries(attrs.map(({ attrName, attrValue }) => [attrName, attrValue])),
    _highlightResult: highlights,
    _snippetResult: highlights,
  };
}

export function toFacets({ counts, ranges }: LabelledFacets, request: InstantRequest): object {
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
    },
  };
}

/** The values in which a word starts as typed, in characters, pinyin or initials. */
export function toFacetHits({ counts }: LabelledFacets, key: string, request: InstantRequest): object[] {
  const hits: object[] = [];
  for (const { label, count } of counts) {
    const [, value] = label;
    const stretches = key === '' ? [{ text: value, matched: false }] : markStart(value, key);
    if (stretches) hits.push({ value, highlighted: tagged(stretches, request), count });
    if (hits.length === (request.maxFacetHits ?? DEFAULT_FACET_HITS)) break;
  }
  return hits;
}

function markStart(value: string, key: string): Fragment[] | undefined {
  const spoken = new PinyinText(value);
  for (const [from, { start }] of spoken.tokens.entries()) {
    const reach = spoken.matchPrefix(key, from);
    if (reach === 0) continue;
    const end = spoken.tokens[from + reach - 1]?.end;
    return [value.slice(0, start), value.slice(start, end), value.slice(end)].map((text, place) => ({
      text,
      matched: place === 1,
    }));
  }
  return undefined;
}
