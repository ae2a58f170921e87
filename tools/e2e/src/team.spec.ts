import { admin, PNG, signIn, upload } from '@huojia/testkit/admin';
import { asStaff, call, credentials, dataOf, innerList, search } from '@huojia/testkit/api';
import { eventually } from '@huojia/testkit/eventually';
import { settings, whileStopped } from '@huojia/testkit/home';
import { stock, uniqueName } from '@huojia/testkit/stock';

/** One route each of product, list, activity and user. */
const READ_ROUTES = [
  '/admin/product/getCategory1',
  '/admin/list/sync',
  '/admin/activity/sales',
  '/admin/acl/index/info',
];
const codesFor = (token) =>
  Promise.all(READ_ROUTES.map(async (path) => (await call(path, undefined, { token })).code));
const expectRevoked = async (token) => expect(await codesFor(token)).toEqual([208, 208, 208, 208]);

async function createSignedInStaff(role) {
  const account = { username: uniqueName(), password: 'a long enough password' };
  const { id } = await dataOf(asStaff('/admin/acl/staff', { ...account, role }));
  return { id, account, ...(await signIn(account)) };
}

describe('staff', () => {
  it('who are read-only can call no route that changes anything', async () => {
    const { token, cookie } = await createSignedInStaff('viewer');
    const allowed = [];
    for (const url of [settings.PRODUCT_URL, settings.LIST_URL, settings.ACTIVITY_URL, settings.USER_URL]) {
      const { paths } = await (await fetch(`${url}/docs/json`)).json();
      for (const [path, methods] of Object.entries(paths).filter(([each]) => each.startsWith('/admin/'))) {
        for (const method of Object.keys(methods).filter(
          (each) => each !== 'get' || /(on|cancel)Sale/.test(path),
        )) {
          if (path.endsWith('logout')) continue;
          const { code } = await call(
            url + path.replace(/\{\w+\}/g, '1'),
            method === 'get' ? undefined : {},
            { token },
            method.toUpperCase(),
          );
          if (code !== 209) allowed.push(path);
        }
      }
    }

    expect(allowed.sort()).toEqual([
      '/admin/acl/index/login',
      '/admin/acl/index/password',
      '/admin/list/explain',
      '/admin/list/pending',
      '/admin/list/sql',
      '/admin/product/previewPrices',
      '/admin/product/skuTitles',
    ]);
    expect(await codesFor(token)).toEqual([200, 200, 200, 200]);
    expect((await upload(PNG, { cookie })).code).toBe(209);
    expect(await dataOf(call('/admin/acl/index/info', undefined, { token }))).toMatchObject({
      roles: ['viewer'],
      buttons: [],
    });
  });

  it('who are not admins cannot manage API keys', async () => {
    const { token } = await createSignedInStaff('editor');

    expect((await call('/admin/product/apiKeys', undefined, { token })).code).toBe(209);
  });

  it('have their tokens revoked in every service by signing out, a new role or a new password', async () => {
    const { id, account, token } = await createSignedInStaff('editor');
    const second = await signIn(account);

    await call('/admin/acl/index/logout', '', { token });
    await expectRevoked(token);
    expect(await codesFor(second.token)).toEqual([200, 200, 200, 200]);

    await dataOf(asStaff(`/admin/acl/staff/${id}`, { role: 'viewer' }, 'PUT'));
    await expectRevoked(second.token);

    const third = await signIn(account);
    const change = (oldPassword) =>
      call(
        '/admin/acl/index/password',
        { oldPassword, newPassword: 'another long password' },
        { token: third.token },
      );
    expect((await change('wrong')).message).toBe('oldPassword: is wrong');
    await dataOf(change(account.password));
    await expectRevoked(third.token);
  });

  it('are rejected at once after their account is deleted, even while RabbitMQ and Redis are down', async () => {
    const { id, token } = await createSignedInStaff('editor');

    await whileStopped(['rabbitmq', 'redis'], async () => {
      await dataOf(asStaff(`/admin/acl/staff/${id}`, undefined, 'DELETE'));
      await expectRevoked(token);
      expect(
        (await call('/admin/product/baseTrademark/save', { tmName: uniqueName() }, { token })).code,
      ).toBe(208);
      expect((await call('/admin/health/item', undefined, { token })).code).toBe(208);
    });
  });

  it('whose account is deleted while product is down are admitted by no service, and the admin is told of the delay', async () => {
    const { id, token } = await createSignedInStaff('editor');

    await whileStopped(['product'], async () => {
      expect(await asStaff(`/admin/acl/staff/${id}`, undefined, 'DELETE')).toMatchObject({
        code: 503,
        message: expect.stringMatching(/^The change is saved/),
      });
      expect(await codesFor(token)).toEqual([503, 503, 503, 208]);
    });

    await eventually(() => expectRevoked(token));
  });
});

