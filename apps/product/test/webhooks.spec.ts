import { admin, ask, rejectionOf } from '@huojia/testkit/admin';
import { call, updateSku } from '@huojia/testkit/api';
import { waitForFeed } from '@huojia/testkit/change-feed';
import { eventually } from '@huojia/testkit/eventually';
import { settings } from '@huojia/testkit/home';
import { sql } from '@huojia/testkit/servers';
import { importGoods, uniqueName } from '@huojia/testkit/stock';
import { signStaffToken } from '@huojia/testkit/tokens';
import { useWebhookReceivers } from '@huojia/testkit/webhook-receiver';
import { useProduct } from './use-product';

useProduct();
const subscribe = useWebhookReceivers();
beforeAll(waitForFeed);

const logOf = ({ id }, query = '') => admin(`webhooks/${id}/deliveries${query}`);
const waitForLog = (receiver, expected) =>
  eventually(async () => expect(await logOf(receiver)).toMatchObject(expected));
const sendTest = ({ id }) => admin(`webhooks/${id}/test`, {});
const listed = async ({ id }) => (await admin('webhooks')).find((webhook) => webhook.id === id);

it('delivers the events that a webhook asks for, signed, with the text as it is', async () => {
  const all = await subscribe(['sku.created', 'sku.updated', 'sku.deleted']);
  const deletions = await subscribe(['sku.deleted']);
  const title = '铁壶 "大" \\ 🫖';

  const { name, ids } = await importGoods([{ title, stock: 4 }]);
  const created = await all.waitFor('sku.created', { id: ids[0], skuName: title, stock: 4 });
  await updateSku({ id: ids[0], price: 12.5 });
  const updated = await all.waitFor('sku.updated', { id: ids[0], price: 12.5 });
  await admin(`deleteSku/${ids[0]}`, undefined, 'DELETE');
  await deletions.waitFor('sku.deleted', { id: ids[0], skuCode: `${name}-0` });

  expect(updated.data.version).toBeGreaterThan(created.data.version);
  expect(updated.id).not.toBe(created.id);
  expect(deletions.attempts).toHaveLength(1);
  expect(JSON.stringify(await admin('webhooks'))).not.toContain(all.secret);
});

it('retries a rejected event under the same id, without holding back the next', async () => {
  const receiver = await subscribe(['sku.created']);
  let isMended = false;
  receiver.respond = (response, { data }) => {
    if (isMended || data.skuName !== '坏') return;
    response.statusCode = 500;
    response.write('no such warehouse');
  };

  await importGoods([{ title: '坏' }]);
  await waitForLog(receiver, [{ state: 'pending', status: 500, error: 'no such warehouse' }]);
  await importGoods([{ title: '好' }]);
  await receiver.waitFor('sku.created', { skuName: '好' });
  isMended = true;

  const { id } = await receiver.waitFor('sku.created', { skuName: '坏' });
  expect(receiver.attempts[0].id).toBe(id);
  await waitForLog(receiver, [
    { state: 'delivered' },
    { state: 'delivered', messageId: id, status: 200, error: null },
  ]);
});

it('delivers to other receivers while one does not respond', async () => {
  const slow = await subscribe(['sku.created']);
  const quick = await subscribe(['sku.created']);
  let release;
  const released = new Promise((resolve) => (release = resolve));
  slow.respond = () => released;

  await importGoods([{ title: '先' }]);
  await eventually(() => expect(slow.attempts).toHaveLength(1));
  await importGoods([{ title: '后' }]);
  await quick.waitFor('sku.created', { skuName: '后' });

  // The first request is still open, so it has neither timed out nor been repeated.
  expect(await logOf(slow)).toMatchObject([{ attempts: 0 }, { attempts: 0 }]);
  release();
  await slow.waitFor('sku.created', { skuName: '后' });
});

it('follows no redirect', async () => {
  const receiver = await subscribe(['sku.deleted']);
  const elsewhere = await subscribe();
  receiver.respond = (response) => void response.writeHead(307, { location: elsewhere.url });

  await sendTest(receiver);

  await waitForLog(receiver, [
    { state: 'pending', status: 307, error: expect.stringContaining('not followed') },
  ]);
  expect([...elsewhere.attempts, ...elsewhere.invalid]).toEqual([]);
});

