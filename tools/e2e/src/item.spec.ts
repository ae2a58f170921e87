import { asStaff, call, innerProduct, itemPage, metric, updateSku } from '@huojia/testkit/api';
import { eventually } from '@huojia/testkit/eventually';
import { huojia, scratchFile, settings } from '@huojia/testkit/home';
import { stock } from '@huojia/testkit/stock';
import { waitUntilCached } from './support/item-cache';

const stockShirts = () =>
  stock(
    [
      ['白', 'M', 59],
      ['白', 'L', 69],
      ['黑', 'M', 79.9],
    ].map(([colour, size, price]) => ({
      product: 'shirt',
      title: `衬衫 ${colour} ${size}`,
      price,
      'attr:颜色': colour,
      'attr:尺码': size,
      'attr:面料': '棉',
    })),
  );

const variantIds = async (skuId) =>
  Object.values(JSON.parse((await itemPage(skuId)).valuesSkuJson)).sort((a, b) => a - b);

describe('an item page', () => {
  it('has the fields that a gmall storefront reads, and its picker leads to each variant', async () => {
    const { ids, name } = await stockShirts();
    const page = await itemPage(ids[2]);

    expect(page).toMatchObject({
      price: 79.9,
      skuInfo: {
        id: ids[2],
        skuName: '衬衫 黑 M',
        price: 79.9,
        isSale: 1,
        skuImageList: [{ isDefault: '1' }],
      },
      categoryView: { category1Name: name, category2Name: '百货', category3Name: '杂货' },
      spuPosterList: [],
    });
    expect(page.skuAttrList).toContainEqual({ attrName: '面料', attrValue: '棉' });
    expect(page.spuSaleAttrList.map(({ saleAttrName }) => saleAttrName).sort()).toEqual(['尺码', '颜色']);

    const pick = (chosen) =>
      JSON.parse(page.valuesSkuJson)[
        page.spuSaleAttrList.map(({ spuSaleAttrValueList }) => spuSaleAttrValueList.find(chosen).id).join('|')
      ];
    expect(pick(({ isChecked }) => isChecked === '1')).toBe(ids[2]);
    expect(pick(({ saleAttrValueName }) => ['白', 'L'].includes(saleAttrValueName))).toBe(ids[1]);
    expect(pick(({ saleAttrValueName }) => ['黑', 'L'].includes(saleAttrValueName))).toBeUndefined();
  });

  it('comes from the cache, until an edit or an import changes the SKU', async () => {
    const { ids, name } = await stockShirts();
    const countLoads = () =>
      metric(settings.PRODUCT_URL, 'huojia_http_request_seconds_count', 'inner/getSkuInfo');
    await waitUntilCached(ids[0]);
    const loadsBefore = await countLoads();
    await itemPage(ids[0]);
    expect(await countLoads()).toBe(loadsBefore);

    await updateSku({ id: ids[0], price: '49.5' });
    await eventually(async () =>
      expect(await itemPage(ids[0])).toMatchObject({ price: 49.5, skuInfo: { price: 49.5 } }),
    );
    await huojia('import', scratchFile(`sku,price\n${name}-0,39\n`));
    await eventually(async () => expect((await itemPage(ids[0])).price).toBe(39));
  });

  it("drops a variant that goes off sale from its siblings' pages, and rejects requests for its own", async () => {
    const { ids } = await stockShirts();
    expect(await variantIds(ids[0])).toEqual(ids);
    await itemPage(ids[1]);

    await asStaff(`/admin/product/cancelSale/${ids[1]}`);

    await eventually(async () => {
      expect(await variantIds(ids[0])).toEqual([ids[0], ids[2]]);
      expect(await call(`/api/item/${ids[1]}`)).toMatchObject({ status: 200, code: 201, data: null });
    });
  });
});

it("returns bare values, with no envelope, from product's inner reads", async () => {
  const { ids } = await stock([{ title: '雨伞', brand: '晴川', price: '19.99' }]);
  const sku = await innerProduct(`getSkuInfo/${ids[0]}`);

  expect(await innerProduct(`getSkuPrice/${ids[0]}`)).toBe(19.99);
  expect(await innerProduct(`getTrademark/${sku.tmId}`)).toEqual({
    id: sku.tmId,
    tmName: '晴川',
    logoUrl: null,
  });
  expect(await innerProduct('getSkuInfo/999999999')).toBeNull();
});
