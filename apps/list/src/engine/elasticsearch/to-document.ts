import { analyseGoods } from '@huojia/search/text';
import type { IndexEntry, VersionedDictionary } from '../index-store';
import { labelsOf, standingOf, textOf } from '../indexed-goods';
import { attributeFilterTerm, writeTerm } from './facet-terms';
import { writeLabel } from './labels';
import { packGoods } from './packed-goods';
import { productKey } from './product-count';

export function toTombstone({ id, revision }: Omit<IndexEntry, 'goods'>): Record<string, unknown> {
  return { id, revision, onSale: false };
}

export function toDocument(
  { id, revision, goods }: IndexEntry,
  { dictionary, version }: VersionedDictionary,
): Record<string, unknown> {
  if (!goods) return toTombstone({ id, revision });
  const { runs, titleUnits, titlePairs, titleWords, sounds, ...keywords } = analyseGoods(
    textOf(goods),
    dictionary,
  );
  return {
    id,
    revision,
    onSale: true,
    goods,
    packed: packGoods(goods),
    spuId: goods.spuId,
    productKey: productKey(goods.spuId),
    standing: standingOf(goods),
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
    labels: labelsOf(goods).map(writeLabel),
    dictionaryVersion: version,
    // One value per run: the engine keeps a phrase from crossing values.
    runs: runs.map((run) => run.join(' ')),
    titleUnits: titleUnits.join(' '),
    titlePairs: titlePairs.join(' '),
    titleWords: titleWords.join(' '),
    sounds: sounds.join(' '),
    ...keywords,
  };
}
