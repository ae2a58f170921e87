import { call, innerList, search, staffToken, updateSku } from '@huojia/testkit/api';
import { eventually } from '@huojia/testkit/eventually';
import { huojia, logsOf, scratchFile, settings } from '@huojia/testkit/home';
import { sql, withChannel } from '@huojia/testkit/servers';
import { stock, uniqueName } from '@huojia/testkit/stock';
import { range } from 'es-toolkit';
import { randomInt } from 'node:crypto';

const priceReaches = (within, price) =>
  eventually(async () => expect((await search(within)).goodsList).toMatchObject([{ price }]));

describe('the index', () => {
  it('reads a batch of SKUs without scanning the rest of their category', async () => {
    const { ids } = await stock(Array.from({ length: 9000 }, () => ({ title: '螺丝' })));
    await sql('ANALYZE TABLE sku_info');
    const entriesRead = async () => {
      const counters = await sql(
        "SHOW GLOBAL STATUS WHERE Variable_name IN ('Handler_read_next', 'Handler_icp_attempts')",
      );
      return counters.reduce((sum, { Value }) => sum + Number(Value), 0);
    };
    const readBatch = async () => {
      const before = await entriesRead();
      const url = `${settings.PRODUCT_URL}/api/product/inner/getSkuSnapshots`;
      const response = await call(url, { skuIds: ids.slice(0, 900) }, { 'x-inner-key': settings.INNER_KEY });
      expect(response[899].goods.category3Name).toBe('杂货');
      return (await entriesRead()) - before;
    };
    // The counters are the whole server's, so other work can only add to them.
    expect(Math.min(await readBatch(), await readBatch(), await readBatch())).toBeLessThan(ids.length / 2);
  });

  it('ends at the last of many prices saved at once', async () => {
    const { within, ids } = await stock([{ title: '股票书' }]);
    await Promise.all(
      Array.from({ length: 12 }, (_, index) => updateSku({ id: ids[0], price: 100 + index })),
    );
    const [{ price }] = await sql('SELECT price FROM sku_info WHERE id = ?', [ids[0]]);
    await priceReaches(within, Number(price));
  });

  it('follows a barcode through an import, an edit and plain SQL', async () => {
    const [imported, reimported, edited, captured] = range(4).map(() => String(randomInt(1e12, 1e13)));
    const { name, ids } = await stock([{ title: '台历', barcode: imported }]);
    const replaces = (former, barcode) =>
      eventually(async () => {
        expect(await search({ keyword: barcode })).toMatchObject({
          match: 'exact',
          goodsList: [{ id: ids[0], barcode }],
        });
        expect((await search({ keyword: former })).total).toBe(0);
      });
    await replaces(reimported, imported);

    expect((await huojia('import', scratchFile(`sku,barcode\n${name}-0,${reimported}\n`))).status).toBe(0);
    await replaces(imported, reimported);

    await updateSku({ id: ids[0], barcode: edited });
    await replaces(reimported, edited);

    await sql('UPDATE sku_info SET barcode = ? WHERE id = ?', [captured, ids[0]]);
    await replaces(edited, captured);
  });

  it('shows a shelf change as soon as upperGoods or lowerGoods responds', async () => {
    const { within, ids } = await stock([{ title: '月饼' }]);
    for (let round = 0; round < 5; round += 1) {
      expect((await innerList(`lowerGoods/${ids[0]}`)).code).toBe(200);
      expect((await search(within)).total).toBe(0);
      expect((await innerList(`upperGoods/${ids[0]}`)).code).toBe(200);
      expect((await search(within)).total).toBe(1);
    }
    expect(await innerList('upperGoods/999999999')).toMatchObject({
      code: 201,
      message: 'skuId: there is no SKU 999999999',
    });
  });
});

describe('messages', () => {
  const takeDeadLetter = (queue) =>
    eventually(async () => {
      const message = await withChannel((channel) => channel.get(`${queue}.dead`, { noAck: true }));
      expect(message).toBeTruthy();
      return message.content.toString();
    });

  it('that cannot be read go to the dead letters, and hold nothing up', async () => {
    const { within, ids } = await stock([{ title: '信封' }]);
    await withChannel((channel) => channel.publish('huojia.catalogue', 'edit', Buffer.from('not json')));
    await updateSku({ id: ids[0], price: 11 });

    await priceReaches(within, 11);
    expect(await takeDeadLetter('huojia.list.edit')).toBe('not json');
    expect(await takeDeadLetter('huojia.item.edit')).toBe('not json');
  });

  it('flow again after someone deletes a queue', async () => {
    const { within, ids } = await stock([{ title: '水管' }]);
    await withChannel((channel) => channel.deleteQueue('huojia.list.edit'));
    await eventually(async () => {
      await updateSku({ id: ids[0], price: 13 });
      expect((await search(within)).goodsList).toMatchObject([{ price: 13 }]);
    });
  });

  it("carry the request's id from the gateway, through product and the broker, to list and item", async () => {
    const { ids } = await stock([{ title: '邮筒' }]);
    const requestId = uniqueName();
    const headers = { token: await staffToken(), 'x-request-id': requestId };
    await call('/admin/product/updateSkuInfo', { id: ids[0], price: 14 }, headers);

    const linesOf = async (name) =>
      (await logsOf(name)).split('\n').filter((line) => line.includes(requestId));
    await eventually(async () => {
      for (const name of ['list', 'item']) expect(await linesOf(name)).not.toEqual([]);
      expect((await linesOf('product')).join()).toMatch(/updateSkuInfo.*getSkuSnapshots/);
    });
    expect(await linesOf('list')).toEqual([expect.stringContaining('"verdict":"handled"')]);
    expect(await linesOf('item')).toEqual([expect.stringContaining('"verdict":"handled"')]);
  });
});
