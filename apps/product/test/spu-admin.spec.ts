import { admin, newCategories, rejectionOf } from '@huojia/testkit/admin';
import { innerProduct } from '@huojia/testkit/api';
import { importGoods, uniqueName } from '@huojia/testkit/stock';
import { useProduct } from './use-product';

useProduct();

const pictures = (...urls) => urls.map((imgUrl) => ({ imgName: 'p', imgUrl }));
const saleAttribute = (saleAttrName, ...values) => ({
  saleAttrName,
  spuSaleAttrValueList: values.map((saleAttrValueName) => ({ saleAttrValueName })),
});

async function phone() {
  const [top, , category3Id] = await newCategories();
  const { id } = await admin('saveSpuInfo', {
    spuName: '手机',
    category3Id,
    spuImageList: pictures('/1.png', '/2.png'),
    spuPosterList: pictures('/p.png'),
    spuSaleAttrList: [saleAttribute('颜色', '红', '蓝')],
  });
  const spu = await admin(`getSpuById/${id}`);
  const [red] = spu.spuSaleAttrList[0].spuSaleAttrValueList;
  const sku = await admin('saveSkuInfo', {
    spuId: id,
    skuName: '手机 红',
    price: 5,
    isSale: 1,
    skuSaleAttrValueList: [{ saleAttrValueId: red.id }],
    skuImageList: [{ imgUrl: '/2.png', spuImgId: spu.spuImageList[1].id }],
  });
  return { top, spu, skuId: sku.id };
}

describe('an SPU', () => {
  it('exists for the other services even before it has a SKU', async () => {
    const { id } = await admin('saveSpuInfo', { spuName: '手机', category3Id: (await newCategories())[2] });
    expect([await innerProduct(`spuExists/${id}`), await innerProduct(`spuExists/${id + 1e9}`)]).toEqual([
      true,
      false,
    ]);
  });

  it('keeps ids and null lists when an admin sends it back', async () => {
    const { spu } = await phone();

    await admin('updateSpuInfo', { ...spu, spuImageList: pictures('/1.png', '/2.png'), spuPosterList: null });

    expect(await admin(`getSpuById/${spu.id}`)).toEqual(spu);
    expect(await admin(`0/3?category3Id=${spu.category3Id}`)).toMatchObject({
      records: [{ id: spu.id, spuName: '手机' }],
      total: 1,
    });
  });

  it("cannot lose a value in use or take another SPU's, and then does not change at all", async () => {
    const [{ spu }, other] = [await phone(), await phone()];

    for (const [spuSaleAttrList, cause] of [
      [[], '红 cannot be removed, since it is used by 1 SKU'],
      [[saleAttribute('颜色', '蓝')], '红 cannot be removed'],
      [other.spu.spuSaleAttrList, "is not this attribute's"],
      [[saleAttribute('颜色', '红'), saleAttribute('颜色', '红')], 'more than once'],
    ]) {
      expect(await rejectionOf('updateSpuInfo', { id: spu.id, spuName: '改', spuSaleAttrList })).toContain(
        cause,
      );
    }
    expect(await admin(`getSpuById/${spu.id}`)).toEqual(spu);
  });
});

it("attributes of the whole shop are listed where a category's goods use them", async () => {
  const name = uniqueName();
  const { ids } = await importGoods([{ title: '茶则', [`attr:${name}`]: '竹' }]);

  const { category3Id } = await admin(`getSkuById/${ids[0]}`);

  expect(await admin(`attrInfoList/0/0/${category3Id}`)).toMatchObject([
    { attrName: name, categoryLevel: 0 },
  ]);
});
