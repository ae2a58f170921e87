import { DependencyUnavailableError } from '@huojia/platform/runtime';
import { asStaff, call, dataOf, innerList } from '@huojia/testkit/api';
import { eventually } from '@huojia/testkit/eventually';
import { listSql } from '@huojia/testkit/servers';
import { uniqueName } from '@huojia/testkit/stock';
import { range } from 'es-toolkit';
import { BasketRepository } from '../../src/bought-together/basket.repository';
import { BoughtTogetherRepository } from '../../src/bought-together/bought-together.repository';
import { catalogue, describeEachEngine, editGoods, stock, withList } from '../list-service';

afterEach(() => jest.restoreAllMocks());

describeEachEngine((engineName, service) => {
  const learn = ({ url } = service) => dataOf(asStaff(`${url}/admin/list/learn`, {}));

  /** Goods are given as positions among the rows. Titles share no word, so no goods are similar unless a row says so. */
  async function shopOf(rows) {
    const { ids } = await stock(
      rows.map((row, index) => ({ title: uniqueName(), category: `${uniqueName()} > 类${index}`, ...row })),
    );
    const order = (baskets, more) => {
      const toOrder = (basket) => ({
        orderId: uniqueName(),
        items: basket.map((n) => ({ id: ids[n] })),
        ...more,
      });
      return dataOf(asStaff('/admin/list/orders', { orders: baskets.map(toOrder) }));
    };
    const ask = async (position, more) => {
      const query = new URLSearchParams({ skuId: ids[position], model: 'bought-together', ...more });
      const { goodsList, boughtTogetherCount } = await dataOf(call(`/api/list/recommendations?${query}`));
      const shown = goodsList.map(({ id }) => ids.indexOf(id));
      return { bought: shown.slice(0, boughtTogetherCount), similar: shown.slice(boughtTogetherCount) };
    };
    return { ids, order, ask, boughtWith: async (position, more) => (await ask(position, more)).bought };
  }
  const plain = (count) => range(count).map(() => ({}));
  const times = (count, basket) => range(count).map(() => basket);

  it('offers products that can be bought, once each and in learned order, and then similar goods', async () => {
    const phone = (title, more) => ({ title, category: '数码 > 手机', ...more });
    const { ids, order, ask } = await shopOf([
      phone('星渚 K7 拍照手机 黑色', { product: 'k7' }),
      phone('星渚 K7 拍照手机 白色', { product: 'k7' }),
      phone('星渚 K6 拍照手机'),
      phone('星渚 K5 拍照手机'),
      { product: 'case', stock: 0 },
      { product: 'case' },
      { product: 'case' },
      { stock: 0 },
      { onSale: false },
      {},
      {},
    ]);
    await order([...times(5, [0, 1, 7, 8, 9]), ...times(3, [1, 4]), ...times(2, [0, 10]), [0, 2]]);
    const rule = await dataOf(asStaff('/admin/list/rules', { everywhere: true, hide: [ids[9]] }));
    await learn();

    expect(await ask(0)).toEqual({ bought: [5, 10, 2], similar: [3] });
    expect(await ask(1, { size: 1 })).toEqual({ bought: [5], similar: [] });
    expect(await ask(3)).toMatchObject({ bought: [], similar: expect.arrayContaining([2]) });
    expect(await ask(0, { model: 'similar' })).toMatchObject({ bought: [] });
    await dataOf(asStaff(`/admin/list/rules/${rule.id}`, undefined, 'DELETE'));
  });

  it('follows new orders, the stock of goods that it does not show, and the shelf', async () => {
    const { ids, order, boughtWith } = await shopOf([{}, { stock: 0 }, {}, {}]);
    await order([...times(3, [0, 1]), ...times(2, [0, 2]), [0, 3]]);
    expect(await boughtWith(0, { size: 1 })).toEqual([]);
    await learn();
    expect(await boughtWith(0, { size: 1 })).toEqual([2]);

    await editGoods(ids[1], { inStock: true });
    await eventually(async () => expect(await boughtWith(0, { size: 1 })).toEqual([1]));
    await dataOf(innerList(`lowerGoods/${ids[1]}`));
    expect(await boughtWith(0, { size: 1 })).toEqual([2]);
  });

  if (engineName !== 'redis') return;

  it('learns from years-old orders, and lets the older of them count less', async () => {
    const { order, boughtWith } = await shopOf(plain(3));
    await listSql('DELETE FROM basket');
    await order([[0, 2]], { time: '2011-12-01T00:00:00Z' });
    await order(times(3, [0, 1]), { time: '2010-12-01T00:00:00Z' });
    await learn();

    expect(await boughtWith(0)).toEqual([2, 1]);
    // The lists of the products that are in no order any more have gone.
    expect(await listSql('SELECT spu_id FROM bought_together')).toHaveLength(3);
  });

  it('reads the newest orders across pages, with the last to arrive first', async () => {
    await listSql('DELETE FROM basket');
    const rows = range(1, 4501).map((n) => [`paged-${n}`, n % 3, n === 4499 ? 201 : 2, `${n},${n + 1}`]);
    await listSql('INSERT INTO basket (order_id, time, size, spu_ids) VALUES ?', [rows]);
    const read = [];

    for await (const page of service.get(BasketRepository).readNewest(4100)) read.push(...page);

    const newestFirst = range(1, 4501).sort((a, b) => (b % 3) - (a % 3) || b - a);
    expect(read.map(({ spuIds }) => spuIds[0])).toEqual(newestFirst.slice(1, 4100));
    await listSql('DELETE FROM basket');
  });

  it('keeps the last good lists when a run dies, tries again, and then rests until an order comes', async () => {
    const { order, boughtWith } = await shopOf(plain(3));
    await order([[0, 1]]);
    await learn();
    await order(times(2, [0, 2]));
    const save = jest.spyOn(service.get(BoughtTogetherRepository), 'saveChanged');
    save.mockRejectedValueOnce(new Error('killed'));

    await expect(learn()).rejects.toThrow('Rejected with 500');
    expect(await boughtWith(0)).toEqual([1]);
    await learn();
    expect(await boughtWith(0)).toEqual([2, 1]);

    save.mockClear();
    await learn();
    expect(save).not.toHaveBeenCalled();
  });

  it('serves what another instance has learned', async () => {
    const { order, boughtWith } = await shopOf(plain(2));
    await order([[0, 1]]);
    expect(await boughtWith(0)).toEqual([]);

    await withList({ SEARCH_ENGINE: engineName, LIST_ROLE: 'query' }, learn);

    await eventually(async () => expect(await boughtWith(0)).toEqual([1]));
  });

  it('serves similar goods while MySQL is down, and not for longer', async () => {
    const tea = (title) => ({ title, category: '食品 > 茶叶' });
    const { order, ask } = await shopOf([tea('安溪 铁观音 茶叶'), tea('安溪 乌龙 茶叶'), {}]);
    await order([[0, 2]]);
    await learn();
    const findList = jest.spyOn(service.get(BoughtTogetherRepository), 'findList');
    findList.mockRejectedValueOnce(new DependencyUnavailableError('mysql'));

    expect(await ask(0)).toEqual({ bought: [], similar: [1] });
    expect(await ask(0)).toEqual({ bought: [2], similar: [1] });
  });

  it('gives 50 goods when a third of the candidates are sold out', async () => {
    const { ids, order, boughtWith } = await shopOf(range(120).map((n) => ({ stock: n % 3 === 1 ? 0 : 1 })));
    await order([range(120)]);
    await learn();

    const inStock = range(1, 120).filter((n) => catalogue.goodsOf(ids[n]).inStock);
    expect(await boughtWith(0, { size: 50 })).toEqual(inStock.slice(0, 50));
  });
});
