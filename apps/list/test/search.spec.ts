import { mapCounters, SORT_KEYS } from '@huojia/contracts';
import { call, innerList, search } from '@huojia/testkit/api';
import { attributeNamed, countsOf, idsOf, prop, uniqueName } from '@huojia/testkit/stock';
import { SORT_FIELDS } from '../src/engine/fields';
import { catalogue, describeEachEngine, stock } from './list-service';

describeEachEngine(() => {
  describe('facets', () => {
    it("ORs one attribute's values, ANDs attributes, and counts each without its own selection", async () => {
      const { within, ids } = await stock(
        [
          ['steel', '1L'],
          ['glass', '1L'],
          ['glass', '2L'],
          ['clay', '1L'],
        ].map(([material, volume]) => ({ title: '水壶', 'attr:material': material, 'attr:volume': volume })),
      );
      const all = await search(within);
      const props = [
        prop(all, 'material', 'steel'),
        prop(all, 'material', 'glass'),
        prop(all, 'volume', '1L'),
      ];

      const narrowed = await search({ ...within, props });

      expect(idsOf(narrowed)).toEqual([ids[0], ids[1]]);
      expect(narrowed.total).toBe(2);
      expect(countsOf(narrowed, 'material')).toEqual({ steel: 1, glass: 1, clay: 1 });
      expect(countsOf(narrowed, 'volume')).toEqual({ '1L': 2, '2L': 1 });
    });

    it('lists all of 60 brands, with a logo or without, and keeps the rarest once it is picked', async () => {
      const brand = uniqueName();
      const rows = Array.from({ length: 119 }, (_, index) => ({
        title: '杯子',
        brand: `${brand}-${index % 60}`,
      }));
      const { within, ids } = await stock(rows);
      for (const id of [ids[0], ids[60]]) catalogue.update(id, { tmLogoUrl: '/logo.png' });
      await innerList(`upperGoods/${ids[0]}`);
      // Until its second SKU is reindexed too, the brand is in the index under two labels.
      expect(
        (await search(within)).trademarkList.filter(({ tmName }) => tmName === `${brand}-0`),
      ).toMatchObject([{ count: 2 }]);
      await innerList(`upperGoods/${ids[60]}`);

      const { trademarkList } = await search(within);
      expect(trademarkList).toHaveLength(60);
      expect(trademarkList.filter(({ tmLogoUrl }) => tmLogoUrl !== null)).toMatchObject([
        { tmName: `${brand}-0` },
      ]);
      const rarest = trademarkList.at(-1);
      expect(rarest).toMatchObject({ tmName: `${brand}-59`, count: 1 });

      const picked = await search({ ...within, trademark: `${rarest.tmId}:${rarest.tmName}` });
      expect(idsOf(picked)).toEqual([ids[59]]);
      expect(picked.trademarkList).toEqual(trademarkList);
    });

    it('lists a selected brand or value that is too rare for the facet limit, with its true count', async () => {
      const name = uniqueName();
      const rows = Array.from({ length: 2003 }, (_, index) => {
        const value = `${name}-${index % 1002}`;
        return { title: '邮票', brand: value, 'attr:版别': value };
      });
      const { within, ids } = await stock(rows);
      const all = await search({ ...within, facets: 'all' });
      const rare = `${name}-1001`;
      expect(all.trademarkList.map(({ tmName }) => tmName)).not.toContain(rare);
      const { tmId } = catalogue.goodsOf(ids[1001]);

      const byBrand = await search({ ...within, trademark: tmId });
      const byValue = await search({ ...within, props: [prop(all, '版别', rare)] });

      expect(byBrand.trademarkList).toContainEqual({ tmId, tmName: rare, tmLogoUrl: null, count: 1 });
      expect(countsOf(byValue, '版别')[rare]).toBe(1);
    });

    it("finds nothing when the colour, the size and the stock are each another variant's", async () => {
      const { within, ids } = await stock(
        [
          ['red', 'M', 0],
          ['red', 'L', 4],
          ['blue', 'M', 2],
        ].map(([colour, size, units]) => ({
          product: 'jacket',
          title: '夹克',
          stock: units,
          'attr:colour': colour,
          'attr:size': size,
        })),
      );
      const all = await search(within);
      const props = [prop(all, 'colour', 'red'), prop(all, 'size', 'M')];

      expect(idsOf(await search({ ...within, props }))).toEqual([ids[0]]);
      const inStock = await search({ ...within, props, inStock: true });
      expect(inStock.total).toBe(0);
      expect(countsOf(inStock, 'colour')).toEqual({ blue: 1, red: 0 });
    });

    it('filters by a value with a colon, and by a price to the cent', async () => {
      const { within, ids } = await stock([
        { title: '显示器', price: '19.99', 'attr:比例': '16:9' },
        { title: '显示器', price: '19.98', 'attr:比例': '16:10' },
        { title: '显示器', price: '20.00', 'attr:比例': '16' },
      ]);
      const all = await search(within);

      expect(idsOf(await search({ ...within, props: [prop(all, '比例', '16:9')] }))).toEqual([ids[0]]);
      const byPrice = await search({ ...within, priceMin: 19.99, priceMax: '19.99' });
      expect(byPrice.goodsList).toMatchObject([{ id: ids[0], price: 19.99 }]);
      expect(byPrice.priceRange).toEqual({ min: 19.98, max: 20 });
    });
  });

  describe('paging', () => {
    let shelf;
    beforeAll(async () => {
      shelf = await stock(
        Array.from({ length: 47 }, (_, index) => ({ title: `袜子 ${index}`, price: '9.90' })),
      );
    });

    it.each(['2:asc', '2:desc'])('shows each of 47 goods of one price once, by %s', async (order) => {
      const pages = await Promise.all(
        [1, 2, 3, 4, 5].map((pageNo) => search({ ...shelf.within, order, pageNo, pageSize: 10 })),
      );
      expect(pages.flatMap(idsOf)).toEqual(shelf.ids);
      expect(pages[4]).toMatchObject({ total: 47, totalPages: 5, pageNo: 5, pageSize: 10, nextCursor: null });
    });

    async function followCursor(param) {
      const walked = [];
      let cursor;
      do {
        const page = await search({ ...shelf.within, ...param, pageSize: 10, cursor });
        walked.push(...idsOf(page));
        cursor = page.nextCursor;
      } while (cursor);
      return walked;
    }

    it.each([{ order: '3:desc' }, { keyword: '袜子' }])(
      'follows the cursor to the end, for %j',
      async (param) => {
        const walked = await followCursor(param);
        expect(walked).toEqual(idsOf(await search({ ...shelf.within, ...param, pageSize: 100 })));
        expect(walked).toHaveLength(47);
      },
    );

    it.each(['6:asc', '6:desc'])(
      'sorts by a field that the index does not have yet, by %s',
      async (order) => {
        const addedField = { ...SORT_FIELDS.reviews, key: 'addedCount', name: 'addedCount' };
        const replaced = jest.replaceProperty(SORT_FIELDS, 'reviews', addedField);
        try {
          expect(await followCursor({ order })).toEqual(shelf.ids);
        } finally {
          replaced.restore();
        }
      },
    );

    it.each([6, 5000])('responds to page %d, past the end, with an empty success', async (pageNo) => {
      expect(await search({ ...shelf.within, pageNo, pageSize: 10 })).toMatchObject({
        goodsList: [],
        total: 47,
      });
    });

    it('rejects the cursor of another order', async () => {
      const { nextCursor } = await search({ ...shelf.within, order: '2:asc' });
      const response = await call('/api/list', { ...shelf.within, keyword: '袜子', cursor: nextCursor });
      expect(response).toMatchObject({ code: 201, message: expect.stringMatching(/^cursor: /) });
    });

    it('counts past 10,000 hits exactly, and reaches them by cursor', async () => {
      const { within, ids } = await stock(Array.from({ length: 10_130 }, () => ({ title: '螺丝' })));
      const param = { ...within, order: '2:asc', pageSize: 100 };

      const lastPage = await search({ ...param, pageNo: 100 });
      expect(lastPage.total).toBe(10_130);
      expect(idsOf(await search({ ...param, cursor: lastPage.nextCursor }))).toEqual(
        ids.slice(10_000, 10_100),
      );
      expect(await call('/api/list', { ...param, pageNo: 101 })).toMatchObject({
        code: 201,
        message: expect.stringMatching(/^pageNo: .*nextCursor/),
      });
    });
  });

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
          attrs: [
            { attrId: attributeNamed(found, '运行内存').attrId, attrName: '运行内存', attrValue: '8G' },
          ],
        },
      ]);
      expect(countsOf(narrowed, '运行内存')).toEqual({ '4G': 1, '8G': 1 });
    });

    it.each([
      [{ keyword: '机'.repeat(201) }, 'keyword: must have at most 200 characters'],
      [{ keyword: { $gt: '' } }, 'keyword: must be text'],
      [{ pageSize: 101 }, 'pageSize: must be at most 100'],
      [{ pageNo: 'two' }, 'pageNo: must be a number'],
      [{ category3Id: 1.5 }, 'category3Id: must be a whole number'],
      [{ priceMin: -1 }, 'priceMin: must be at least 0'],
      [{ order: `${SORT_KEYS.length + 1}:desc` }, `order: must be 1 to ${SORT_KEYS.length}`],
      [{ trademark: '华为' }, 'trademark[0]: must be a brand id'],
      [{ props: ['8G'] }, 'props[0]: must be "attribute id:value:name"'],
      [{ cursor: '1_2~x' }, 'cursor: is not the nextCursor'],
      ['{"keyword":', 'body: is not valid JSON'],
    ])('gets a message that says what is wrong with %j', async (body, message) => {
      expect(await call('/api/list', body)).toMatchObject({
        status: 200,
        code: 201,
        ok: false,
        message: expect.stringContaining(message),
      });
    });

    it('gets an ordinary response to the largest search that is allowed', async () => {
      const keyword = Array.from({ length: 200 }, (_, index) =>
        String.fromCodePoint(0x4e00 + index * 7),
      ).join('');
      const props = Array.from({ length: 100 }, (_, index) => `${(index % 30) + 1}:v${index}:n`);
      const trademark = Array.from({ length: 100 }, (_, index) => String(index + 1));
      const { total, trademarkList } = await search({ keyword, props, trademark, pageSize: 100 });
      expect(total).toBe(0);
      expect(trademarkList).toHaveLength(100);
    });

    it('sees its own label for a brand or an attribute that no goods have', async () => {
      const found = await search({
        ...shelf.within,
        trademark: '999999:旧牌',
        props: ['999999:旧值:旧属性'],
      });
      expect(found).toMatchObject({
        total: 0,
        trademarkList: [{ tmId: 999_999, tmName: '旧牌', count: 0 }],
        attrsList: [{ attrId: 999_999, attrName: '旧属性', attrValueList: ['旧值'], counts: [0] }],
      });
    });
  });
});
