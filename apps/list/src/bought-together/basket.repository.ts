import { Database, type Sql } from '@huojia/platform/mysql';
import { Injectable } from '@nestjs/common';
import { BasketEntity } from './basket.entity';
import { MAX_BASKET_SIZE, MIN_BASKET_SIZE, type Basket } from './baskets';

const PAGE_SIZE = 2000;

export interface OrderBasket extends Basket {
  orderId: string;
}

type Position = Pick<BasketEntity, 'id' | 'time'>;

@Injectable()
export class BasketRepository {
  constructor(private readonly database: Database) {}

  /** Stores the baskets whose order's id is new, and returns those ids. The given ids must differ from each other. */
  async addNew(sql: Sql, baskets: readonly OrderBasket[]): Promise<Set<string>> {
    await sql.rows('SELECT id FROM bought_together_state WHERE id = 1 FOR UPDATE');
    const stored = await sql.rowsIn<{ orderId: string }>(
      'SELECT order_id AS orderId FROM basket WHERE order_id IN (?)',
      baskets.map(({ orderId }) => orderId),
    );
    const storedIds = new Set(stored.map(({ orderId }) => orderId));
    const added = baskets.filter(({ orderId }) => !storedIds.has(orderId));
    if (added.length === 0) return new Set();
    await sql.insert(
      BasketEntity,
      added.map(({ orderId, time, spuIds }) => ({
        orderId,
        time,
        size: spuIds.length,
        spuIds: spuIds.join(),
      })),
    );
    await sql.execute('UPDATE bought_together_state SET stored_baskets = stored_baskets + ? WHERE id = 1', [
      added.length,
    ]);
    return new Set(added.map(({ orderId }) => orderId));
  }

  /**
   * Yields pages of those of the latest orders whose size can be learned from. The newest comes first and, of orders
   * with the same time, the last to arrive.
   */
  async *readNewest(maxOrders: number): AsyncGenerator<Basket[]> {
    let last: Position | undefined = { id: 0, time: Number.MAX_SAFE_INTEGER };
    for (let read = 0; last && read < maxOrders; read += PAGE_SIZE) {
      const rows: (Position & { spuIds: string | null })[] = await this.database.rows(
        `SELECT id, time, IF(size BETWEEN ? AND ?, spu_ids, NULL) AS spuIds FROM basket FORCE INDEX (by_time)
         WHERE time < ? OR (time = ? AND id < ?) ORDER BY time DESC, id DESC LIMIT ?`,
        [
          MIN_BASKET_SIZE,
          MAX_BASKET_SIZE,
          last.time,
          last.time,
          last.id,
          Math.min(PAGE_SIZE, maxOrders - read),
        ],
      );
      yield rows.flatMap(({ time, spuIds }) =>
        spuIds ? { time, spuIds: spuIds.split(',').map(Number) } : [],
      );
      last = rows[PAGE_SIZE - 1];
    }
  }
}
