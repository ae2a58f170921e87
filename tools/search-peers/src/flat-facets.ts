/** The facets of the peers that keep each value as one string, with its id and label. */
import type { SearchParam } from '@huojia/contracts';
import { pick } from 'es-toolkit';
import type { PeerGoods } from './peer';

export const FACETS = ['brand', 'category', 'attributes'];
export const VALUES_PER_FACET = 100;

/** The document has only what a search needs, since a smaller one is quicker to fetch and to update. */
export function toFlatDocument(goods: PeerGoods): object {
  return {
    ...pick(goods, [
      'id',
      'title',
      'defaultImg',
      'priceCents',
      'inStock',
      'hotScore',
      'category2Id',
      'category3Id',
    ]),
    brand: `${goods.tmId ?? ''} ${goods.tmName ?? ''}`,
    category: goods.category1Name,
    attributes: goods.attrs.map(({ attrId, attrName, attrValue }) => `${attrId} ${attrName} ${attrValue}`),
  };
}

export function selectionsOf({
  brands,
  attributes,
}: Pick<SearchParam, 'brands' | 'attributes'>): (readonly [facet: string, value: string])[] {
  return [
    ...brands.map(({ id, label }) => ['brand', `${id} ${label}`] as const),
    ...attributes.map(({ id, label, values }) => ['attributes', `${id} ${label} ${values.join()}`] as const),
  ];
}
