import type { SkuId } from '@huojia/contracts';
import { Database, type Sql } from '@huojia/platform/mysql';
import { Injectable } from '@nestjs/common';
import { RowsRepository } from '../../database/rows.repository';
import { HAS_SAFE_ID } from '../../database/safe-ids';
import { SkuEntity } from '../skus/sku.entity';
import { toTagsColumn } from '../skus/tags-column';

const SCANNED_SKUS_PER_PAGE = 5000;

export interface TaggedSku {
  id: SkuId;
  /** As `sku_info` stores them. */
  tags: string | null;
}

@Injectable()
export class TagsRepository {
  constructor(
    private readonly database: Database,
    private readonly rows: RowsRepository,
  ) {}

  /** Yields every SKU that has tags, a page at a time. */
  async *scan(): AsyncGenerator<(TaggedSku & { isSale: number })[]> {
    for (let after: SkuId | undefined = 0; after !== undefined;) {
      const page: (TaggedSku & { isSale: number })[] = await this.database.rows(
        `SELECT id, tags, is_sale AS isSale FROM sku_info
         WHERE id > ? AND ${HAS_SAFE_ID} AND tags IS NOT NULL ORDER BY id LIMIT ?`,
        [after, SCANNED_SKUS_PER_PAGE],
      );
      yield page;
      after = page[SCANNED_SKUS_PER_PAGE - 1]?.id;
    }
  }

  async findName(id: SkuId): Promise<string> {
    const sku = await this.database
      .repository(SkuEntity)
      .findOne({ select: { skuName: true }, where: { id } });
    return sku?.skuName ?? '';
  }

  lock(sql: Sql, skuIds: readonly SkuId[]): Promise<TaggedSku[]> {
    return sql.rowsIn(
      'SELECT id, tags FROM sku_info FORCE INDEX (PRIMARY) WHERE id IN (?) FOR UPDATE',
      skuIds,
    );
  }

  save(sql: Sql, skus: readonly { id: SkuId; tags: readonly string[] }[]): Promise<void> {
    return this.rows.updateMany(
      sql,
      'sku_info',
      skus.map(({ id, tags }) => ({ id, columns: { tags: toTagsColumn(tags) } })),
    );
  }
}
