import { Database } from '@huojia/platform/mysql';
import { Injectable } from '@nestjs/common';
import { uniqBy } from 'es-toolkit';
import { SkusRepository } from '../skus/skus.repository';
import { KEY_FIELDS, mainKeyOf, type BatchItem } from './batch-item';
import { matchItems, type SkuKeys } from './match-items';

const KEY_COLUMNS = { id: 'id', skuCode: 'sku_code', barcode: 'barcode' } as const;

/** Finds the SKUs that a batch's items name. It locks nothing. */
@Injectable()
export class SkuMatcher {
  constructor(
    private readonly database: Database,
    private readonly skus: SkusRepository,
  ) {}

  async match(items: readonly BatchItem[]): Promise<ReturnType<typeof matchItems>> {
    let candidates: SkuKeys[] = [];
    for (const field of KEY_FIELDS) {
      const values = items.filter((item) => mainKeyOf(item) === field).map((item) => item[field]);
      candidates = candidates.concat(await this.skus.findKeys(this.database, KEY_COLUMNS[field], values));
    }
    return matchItems(
      items,
      uniqBy(candidates, ({ id }) => id),
    );
  }
}
