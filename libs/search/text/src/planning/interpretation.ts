/** Describes how a query was understood, for the shopper to see and to undo. */
import { range, uniq } from 'es-toolkit';
import type { Dictionary } from '../analysis/dictionary';
import { describeBrand, understandGoods, type GoodsText } from '../goods/goods-analyser';
import type { ParsedQuery } from '../query/parsed-query';
import type { PriceRange } from '../tagging/find-price';
import { overlaps, type Span } from '../tagging/token-text';
import { isKindOf } from '../taxonomy/product-type';
import type { WantedType } from '../understanding/understanding';
import type { Narrowing } from './filters';

export interface Interpretation {
  type: 'productType' | 'brand' | 'attribute' | 'price' | 'exclusion';
  label: string;
  /** The words of the keyword that were understood so. */
  text: string;
  /** The search that leaves this interpretation out. */
  without: { keyword: string; literal: boolean };
  typeIds?: string[];
  priceMin?: number;
  priceMax?: number;
}

type Entry = Span & Omit<Interpretation, 'text' | 'without'>;

const MAX_WORDS_IN_BRAND = 4;

/** @param shown the best hits, which show what an ambiguous word such as 苹果 or 笔记本 meant in this shop */
export function interpret(
  query: ParsedQuery,
  narrowing: Narrowing | undefined,
  shown: readonly GoodsText[],
  dictionary: Dictionary,
): Interpretation[] {
  const { text, understanding } = query;
  const { wanted, phrases, prices, exclusions } = understanding;
  const brands = uniq(shown.map(({ brand }) => brand)).map((name) => ({
    name,
    ...describeBrand(name, dictionary),
  }));
  const entries: Entry[] = exclusions.map(({ start, end }) => ({
    start,
    end,
    type: 'exclusion',
    label: text.originalOf({ start, end }),
  }));
  for (const { start, end, kind, label, brand } of phrases) {
    if (brand && (brand.isCertain || brands.some(({ ids }) => ids.includes(brand.id))))
      entries.push({ start, end, type: 'brand', label: brand.label });
    else if (kind === 'attribute') entries.push({ start, end, type: 'attribute', label });
  }
  if (wanted && !entries.some((entry) => overlaps(entry, wanted)))
    entries.push({
      start: wanted.start,
      end: wanted.end,
      type: 'productType',
      ...describeType(wanted, shown[0], dictionary),
    });
  for (const price of prices)
    entries.push({ start: price.start, end: price.end, type: 'price', ...describePrice(price) });
  entries.push(
    ...findShopBrand(query, brands).filter((brand) => !entries.some((entry) => overlaps(entry, brand))),
  );

  const asTyped = { keyword: text.original, literal: true };
  const interpretations = entries
    .sort((a, b) => a.start - b.start)
    .map(({ start, end, ...entry }): Interpretation => {
      const rest = keywordWithout(query, { start, end });
      const isImplied = entry.type === 'productType' && wanted?.kind === 'implying';
      return {
        ...entry,
        text: text.originalOf({ start, end }),
        without: rest && !isImplied ? { keyword: rest, literal: false } : asTyped,
      };
    });
  if (narrowing !== 'noAccessories') return interpretations;
  const label = query.tokens.some(({ kind }) => kind === 'han') ? '不含配件' : 'no accessories';
  return [...interpretations, { type: 'exclusion', label, text: '', without: asTyped }];
}

function describeType(
  { label, ids, meanings }: WantedType,
  best: GoodsText | undefined,
  dictionary: Dictionary,
): Pick<Entry, 'label' | 'typeIds'> {
  const types = best && meanings.length > 1 ? understandGoods(best, dictionary).types : [];
  const meant = meanings.find(({ id }) => types.some((type) => isKindOf(type, id)));
  return meant ? { label: meant.label, typeIds: [meant.id] } : { label, typeIds: ids };
}

function describePrice({ min, max }: PriceRange): Pick<Entry, 'label' | 'priceMin' | 'priceMax'> {
  const [priceMin, priceMax] = [min, max].map((cents) => (cents === undefined ? undefined : cents / 100));
  const label =
    priceMin === undefined
      ? `≤ ${priceMax ?? ''}`
      : priceMax === undefined
        ? `≥ ${priceMin}`
        : `${priceMin} – ${priceMax}`;
  return { label, priceMin, priceMax };
}

/** The shop's own brands need no list, because the hits show them. */
function findShopBrand(
  { parts, text }: ParsedQuery,
  brands: readonly { name: string; keys: string[] }[],
): Entry[] {
  for (const [index, { start }] of parts.entries()) {
    for (const last of range(Math.min(parts.length, index + MAX_WORDS_IN_BRAND) - 1, index - 1, -1)) {
      const span = { start, end: parts[last]?.end ?? start };
      const brand = brands.find(({ keys }) => keys.includes(text.keyOf(span)));
      if (brand) return [{ ...span, type: 'brand', label: brand.name }];
    }
  }
  return [];
}

/** Returns undefined if nothing to search for would be left. */
function keywordWithout(
  { text, tokens, parts, understanding: { prices } }: ParsedQuery,
  span: Span,
): string | undefined {
  if (![...parts, ...prices].some((other) => !overlaps(other, span))) return undefined;
  const before = text.original.slice(0, tokens[span.start]?.start).replace(/[$¥￥€£<>≤≥=\s]+$/, '');
  const after = text.original.slice(tokens[span.end - 1]?.end).replace(/^[的$¥￥€£"”\s]+/, '');
  return `${before} ${after}`.trim();
}
