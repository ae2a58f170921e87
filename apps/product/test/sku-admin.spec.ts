import { admin, rejectionOf } from '@huojia/testkit/admin';
import { asStaff, dataOf, updateSku } from '@huojia/testkit/api';
import { sql } from '@huojia/testkit/servers';
import { importGoods } from '@huojia/testkit/stock';
import { useProduct } from './use-product';

useProduct();

const read = (id) => dataOf(asStaff(`/admin/product/getSkuById/${id}`));
const save = (sku) => asStaff('/admin/product/saveSkuInfo', sku);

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
  const { ids } = await importGoods([
    variant('a', '红', 'S'),
    variant('a', '蓝', 'L'),
    variant('b', '灰', 'S'),
    variant('b', '黑', 'L'),
  ]);
  [redSmall, blueLarge, ofOtherSpu] = await Promise.all(ids.slice(0, 3).map(read));
});

describe('staff', () => {
  it('keep what an update leaves out or sends as null, and clear what it sends empty', async () => {
    await updateSku({ id: redSmall.id, skuDesc: "纯羊毛 'a\\b' ? 🐑", weight: '0.35', stock: 5 });
    await updateSku({
      id: redSmall.id,
      price: 19.99,
      skuName: null,
      weight: null,
      stock: '',
      skuAttrValueList: null,
    });

    expect(await read(redSmall.id)).toEqual({
      ...redSmall,
      price: 19.99,
      skuDesc: "纯羊毛 'a\\b' ? 🐑",
      weight: '0.35',
      stock: null,
    });
  });

  it('can send back a SKU just as they read it', async () => {
    await updateSku(redSmall);
    expect(await read(redSmall.id)).toEqual(redSmall);
  });

  it('are told which field is wrong, and nothing changes', async () => {
    const mistakes = [
      [{ price: '1.999' }, 'price: must have at most two decimals'],
      [{ price: -1 }, 'price: must be at least 0'],
      [{ skuName: '长'.repeat(256) }, 'skuName: must have at most 255 characters'],
      [{ tmId: 999_999_999 }, 'tmId: there is no brand 999999999'],
      [{ category3Id: 999_999_999 }, 'category3Id: there is no third-level category'],
      [{ spuId: 999_999_999 }, 'spuId: there is no SPU 999999999'],
      [{ id: 999_999_999 }, 'id: there is no SKU 999999999'],
      [{ skuCode: blueLarge.skuCode }, `skuCode: SKU ${blueLarge.id} already has`],
      [{ skuImageList: [{ imgUrl: '/a.png', spuImgId: 999_999_999 }] }, 'skuImageList: SPU'],
      [{ skuAttrValueList: [{ valueId: 999_999_999 }] }, 'skuAttrValueList: there is no attribute value'],
      [
        { skuAttrValueList: [redSmall, redSmall].map((sku) => sku.skuAttrValueList[0]) },
        'given more than once',
      ],
      [
        { skuSaleAttrValueList: [redSmall, blueLarge].map((sku) => sku.skuSaleAttrValueList[0]) },
        'given more than once',
      ],
      [{ skuSaleAttrValueList: ofOtherSpu.skuSaleAttrValueList }, `SPU ${redSmall.spuId} has no sale value`],
      [
        { skuSaleAttrValueList: blueLarge.skuSaleAttrValueList },
        `SKU ${blueLarge.id} is already this variant`,
      ],
    ];
    const revision = () =>
      sql('SELECT CAST(update_time AS CHAR) AS at FROM sku_info WHERE id = ?', [redSmall.id]);
    const before = await revision();

    for (const [mistake, message] of mistakes) {
      const response = await asStaff('/admin/product/updateSkuInfo', {
        id: redSmall.id,
        stock: 77,
        ...mistake,
      });
      expect(response).toMatchObject({ status: 200, code: 201, message: expect.stringContaining(message) });
    }
    expect((await save({ spuId: redSmall.spuId, skuName: '' })).message).toBe(
      'skuName: is required; price: is required',
    );

    expect(await read(redSmall.id)).toEqual(redSmall);
    expect(await revision()).toEqual(before);
  });

  it('cannot create one variant twice by saving it at once', async () => {
    const sku = {
      spuId: redSmall.spuId,
      skuName: '毛衣',
      price: 1,
      skuSaleAttrValueList: [redSmall.skuSaleAttrValueList[0], blueLarge.skuSaleAttrValueList[1]],
    };
    const responses = await Promise.all(Array.from({ length: 6 }, () => save(sku)));
    expect(responses.map(({ code }) => code).sort()).toEqual([200, 201, 201, 201, 201, 201]);
  });
});

const shelfStateOf = async (id) => (await read(id)).isSale;

it('a price puts on sale what an import kept off for having none, but not what somebody withdrew', async () => {
  const { name, ids } = await importGoods(['甲', '乙', '丙', '丁'].map((title) => ({ title, price: 0 })));
  await admin(`cancelSale/${ids[2]}`);
  await sql('UPDATE sku_info SET price = 4, is_sale = 1 WHERE id = ?', [ids[3]]);
  await sql('UPDATE sku_info SET is_sale = 0 WHERE id = ?', [ids[3]]);

  await updateSku({ id: ids[0], price: 5, skuName: '折扇' });
  await admin('batchUpdate', {
    items: [1, 2, 3].map((index) => ({ skuCode: `${name}-${index}`, price: 5 })),
  });

  expect(await Promise.all(ids.map(shelfStateOf))).toEqual([1, 1, 0, 0]);
});

it('no route puts a SKU on sale for nothing', async () => {
  const { name, ids } = await importGoods([{ title: '团扇' }]);
  const { spuId } = await admin(`getSkuById/${ids[0]}`);

  const created = await admin('saveSkuInfo', { spuId, skuName: '羽扇', price: 0, isSale: 1 });
  const batch = await admin('batchUpdate', { items: [{ skuCode: `${name}-0`, price: '0.00', isSale: 1 }] });

  expect([await shelfStateOf(created.id), await shelfStateOf(ids[0])]).toEqual([0, 0]);
  expect(batch).toMatchObject({ updated: 1, unpriced: [0] });
  expect(await rejectionOf(`onSale/${ids[0]}`)).toContain('has a price of 0');
});
