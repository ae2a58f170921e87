import { asStaff, call, credentials, itemPage, search, staffToken, updateSku } from '@huojia/testkit/api';
import { eventually } from '@huojia/testkit/eventually';
import { callFrom, newAddress, useClientAddresses } from '@huojia/testkit/from-address';
import { settings, whileFrozen, whileStopped } from '@huojia/testkit/home';
import { redis, withChannel } from '@huojia/testkit/servers';
import { stock } from '@huojia/testkit/stock';

useClientAddresses();
jest.setTimeout(240_000);
beforeAll(staffToken);

const unavailable = (dependency) => ({
  status: 503,
  code: 503,
  ok: false,
  message: expect.stringContaining(dependency),
});

const waitForPrice = ({ within, ids }, price) =>
  eventually(async () => {
    expect((await search(within)).goodsList).toMatchObject([{ price }]);
    expect((await itemPage(ids[0])).price).toBe(price);
  });

describe('an outage', () => {
  it('of list and RabbitMQ lets a price be saved, which reaches search and the item page afterwards', async () => {
    const lamp = await stock([{ title: '台灯', price: 120 }]);
    await waitForPrice(lamp, 120);

    await whileStopped(['list', 'rabbitmq'], async () => {
      await updateSku({ id: lamp.ids[0], price: 99 });
      expect(await call('/api/list', lamp.within)).toMatchObject(unavailable(''));
    });

    await waitForPrice(lamp, 99);
  });

  it('of list never delays an item page, and its views are counted afterwards', async () => {
    const { ids } = await stock([{ title: '蜡烛' }]);

    // A page that waited for a frozen list would run into its deadline and fail.
    await whileFrozen('list', async () => {
      for (let view = 0; view < 25; view += 1)
        expect((await callFrom(newAddress(), `/api/item/${ids[0]}`)).data.skuInfo.id).toBe(ids[0]);
    });

    await eventually(async () => expect(await redis('ZSCORE', 'hotScore', `skuId:${ids[0]}`)).toBe('25'));
  });

  it('of the engine causes 503s and no dead letters, and the index catches up afterwards', async () => {
    const kettle = await stock([{ title: '水壶', price: 50 }]);

    await whileFrozen('search', async () => {
      expect(await call('/api/list', kettle.within)).toMatchObject(unavailable('search'));
    });
    await whileStopped(['search'], async () => {
      await updateSku({ id: kettle.ids[0], price: 45 });
      expect(await call('/api/list', kettle.within)).toMatchObject(unavailable('search'));
      expect(await call(`${settings.LIST_URL}/health/ready`)).toMatchObject(unavailable('search'));
      expect((await call(`${settings.LIST_URL}/health/live`)).status).toBe(200);
    });

    await waitForPrice(kettle, 45);
    expect(await withChannel((channel) => channel.checkQueue('huojia.list.edit.dead'))).toMatchObject({
      messageCount: 0,
    });
  });

  it.each([
    ['stopped', (work) => whileStopped(['mysql'], work)],
    ['frozen', (work) => whileFrozen('mysql', work)],
  ])(
    'of MySQL, %s, leaves search and cached pages working, and a failed save is not applied',
    async (_, duringOutage) => {
      const cached = await stock([{ title: '茶壶', price: 30 }]);
      const cold = await stock([{ title: '茶杯' }]);
      await waitForPrice(cached, 30);

      await duringOutage(async () => {
        expect((await search(cached.within)).total).toBe(1);
        expect((await itemPage(cached.ids[0])).price).toBe(30);
        expect(await call(`/api/item/${cold.ids[0]}`)).toMatchObject(unavailable('product'));
        expect(await call('/admin/acl/index/login', credentials)).toMatchObject(unavailable('mysql'));
        expect(await asStaff('/admin/product/updateSkuInfo', { id: cold.ids[0], price: 1 })).toMatchObject(
          unavailable('mysql'),
        );
      });

      await waitForPrice(cold, 10);
      await updateSku({ id: cached.ids[0], price: 31 });
      await waitForPrice(cached, 31);
    },
  );

  it.each([
    ['stopped', (work) => whileStopped(['redis'], work)],
    ['frozen', (work) => whileFrozen('redis', work)],
  ])('of Redis, %s, leaves everything working, and no stale page comes back', async (_, duringOutage) => {
    const vase = await stock([{ title: '花瓶', price: 80 }]);
    await waitForPrice(vase, 80);

    await duringOutage(async () => {
      await updateSku({ id: vase.ids[0], price: 70 });
      await waitForPrice(vase, 70);
    });

    await waitForPrice(vase, 70);
  });

  it('of product leaves search working, and item recovers by itself', async () => {
    const { within, ids } = await stock([{ title: '书签' }]);

    await whileStopped(['product'], async () => {
      expect((await search(within)).total).toBe(1);
      for (let tries = 0; tries < 25; tries += 1) {
        expect(await call(`/api/item/${ids[0]}`)).toMatchObject(unavailable('product'));
      }
    });

    await waitForPrice({ within, ids }, 10);
  });
});
