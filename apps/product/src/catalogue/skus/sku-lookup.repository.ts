import { MAX_BATCH_SKUS, type Cents, type SkuId } from '@huojia/contracts';
import { Database } from '@huojia/platform/mysql';
import { Injectable } from '@nestjs/common';
import { chunk, uniq } from 'es-toolkit';
import { HAS_SAFE_ID } from '../../database/safe-ids';

const KEY_COLUMNS = { id: 'id', skuCode: 'sku_code', spuId: 'spu_id' } as const;

export interface FoundSku {
  id: SkuId;
  listPrice: Cents | null;
  /** As `sku_info` stores them. */
  tags: string | null;
}

/** Finds the SKUs that a bulk request names. It reads in batches, and locks nothing. */
@Injectable()
export class SkuLookupRepository {
  constructor(private readonly database: Database) {}

  /** Returns the SKUs that have each value. A value that no SKU has is absent. */
  async findBy<Value extends number | string>(
    key: keyof typeof KEY_COLUMNS,
    values: readonly Value[],
  ): Promise<Map<Value, FoundSku[]>> {
    const column = KEY_COLUMNS[key];
    const found = new Map<Value, FoundSku[]>();
    for (const batch of chunk(uniq(values), MAX_BATCH_SKUS)) {
      // The database ignores spaces at the end of a code, and a request's codes are trimmed.
      const rows = await this.database.rowsIn<FoundSku & { value: Value }>(
        `SELECT ${key === 'skuCode' ? `RTRIM(${column})` : column} AS value, id,
           CAST(list_price * 100 AS SIGNED) AS listPrice, tags
         FROM sku_info WHERE ${column} IN (?) AND ${HAS_SAFE_ID}`,
        batch,
      );
      for (const row of rows) {
        const skus = found.get(row.value) ?? [];
        skus.push(row);
        found.set(row.value, skus);
      }
    }
    return found;
  }
}
