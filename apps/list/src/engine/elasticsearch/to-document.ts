import { analyse } from '@huojia/text';
import type { IndexedGoods, IndexEntry } from '../search-engine';
import { attributeFilterTerm, writeTerm } from './facet-terms';

export function toDocument({ id, revision, goods }: IndexEntry): object {
  if (!goods) return { id, revision, onSale: false };
  return {
    id,
    revision,
    onSale: true,
    goods,
    inStock: goods.inStock,
    price: goods.priceCents,
    createTime: Date.parse(goods.createTime),
    hotScore: goods.hotScore,
    saleCount: goods.saleCount,
    commentCount: goods.commentCount,
    category1Id: goods.category1Id,
    category2Id: goods.category2Id,
    category3Id: goods.category3Id,
    tmId: goods.tmId,
    attrs: goods.attrs.map(({ attrId, attrValue }) => attributeFilterTerm(attrId, attrValue)),
    category1Facet: writeTerm([goods.category1Id, goods.category1Name]),
    category2Facet: writeTerm([goods.category2Id, goods.category2Name]),
    category3Facet: writeTerm([goods.category3Id, goods.category3Name]),
    brandFacet: goods.tmId === null ? null : writeTerm([goods.tmId, goods.tmName ?? '', goods.tmLogoUrl]),
    attrFacet: goods.attrs.map(({ attrId, attrName, attrValue }) => writeTerm([attrId, attrName, attrValue])),
    ...textFields(goods),
  };
}

function textFields(goods: IndexedGoods): object {
  const title = analyse(goods.title);
  const others = [
    goods.tmName,
    goods.category3Name,
    goods.skuCode,
    ...goods.attrs.map(({ attrValue }) => attrValue),
  ];
  const all = [title, ...others.map((text) => analyse(text ?? ''))];
  return {
    // One value per run: the engine keeps a phrase from crossing values.
    units: all.flatMap(({ runs }) => runs.map((run) => run.join(' '))),
    pairs: all.flatMap(({ pairs }) => pairs),
    titleUnits: title.runs.flat().join(' '),
    titlePairs: title.pairs.join(' '),
    titleWords: title.words.join(' '),
  };
}
