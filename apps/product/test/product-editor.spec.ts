import { admin, ask, newCategories } from '@huojia/testkit/admin';
import { call, dataOf, inChinese, innerProduct, staffToken, updateSku } from '@huojia/testkit/api';
import { sql } from '@huojia/testkit/servers';
import { importGoods, uniqueName } from '@huojia/testkit/stock';
import { importRows } from './catalogue-files';
import { createShirt, editProduct, postInner, readProduct } from './products';
import { usePublishedEvents } from './published-events';
import { useProduct } from './use-product';

useProduct();

async function shown(skuId) {
  const sku = await innerProduct(`getSkuInfo/${skuId}`);
  const attributes = await innerProduct(`getAttrList/${skuId}`);
  return {
    title: sku.skuName,
    description: sku.skuDesc,
    pictures: sku.skuImageList.map(({ imgUrl }) => imgUrl),
    specifications: attributes
      .flatMap(({ attrName, attrValueList }) =>
        attrValueList.map(({ valueName }) => `${attrName}=${valueName}`),
      )
      .sort(),
  };
}
const spuIdOf = async (skuId) => (await admin(`getSkuById/${skuId}`)).spuId;

it('shows a product’s description, pictures and specifications on each variant, after its own picture', async () => {
  const { id, skuIds } = await createShirt();

  expect(await shown(skuIds[0])).toEqual({
    title: '衬衫 红 S',
    description: '纯棉',
    pictures: ['/red.png', '/1.png', '/2.png'],
    specifications: ['尺码=S', '材质=棉', '颜色=红'],
  });
  expect(await shown(skuIds[1])).toMatchObject({ title: '衬衫 蓝 S', pictures: ['/1.png', '/2.png'] });
  expect(await admin(`getSkuById/${skuIds[1]}`)).toMatchObject({ skuDesc: null, skuImageList: [] });
  expect((await readProduct(id)).variants.map(({ pictures }) => pictures)).toEqual([['/red.png'], []]);
  const [listing] = await innerProduct(`getListingsAfter/${skuIds[1] - 1}`);
  expect(listing).toMatchObject({ description: '纯棉', pictures: ['/1.png', '/2.png'] });
});

it('renames, reorders, adds and removes values, and titles and specifications follow', async () => {
  const { id, skuIds } = await createShirt();

  await dataOf(
    editProduct(id, (product) => {
      const [red] = product.options[0].values;
      product.options[0].values = [{ name: '绿' }, { ...red, name: '酒红' }];
      product.variants = [
        { values: ['绿', 'S'], price: 5, onSale: true },
        { ...product.variants[0], values: ['酒红', 'S'] },
      ];
      product.pictures = ['/2.png'];
    }),
  );

  const [colours] = await innerProduct(`getSpuSaleAttrListCheckBySku/${skuIds[0]}/${id}`);
  expect(colours.spuSaleAttrValueList).toMatchObject([
    { saleAttrValueName: '绿', isChecked: '0' },
    { saleAttrValueName: '酒红', isChecked: '1' },
  ]);
  expect(await shown(skuIds[0])).toMatchObject({
    title: '衬衫 酒红 S',
    pictures: ['/red.png', '/2.png'],
    specifications: ['尺码=S', '材质=棉', '颜色=酒红'],
  });
  const [, green] = (await readProduct(id)).variants;
  expect((await shown(green.id)).specifications).toEqual(['尺码=S', '材质=棉', '颜色=绿']);
  expect(await innerProduct(`getSkuInfo/${skuIds[1]}`)).toBeNull();
});

it('opens imported goods with what they share, rewrites nothing unedited, and passes edits on to shoppers', async () => {
  const row = (colour, image) => ({
    product: 'g9',
    title: `华为 G9 ${colour} 双卡`,
    description: '八核',
    images: [image, '/box.png'],
    'attr:颜色': colour,
    'attr:内存': '3GB',
  });
  const { ids } = await importGoods([row('白色', '/w.png'), row('金色', '/g.png')]);
  const id = await spuIdOf(ids[0]);
  const revisions = () => sql('SELECT CAST(update_time AS CHAR) FROM sku_info WHERE spu_id = ?', [id]);
  const before = await revisions();

  expect(await readProduct(id)).toMatchObject({
    name: '华为 G9 双卡',
    description: '八核',
    pictures: ['/box.png'],
    specifications: [{ name: '内存', value: '3GB' }],
    variants: [{ pictures: ['/w.png'], description: '' }, { pictures: ['/g.png'] }],
  });
  await dataOf(editProduct(id, () => undefined));
  expect(await revisions()).toEqual(before);

  await dataOf(
    editProduct(id, ({ options, variants }) => {
      options[0].values.push({ name: '黑色' });
      variants.push({ values: ['黑色'], price: 5 });
    }),
  );
  expect(await shown((await readProduct(id)).variants[2].id)).toEqual({
    title: '华为 G9 双卡 黑色',
    description: '八核',
    pictures: ['/box.png'],
    specifications: ['内存=3GB', '颜色=黑色'],
  });

  await dataOf(
    editProduct(id, (product) =>
      Object.assign(product, { name: '华为 G10', description: '十核', pictures: ['/n.png'] }),
    ),
  );
  expect(await shown(ids[1])).toMatchObject({
    title: '华为 G10 金色',
    description: '十核',
    pictures: ['/g.png', '/n.png'],
  });
});

