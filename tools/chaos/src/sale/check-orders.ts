import { waitFor, type ScratchShop } from '@huojia/testkit/scratch-shop';
import { connect } from 'amqplib';
import { createConnection } from 'mysql2/promise';

export interface OrderCheck {
  liveOrders: number;
  /** The number of distinct shoppers who have a live order. */
  buyers: number;
  problems: string[];
}

/** Compares the orders in MySQL with the sale's stock, the orders that shoppers saw placed, and the published events. */
export async function checkOrders(
  shop: ScratchShop,
  saleId: number,
  units: number,
  placedOrderIdByShopper: ReadonlyMap<string, string>,
): Promise<OrderCheck> {
  const connection = await createConnection(shop.setting('ACTIVITY_MYSQL_URL'));
  try {
    const query = async <Row>(statement: string): Promise<Row[]> =>
      (await connection.query(statement, [saleId]))[0] as Row[];
    await waitFor(
      'the order events to be published',
      shop.signal,
      async () => (await query("SELECT 1 FROM outbox WHERE destination = 'broker'")).length === 0,
    );
    const live = await query<{ order_id: string; shopper_id: Buffer }>(
      "SELECT order_id, shopper_id FROM sale_order WHERE sale_id = ? AND state IN ('placed', 'paid')",
    );
    const [sale] = await query<{ remaining: number }>('SELECT remaining FROM sale WHERE id = ?');
    const liveOrderIdByShopper = new Map(live.map((order) => [order.shopper_id.toString(), order.order_id]));
    const liveOrderIds = new Set(live.map((order) => order.order_id));
    const published = await takePlacedOrderIds(shop);

    const problems = [
      live.length !== units && `${live.length} live orders for ${units} units`,
      liveOrderIdByShopper.size !== live.length &&
        `${live.length - liveOrderIdByShopper.size} shoppers have a second order`,
      sale?.remaining !== units - live.length && `the sale says that ${String(sale?.remaining)} remain`,
      ...[...placedOrderIdByShopper].map(
        ([shopperId, orderId]) =>
          liveOrderIdByShopper.get(shopperId) !== orderId &&
          `${shopperId} saw ${orderId} placed, and has lost it`,
      ),
      ...live.map(({ order_id }) => !published.has(order_id) && `${order_id} was never published`),
      ...[...published].map(
        (orderId) => !liveOrderIds.has(orderId) && `${orderId} was published, and is not live`,
      ),
    ];
    return {
      liveOrders: live.length,
      buyers: liveOrderIdByShopper.size,
      problems: problems.filter((problem) => problem !== false),
    };
  } finally {
    await connection.end();
  }
}

/** Empties the queue of order events, and returns the ids of the orders that were published as placed. */
async function takePlacedOrderIds(shop: ScratchShop): Promise<Set<string>> {
  const broker = await connect(shop.setting('AMQP_URL'));
  try {
    const channel = await broker.createChannel();
    const orderIds = new Set<string>();
    for (;;) {
      const message = await channel.get('huojia.orders', { noAck: true });
      if (!message) return orderIds;
      if (message.fields.routingKey === 'order.placed')
        orderIds.add((JSON.parse(message.content.toString()) as { orderId: string }).orderId);
    }
  } finally {
    await broker.close();
  }
}
