import type { ChangedSku, SkuId } from '@huojia/contracts';
import type { Sql } from '@huojia/platform/mysql';
import { Injectable } from '@nestjs/common';
import { PRICE_IN_FORCE } from '../catalogue/prices/scheduled-prices.repository';
import { SHOWN_PICTURE } from '../catalogue/shown-content';
import { SELECT_REVISION } from '../catalogue/skus/skus.repository';
import { mustExist } from '../database/row';
import { HAS_SAFE_ID } from '../database/safe-ids';
import type { FeedEntryEntity } from './feed-entry.entity';

const SELECT_ENTRY = 'SELECT sku_id AS skuId, version, revision, sku_code AS skuCode FROM feed_entry';
const SELECT_SKU = `SELECT k.id AS skuId, ${SELECT_REVISION}, k.sku_code AS skuCode FROM sku_info k`;

/** What the feed remembers of a SKU. */
export type SkuMark = Omit<FeedEntryEntity, 'version'>;
export type SkuDetails = Omit<ChangedSku, 'version'>;
type DetailsRow = Omit<SkuDetails, 'price' | 'priceInForce' | 'listPrice'> &
  Record<'price' | 'priceInForce', string> & { listPrice: string | null };

@Injectable()
export class ChangeFeedRepository {
  /**
   * Returns the next free version, and keeps other writers out until the commit. It is at least the time in
   * microseconds, so that it still rises after a restore from backup.
   */
  async lockNextVersion(sql: Sql): Promise<number> {
    const head = await sql.first<{ next: number }>(
      `SELECT GREATEST(version + 1, CAST(UNIX_TIMESTAMP(NOW(6)) * 1000000 AS SIGNED)) AS next
       FROM feed_head WHERE id = 1 FOR UPDATE`,
    );
    return mustExist(head).next;
  }

  /** The entries must be in the order of their versions. */
  async save(sql: Sql, entries: readonly FeedEntryEntity[]): Promise<void> {
    const last = entries.at(-1);
    if (!last) return;
    await sql.execute(
      `INSERT INTO feed_entry (sku_id, version, revision, sku_code) VALUES ?
       ON DUPLICATE KEY UPDATE version = VALUES(version), revision = VALUES(revision), sku_code = VALUES(sku_code)`,
      [entries.map(({ skuId, version, revision, skuCode }) => [skuId, version, revision, skuCode])],
    );
    await sql.execute('UPDATE feed_head SET version = ? WHERE id = 1', [last.version]);
  }

  async findHead(sql: Sql): Promise<number> {
    return mustExist(await sql.first<{ version: number }>('SELECT version FROM feed_head WHERE id = 1'))
      .version;
  }

  findEntries(sql: Sql, skuIds: readonly SkuId[]): Promise<FeedEntryEntity[]> {
    return sql.rowsIn(`${SELECT_ENTRY} WHERE sku_id IN (?)`, skuIds);
  }

  findEntriesAfterVersion(sql: Sql, version: number, limit: number): Promise<FeedEntryEntity[]> {
    return sql.rows(`${SELECT_ENTRY} WHERE version > ? ORDER BY version LIMIT ?`, [version, limit]);
  }

  findEntriesAfterSku(sql: Sql, skuId: SkuId, limit: number): Promise<FeedEntryEntity[]> {
    return sql.rows(`${SELECT_ENTRY} WHERE sku_id > ? ORDER BY sku_id LIMIT ?`, [skuId, limit]);
  }

  findSkus(sql: Sql, skuIds: readonly SkuId[]): Promise<SkuMark[]> {
    return sql.rowsIn(`${SELECT_SKU} WHERE k.id IN (?)`, skuIds);
  }

  findSkusAfter(sql: Sql, skuId: SkuId, limit: number): Promise<SkuMark[]> {
    return sql.rows(`${SELECT_SKU} WHERE k.id > ? AND ${HAS_SAFE_ID} ORDER BY k.id LIMIT ?`, [skuId, limit]);
  }

  async findDetails(sql: Sql, skuIds: readonly SkuId[]): Promise<Map<SkuId, SkuDetails>> {
    const rows = await sql.rowsIn<DetailsRow>(
      `SELECT k.id, k.spu_id AS spuId, k.sku_code AS skuCode, k.barcode, k.variant_id AS variantId,
         k.sku_name AS skuName, k.tm_id AS tmId, k.category3_id AS category3Id, ${SHOWN_PICTURE} AS skuDefaultImg,
         k.is_sale AS isSale, k.stock, k.price, ${PRICE_IN_FORCE} AS priceInForce, k.list_price AS listPrice
       FROM sku_info k WHERE k.id IN (?)`,
      skuIds,
    );
    return new Map(
      rows.map((row) => [
        row.id,
        {
          ...row,
          price: Number(row.price),
          priceInForce: Number(row.priceInForce),
          listPrice: row.listPrice === null ? null : Number(row.listPrice),
        },
      ]),
    );
  }
}
