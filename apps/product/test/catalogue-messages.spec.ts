import { admin, ask, newCategories, upload } from '@huojia/testkit/admin';
import { call, staffToken } from '@huojia/testkit/api';
import { provokeEveryOverHttp } from '@huojia/testkit/provoke';
import { sql } from '@huojia/testkit/servers';
import { importGoods, uniqueName } from '@huojia/testkit/stock';
import { range } from 'es-toolkit';
import { useProduct } from './use-product';

useProduct();

const UNKNOWN = 4_000_000_000;
const HOUR_MS = 3_600_000;
/** These webhooks are deleted before any SKU is, so they are never called. */
const HOOK = { url: 'http://127.0.0.1:1/', events: ['sku.deleted'] };

const twice = async (route, body) => (await admin(route, body)) && ask(route, body);
const newSku = async (fields = {}) => (await importGoods([{ title: '茶', ...fields }])).ids[0];
const schedule = (items, times = {}) =>
  ask('priceSchedules', { name: '促销', endTime: Date.now() + HOUR_MS, items, ...times });
const uploadAsStaff = async (content, field?) =>
  upload(content, { token: await staffToken(), 'accept-language': 'zh' }, '', field);

async function withSchedule(change, times?) {
  const skuId = await newSku();
  const { id } = (await schedule([{ id: skuId, price: 5 }], times)).data;
  return change(`priceSchedules/${id}`, skuId, id);
}

async function newValueId() {
  const { id } = await admin('saveAttrInfo', {
    attrName: uniqueName(),
    attrValueList: [{ valueName: '红' }],
  });
  return (await admin(`getAttrValueList/${id}`))[0].id;
}

afterEach(() => sql('DELETE FROM webhook'));

