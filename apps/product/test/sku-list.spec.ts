import { admin } from '@huojia/testkit/admin';
import { asStaff, call, dataOf, updateSku } from '@huojia/testkit/api';
import { sql } from '@huojia/testkit/servers';
import { importGoods, uniqueName } from '@huojia/testkit/stock';
import { useProduct } from './use-product';

useProduct();

describe('the list of SKUs', () => {
  const word = uniqueName();
  let ids;
  let codePrefix;

  const list = (path, filter) => asStaff(`/admin/product/list/${path}?${new URLSearchParams(filter)}`);
  const found = async (filter) => (await dataOf(list('1/10', filter))).records.map(({ id }) => id);

  beforeAll(async () => {
    ({ ids, name: codePrefix } = await importGoods([
      { title: `${word} 100% 棉 Towel`, product: 'a', 'attr:颜色': '白', image: '/files/white.png' },
      { title: `${word} 1000 棉_巾`, product: 'a', 'attr:颜色': '蓝', image: '/files/blue.png' },
      { title: `${word} 棉毛巾 a\\b` },
    ]));
    await updateSku({ id: ids[2], isSale: 0 });
  });

  it('returns whole SKUs, off-sale ones too, newest first', async () => {
    const skus = await Promise.all(ids.map((id) => dataOf(asStaff(`/admin/product/getSkuById/${id}`))));
    const [{ total }] = await sql('SELECT COUNT(*) AS total FROM sku_info');
    const page = await dataOf(list('1/3'));
    expect(page).toMatchObject({ total, size: 3, current: 1, pages: Math.ceil(total / 3) });
    expect(page.records).toEqual(skus.toSorted((a, b) => b.id - a.id));
  });

  it('takes page 0 as page 1, and returns an empty page past the end', async () => {
    const page = (number) => dataOf(list(`${number}/2`, { keyword: word }));
    expect(await page(0)).toMatchObject({ current: 1, total: 3, pages: 2, records: { length: 2 } });
    expect((await page(2)).records).toMatchObject([{ id: Math.min(...ids) }]);
    expect(await page(3)).toMatchObject({ total: 3, records: [] });
  });

  it('filters by words of the title in any case, by code and by shelf state', async () => {
    expect(await found({ keyword: `tOWEL ${word}` })).toEqual([ids[0]]);
    expect(await found({ keyword: `${codePrefix}-1` })).toEqual([ids[1]]);
    expect(await found({ keyword: word, isSale: 0 })).toEqual([ids[2]]);
    expect(await found({ isSale: 0 })).toContain(ids[2]);
    expect(await found({ isSale: 1 })).not.toContain(ids[2]);
  });

  it.each([
    ['100%', 0],
    ['棉_巾', 1],
    ['\\', 2],
  ])('reads %s as plain text', async (text, index) => {
    expect(await found({ keyword: `${word} ${text}` })).toEqual([ids[index]]);
  });

  describe('by a code', () => {
    let mug, pot;
    beforeAll(async () => {
      const rows = [
        { title: '茶杯', sku: '90417733', barcode: '6971234500018' },
        { title: '茶壶', sku: '90427733', barcode: '697-1234-500025' },
      ];
      [mug, pot] = (await importGoods(rows)).ids;
    });

    it('finds a barcode, and the start of a barcode or of a SKU code', async () => {
      expect(await found({ keyword: '6971234500018' })).toEqual([mug]);
      expect(await found({ keyword: '697-1234-500025' })).toEqual([pot]);
      expect(await found({ keyword: '69712345' })).toEqual([pot, mug]);
      expect(await found({ keyword: '茶壶 69712345' })).toEqual([pot]);
      expect(await found({ keyword: '茶 904177' })).toEqual([mug]);
    });

    it.each(['697', '500', '1234500', '-----'])('does not take %s for a barcode', async (number) => {
      expect(await found({ keyword: `茶杯 ${number}` })).not.toContain(mug);
    });

    it('follows a barcode that staff change or clear, and keeps one that they leave out', async () => {
      await updateSku({ id: pot, barcode: '036000291452' });
      await updateSku({ id: pot, price: 11 });
      const { records } = await dataOf(list('1/10', { keyword: '036000291452' }));
      expect(records).toMatchObject([{ id: pot, barcode: '036000291452' }]);

      await updateSku({ id: pot, barcode: '' });
      expect(await found({ keyword: '036000291452' })).toEqual([]);
    });

    it('has an index that covers the codes and the filters too', async () => {
      const [{ Extra }] = await sql(
        `EXPLAIN SELECT id, is_sale, sku_code, sku_name, barcode, variant_id, spu_id, category3_id, tm_id, stock, sale_count
         FROM sku_info FORCE INDEX (sku_list) ORDER BY id DESC`,
      );
      expect(Extra).toBe('Using index');
    });
  });

  it('filters by a category of any level, by brand and by stock, and orders by sales', async () => {
    const goods = await importGoods([
      { title: '锅', category: '厨具 > 锅', brand: uniqueName(), stock: 0, saleCount: 9 },
      { title: '铲', category: '厨具 > 铲', stock: 10, saleCount: 5 },
      { title: '灯', category: '灯具 > 灯', stock: 11, saleCount: 7 },
      { title: '罩', category: '灯具 > 灯' },
    ]);
    const [pot, spatula, lamp, shade] = goods.ids;
    const { tmId, category3Id } = await admin(`getSkuById/${pot}`);
    const [{ category2Id }] = await sql(
      'SELECT category2_id AS category2Id FROM base_category3 WHERE id = ?',
      [category3Id],
    );

    for (const [filter, expected] of [
      [{}, [shade, lamp, spatula, pot]],
      [{ category2Id }, [spatula, pot]],
      [{ category3Id }, [pot]],
      [{ category3Id: 999_999_999 }, []],
      [{ tmId }, [pot]],
      [{ tmId: 0 }, [shade, lamp, spatula]],
      [{ stock: 'soldOut' }, [pot]],
      [{ stock: 'low' }, [spatula]],
      [{ stock: 'inStock', keyword: '灯' }, [lamp]],
      [{ stock: 'inStock' }, [shade, lamp, spatula]],
      [{ stock: 'untracked' }, [shade]],
      [{ order: 'bestSelling' }, [pot, lamp, spatula, shade]],
    ])
      expect([filter, await found({ ...goods.within, ...filter })]).toEqual([filter, expected]);
  });

  it("finds a SKU by each of the merchant's codes, as does the history, even after its deletion", async () => {
    const [barcode, variantId] = [uniqueName(), uniqueName()];
    const {
      name,
      ids: [id],
    } = await importGoods([{ title: '蒸笼', product: 'big one', barcode, variantId }]);
    const codes = [
      `${name}-0`,
      `${name}-BIG ONE`,
      barcode,
      variantId,
      `蒸笼 ${variantId.replace('zq', 'ｚｑ')}`,
    ];
    const history = (keyword) => admin(`history?${new URLSearchParams({ keyword })}`);
    await updateSku({ id, price: 11 });

    for (const keyword of codes) {
      expect(await found({ keyword })).toEqual([id]);
      expect(await history(keyword)).toMatchObject([{ skuId: id, isDeleted: false }]);
    }
    await admin(`deleteSku/${id}`, undefined, 'DELETE');
    const change = { skuId: id, skuName: '蒸笼', skuCode: `${name}-0`, isDeleted: true };
    for (const keyword of codes) expect(await history(keyword)).toMatchObject([change, change]);
    expect(await history(id)).toContainEqual(expect.objectContaining(change));
    expect(await history(uniqueName())).toEqual([]);
  });

  it('rejects an anonymous caller and too large a page', async () => {
    expect((await call('/admin/product/list/1/10')).code).toBe(208);
    expect(await list('1/101')).toMatchObject({ code: 201, message: 'limit: must be at most 100' });
  });

  it('names many SKUs in one call, skipping unknown ones', async () => {
    expect(await dataOf(asStaff('/admin/product/skuTitles', { skuIds: [ids[2], 999_999_999] }))).toEqual([
      { id: ids[2], skuName: `${word} 棉毛巾 a\\b`, isSale: 0 },
    ]);
  });
});
