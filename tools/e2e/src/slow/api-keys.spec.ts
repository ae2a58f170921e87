import { admin, signIn } from '@huojia/testkit/admin';
import { asStaff, call, dataOf, metric } from '@huojia/testkit/api';
import { eventually } from '@huojia/testkit/eventually';
import { settings, whileFrozen } from '@huojia/testkit/home';
import { sql } from '@huojia/testkit/servers';
import { newShopper } from '@huojia/testkit/shopper';
import { stock, uniqueName } from '@huojia/testkit/stock';
import { newSale } from '../support/storefront';

/** A write with an empty body is rejected as bad input, with 201, once its caller has been let in. */
const ROUTES = {
  'read the catalogue': ['/admin/product/getCategory1'],
  'change the catalogue': ['/admin/product/saveSkuInfo', {}],
  'read search': ['/admin/list/synonyms'],
  'change search': ['/admin/list/synonyms', {}],
  'read sales': ['/admin/activity/sales'],
  'change sales': ['/admin/activity/sales', {}],
  'post for a brand': ['/admin/user/posts', {}],
  'mark an order paid': ['/admin/activity/orders/none/paid', {}],
  'discard dead letters': ['/admin/list/deadLetters/none', undefined, 'DELETE'],
  'read health': ['/admin/health/item'],
  'manage staff': ['/admin/acl/staff'],
  'manage keys': ['/admin/product/apiKeys'],
};

async function codesFor(token) {
  const codes = Object.entries(ROUTES).map(async ([name, [path, body, method]]) => [
    name,
    (await call(path, body, { token }, method)).code,
  ]);
  return Promise.all(codes);
}

async function allowedFor(token) {
  const codes = await codesFor(token);
  expect(codes.filter(([, code]) => ![200, 201, 209].includes(code))).toEqual([]);
  return codes.filter(([, code]) => code !== 209).map(([name]) => name);
}

it.each([
  [{}, ['read the catalogue', 'change the catalogue']],
  [{ readOnly: true }, ['read the catalogue']],
  [{ scopes: ['search'] }, ['read search', 'change search']],
  [{ scopes: ['sales'] }, ['read sales', 'change sales', 'post for a brand']],
  [{ scopes: ['payments'] }, ['read sales', 'mark an order paid']],
  [{ scopes: ['read-only'] }, ['read the catalogue', 'read search', 'read sales']],
  [{ scopes: ['search', 'payments', 'read-only'] }, ['read search', 'read sales']],
])('a key made with %j opens just its own routes, until it is revoked', async (request, allowed) => {
  const { id, key } = await admin('apiKeys', { name: uniqueName(), ...request });

  expect(await allowedFor(key)).toEqual([...allowed, 'read health']);

  await admin(`apiKeys/${id}`, undefined, 'DELETE');
  expect((await codesFor(key)).filter(([, code]) => code !== 208)).toEqual([]);
});

it('names the scope that a key lacks', async () => {
  const { key } = await admin('apiKeys', { name: uniqueName() });

  expect((await call('/admin/list/sync', undefined, { token: key })).message).toBe(
    'token: is an API key without the scope search',
  );
});

it('lets a payment system mark an order paid, also while product is down, and not a catalogue editor', async () => {
  const { ids } = await stock([{ title: '铜锁' }]);
  const saleId = await newSale(ids[0]);
  const shopper = await newShopper();
  const { orderId } = await eventually(async () => {
    const { code, data } = await shopper.ask(`/api/activity/auth/sales/${saleId}/buy`, {});
    expect(code).toBe(211);
    return data;
  });
  const state = async () => (await dataOf(shopper.ask(`/api/activity/auth/orders/${orderId}`))).state;
  await eventually(async () => expect(await state()).toBe('placed'));
  const editor = { username: uniqueName(), password: 'a long enough password' };
  await dataOf(asStaff('/admin/acl/staff', { ...editor, role: 'editor' }));
  const pay = (token) => call(`/admin/activity/orders/${orderId}/paid`, {}, { token });

  expect((await pay((await signIn(editor)).token)).code).toBe(209);
  expect(await state()).toBe('placed');

  const newKey = () => admin('apiKeys', { name: uniqueName(), scopes: ['payments'] });
  const revoked = await newKey();
  await admin(`apiKeys/${revoked.id}`, undefined, 'DELETE');
  const { key } = await newKey();
  // list, item and activity each fetch the keys once a second, so after this many more fetches all have the new one.
  const fetchCount = () => metric(settings.PRODUCT_URL, 'huojia_http_request_seconds_count', 'getKeyHolders');
  const before = await fetchCount();
  await eventually(async () => expect(await fetchCount()).toBeGreaterThan(before + 8));

  await whileFrozen('product', async () => {
    expect((await pay(revoked.key)).code).toBe(503);
    await dataOf(pay(key));
    expect(await state()).toBe('paid');
    expect(await dataOf(call('/admin/health/item', undefined, { token: key }))).toHaveProperty('ready');
  });
});

it("keeps a shopper's sign-out only in the services that have routes for shoppers", async () => {
  const shopper = await newShopper();
  const countIn = async (url) => {
    if ((await sql("SHOW TABLES LIKE 'revocation'", [], url)).length === 0) return 0;
    return (await sql("SELECT 1 FROM revocation WHERE subject LIKE 'shopper:%'", [], url)).length;
  };
  const before = await countIn(settings.ACTIVITY_MYSQL_URL);

  await dataOf(shopper.ask('/api/user/passport/logout'));

  await eventually(async () => expect(await countIn(settings.ACTIVITY_MYSQL_URL)).toBeGreaterThan(before));
  expect([await countIn(settings.PRODUCT_MYSQL_URL), await countIn(settings.LIST_MYSQL_URL)]).toEqual([0, 0]);
});
