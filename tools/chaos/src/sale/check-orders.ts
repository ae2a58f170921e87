import { waitFor, type ScratchShop } from '@huojia/testkit/scratch-shop';
import { connect } from 'amqplib';
import { createConnection } from 'mysql2/promise';

export interface Checked {
  liveOrders: number;
  /** How many different shoppers hold them. */
  buyers: number;
  problems: string[];
}

/** Holds MySQL, read with plain SQL, against what shoppers were shown and what the shop's other systems were told. */
export async function checkOrders(
  shop: ScratchShop,
  saleId: number,
  units: number,
  promised: ReadonlyMap<string, string>,
): Promise<Checked> {
  const connection = await createConnection(shop.setting('ACTIVITY_MYSQL_URL'));
  try {
    const rows = async <Row>(statement: string): Promise<Row[]> =>
      (await connection.query(statement, [saleId]))[0] as Row[];
    await waitFor(
      'the order events to be published',
      shop.signal,
      async () => (await rows("SELECT 1 FROM outbox WHERE destination = 'broker'")).length === 0,
    );
    const live = await rows<{ order_id: string; shopper_id: Buffer }>(
      "SELECT order_id, shopper_id FROM sale_order WHERE sale_id = ? AND state IN ('placed', 'paid')",
    );
    const [sale] = await rows<{ remaining: number }>('SELECT remaining FROM sale WHERE id = ?');
    const orderOf = new Map(live.map((order) => [order.shopper_id.toString(), order.order_id]));
    const published = await placedEvents(shop);

    const problems = [
      live.length !== units && `${live.length} live orders for ${units} units`,
      orderOf.size !== live.length && `${live.length - orderOf.size} shoppers have a second order`,
      sale?.remaining !== units - live.length && `the sale says that ${String(sale?.remaining)} remain`,
      ...[...promised].map(
        ([shopperId, orderId]) =>
          orderOf.get(shopperId) !== orderId && `${shopperId} saw ${orderId} placed, and has lost it`,
      ),
      ...live.map(({ order_id }) => !published.delete(order_id) && `${order_id} was never published`),
      ...[...published].map((orderId) => `${orderId} was published, and is not live`),
    ];
    return {
      liveOrders: live.length,
      buyers: orderOf.size,
      problems: problems.filter((problem) => problem !== false),
    };
  } finally {
    await connection.end();
  }
}

async function placedEvents(shop: ScratchShop): Promise<Set<string>> {
  const broker = await connect(shop.setting('AMQP_URL'));
  try {
    const channel = await broker.createChannel();
    const orderIds = new Set<string>();
    for (let message; (message = await channel.get('huojia.orders', { noAck: true }));) {
      if (message.fields.routingKey === 'order.placed')
        orderIds.add((JSON.parse(message.content.toString()) as { orderId: string }).orderId);
    }
    return orderIds;
  } finally {
    await broker.close();
  }
}
