import { Database, type Sql } from '@huojia/platform/mysql';
import { Injectable } from '@nestjs/common';
import { In, LessThan, LessThanOrEqual, type FindOptionsWhere } from 'typeorm';
import { parseOrderId, type OrderRef } from '../reservations/order-ids';
import { OrderEntity } from './order.entity';

const PAGE_SIZE = 100;

/** The columns of an order that its shopper's requests read. */
export type OrderFields = Pick<OrderEntity, 'orderId' | 'saleId' | 'shopperId' | 'price' | 'state' | 'payBy'>;

/** The columns of an order that MySQL does not generate. */
export type NewOrder = OrderFields & Pick<OrderEntity, 'address'>;

/** An order is live while it is placed or paid. The statements that run on whole batches of orders are handwritten. */
@Injectable()
export class OrdersRepository {
  constructor(private readonly database: Database) {}

  /** Handwritten, because it runs each time a shopper polls an order. */
  findById(orderId: string): Promise<OrderFields | undefined> {
    return this.database.first(
      `SELECT order_id AS orderId, sale_id AS saleId, CONVERT(shopper_id USING utf8mb4) AS shopperId,
         CAST(price * 100 AS SIGNED) AS price, state, pay_by AS payBy
       FROM sale_order WHERE order_id = ?`,
      [orderId],
    );
  }

  /** Lock the orders' sale first, as every other transaction does, so that transactions cannot deadlock. */
  async lockByIds(orderIds: readonly string[], sql: Sql): Promise<OrderEntity[]> {
    return sql
      .repository(OrderEntity)
      .find({ where: { orderId: In(orderIds) }, lock: { mode: 'pessimistic_write' } });
  }

  listByShopper(shopperId: string, saleId?: number, before?: string): Promise<OrderEntity[]> {
    return this.listPage(saleId === undefined ? { shopperId } : { shopperId, saleId }, before);
  }

  listBySale(saleId: number, before?: string): Promise<OrderEntity[]> {
    return this.listPage({ saleId }, before);
  }

  /** Lists the placed orders whose payment deadline has passed, the longest overdue first. */
  async listOverdue(limit: number): Promise<OrderEntity[]> {
    return this.database.repository(OrderEntity).find({
      where: { state: 'placed', payBy: LessThanOrEqual(new Date()) },
      order: { payBy: 'ASC' },
      take: limit,
    });
  }

  async listLive(saleId: number, sql: Sql): Promise<OrderRef[]> {
    const rows = await sql.rows<{ orderId: string; shopperId: Buffer }>(
      'SELECT order_id AS orderId, shopper_id AS shopperId FROM sale_order WHERE sale_id = ? AND is_live = 1',
      [saleId],
    );
    return rows.map(({ orderId, shopperId }) => ({ orderId, shopperId: shopperId.toString() }));
  }

  /** Counts a sale's live orders, and the paid ones among them. */
  async countLive(saleId: number, sql: Sql): Promise<{ orders: number; paid: number }> {
    const counts = await sql.first<{ orders: number; paid: number }>(
      "SELECT COUNT(*) AS orders, COUNT(IF(state = 'paid', 1, NULL)) AS paid FROM sale_order WHERE sale_id = ? AND is_live = 1",
      [saleId],
    );
    return counts ?? { orders: 0, paid: 0 };
  }

  async findExistingIds(orderIds: readonly string[], sql: Sql): Promise<string[]> {
    const rows = await sql.rowsIn<{ orderId: string }>(
      'SELECT order_id AS orderId FROM sale_order WHERE order_id IN (?)',
      orderIds,
    );
    return rows.map(({ orderId }) => orderId);
  }

  /** @param shopperIds must not be empty */
  async findShoppersWithLiveOrder(
    saleId: number,
    shopperIds: readonly string[],
    sql: Sql,
  ): Promise<string[]> {
    const rows = await sql.rows<{ shopperId: Buffer }>(
      `SELECT shopper_id AS shopperId FROM sale_order FORCE INDEX (one_per_shopper)
       WHERE sale_id = ? AND is_live = 1 AND shopper_id IN (?)`,
      [saleId, shopperIds],
    );
    return rows.map(({ shopperId }) => shopperId.toString());
  }

  async insert(orders: readonly NewOrder[], sql: Sql): Promise<void> {
    await sql.insert(OrderEntity, orders);
  }

  async updateState(orders: readonly OrderRef[], state: 'paid' | 'cancelled', sql: Sql): Promise<void> {
    await sql
      .repository(OrderEntity)
      .update({ orderId: In(orders.map(({ orderId }) => orderId)) }, { state });
  }

  /**
   * Lists a page of orders, newest first.
   * @param before the id of the previous page's last order. An unknown id returns the first page.
   */
  private async listPage(filter: FindOptionsWhere<OrderEntity>, before = ''): Promise<OrderEntity[]> {
    const orders = this.database.repository(OrderEntity);
    // A malformed id is not looked up, because comparing the ASCII column with other characters is an error.
    const last = parseOrderId(before) && (await orders.findOneBy({ orderId: before }));
    return orders.find({
      where: last ? { ...filter, id: LessThan(last.id) } : filter,
      order: { id: 'DESC' },
      take: PAGE_SIZE,
    });
  }
}
