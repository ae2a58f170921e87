/** From an import in product to a search through the gateway. The search rules themselves are tested in apps/list/test. */
import { mapCounters } from '@huojia/contracts';
import { call, innerList, search } from '@huojia/testkit/api';
import { sql } from '@huojia/testkit/servers';
import { attributeNamed, countsOf, idsOf, prop, stock } from '@huojia/testkit/stock';

describe('a gmall storefront', () => {
  let shelf;
  beforeAll(async () => {
    const phone = (brand, title, memory, price) => ({ brand, title, price, 'attr:运行内存': memory });
    shelf = await stock([
      phone('远山', '远山 R9 全网通手机', '4G', 999),
      phone('远山', '远山 R10 <b>旗舰</b> 手机', '8G', 2999),
      phone('远山', '远山 R10 Pro 手机', '8G', 4999),
      phone('青石', '青石 Q1 手机', '8G', 2599),
      { brand: '远山', title: '远山 55英寸 电视', price: 2799 },
    ]);
  });

  it('narrows a keyword by brand, attribute and price, in the form that it sends', async () => {
    const found = await search({ ...shelf.within, keyword: '远山 手机' });
    expect(found.total).toBe(3);

    const narrowed = await search({
      category1Id: String(shelf.within.category1Id),
      category2Id: '',
      category3Id: null,
      categoryName: '手机',
      keyword: '远山 手机',
      order: '2:desc',
      pageNo: 1,
      pageSize: 10,
      props: [prop(found, '运行内存', '8G'), null],
      trademark: `${found.trademarkList[0].tmId}: 远山`,
      priceMax: '3000',
    });

    expect(narrowed.goodsList).toEqual([
      {
        id: shelf.ids[1],
        spuId: expect.any(Number),
        skuCode: `${shelf.name}-1`,
        barcode: null,
        title: '远山 R10 <b>旗舰</b> 手机',
        titleHtml: '<em>远山</em> R10 &lt;b&gt;旗舰&lt;/b&gt; <em>手机</em>',
        defaultImg: null,
        price: 2999,
        listPrice: null,
        tags: [],
        createTime: expect.stringMatching(/^\d{4}-\d\d-\d\dT.*Z$/),
        tmId: found.trademarkList[0].tmId,
        tmName: '远山',
        tmLogoUrl: null,
        category1Id: shelf.within.category1Id,
        category1Name: shelf.name,
        category2Id: expect.any(Number),
        category2Name: '百货',
        category3Id: expect.any(Number),
        category3Name: '杂货',
        hotScore: 0,
        inStock: true,
        ...mapCounters(() => 0),
        attrs: [{ attrId: attributeNamed(found, '运行内存').attrId, attrName: '运行内存', attrValue: '8G' }],
      },
    ]);
    expect(countsOf(narrowed, '运行内存')).toEqual({ '4G': 1, '8G': 1 });
  });

  it('gets three levels of categories', async () => {
    const { data } = await call('/api/product/getBaseCategoryList');
    expect(data.find(({ categoryId }) => categoryId === shelf.within.category1Id)).toMatchObject({
      categoryName: shelf.name,
      categoryChild: [{ categoryName: '百货', categoryChild: [{ categoryName: '杂货' }] }],
    });
  });
});

it("searches by each SKU's stock, counters and creation time as product stores them", async () => {
  const { within, ids } = await stock(
    [undefined, -1, 0, 1].map((units, index) => ({
      title: '水壶',
      stock: units,
      saleCount: index,
      commentCount: 9 - index,
    })),
  );
  await sql("UPDATE sku_info SET create_time = '2020-06-15 12:00:00' WHERE id = ?", [ids[3]]);
  await innerList(`upperGoods/${ids[3]}`);

  expect(idsOf(await search({ ...within, inStock: true }))).toEqual([ids[0], ids[3]]);
  expect(idsOf(await search({ ...within, saleCountMin: 1, commentCountMin: 7, order: '5:desc' }))).toEqual([
    ids[2],
    ids[1],
  ]);
  expect(idsOf(await search({ ...within, order: '3:asc' }))[0]).toBe(ids[3]);
});