it('waits as long as a busy receiver asks, and stops for one that is gone until it is enabled again', async () => {
  const receiver = await subscribe(['sku.deleted']);
  receiver.respond = (response) => void response.writeHead(429, { 'retry-after': '600' });
  await sendTest(receiver);
  await eventually(async () => expect((await listed(receiver)).isUnreachable).toBe(true));
  const [{ pause }] = await sql(
    'SELECT TIMESTAMPDIFF(MINUTE, UTC_TIMESTAMP(), paused_until) AS pause FROM webhook WHERE id = ?',
    [receiver.id],
  );
  expect(pause).toBeGreaterThanOrEqual(8);

  receiver.respond = (response) => void response.writeHead(410);
  await sendTest(receiver);
  await eventually(async () =>
    expect(await listed(receiver)).toMatchObject({ isEnabled: false, pending: 2 }),
  );

  receiver.respond = () => undefined;
  await admin(`webhooks/${receiver.id}`, { isEnabled: true }, 'PUT');
  await waitForLog(receiver, [{ state: 'delivered' }, { state: 'delivered' }]);
});

it('replays a delivery, or all that have failed, signed with the current secret', async () => {
  const receiver = await subscribe(['sku.deleted']);
  await sendTest(receiver);
  await sendTest(receiver);
  await waitForLog(receiver, [{ state: 'delivered' }, { state: 'delivered' }]);
  const [newer, older] = await logOf(receiver);
  await sql("UPDATE webhook_delivery SET state = 'failed' WHERE id = ?", [older.id]);
  expect(await logOf(receiver, '?state=failed')).toMatchObject([{ id: older.id }]);
  expect(await logOf(receiver, `?before=${newer.id}`)).toMatchObject([{ id: older.id }]);
  receiver.secret = (await admin(`webhooks/${receiver.id}/secret`, {})).secret;

  expect(await admin(`webhooks/${receiver.id}/replay`, {})).toEqual({ replayed: 1 });
  await waitForLog(receiver, [{ attempts: 1 }, { attempts: 2, state: 'delivered' }]);
  await admin(`webhooks/${receiver.id}/deliveries/${newer.id}/replay`, {});
  await waitForLog(receiver, [{ attempts: 2, state: 'delivered' }, {}]);

  expect(receiver.accepted.slice(2).map(({ id }) => id)).toEqual([older.messageId, newer.messageId]);
});

it('queues an order event once, however often activity hands it over', async () => {
  const receiver = await subscribe(['order.paid']);
  const data = { orderId: uniqueName(), saleId: 1, skuId: 2, shopperId: '3', price: 9.9 };
  const time = new Date().toISOString();
  const events = ['order.placed', 'order.paid', 'order.paid'].map((type) => ({ ...data, type, time }));

  await call('/api/product/inner/addOrderEvents', { events }, { 'x-inner-key': settings.INNER_KEY });

  expect(await receiver.waitFor('order.paid')).toMatchObject({ timestamp: time, data });
  expect(await logOf(receiver)).toHaveLength(1);
});

it('refuses a URL that it will not post to, and any caller but an admin', async () => {
  const create = (url, events = ['sku.updated']) => rejectionOf('webhooks', { url, events });
  const { id, url } = await subscribe(['sku.deleted']);

  expect(await create('ftp://127.0.0.1/')).toContain('url: must be');
  expect(await create('http://erp:secret@127.0.0.1/')).toContain('password');
  expect(await create(url, ['sku.renamed'])).toContain('must be one of');
  expect(await create(url, [])).toContain('at least one');
  expect((await ask('webhooks/0', undefined, 'DELETE')).code).toBe(201);
  // The webhook is disabled first, so that nothing could be sent there even if the check were missing.
  await admin(`webhooks/${id}`, { isEnabled: false }, 'PUT');
  expect(await rejectionOf(`webhooks/${id}`, { url: 'http://169.254.0.1/' }, 'PUT')).toContain('link-local');

  const { key } = await admin('apiKeys', { name: uniqueName(), scopes: ['catalogue', 'sales'] });
  for (const token of [key, signStaffToken({ role: 'editor' })])
    for (const [path, body] of [
      ['', { url, events: ['sku.updated'] }],
      [''],
      [`/${id}/deliveries`],
      [`/${id}/secret`, {}],
    ])
      expect((await call(`/admin/product/webhooks${path}`, body, { token })).code).toBe(209);
});
