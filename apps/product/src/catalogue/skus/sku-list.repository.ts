import type { SkuFilter, SkuId } from '@huojia/contracts';
import { Database } from '@huojia/platform/mysql';
import { Injectable } from '@nestjs/common';

const MAX_MATCHES = 10_000;

const SKUS_BY_LIST_INDEX = 'sku_info FORCE INDEX (sku_list)';
const CONTAINS_WORD = "LOCATE(LOWER(?), LOWER(CONCAT_WS(' ', sku_name, sku_code))) > 0";
/** An ISBN is often stored with its hyphens, which a scanner does not type. */
const STARTS_BARCODE = "LOCATE(LOWER(?), LOWER(REPLACE(barcode, '-', ''))) = 1";
/** A shorter number, such as the 6 of "iPhone 6", starts the barcodes of a whole country. */
const MIN_BARCODE_PREFIX = 5;

interface PageOfIds {
  skuIds: SkuId[];
  total: number;
  capped: boolean;
}

/** Finds the SKUs for a page of the staff's list. It reads only the covering index `sku_list`, and never descriptions. */
@Injectable()
export class SkuListRepository {
  constructor(private readonly database: Database) {}

  /** Returns the newest first. */
  findIds({ keyword, isSale }: SkuFilter, skip: number, size: number): Promise<PageOfIds> {
    const shelfStates = isSale === undefined ? [0, 1] : [Number(isSale)];
    return keyword === undefined
      ? this.findAll(shelfStates, skip, size)
      : this.findMatching(keyword, shelfStates, skip, size);
  }

  private async findAll(shelfStates: number[], skip: number, size: number): Promise<PageOfIds> {
    const from = `FROM ${SKUS_BY_LIST_INDEX} WHERE is_sale IN (?)`;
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

  /** One scan yields both the page and the total, and ends early for a common word. */
  private async findMatching(
    keyword: string,
    shelfStates: number[],
    skip: number,
    size: number,
  ): Promise<PageOfIds> {
    const conditions = [...new Set(keyword.split(/\s+/))].map(toCondition);
    const rows = await this.database.rows<{ id: SkuId }>(
      `SELECT id FROM ${SKUS_BY_LIST_INDEX} WHERE is_sale IN (?) AND ${conditions.map(({ text }) => text).join(' AND ')}
       ORDER BY id DESC LIMIT ?`,
      [shelfStates, ...conditions.flatMap(({ values }) => values), MAX_MATCHES + 1],
    );
    const skuIds = rows.slice(0, MAX_MATCHES).map(({ id }) => id);
    return {
      skuIds: skuIds.slice(skip, skip + size),
      total: skuIds.length,
      capped: rows.length > MAX_MATCHES,
    };
  }
}

function toCondition(word: string): { text: string; values: string[] } {
  const prefix = word.replaceAll('-', '');
  return prefix.length < MIN_BARCODE_PREFIX
    ? { text: CONTAINS_WORD, values: [word] }
    : { text: `(${CONTAINS_WORD} OR ${STARTS_BARCODE})`, values: [word, prefix] };
}
