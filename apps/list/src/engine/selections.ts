/** A search's filters, as tests of goods in hand. */
import type { NumericField, Refinement, SearchParam, SkuId } from '@huojia/contracts';
import { nextCategoryLevel, type CategoryTerm, type FacetKey } from './facets';
import { labelsOf, type IndexedGoods } from './indexed-goods';

export type AnyRefinement =
  Refinement | ({ negated: boolean } & ({ skuIds: SkuId[] } | { all: AnyRefinement[][] }));

export interface Selection {
  /** None for a refinement, which every count heeds. */
  facet?: FacetKey;
  holds: (goods: IndexedGoods) => boolean;
}

/** What narrows the hits and every facet alike, but for the keyword. */
export function commonFilterOf(param: SearchParam): (goods: IndexedGoods) => boolean {
  const { category1Id, category2Id, category3Id, inStock } = param;
  const { saleCountMin = -Infinity, commentCountMin = -Infinity, hotScoreMin = -Infinity } = param;
  return (goods) =>
    goods.category1Id === (category1Id ?? goods.category1Id) &&
    goods.category2Id === (category2Id ?? goods.category2Id) &&
    goods.category3Id === (category3Id ?? goods.category3Id) &&
    (!inStock || goods.inStock) &&
    goods.saleCount >= saleCountMin &&
    goods.commentCount >= commentCountMin &&
    goods.hotScore >= hotScoreMin;
}

export function categoryOf(goods: IndexedGoods, level: number): CategoryTerm {
  if (level === 1) return [goods.category1Id, goods.category1Name];
  return level === 2 ? [goods.category2Id, goods.category2Name] : [goods.category3Id, goods.category3Name];
}

export const numberOf = (goods: IndexedGoods, field: NumericField): number =>
  field === 'price' ? goods.priceCents : goods[field];

export function selectionsOf(param: SearchParam): Selection[] {
  const { subcategoryIds, brands, attributes, priceMin = -Infinity, priceMax = Infinity, labelled } = param;
  const selections: Selection[] = [];
  const level = nextCategoryLevel(param) ?? 3;
  if (subcategoryIds?.length)
    selections.push({
      facet: 'category',
      holds: (goods) => subcategoryIds.includes(categoryOf(goods, level)[0]),
    });
  if (brands.length > 0)
    selections.push({ facet: 'brand', holds: ({ tmId }) => brands.some(({ id }) => id === tmId) });
  selections.push({
    facet: 'price',
    holds: ({ priceCents }) => priceCents >= priceMin && priceCents <= priceMax,
  });
  for (const { id, values } of attributes) {
    selections.push({
      facet: id,
      holds: ({ attrs }) =>
        attrs.some(({ attrId, attrValue }) => attrId === id && values.includes(attrValue)),
    });
  }
  for (const alternatives of labelled?.refinements.filter(({ length }) => length > 0) ?? [])
    selections.push({ holds: (goods) => meetsAny(goods, alternatives) });
  return selections;
}

function meetsAny(goods: IndexedGoods, alternatives: readonly AnyRefinement[]): boolean {
  return alternatives.some((each) => isRefinedBy(goods, each) !== each.negated);
}

function isRefinedBy(goods: IndexedGoods, refinement: AnyRefinement): boolean {
  if ('skuIds' in refinement) return refinement.skuIds.includes(goods.id);
  if ('all' in refinement) return refinement.all.every((alternatives) => meetsAny(goods, alternatives));
  if ('label' in refinement) {
    const [attribute, value] = refinement.label;
    return labelsOf(goods).some((label) => label[0] === attribute && label[1] === value);
  }
  const { gt = -Infinity, gte = -Infinity, lt = Infinity, lte = Infinity } = refinement.bounds;
  const number = numberOf(goods, refinement.field);
  return number > gt && number >= gte && number < lt && number <= lte;
}
