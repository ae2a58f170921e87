import type { ExportStamp, ImportRow, SkuId } from '@huojia/contracts';
import type { Sql } from '@huojia/platform/mysql';
import { compact, groupBy, uniq } from 'es-toolkit';
import { readCurrentProducts, readCurrentSkus, readShopId, type Current } from '../../export/read-exported';
import { lockGoods } from '../planning/read-stored';

/** What has become of the goods that a stamp is about. `foreign` means that they were never this shop's. */
export type Fate = Current | 'deleted' | 'foreign';

export interface StampedGoods {
  fateOf(stamp: ExportStamp, row: ImportRow): Fate;
  /** The SKUs that have one of the codes that were typed over exported ones. */
  holdersOf(code: string): SkuId[];
}

export async function readStamped(
  sql: Sql,
  stamps: ReadonlyMap<ImportRow, ExportStamp>,
  mode: 'look' | 'lock',
): Promise<StampedGoods> {
  const shop = await readShopId(sql);
  const own = [...stamps].filter(([, { subject }]) => subject.shop === shop);
  const idsOf = (isProduct: boolean): number[] =>
    uniq(own.flatMap(([, { subject }]) => (subject.isProduct === isProduct ? subject.id : [])));
  const coded = await sql.rowsIn<{ id: SkuId; code: string }>(
    'SELECT id, sku_code AS code FROM sku_info WHERE sku_code IN (?)',
    uniq(compact(own.map(([row]) => row.sku))),
  );
  // Prefixed, as a code may be "constructor".
  const byCode = groupBy(coded, ({ code }) => `:${code}`);
  const holdersOf = (code: string): SkuId[] => byCode[`:${code}`]?.map(({ id }) => id) ?? [];
  const onlyHolderOf = ({ sku = '' }: ImportRow): SkuId | undefined =>
    holdersOf(sku).length === 1 ? holdersOf(sku)[0] : undefined;

  const skuIds = uniq([...idsOf(false), ...compact(own.map(([row]) => onlyHolderOf(row)))]);
  if (mode === 'lock') await lockGoods(sql, skuIds, idsOf(true));
  const skus = new Map((await readCurrentSkus(sql, skuIds)).map((sku) => [sku.id, sku]));
  const products = new Map((await readCurrentProducts(sql, idsOf(true))).map((each) => [each.id, each]));
  const first = await sql.first<{ id: SkuId }>('SELECT id FROM sku_info ORDER BY id LIMIT 1');

  return {
    holdersOf,
    fateOf(stamp, row) {
      const { subject } = stamp;
      if (subject.shop !== shop) return 'foreign';
      const current = (subject.isProduct ? products : skus).get(subject.id);
      if (current) return stamp.had('createTime', String(current.createTime)) ? current : 'foreign';
      // A shop that has lost every SKU of the export is an empty shop, which the file may fill again.
      if (!first || first.id > subject.lastSkuId) return 'foreign';
      // A SKU that was deleted and made again under the same code is still the one that is meant.
      const successor = stamp.had('sku', row.sku ?? '') ? skus.get(onlyHolderOf(row) ?? 0) : undefined;
      return successor ?? 'deleted';
    },
  };
}
