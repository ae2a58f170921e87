import { admin } from '@huojia/testkit/admin';
import { call, itemPage, updateSku } from '@huojia/testkit/api';
import { eventually } from '@huojia/testkit/eventually';
import { kill, up, whileStopped } from '@huojia/testkit/home';
import { cancel, createSale, pay, placeOrder } from '@huojia/testkit/sales';
import { sql } from '@huojia/testkit/servers';
import { newShopper } from '@huojia/testkit/shopper';
import { stock, uniqueName } from '@huojia/testkit/stock';
import { useWebhookReceivers } from '@huojia/testkit/webhook-receiver';
import { range, sum } from 'es-toolkit';
import { PHONE } from '../support/browser';
import { button, confirm, dialog, expectValidPage, field, MARKUP, useConsole } from '../support/console';

jest.setTimeout(240_000);

const openConsole = useConsole();
const subscribe = useWebhookReceivers();

it('adds up 1,000 concurrent stock deltas exactly, each sent twice at once and again until it is answered', async () => {
  const { ids } = await stock([{ title: '螺丝', stock: 5000 }]);
  const { key: token } = await admin('apiKeys', { name: uniqueName() });
  const deltas = range(1000).map((index) => (index % 3 === 0 ? 2 : -(index % 7) - 1));
  const send = (stockDelta, index) =>
    eventually(async () => {
      const headers = { token, 'Idempotency-Key': `delta-${index}` };
      const { code, data } = await call(
        '/admin/product/batchUpdate',
        { items: [{ id: ids[0], stockDelta }] },
        headers,
      );
      expect(code).toBe(200);
      return data;
    }, 180_000);

  const outcomes = await Promise.all(
    deltas.flatMap((delta, index) => [send(delta, index), send(delta, index)]),
  );

  expect(outcomes.filter(({ updated }) => updated !== 1)).toEqual([]);
  expect((await admin(`getSkuById/${ids[0]}`)).stock).toBe(5000 + sum(deltas));
  expect(await sql('SELECT COUNT(*) AS count FROM sku_change WHERE sku_id = ?', ids)).toEqual([
    { count: 1000 },
  ]);
  await eventually(async () => expect((await itemPage(ids[0])).skuInfo.stock).toBe(5000 + sum(deltas)));
});

it('loses no webhook while the receiver, product and RabbitMQ are each down in turn', async () => {
  const { ids } = await stock(range(7).map((index) => ({ title: `茶杯 ${index}`, stock: 50 })));
  const saleId = await createSale(ids[0]);
  const receiver = await subscribe(['sku.updated', 'order.placed', 'order.paid', 'order.cancelled']);
  const shoppers = await Promise.all(range(3).map(() => newShopper()));
  const changeBySql = (id) => sql('UPDATE sku_info SET price = 21 WHERE id = ?', [id]);

  receiver.stop();
  const orderIds = await Promise.all(shoppers.map((shopper) => placeOrder(shopper, saleId)));
  await updateSku({ id: ids[1], price: 21 });
  await eventually(async () => expect((await admin('webhooks')).at(-1).isUnreachable).toBe(true));
  await receiver.start();
  for (const orderId of orderIds)
    await receiver.waitFor('order.placed', { orderId, saleId, skuId: ids[0], price: 9.9 });

  // product dies while a request is open, which the receiver then fails, and with a change just committed.
  receiver.respond = (response) =>
    new Promise((resolve) => response.on('close', resolve)).then(() => (response.statusCode = 500));
  await updateSku({ id: ids[2], price: 21 });
  await eventually(() => expect(receiver.attempts.map(({ data }) => data.id)).toContain(ids[2]));
  await updateSku({ id: ids[3], price: 21 });
  await kill('product');
  receiver.respond = () => undefined;
  await changeBySql(ids[4]);
  await cancel(shoppers[0], orderIds[0]);
  await up();

  await whileStopped(['rabbitmq'], async () => {
    await updateSku({ id: ids[5], price: 21 });
    await changeBySql(ids[6]);
    await pay(orderIds[1]);
    await receiver.waitFor('sku.updated', { id: ids[5], price: 21 });
    await receiver.waitFor('order.paid', { orderId: orderIds[1], shopperId: shoppers[1].id });
  });

  for (const id of ids.slice(1)) await receiver.waitFor('sku.updated', { id, price: 21 });
  await receiver.waitFor('order.cancelled', { orderId: orderIds[0], reason: 'shopper' });
});

it('gives up on a delivery after three days, and an admin sends it again from the console', async () => {
  const receiver = await subscribe();
  receiver.respond = (response) => void response.writeHead(500).write(MARKUP);
  const page = await openConsole('/webhooks');
  await button(page, '新建 Webhook').click();
  await field(dialog(page), '接收地址').fill(receiver.url);
  await button(dialog(page), '保存').click();
  receiver.secret = await field(dialog(page), '密钥').inputValue();
  await confirm(page, '关闭');
  receiver.id = (await admin('webhooks')).at(-1).id;

  await stock([{ title: `茶壶 ${MARKUP}` }]);
  const row = page.getByRole('listitem').filter({ hasText: '茶壶' }).first();
  await row.getByText('HTTP 500').waitFor();
  await sql('UPDATE webhook_delivery SET state_time = state_time - INTERVAL 73 HOUR WHERE webhook_id = ?', [
    receiver.id,
  ]);
  await row.getByText('失败', { exact: true }).waitFor();
  await row.getByText('内容').click();
  await expectValidPage(page);
  await page.setViewportSize(PHONE);
  await expectValidPage(page);

  receiver.respond = () => undefined;
  await row.getByRole('button', { name: /^重发/ }).click();
  await row.getByText('已送达').waitFor();
  expect(receiver.accepted).toContainEqual(expect.objectContaining({ id: receiver.attempts[0].id }));
});
