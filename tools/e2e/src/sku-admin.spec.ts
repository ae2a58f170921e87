import { asStaff, dataOf, itemPage, search, updateSku } from '@huojia/testkit/api';
import { eventually } from '@huojia/testkit/eventually';
import { idsOf, stock } from '@huojia/testkit/stock';

const read = (id) => dataOf(asStaff(`/admin/product/getSkuById/${id}`));
const save = (sku) => asStaff('/admin/product/saveSkuInfo', sku);

let shelf;
let redSmall;
let blueLarge;
let ofOtherSpu;

beforeEach(async () => {
  const variant = (product, colour, size) => ({
    product,
    title: `毛衣 ${colour}`,
    brand: '暖冬',
    'attr:颜色': colour,
    'attr:尺码': size,
  });
  shelf = await stock([
    variant('a', '红', 'S'),
    variant('a', '蓝', 'L'),
    variant('b', '灰', 'S'),
    variant('b', '黑', 'L'),
  ]);
  [redSmall, blueLarge, ofOtherSpu] = await Promise.all(shelf.ids.slice(0, 3).map(read));
});

describe('staff', () => {
  it('save a SKU as the gmall admins send it, and put it on sale', async () => {
    const [attribute] = redSmall.skuAttrValueList;
    const [saleValue] = redSmall.skuSaleAttrValueList;
    const { id } = await dataOf(
      save({
        spuId: redSmall.spuId,
        skuName: '毛衣 限量',
        price: '12.5',
        weight: '',
        skuDesc: '',
        skuDefaultImg: '/a.png',
        skuAttrValueList: [{ attrId: String(attribute.attrId), valueId: String(attribute.valueId) }],
        skuSaleAttrValueList: [
          { saleAttrId: saleValue.saleAttrId, saleAttrValueId: saleValue.saleAttrValueId },
          null,
        ],
      }),
    );

    expect(await read(id)).toMatchObject({
      price: 12.5,
      isSale: 0,
      weight: null,
      tmId: redSmall.tmId,
      category3Id: redSmall.category3Id,
      skuImageList: [{ imgUrl: '/a.png', isDefault: '1' }],
      skuAttrValueList: [attribute],
      skuSaleAttrValueList: [saleValue],
    });
    await dataOf(asStaff(`/admin/product/onSale/${id}`));
    await eventually(async () =>
      expect(idsOf(await search({ ...shelf.within, keyword: '限量' }))).toEqual([id]),
    );
    expect(JSON.parse((await itemPage(id)).valuesSkuJson)[saleValue.saleAttrValueId]).toBe(id);
  });

  it('move a SKU to another SPU, and the pages of its old siblings follow', async () => {
    const variantsOf = async ({ id }) => Object.values(JSON.parse((await itemPage(id)).valuesSkuJson));
    expect(await variantsOf(blueLarge)).toContain(redSmall.id);

    await updateSku({
      id: redSmall.id,
      spuId: ofOtherSpu.spuId,
      skuSaleAttrValueList: [ofOtherSpu.skuSaleAttrValueList[0]],
    });

    await eventually(async () => {
      expect(await variantsOf(blueLarge)).toEqual([blueLarge.id]);
      expect(await variantsOf(ofOtherSpu)).toContain(redSmall.id);
    });
  });
});
