import { SKU_COUNTERS, type CatalogueGoods, type SearchAttr, type SkuSnapshot } from '@huojia/contracts';
import { lowerCase } from 'es-toolkit';
import { pricesInForce, type Prices, type ScheduledPrice } from '../prices/price-in-force';
import { fromTagsColumn } from '../skus/tags-column';

export interface SnapshotRow
  extends
    Omit<CatalogueGoods, 'attrs' | 'createTime' | 'inStock' | 'priceCents' | 'listPriceCents' | 'tags'>,
    Prices {
  tags: string | null;
  revision: number;
  isSale: 0 | 1;
  stock: number | null;
  createTime: Date;
}

/** A row that plain SQL has made invalid gets a `problem` in place of its goods, so that the rest of its batch is indexed. */
export function toSnapshot(
  { revision, isSale, stock, createTime, price, listPrice, tags, ...sku }: SnapshotRow,
  attrs: SearchAttr[],
  scheduled: ScheduledPrice | undefined,
): SkuSnapshot {
  const { id } = sku;
  if (!isSale) return { id, revision, goods: null };
  // Plain SQL may store MySQL's zero date, which the driver returns as an invalid Date.
  const createdAt = new Date(createTime.getTime() || 0);
  const inForce = pricesInForce({ price, listPrice }, scheduled);
  const goods = {
    ...sku,
    priceCents: inForce.price,
    listPriceCents: inForce.listPrice,
    tags: fromTagsColumn(tags),
    attrs,
    createTime: createdAt.toISOString(),
    inStock: stock === null || stock > 0,
  };
  const problem = findProblem(goods);
  return problem === undefined ? { id, revision, goods } : { id, revision, goods: null, problem };
}

/** The types do not hold here: the driver returns a number that is too large as text, and a missing category as null. */
function findProblem(goods: CatalogueGoods): string | undefined {
  if ((goods.category3Id as number | null) === null) return 'its category does not exist';
  const ids = [
    ['product', goods.spuId],
    ['brand', goods.tmId ?? 0],
    ...[goods.category1Id, goods.category2Id, goods.category3Id].map((id) => ['category', id] as const),
    ...goods.attrs.map(({ attrId }) => ['attribute', attrId] as const),
  ] as const;
  const tooLarge = ids.find(([, id]) => !Number.isSafeInteger(id));
  if (tooLarge)
    return `the id of its ${tooLarge[0]}, ${tooLarge[1]}, is not between 1 and ${Number.MAX_SAFE_INTEGER}`;

  if (!isCount(goods.priceCents)) return 'its price is negative or too large';
  const counter = SKU_COUNTERS.find((each) => !isCount(goods[each]));
  return counter && `its ${lowerCase(counter)} is negative or too large`;
}

function isCount(value: number): boolean {
  return Number.isSafeInteger(value) && value >= 0;
}
