import { admin, ask } from '@huojia/testkit/admin';
import { updateSku } from '@huojia/testkit/api';
import { provokeEveryOverHttp } from '@huojia/testkit/provoke';
import { sql } from '@huojia/testkit/servers';
import { uniqueName } from '@huojia/testkit/stock';
import { createShirt, editProduct, postInner, readProduct } from './products';
import { useProduct } from './use-product';

useProduct();

const UNKNOWN = 999_999_999;
const code = uniqueName();
let shirt;
let red;
let blue;

beforeAll(async () => {
  shirt = await createShirt();
  await updateSku({ id: (await createShirt({ spuCode: code })).skuIds[0], skuCode: code });
  [red, blue] = await admin(`findBySpuId/${shirt.id}`);
});

const saveSku = (fields) => ask('updateSkuInfo', { id: red.id, ...fields });
const saveOptions = (...spuSaleAttrList) => ask('updateSpuInfo', { id: shirt.id, spuSaleAttrList });
const edit = (change) => editProduct(shirt.id, change);

async function editAfterColleague(theirs, mine) {
  const { id } = await createShirt();
  const original = await readProduct(id);
  await editProduct(id, theirs);
  return editProduct(id, mine, original);
}

async function overfillProduct() {
  const { id } = await admin('saveSpuInfo', { spuName: '螺丝', category3Id: red.category3Id });
  const rows = Array(2500).fill([id, '螺丝', 1, red.category3Id]);
  await sql('INSERT INTO sku_info (spu_id, sku_name, price, category3_id) VALUES ?', [rows]);
  const response = await ask('saveSkuInfo', { spuId: id, skuName: '螺丝', price: 1 });
  await sql('DELETE FROM sku_info WHERE spu_id = ?', [id]);
  return response;
}

async function removeVariantInSale() {
  const { id, skuIds } = await createShirt();
  const sale = { saleId: 900_000_000 + skuIds[1], skuId: skuIds[1] };
  await postInner('reserveAllotment', { ...sale, units: 1, setAside: 0 });
  const response = await editProduct(id, ({ variants }) => variants.pop());
  await sql('DELETE FROM sku_allotment WHERE sale_id = ?', [sale.saleId]);
  return response;
}

provokeEveryOverHttp('goods', {
  'goods.noSuchSku': () => saveSku({ id: UNKNOWN }),
  'goods.noSuchSpu': () => ask(`getProduct/${UNKNOWN}`),
  'goods.noSuchCategory': () => edit((product) => (product.category3Id = UNKNOWN)),
  'goods.noSuchImage': () => saveSku({ skuImageList: [{ imgUrl: '/a.png', spuImgId: UNKNOWN }] }),
  'goods.tooManySkus': overfillProduct,
  'goods.codeTaken': () => edit(({ variants }) => (variants[0].skuCode = code)),
  'goods.tooManyAttributes': () =>
    edit(({ specifications }) => {
      for (let index = 0; index < 100; index++) specifications.push({ name: `参数${index}`, value: '有' });
    }),
  'goods.noSuchValue': () => saveSku({ skuAttrValueList: [{ valueId: UNKNOWN }] }),
  'goods.noSuchSaleValue': () => saveSku({ skuSaleAttrValueList: [{ saleAttrValueId: UNKNOWN }] }),
  'goods.wrongAttribute': () =>
    saveSku({ skuAttrValueList: [{ ...red.skuAttrValueList[0], attrId: UNKNOWN }] }),
  'goods.repeatedChoice': () => saveSku({ skuAttrValueList: Array(2).fill(red.skuAttrValueList[0]) }),
  'goods.variantTaken': () => saveSku({ skuSaleAttrValueList: blue.skuSaleAttrValueList }),
  'goods.inFlashSale': removeVariantInSale,
  'goods.unpriced': async () => {
    const [id] = (await createShirt()).skuIds;
    await updateSku({ id, price: 0 });
    return ask(`onSale/${id}`);
  },
  'goods.repeatedName': () => edit(({ options }) => options[0].values.push({ name: '红' })),
  'goods.noSuchSaleAttribute': () => saveOptions({ baseSaleAttrId: UNKNOWN }),
  'goods.unnamedSaleAttribute': () => saveOptions({}),
  'goods.foreignValue': () =>
    saveOptions({ saleAttrName: '颜色', spuSaleAttrValueList: [{ id: UNKNOWN, saleAttrValueName: '绿' }] }),
  'goods.alreadyGone': () => ask(`deleteSpu/${UNKNOWN}`, undefined, 'DELETE'),
  'goods.inUse': () => ask(`deleteSpu/${shirt.id}`, undefined, 'DELETE'),
  'goods.valueInUse': () => saveOptions(),
  'goods.changedMeanwhile': () =>
    editAfterColleague(
      (product) => (product.description = '亚麻'),
      (product) => (product.description = '真丝'),
    ),
  'goods.deletedMeanwhile': () =>
    editAfterColleague(
      ({ variants }) => variants.pop(),
      ({ variants }) => (variants[1].price = 1),
    ),
  'goods.variantsChangedMeanwhile': () =>
    editAfterColleague(
      ({ variants }) => variants.pop(),
      ({ variants }) => variants.shift(),
    ),
  'goods.missingValue': () => edit(({ variants }) => variants.push({ values: ['红'], price: 1 })),
  'goods.emptyOption': () => edit(({ options }) => options.push({ name: '版型', values: [] })),
  'goods.repeatedVariant': () => edit(({ variants }) => variants.push({ values: ['红', 'S'], price: 1 })),
  'goods.aboveListPrice': () => edit(({ variants }) => (variants[0].listPrice = 1)),
  'goods.productCodeTaken': () => edit((product) => (product.spuCode = code)),
});
