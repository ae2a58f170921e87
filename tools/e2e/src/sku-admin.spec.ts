import { asStaff, dataOf, itemPage, search, updateSku } from '@huojia/testkit/api';
import { eventually } from '@huojia/testkit/eventually';
import { sql } from '@huojia/testkit/servers';
import { idsOf, stock } from '@huojia/testkit/stock';

const read = (id) => dataOf(asStaff(`/admin/product/getSkuById/${id}`));
const save = (sku) => asStaff('/admin/product/saveSkuInfo', sku);

let shelf;
let redSmall;
let blueLarge;
let stranger;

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
  [redSmall, blueLarge, stranger] = await Promise.all(shelf.ids.slice(0, 3).map(read));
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

  it('move a SKU to another SPU, and the pages of its old siblings follow', async () => {
    const variantsOf = async ({ id }) => Object.values(JSON.parse((await itemPage(id)).valuesSkuJson));
    expect(await variantsOf(blueLarge)).toContain(redSmall.id);

    await updateSku({
      id: redSmall.id,
      spuId: stranger.spuId,
      skuSaleAttrValueList: [stranger.skuSaleAttrValueList[0]],
    });

    await eventually(async () => {
      expect(await variantsOf(blueLarge)).toEqual([blueLarge.id]);
      expect(await variantsOf(stranger)).toContain(redSmall.id);
    });
  });

  it('are told which field is wrong, and nothing changes', async () => {
    const faults = [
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
        { skuAttrValueList: [redSmall, blueLarge].map((sku) => sku.skuAttrValueList[0]) },
        'given more than once',
      ],
      [{ skuSaleAttrValueList: stranger.skuSaleAttrValueList }, `SPU ${redSmall.spuId} has no sale value`],
      [
        { skuSaleAttrValueList: blueLarge.skuSaleAttrValueList },
        `SKU ${blueLarge.id} is already this variant`,
      ],
    ];
    const revision = () =>
      sql('SELECT CAST(update_time AS CHAR) AS at FROM sku_info WHERE id = ?', [redSmall.id]);
    const before = await revision();

    for (const [fault, message] of faults) {
      const answer = await asStaff('/admin/product/updateSkuInfo', { id: redSmall.id, stock: 77, ...fault });
      expect(answer).toMatchObject({ status: 200, code: 201, message: expect.stringContaining(message) });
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
    const answers = await Promise.all(Array.from({ length: 6 }, () => save(sku)));
    expect(answers.map(({ code }) => code).sort()).toEqual([200, 201, 201, 201, 201, 201]);
  });
});