describe('an ERP', () => {
  it('sets prices and stock by code with a key, until the key is revoked', async () => {
    const { name, within } = await stock([{ title: '甲' }, { title: '乙', stock: 5 }, { title: '丙' }]);
    const { id, key } = await admin('apiKeys', { name });
    const readOnly = await admin('apiKeys', { name: `${name} 报表`, readOnly: true });
    const items = [
      { skuCode: `${name}-0`, price: '12.50' },
      { skuCode: `${name}-1`, stock: 0 },
      { skuCode: `${name}-2`, price: 10 },
      { skuCode: `${name}-9`, price: 1 },
      { skuCode: `${name}-2`, price: -1 },
    ];
    const send = (token) =>
      call('/admin/product/batchUpdate', { items }, { authorization: `Bearer ${token}` });

    expect(await dataOf(send(key))).toEqual({
      updated: 2,
      unchanged: 1,
      unpriced: [],
      refused: [
        {
          index: 3,
          skuCode: `${name}-9`,
          reason: 'skuCode: no SKU has this code',
          errors: [expect.objectContaining({ code: 'batch.noSuchSku' })],
        },
        {
          index: 4,
          skuCode: `${name}-2`,
          reason: 'price: must be at least 0',
          errors: [expect.objectContaining({ code: 'input.tooSmall' })],
        },
      ],
    });
    await eventually(async () =>
      expect((await search({ ...within, inStock: true, order: '2:asc' })).goodsList).toMatchObject([
        { price: 10 },
        { price: 12.5 },
      ]),
    );
    expect((await send(readOnly.key)).code).toBe(209);
    expect(await codesFor(key)).toEqual([200, 209, 209, 209]);
    expect((await call('/admin/product/apiKeys', { name: 'more' }, { token: key })).code).toBe(209);
    await eventually(async () =>
      expect(await admin('apiKeys')).toContainEqual(
        expect.objectContaining({ id, ending: key.slice(-4), lastUsed: expect.any(String) }),
      ),
    );
    expect(JSON.stringify(await admin('apiKeys'))).not.toContain(key);
    await admin(`apiKeys/${id}`, undefined, 'DELETE');
    expect((await send(key)).code).toBe(208);
  });
});

it('records who changed a price, a stock or a shelf state, however they did it', async () => {
  const {
    name,
    ids: [id],
  } = await stock([{ title: '戥子' }]);
  const { token, account } = await createSignedInStaff('editor');
  const { key } = await admin('apiKeys', { name });

  await dataOf(call('/admin/product/updateSkuInfo', { id, price: 19.99 }, { token }));
  await admin('updateSkuInfo', { id, price: 19.99, stock: 3 });
  await dataOf(
    call('/admin/product/batchUpdate', { items: [{ skuCode: `${name}-0`, price: 8 }] }, { token: key }),
  );
  await dataOf(innerList(`lowerGoods/${id}`));
  await admin('import/rows', { rows: [{ line: 1, sku: `${name}-0`, onSale: true }] });

  const changes = await admin(`history?skuId=${id}`);
  expect(changes).toMatchObject([
    { actor: `staff:${credentials.username}`, oldIsSale: 0, newIsSale: 1, skuName: '戥子' },
    { actor: 'service', oldIsSale: 1, newIsSale: 0 },
    { actor: `key:${name}`, oldPrice: 19.99, newPrice: 8 },
    { actor: `staff:${credentials.username}`, oldStock: null, newStock: 3 },
    { actor: `staff:${account.username}`, oldPrice: 10, newPrice: 19.99 },
  ]);
  expect(await admin(`history?skuId=${id}&before=${changes[1].id}&limit=1`)).toEqual([changes[2]]);
});