it('keeps a stock that changed meanwhile, and saves nothing when a colleague changed the same price', async () => {
  const { id, skuIds } = await createShirt();
  const original = await readProduct(id);
  await updateSku({ id: skuIds[0], stock: 3, price: 59 });

  await dataOf(editProduct(id, ({ variants }) => (variants[0].barcode = '690'), original));
  const clash = (product) => {
    product.name = '外套';
    product.variants[0].price = 39;
  };
  const { message } = await inChinese(() => editProduct(id, clash, original));

  expect(message).toContain('同事把“红 / S”的价格从“49”改成了“59”');
  expect(await admin(`getSkuById/${skuIds[0]}`)).toMatchObject({
    skuName: '衬衫 红 S',
    stock: 3,
    price: 59,
    barcode: '690',
  });
});

it('links a product that moves to the attributes of its new category, and counts variants that differ', async () => {
  const { id, skuIds } = await createShirt();
  const [, , category3Id] = await newCategories();
  const attribute = { attrName: '材质', categoryId: category3Id, categoryLevel: 3 };
  const { id: attrId } = await admin('saveAttrInfo', { ...attribute, attrValueList: [{ valueName: '棉' }] });
  await updateSku({ id: skuIds[1], category3Id });
  expect(await admin(`getProduct/${id}`)).toMatchObject({ inOtherCategories: 1, ofOtherBrands: 0 });

  await dataOf(editProduct(id, (product) => (product.category3Id = category3Id)));

  expect(await admin(`getProduct/${id}`)).toMatchObject({ inOtherCategories: 0 });
  expect((await shown(skuIds[0])).specifications).toEqual(['尺码=S', '材质=棉', '颜色=红']);
  expect(await innerProduct(`getAttrList/${skuIds[0]}`)).toContainEqual(
    expect.objectContaining({ id: attrId }),
  );
});

it('makes one product, SPU or SKU however often a request with one key is sent', async () => {
  const [, , category3Id] = await newCategories();
  async function sendTwice(route, body) {
    const headers = { token: await staffToken(), 'idempotency-key': uniqueName() };
    const [first, second] = await Promise.all(
      [1, 2].map(() => dataOf(call(`/admin/product/${route}`, body, headers))),
    );
    expect(second).toEqual(first);
    return first.id;
  }

  await sendTwice('saveProduct', { product: { name: '杯', category3Id, variants: [{ price: 1 }] } });
  const spuId = await sendTwice('saveSpuInfo', { spuName: '壶', category3Id });
  await sendTwice('saveSkuInfo', { spuId, skuName: '壶', price: 1 });

  for (const table of ['spu_info', 'sku_info'])
    expect(await sql('SELECT id FROM ?? WHERE category3_id = ?', [table, category3Id])).toHaveLength(2);
});

it('rolls back everything when the last step of a save is refused', async () => {
  const { id } = await createShirt();
  const original = await readProduct(id);
  const product = JSON.parse(JSON.stringify(original));
  product.name = '外套';
  product.variants[0].price = 1;
  product.options[0].id = 999_999_999;

  expect((await ask('saveProduct', { id, original, product })).ok).toBe(false);
  expect(await readProduct(id)).toEqual(original);
});

describe('a new gallery', () => {
  const takeEvents = usePublishedEvents();

  it('reaches search for the SKUs that show it, whether gmall’s route or an import saved it', async () => {
    const { id, skuIds } = await createShirt({ spuCode: uniqueName() });
    const { spuCode } = await readProduct(id);
    const skuCode = uniqueName();
    await updateSku({ id: skuIds[0], skuCode });

    for (const [url, save] of [
      ['/a.png', () => admin('updateSpuInfo', { id, spuImageList: [{ imgUrl: '/a.png' }] })],
      ['/b.png', () => importRows([{ sku: skuCode, product: spuCode, spuImages: '/b.png' }])],
    ]) {
      await takeEvents();
      await save();
      expect((await takeEvents()).flatMap((event) => event.skuIds)).toContain(skuIds[1]);
      const snapshots = await postInner('getSkuSnapshots', { skuIds });
      expect(snapshots.map(({ goods }) => goods.defaultImg)).toEqual(['/red.png', url]);
    }
  });
});
