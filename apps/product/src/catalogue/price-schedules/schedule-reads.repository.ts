import type {
  Page,
  PageQuery,
  PriceSchedule,
  PriceScheduleDetails,
  PriceScheduleFilter,
  ScheduleItem,
} from '@huojia/contracts';
import { Database } from '@huojia/platform/mysql';
import { Injectable } from '@nestjs/common';
import type { SchedulePeriod } from '../prices/next-boundary';

type ScheduleRow = Omit<PriceSchedule, 'startTime' | 'endTime' | 'imported'> &
  SchedulePeriod & { imported: number };
type ItemRow = Omit<ScheduleItem, 'price' | 'regularPrice' | 'listPrice'> &
  Record<'price' | 'regularPrice' | 'listPrice', string | null>;

const DEFAULT_PAGE_SIZE = 20;
const STATE =
  "CASE WHEN s.end_time <= NOW(3) THEN 'ended' WHEN s.start_time > NOW(3) THEN 'upcoming' ELSE 'running' END";
const COLUMNS = `s.id, s.name, s.start_time AS startTime, s.end_time AS endTime, ${STATE} AS state,
  (SELECT COUNT(*) FROM scheduled_price WHERE schedule_id = s.id) AS itemCount, s.is_imported AS imported`;

/** Reads schedules for staff. */
@Injectable()
export class ScheduleReadsRepository {
  constructor(private readonly database: Database) {}

  async findPage({
    state,
    skuId,
    page = 1,
    limit = DEFAULT_PAGE_SIZE,
  }: PriceScheduleFilter): Promise<Page<PriceSchedule>> {
    const from = `FROM price_schedule s WHERE NOT s.is_deleted
      ${state ? `AND ${STATE} = ?` : ''}
      ${skuId ? 'AND s.id IN (SELECT schedule_id FROM scheduled_price WHERE sku_id = ?)' : ''}`;
    const values = [state, skuId].filter((value) => value !== undefined);
    // The page is chosen first, so that only its own prices are counted.
    const rows = await this.database.rows<ScheduleRow>(
      `SELECT ${COLUMNS} FROM (SELECT s.* ${from} ORDER BY s.id DESC LIMIT ?, ?) s ORDER BY s.id DESC`,
      [...values, (page - 1) * limit, limit],
    );
    const counted = await this.database.first<{ total: number }>(`SELECT COUNT(*) AS total ${from}`, values);
    return toPage(rows.map(toSchedule), counted?.total ?? 0, page, limit);
  }

  async findWithItems(
    id: number,
    { page = 1, limit = DEFAULT_PAGE_SIZE }: PageQuery,
  ): Promise<PriceScheduleDetails | undefined> {
    const row = await this.database.first<ScheduleRow>(
      `SELECT ${COLUMNS} FROM price_schedule s WHERE s.id = ? AND NOT s.is_deleted`,
      [id],
    );
    if (!row) return undefined;
    const items = await this.database.rows<ItemRow>(
      `SELECT p.sku_id AS id, p.price, k.sku_code AS skuCode, k.sku_name AS skuName, k.price AS regularPrice,
         k.list_price AS listPrice
       FROM (SELECT sku_id, price FROM scheduled_price WHERE schedule_id = ? ORDER BY sku_id LIMIT ?, ?) p
       LEFT JOIN sku_info k ON k.id = p.sku_id ORDER BY p.sku_id`,
      [id, (page - 1) * limit, limit],
    );
    return { ...toSchedule(row), items: toPage(items.map(toItem), row.itemCount, page, limit) };
  }
}

function toPage<Item>(records: Item[], total: number, current: number, size: number): Page<Item> {
  return { records, total, size, current, pages: Math.ceil(total / size) };
}

function toSchedule(row: ScheduleRow): PriceSchedule {
  return {
    ...row,
    startTime: row.startTime?.toISOString() ?? null,
    endTime: row.endTime?.toISOString() ?? null,
    imported: row.imported === 1,
  };
}

function toItem(row: ItemRow): ScheduleItem {
  const toAmount = (decimal: string | null): number | null => (decimal === null ? null : Number(decimal));
  return {
    ...row,
    price: Number(row.price),
    regularPrice: toAmount(row.regularPrice),
    listPrice: toAmount(row.listPrice),
  };
}
