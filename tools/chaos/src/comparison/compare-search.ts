import type { Goods, SearchResult } from '@huojia/contracts';
import type { ShopApi } from '@huojia/testkit/scratch-shop';
import { countBy, pick, union } from 'es-toolkit';
import { diffFields, type Fields } from './differences';
import { CATEGORY_FIELDS, type StoredSku } from './stored-goods';

const SHARED_FIELDS = ['spuId', 'skuCode', 'price', 'tmId', 'tmName', ...CATEGORY_FIELDS] as const;

const label = ({ attrId, attrName, attrValue }: Goods['attrs'][number]): string =>
  `attribute ${attrId} ${attrName}=${attrValue}`;

/** Pages through the whole of the public search, and compares every hit and every facet's count. */
export async function compareSearch(api: ShopApi, goods: readonly StoredSku[]): Promise<string[]> {
  const onSale = goods.filter(({ isSale }) => isSale === 1);
  const stored = new Map(onSale.map((sku) => [sku.id, storedHit(sku)]));
  const shown = new Map<number, Fields>();
  const facetDifferences: string[] = [];
  let cursor: string | null = null;
  do {
    const param: object = { order: '2:asc', pageSize: 100, facets: 'all', cursor };
    const { code, message, data } = await api.request<SearchResult>('/api/list', param);
    if (code !== 200) return [`Search gave ${code}: ${message}`];
    if (cursor === null)
      facetDifferences.push(...diffFields('Facets', storedCounts(onSale), shownCounts(data)));
    for (const hit of data.goodsList) {
      if (shown.has(hit.id)) return [`Search lists SKU ${hit.id} twice`];
      shown.set(hit.id, {
        ...pick(hit, [...SHARED_FIELDS, 'title', 'inStock']),
        attrs: hit.attrs.map(label).sort(),
      });
    }
    cursor = data.nextCursor;
  } while (cursor !== null);

  const ids = union([...stored.keys()], [...shown.keys()]);
  return [
    ...ids.flatMap((id) => diffFields(`SKU ${id} in search`, stored.get(id), shown.get(id))),
    ...facetDifferences,
  ];
}

function storedHit(sku: StoredSku): Fields {
  return {
    ...pick(sku, SHARED_FIELDS),
    title: sku.skuName,
    inStock: (sku.stock ?? 1) > 0,
    attrs: sku.attributes.map(label).sort(),
  };
}

function storedCounts(onSale: readonly StoredSku[]): Fields {
  const labels = onSale.flatMap((sku) => [
    'total',
    `category ${sku.category1Id} ${sku.category1Name}`,
    ...(sku.tmName === null ? [] : [`brand ${String(sku.tmId)} ${sku.tmName}`]),
    ...sku.attributes.map(label),
  ]);
  return countBy(labels, (name) => name);
}

function shownCounts({ total, categoryList, trademarkList, attrsList }: SearchResult): Fields {
  const fields: Record<string, unknown> = { total };
  for (const { categoryId, categoryName, count } of categoryList)
    fields[`category ${categoryId} ${categoryName}`] = count;
  for (const { tmId, tmName, count } of trademarkList) fields[`brand ${tmId} ${tmName}`] = count;
  for (const { attrValueList, counts, ...attribute } of attrsList)
    for (const [index, attrValue] of attrValueList.entries())
      fields[label({ ...attribute, attrValue })] = counts[index];
  return fields;
}
