import { UNCATEGORISED, type CatalogueGoods, type Label } from '@huojia/contracts';
import type { GoodsText } from '@huojia/search/text';
import { compact, uniq } from 'es-toolkit';
import { ATTRIBUTE_LABEL_PREFIX, distinctValuesOf } from './attribute-terms';

/** A SKU on sale as the index holds it: the catalogue's data, and the hot score, which counts recent views of its page. */
export interface IndexedGoods extends Omit<CatalogueGoods, 'tags'> {
  /** Absent in an index that is being upgraded. */
  tags?: string[];
  hotScore: number;
}

const VIEWS_PER_SALE = 5;
const VIEWS_PER_REVIEW = 2;
const GAIN_PER_TENFOLD = 0.03;
const MAX_GAIN = 0.15;
export const SOLD_OUT_FACTOR = 0.85;

type Popularity = Pick<IndexedGoods, 'hotScore' | 'saleCount' | 'commentCount'>;

export function popularityFactorOf({ hotScore, saleCount, commentCount }: Popularity): number {
  const popularity = hotScore + VIEWS_PER_SALE * saleCount + VIEWS_PER_REVIEW * commentCount;
  return 1 + Math.min(MAX_GAIN, GAIN_PER_TENFOLD * Math.log10(1 + popularity));
}

/**
 * Returns the factor for the relevance score. It stays near 1, so popularity and stock decide only between goods of
 * nearly equal relevance.
 */
export function staticBoostOf(goods: Popularity & Pick<IndexedGoods, 'inStock'>): number {
  return popularityFactorOf(goods) * (goods.inStock ? 1 : SOLD_OUT_FACTOR);
}

export function searchableTextOf(
  goods: Omit<CatalogueGoods, 'priceCents' | 'listPriceCents' | 'tags'>,
): GoodsText {
  const categories = [goods.category1Name, goods.category2Name, goods.category3Name];
  return {
    spuId: goods.spuId,
    title: goods.title,
    brand: goods.tmName ?? '',
    categories: categories.filter((name) => !UNCATEGORISED.includes(name)),
    attributes: goods.attrs.map(({ attrName, attrValue }) => ({ name: attrName, value: attrValue })),
    codes: codesOf(goods),
  };
}

/** An ISBN is often stored with its hyphens, which a scanner does not type. */
function codesOf({ skuCode, barcode }: Pick<CatalogueGoods, 'skuCode' | 'barcode'>): string[] {
  return uniq(compact([skuCode, barcode, barcode?.replaceAll('-', '')]));
}

/** Returns the path from the top to each of the three categories, such as `A > B`. */
export function categoryPaths({ category1Name, category2Name, category3Name }: IndexedGoods): string[] {
  return [category1Name, category2Name, category3Name].map((_, level, names) =>
    names.slice(0, level + 1).join(' > '),
  );
}

export const TAGS_LABEL = 'tags';

/** Returns the names by which InstantSearch filters and counts these goods. */
export function labelsOf(goods: IndexedGoods): Label[] {
  return [
    ...(goods.tmName === null ? [] : [['brand', goods.tmName] satisfies Label]),
    ...categoryPaths(goods).map((path, level): Label => [`categories.lvl${level}`, path]),
    ...distinctValuesOf(goods.attrs).map(({ attrName, attrValue }): Label => [
      ATTRIBUTE_LABEL_PREFIX + attrName,
      attrValue,
    ]),
    ...(goods.tags ?? []).map((tag): Label => [TAGS_LABEL, tag]),
    ['inStock', String(goods.inStock)],
  ];
}
