import { admin, ask, newCategories, rejectionOf } from '@huojia/testkit/admin';
import { asStaff, call, dataOf, search } from '@huojia/testkit/api';
import { settings } from '@huojia/testkit/home';
import { stock, uniqueName } from '@huojia/testkit/stock';

it('rejects a rule with a misnamed date, which would otherwise apply at once', async () => {
  const query = uniqueName();
  const { ids } = await stock([{ title: query }]);

  const dated = await asStaff('/admin/list/rules', {
    query,
    hide: ids,
    startsAt: '2099-11-11T00:00:00+08:00',
  });
  const nested = await asStaff('/admin/list/rules', {
    query,
    boost: [{ skuId: ids[0], factor: 2, until: 1 }],
  });

  expect(dated).toMatchObject({ code: 201, message: 'startsAt: is not a field of this route' });
  expect(nested).toMatchObject({ code: 201, message: 'boost[0].until: is not a field of this route' });
  expect(JSON.stringify(await dataOf(asStaff('/admin/list/rules')))).not.toContain(query);
});

it('rejects a batch with a start time or a misspelt field, and applies none of it', async () => {
  const { name, ids } = await stock([{ title: '镇纸', stock: 5 }]);
  const item = { skuCode: `${name}-0`, price: 1 };
  const startTime = '2099-11-11T00:00:00+08:00';

  for (const [batch, field] of [
    [{ startTime, items: [item] }, 'startTime'],
    [{ items: [{ ...item, startTime }] }, 'items[0].startTime'],
    [{ items: [item, { skuCode: 'other', stockDiff: -1 }] }, 'items[1].stockDiff'],
  ])
    expect(await rejectionOf('batchUpdate', batch)).toBe(`${field}: is not a field of this route`);

  expect(await admin(`getSkuById/${ids[0]}`)).toMatchObject({ price: 10, stock: 5 });
});

it("rejects a write with a query parameter that it does not read, except a token or on gmall's routes", async () => {
  const { name, ids } = await stock([{ title: '笔洗' }]);
  const batch = { items: [{ skuCode: `${name}-0`, price: 9 }] };
  const removal = `deleteCategory/3/${(await newCategories())[2]}`;
  const message = 'dryRun: is not a parameter of this route';

  expect(await rejectionOf('batchUpdate?dryRun=true', batch)).toBe(message);
  expect(await rejectionOf(`${removal}?token=x&dryRun`, undefined, 'DELETE')).toBe(message);
  expect(await asStaff('/admin/list/reindex?dryRun=1', {})).toMatchObject({ code: 201, message });

  expect(await admin('batchUpdate?token=x', batch)).toMatchObject({ updated: 1 });
  await admin(`${removal}?token=x`, undefined, 'DELETE');
  await admin('updateSkuInfo?_t=1', { id: ids[0], price: 2 });
  expect(await ask(`deleteSku/${ids[0]}?_t=1`, undefined, 'DELETE')).toMatchObject({ code: 200 });
});

it('rejects a field that is sent to a write which takes none', async () => {
  expect(await asStaff('/admin/list/reindex', { dryRun: true })).toMatchObject({
    code: 201,
    message: 'dryRun: is not a field of this route',
  });
});

it("is lenient only on reads, sign-ins and gmall's routes", async () => {
  const lenient = [];
  for (const url of [settings.PRODUCT_URL, settings.LIST_URL, settings.ACTIVITY_URL, settings.USER_URL]) {
    const { paths } = await call(`${url}/docs/json`);
    for (const [path, methods] of Object.entries(paths).filter(([each]) => each.startsWith('/admin/'))) {
      for (const [method] of Object.entries(methods).filter(([, { requestBody }]) => requestBody)) {
        if (path.endsWith('fileUpload')) continue;
        const { message } = await asStaff(
          path.replace(/\{\w+\}/g, '1'),
          { surprise: 1 },
          method.toUpperCase(),
        );
        if (message !== 'surprise: is not a field of this route') lenient.push(path);
      }
    }
  }

  expect(lenient.sort()).toEqual([
    '/admin/acl/index/login',
    '/admin/list/explain',
    '/admin/list/pending',
    '/admin/list/sql',
    '/admin/product/baseTrademark/save',
    '/admin/product/baseTrademark/update',
    '/admin/product/saveAttrInfo',
    '/admin/product/saveSkuInfo',
    '/admin/product/saveSpuInfo',
    '/admin/product/skuTitles',
    '/admin/product/updateSkuInfo',
    '/admin/product/updateSpuInfo',
  ]);
});

it("accepts the whole rows that gmall's clients send back", async () => {
  const { ids, within } = await stock([{ title: '砚台' }]);

  await admin('updateSkuInfo', { id: ids[0], price: 12, createTime: '2020-01-01', isDeleted: 0 });

  expect((await admin(`getSkuById/${ids[0]}`)).price).toBe(12);
  expect((await search({ ...within, categoryName: '文具' })).total).toBe(1);
});
