import type { SkuFilter, SkuId, SkuPage } from '@huojia/contracts';
import { Database } from '@huojia/platform/mysql';
import { withDeadline } from '@huojia/platform/runtime';
import { Injectable } from '@nestjs/common';
import { SkuReadsRepository } from './sku-reads.repository';

const MAX_MATCHES = 10_000;
/** A rare keyword reads the whole index. The gateway waits a little longer than this. */
const SCAN_LIMIT_MS = 8000;

const NARROW_SKUS = 'sku_info FORCE INDEX (sku_list)';
const HOLDS_WORD = "LOCATE(LOWER(?), LOWER(CONCAT_WS(' ', sku_name, sku_code))) > 0";

interface Found {
  skuIds: SkuId[];
  total: number;
  capped: boolean;
}

/** Read from MySQL and not from search, which knows neither off-sale goods nor an edit made a moment ago. */
@Injectable()
export class SkuListRepository {
  constructor(
    private readonly database: Database,
    private readonly reads: SkuReadsRepository,
  ) {}

  /** Newest first. */
  page({ keyword, isSale }: SkuFilter, current: number, size: number): Promise<SkuPage> {
    const shelfStates = isSale === undefined ? [0, 1] : [Number(isSale)];
    const skip = (current - 1) * size;
    const read = async (): Promise<SkuPage> => {
      const { skuIds, total, capped } = await (keyword === undefined
        ? this.all(shelfStates, skip, size)
        : this.matching(keyword, shelfStates, skip, size));
      const records = await this.reads.byIds(skuIds);
      return { records, total, size, current, pages: Math.ceil(total / size), capped };
    };
    return withDeadline(SCAN_LIMIT_MS, read);
  }

  private async all(shelfStates: number[], skip: number, size: number): Promise<Found> {
    const from = `FROM ${NARROW_SKUS} WHERE is_sale IN (?)`;
    const [rows, counted] = await Promise.all([
      this.database.rows<{ id: SkuId }>(`SELECT id ${from} ORDER BY id DESC LIMIT ?, ?`, [
        shelfStates,
        skip,
        size,
      ]),
      this.database.first<{ total: number }>(`SELECT COUNT(*) AS total ${from}`, [shelfStates]),
    ]);
    return { skuIds: rows.map(({ id }) => id), total: counted?.total ?? 0, capped: false };
  }

  /** One scan gives both the page and the total, and ends early for a common word. */
  private async matching(keyword: string, shelfStates: number[], skip: number, size: number): Promise<Found> {
    const words = [...new Set(keyword.split(/\s+/))];
    const rows = await this.database.rows<{ id: SkuId }>(
      `SELECT id FROM ${NARROW_SKUS} WHERE is_sale IN (?) ${`AND ${HOLDS_WORD} `.repeat(words.length)}
       ORDER BY id DESC LIMIT ?`,
      [shelfStates, ...words, MAX_MATCHES + 1],
    );
    const skuIds = rows.slice(0, MAX_MATCHES).map(({ id }) => id);
    return {
      skuIds: skuIds.slice(skip, skip + size),
      total: skuIds.length,
      capped: rows.length > MAX_MATCHES,
    };
  }
}