provokeEveryOverHttp(
  'catalogue',
  {
    'brand.notFound': () => ask('baseTrademark/update', { id: UNKNOWN }, 'PUT'),
    'brand.nameTaken': () => twice('baseTrademark/save', { tmName: uniqueName() }),
    'category.notFound': () => ask('saveCategory', { level: 2, name: '茶', parentId: UNKNOWN }),
    'category.parentOfTopLevel': () => ask('saveCategory', { level: 1, name: '茶', parentId: 1 }),
    'category.nameTaken': () => twice('saveCategory', { level: 1, name: uniqueName() }),
    'attribute.notFound': () => ask('saveAttrInfo', { id: UNKNOWN }),
    'attribute.nameTaken': () => twice('saveAttrInfo', { attrName: uniqueName() }),
    'merge.valueNotFound': () => ask('mergeAttrValues', { fromId: UNKNOWN, intoId: 1 }),
    'merge.intoItself': () => ask('mergeBrands', { fromId: 1, intoId: 1 }),
    'merge.acrossAttributes': async () =>
      ask('mergeAttrValues', { fromId: await newValueId(), intoId: await newValueId() }),
    'price.aboveListPrice': async () => ask('updateSkuInfo', { id: await newSku(), listPrice: 9 }),
    'price.needsConfirmation': async () => {
      const { key: token } = await admin('apiKeys', { name: uniqueName() });
      return call('/admin/product/updateSkuInfo', { id: await newSku(), price: 0.01 }, { token });
    },
    'schedule.notFound': () => ask(`priceSchedules/${UNKNOWN}`),
    'schedule.zeroPrice': () => schedule([{ id: 1, price: 0 }]),
    'schedule.noItems': () => schedule([]),
    'schedule.itemsTwoWays': () =>
      withSchedule((path, id) => ask(path, { items: [{ id, price: 5 }], removeIds: [id] }, 'PUT')),
    'schedule.setAndRemoved': () =>
      withSchedule((path, id) => ask(path, { setItems: [{ id, price: 5 }], removeIds: [id] }, 'PUT')),
    'schedule.imported': () =>
      withSchedule(async (path, _skuId, id) => {
        await sql('UPDATE price_schedule SET is_imported = 1 WHERE id = ?', [id]);
        return ask(path, { setItems: [{ id: await newSku(), price: 5 }] }, 'PUT');
      }),
    'schedule.emptied': () => withSchedule((path, id) => ask(path, { removeIds: [id] }, 'PUT')),
    'schedule.tooLarge': () =>
      withSchedule(
        async (path, _skuId, id) => {
          await sql('INSERT INTO scheduled_price (schedule_id, sku_id, price) VALUES ?', [
            range(99_999).map((index) => [id, UNKNOWN + index, 1]),
          ]);
          const response = await ask(path, { setItems: [{ id: await newSku(), price: 5 }] }, 'PUT');
          await sql('DELETE FROM scheduled_price WHERE schedule_id = ? AND sku_id >= ?', [id, UNKNOWN]);
          return response;
        },
        { startTime: Date.now() + HOUR_MS / 2 },
      ),
    'schedule.endPassed': async () =>
      schedule([{ id: await newSku(), price: 5 }], { endTime: Date.now() - 1000 }),
    'schedule.endBeforeStart': () =>
      withSchedule((path) => ask(path, { startTime: Date.now() + 2 * HOUR_MS }, 'PUT')),
    'schedule.notRunning': () =>
      withSchedule((path) => ask(`${path}/end`, {}), { startTime: Date.now() + HOUR_MS / 2 }),
    'schedule.unknownId': () => schedule([{ id: UNKNOWN, price: 5 }]),
    'schedule.unknownCode': () => schedule([{ skuCode: uniqueName(), price: 5 }]),
    'schedule.sharedCode': async () => {
      const skuCode = uniqueName();
      await sql('UPDATE sku_info SET sku_code = ? WHERE id IN (?)', [
        skuCode,
        [await newSku(), await newSku()],
      ]);
      return schedule([{ skuCode, price: 5 }]);
    },
    'schedule.repeatedSku': async () => schedule(Array(2).fill({ id: await newSku(), price: 5 })),
    'schedule.moreProblems': () => schedule(range(7).map((index) => ({ id: UNKNOWN + index, price: 5 }))),
    'upload.notPicture': () => uploadAsStaff('文字'),
    'upload.tooLarge': () => uploadAsStaff(Buffer.alloc(10 * 2 ** 20 + 1)),
    'upload.missing': () => uploadAsStaff('文字', 'picture'),
    'apiKey.nameTaken': () => twice('apiKeys', { name: uniqueName() }),
    'apiKey.notFound': () => ask(`apiKeys/${UNKNOWN}`, undefined, 'DELETE'),
    'webhook.notFound': () => ask(`webhooks/${UNKNOWN}`, undefined, 'DELETE'),
    'webhook.deliveryNotFound': async () =>
      ask(`webhooks/${(await admin('webhooks', HOOK)).id}/deliveries/${UNKNOWN}/replay`, {}),
    'webhook.tooMany': async () => {
      for (let count = 0; count < 20; count++) await admin('webhooks', HOOK);
      return ask('webhooks', HOOK);
    },
    'webhook.notHttp': () => ask('webhooks', { ...HOOK, url: '地址' }),
    'webhook.noEvents': () => ask('webhooks', { ...HOOK, events: [] }),
    'webhook.hasPassword': () => ask('webhooks', { ...HOOK, url: 'http://erp:secret@127.0.0.1:1/' }),
    'webhook.forbiddenAddress': () => ask('webhooks', { ...HOOK, url: 'http://169.254.0.1/' }),
  },
  // Running out of ids would spoil the shared database, so safe-ids.spec.ts provokes that.
  ['brand.', 'category.', 'attribute.', 'merge.', 'price.', 'schedule.', 'upload.', 'apiKey.', 'webhook.'],
);

it('makes one brand, category, attribute, schedule or webhook of a request that is sent again with its key', async () => {
  const name = uniqueName();
  const [, parentId] = await newCategories();
  const bodies = {
    'baseTrademark/save': { tmName: name },
    saveCategory: { level: 3, parentId, name },
    saveAttrInfo: { attrName: name, attrValueList: [{ valueName: '红' }] },
    priceSchedules: { name, endTime: Date.now() + HOUR_MS, items: [{ id: await newSku(), price: 5 }] },
    webhooks: HOOK,
  };

  for (const [route, body] of Object.entries(bodies)) {
    const headers = { token: await staffToken(), 'idempotency-key': uniqueName() };
    const [first, retry] = await Promise.all(
      [1, 2].map(() => call(`/admin/product/${route}`, body, headers)),
    );
    expect([route, first.code, retry.data]).toEqual([route, 200, first.data]);
  }
});

it('ends a running schedule at once, and again changes nothing', () =>
  withSchedule(async (path, skuId) => {
    await admin(`${path}/end`, {});
    const { endTime } = await admin(path);
    await admin(`${path}/end`, {});

    expect((await admin(`getSkuById/${skuId}`)).scheduledPrice).toBeNull();
    expect(await admin(path)).toMatchObject({ endTime, state: 'ended' });
  }));
