import { Database } from '@huojia/platform/mysql';
import { Injectable } from '@nestjs/common';
import { idsOf } from '../../database/row';
import { isIn, keywordCondition, possibleCodesIn, type Condition } from './keyword-condition';

/** This index covers every column that a keyword or a filter reads, so a scan of it never reads descriptions. */
export const SKUS_BY_LIST_INDEX = 'sku_info FORCE INDEX (sku_list)';

@Injectable()
export class SkuKeywordsRepository {
  constructor(private readonly database: Database) {}

  /** Returns a condition on `sku_info`. Product codes are looked up first, or the scan would join every row. */
  async toCondition(keyword: string): Promise<Condition> {
    const products = await this.database.rowsIn<{ id: number; code: string }>(
      'SELECT id, RTRIM(spu_code) AS code FROM spu_info WHERE spu_code IN (?)',
      possibleCodesIn(keyword),
    );
    return keywordCondition(keyword, (codes) =>
      isIn('spu_id', idsOf(products.filter(({ code }) => codes.includes(code)))),
    );
  }
}
