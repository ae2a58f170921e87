/** Similar goods with no embedding model. slow/semantic.spec.ts has them with one. */
import { call, dataOf, innerList } from '@huojia/testkit/api';
import { eventually } from '@huojia/testkit/eventually';
import { describeEachEngine, editGoods, stock } from './list-service';

const ask = (query) => call(`/api/list/recommendations?${new URLSearchParams(query)}`);

describeEachEngine(() => {
  let ids;
  const similarTo = async (position, more) => {
    const { goodsList } = await dataOf(ask({ skuId: ids[position], model: 'similar', ...more }));
    return goodsList.map(({ id }) => ids.indexOf(id));
  };

  beforeAll(async () => {
    const phone = (title, more) => ({ title, category: '数码 > 手机', ...more });
    ({ ids } = await stock([
      phone('星渚 K7 5G拍照手机 黑色', { product: 'k7', stock: 0 }),
      phone('星渚 K7 5G拍照手机 白色', { product: 'k7' }),
      phone('星渚 K6 5G拍照手机 黑色', { product: 'k6' }),
      phone('星渚 K6 5G拍照手机 蓝色', { product: 'k6' }),
      phone('远岫 老人手机'),
      phone('星渚 K8 5G拍照手机 黑色', { stock: 0 }),
      phone('星渚 K9 5G拍照手机 黑色', { onSale: false }),
      { title: '星渚 K7 手机壳 黑色', category: '数码 > 手机壳' },
      { title: '铁观音', category: '食品 > 茶叶' },
      { title: 'Qwop zx 大号', category: '杂项 > 甲', 'attr:材质': '竹' },
      { title: 'Qwop zx 小号', category: '杂项 > 乙', 'attr:材质': '钢' },
      { title: 'Qwop zx 中号', category: '杂项 > 丙', 'attr:材质': '竹' },
    ]));
  });

  it("offers other products in stock, once each, and never a sold-out SKU's own variants or accessories", async () => {
    const similar = await similarTo(0);

    expect(similar[0]).toBe(2);
    expect(similar.toSorted()).toEqual([2, 4]);
    expect(await similarTo(0, { size: 1 })).toEqual([2]);
  });

  it('goes by words and attributes when the type is unknown, and offers nothing unrelated', async () => {
    expect(await similarTo(9)).toEqual([11, 10]);
    expect(await similarTo(8)).toEqual([]);
  });

  it('stops offering goods that have sold out or left the shelf', async () => {
    expect(await similarTo(10)).toHaveLength(2);

    await dataOf(innerList(`lowerGoods/${ids[11]}`));
    expect(await similarTo(10)).toEqual([9]);
    await editGoods(ids[9], { inStock: false });
    await eventually(async () => expect(await similarTo(10)).toEqual([]));
  });

  it('names what is wrong with a request', async () => {
    const messageOf = async (query) => {
      const { code, message } = await ask({ skuId: ids[0], model: 'similar', ...query });
      return `${code} ${message}`;
    };

    expect(await messageOf({ skuId: ids[6] })).toBe(`201 skuId: SKU ${ids[6]} is not on sale`);
    expect(await messageOf({ model: 'trending' })).toBe('201 model: must be one of similar, bought-together');
    expect(await messageOf({ skuId: 'x' })).toMatch(/^201 skuId:/);
    expect(await messageOf({ size: 51 })).toMatch(/^201 size:/);
  });
});
