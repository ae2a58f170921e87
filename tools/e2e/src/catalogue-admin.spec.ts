import { admin, ask, newCategories, rejectionOf } from '@huojia/testkit/admin';
import { asStaff, call, dataOf, itemPage, search } from '@huojia/testkit/api';
import { eventually } from '@huojia/testkit/eventually';
import { countsOf, idsOf, stock, uniqueName } from '@huojia/testkit/stock';

const names = (list, field = 'name') => list.map((each) => each[field]);

describe('brands', () => {
  it('are created, paged, renamed in search, and deleted only when unused', async () => {
    const tmName = uniqueName();
    const { id } = await admin('baseTrademark/save', { tmName, logoUrl: '/a.png' });
    expect(await rejectionOf('baseTrademark/save', { tmName })).toContain(`brand ${id} is already called`);
    expect(await admin(`baseTrademark/0/3?keyword=${tmName.toUpperCase()}`)).toEqual({
      records: [{ id, tmName, logoUrl: '/a.png' }],
      total: 1,
      size: 3,
      current: 1,
      pages: 1,
    });
    expect(await admin('baseTrademark/getTrademarkList')).toContainEqual(
      await admin(`baseTrademark/get/${id}`),
    );
    const { within, ids } = await stock([{ title: '茶壶', brand: tmName }]);

    await admin('baseTrademark/update', { id: String(id), tmName: `${tmName}新`, logoUrl: null }, 'PUT');

    await eventually(async () =>
      expect((await search(within)).trademarkList).toMatchObject([
        { tmName: `${tmName}新`, tmLogoUrl: '/a.png' },
      ]),
    );
    expect(await rejectionOf(`baseTrademark/remove/${id}`, undefined, 'DELETE')).toContain(
      `1 SKU: 茶壶 (id ${ids[0]}); and 1 SPU`,
    );
    const { spuId } = await admin(`getSkuById/${ids[0]}`);
    await admin('updateSpuInfo', { id: spuId, tmId: '' });
    await admin(`baseTrademark/remove/${id}`, undefined, 'DELETE');
    await eventually(async () => expect(await search(within)).toMatchObject({ total: 1, trademarkList: [] }));
  });
});

describe('categories', () => {
  it('are created, renamed, moved with their goods, and deleted only when empty', async () => {
    const { within, ids } = await stock([{ title: '茶盘' }]);
    const [middle] = await admin(`getCategory2/${within.category1Id}`);
    const [leaf] = await admin(`getCategory3/${middle.id}`);
    expect(leaf).toEqual({ id: leaf.id, name: '杂货', category2Id: middle.id });
    const [top, other, taken] = await newCategories();

    expect(
      await rejectionOf('saveCategory', { level: 3, id: leaf.id, name: '小类', parentId: other }),
    ).toContain(`category ${taken} in that place`);
    expect(await rejectionOf('saveCategory', { level: 3, name: '甲', parentId: 999_999_999 })).toMatch(
      /^parentId: there is no/,
    );
    expect(await rejectionOf(`deleteCategory/2/${middle.id}`, undefined, 'DELETE')).toContain(
      '1 category: 杂货',
    );
    await admin('saveCategory', { level: 3, id: leaf.id, name: '茶具', parentId: other });

    await eventually(async () => {
      expect((await search({ category1Id: top })).goodsList).toMatchObject([
        { id: ids[0], category3Name: '茶具' },
      ]);
      expect((await itemPage(ids[0])).categoryView).toMatchObject({
        category1Id: top,
        category3Name: '茶具',
      });
    });
    await admin(`deleteCategory/2/${middle.id}`, undefined, 'DELETE');
    await admin(`deleteCategory/1/${within.category1Id}`, undefined, 'DELETE');
    expect(names(await admin('getCategory1'), 'id')).not.toContain(within.category1Id);
  });
});

describe('attributes', () => {
  it('keep the ids of their values through renames, and lose none that a SKU has', async () => {
    const [top, middle, leaf] = await newCategories();
    const values = (...list) => list.map((valueName) => ({ valueName }));
    await admin('saveAttrInfo', { attrName: '产地', categoryId: top, categoryLevel: 1 });
    const { id } = await admin('saveAttrInfo', {
      attrName: '内存',
      categoryId: leaf,
      categoryLevel: 3,
      attrValueList: values('4G', '8G', '16G'),
    });
    const [four, eight] = await admin(`getAttrValueList/${id}`);
    const spu = await admin('saveSpuInfo', { spuName: '平板', category3Id: leaf });
    await admin('saveSkuInfo', {
      spuId: spu.id,
      skuName: '平板',
      price: 1,
      isSale: 1,
      skuAttrValueList: [{ valueId: four.id }],
    });

    expect(await rejectionOf('saveAttrInfo', { id, attrValueList: [eight] })).toContain(
      '4G cannot be removed, since it is used by 1 SKU',
    );
    expect(await rejectionOf('saveAttrInfo', { id, attrValueList: values('4G', '4G') })).toContain(
      'more than once',
    );
    expect(await rejectionOf(`deleteAttr/${id}`, undefined, 'DELETE')).toContain('1 SKU');
    await admin('saveAttrInfo', {
      id,
      attrValueList: [{ ...four, valueName: '8G' }, { ...eight, valueName: '4G' }, ...values('32G')],
    });
    await admin('saveAttrInfo', { id, attrName: '运行内存', attrValueList: values('8G', '4G') });

    expect(await admin(`attrInfoList/${top}/${middle}/${leaf}`)).toMatchObject([
      { attrName: '产地', categoryLevel: 1, attrValueList: [] },
      {
        id,
        attrName: '运行内存',
        attrValueList: [
          { id: four.id, valueName: '8G' },
          { id: eight.id, valueName: '4G' },
        ],
      },
    ]);
    expect(names(await admin(`attrInfoList/0/${middle}/${leaf}`), 'id')).toEqual([id]);
    await eventually(async () =>
      expect(countsOf(await search({ category1Id: top, facets: 'all' }), '运行内存')).toEqual({ '8G': 1 }),
    );
  });
});

describe('an SPU', () => {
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

  it('shows its changes on item pages, and takes its SKUs to a new category', async () => {
    const { spu, skuId } = await phone();
    const [top, , category3Id] = await newCategories();
    await itemPage(skuId);

    await admin('updateSpuInfo', {
      id: spu.id,
      category3Id,
      spuImageList: pictures('/2.png', '/1.png'),
      spuSaleAttrList: [saleAttribute('颜色', '红', '绿'), saleAttribute('版本', '标准')],
    });

    const [second] = await admin(`spuImageList/${spu.id}`);
    expect(await admin(`findBySpuId/${spu.id}`)).toMatchObject([
      { category3Id, skuImageList: [{ imgUrl: '/2.png', spuImgId: second.id }] },
    ]);
    await eventually(async () => {
      expect(names((await itemPage(skuId)).spuSaleAttrList, 'saleAttrName')).toEqual(['颜色', '版本']);
      expect((await search({ category1Id: top })).total).toBe(1);
    });
  });

  it('is deleted only after its SKUs, which leave search and lose their pages', async () => {
    const { top, spu, skuId } = await phone();
    await eventually(async () => expect((await search({ category1Id: top })).total).toBe(1));
    await itemPage(skuId);
    expect(await rejectionOf(`deleteSpu/${spu.id}`, undefined, 'DELETE')).toContain('1 SKU: 手机 红');

    await admin(`deleteSku/${skuId}`, undefined, 'DELETE');
    await admin(`deleteSpu/${spu.id}`, undefined, 'DELETE');

    expect((await ask(`getSpuById/${spu.id}`)).code).toBe(201);
    await eventually(async () =>
      expect([(await search({ category1Id: top })).total, (await call(`/api/item/${skuId}`)).code]).toEqual([
        0, 201,
      ]),
    );
  });
});

describe('near-duplicates', () => {
  it('that each have an attribute of one name end with one filter', async () => {
    const [top, middle, kept] = await newCategories();
    const merged = (await admin('saveCategory', { level: 3, name: '小 类', parentId: middle })).id;
    for (const category3Id of [kept, merged]) {
      const { id } = await admin('saveAttrInfo', {
        attrName: '内存',
        categoryId: category3Id,
        attrValueList: [{ valueName: '8G' }],
      });
      const [value] = await admin(`getAttrValueList/${id}`);
      const spu = await admin('saveSpuInfo', { spuName: '平板', category3Id });
      await admin('saveSkuInfo', {
        spuId: spu.id,
        skuName: '平板',
        price: 1,
        isSale: 1,
        skuAttrValueList: [{ valueId: value.id }],
      });
    }

    await admin('mergeCategories', { level: 3, fromId: merged, intoId: kept });

    await eventually(async () =>
      expect((await search({ category1Id: top, facets: 'all' })).attrsList).toMatchObject([
        { attrName: '内存', counts: [2] },
      ]),
    );
  });

  it('take their rules, collections and facet settings with them', async () => {
    const [kept, merged, material] = [uniqueName(), uniqueName(), uniqueName()];
    const { within, ids } = await stock([
      { title: '毛巾', brand: kept, category: '家纺 > 毛巾', [`attr:${material}`]: '棉' },
      { title: '面巾', brand: merged, category: '家纺 > 面巾', [`attr:${material}`]: '纯棉' },
      { title: '浴巾', category: '家纺 > 面巾', [`attr:${material}`]: '麻' },
      { title: '方巾', category: '家纺 > 毛巾', [`attr:${material}`]: '竹' },
    ]);
    const [into, from] = await Promise.all(ids.map((id) => admin(`getSkuById/${id}`)));
    const [{ attrId, valueId }] = from.skuAttrValueList;
    const list = (path, body, method) => dataOf(asStaff(`/admin/list/${path}`, body, method));
    const found = async (request) => idsOf(await search(request));
    const collection = uniqueName();
    const saved = { category3Id: from.category3Id, trademark: from.tmId, props: `${attrId}:纯棉` };
    await list('collections', { slug: collection, title: '棉', search: saved });
    await list('rules', { category3Id: into.category3Id, pin: [ids[3]] });
    await list('rules', { category3Id: from.category3Id, hide: [{ tmId: from.tmId }], pin: [ids[2]] });
    await list('rules', { ...within, hide: [{ attrId, attrValue: '麻' }] });
    await list('facets', { category3Id: from.category3Id, attributes: [{ attrId, name: '面料' }] }, 'PUT');

    await admin('mergeAttrValues', { fromId: valueId, intoId: into.skuAttrValueList[0].valueId });
    await admin('mergeBrands', { fromId: from.tmId, intoId: into.tmId });
    await admin('mergeCategories', { level: 3, fromId: from.category3Id, intoId: into.category3Id });
    const values = await admin(`getAttrValueList/${attrId}`);
    const renamed = values.map(({ id, valueName }) => ({ id, valueName: valueName.replace('麻', '亚麻') }));
    await admin('saveAttrInfo', { id: attrId, attrValueList: renamed });

    await eventually(async () => {
      expect(await search({ category3Id: into.category3Id })).toMatchObject({
        goodsList: [{ id: ids[3] }, { id: ids[2] }],
        attrsList: [{ attrName: '面料', attrValueList: ['亚麻', '竹'] }],
      });
      expect(await found({ collection })).toEqual([ids[0], ids[1]]);
      expect(await found(within)).toEqual([ids[0], ids[1], ids[3]]);
    });
  });

  it('are pointed out and merged, and the same file does not bring them back', async () => {
    const brand = uniqueName();
    const rows = [
      { title: '电视 甲', brand: `${brand}（华为）`, category: '大家电 > 电视' },
      { title: '电视 乙', brand: `${brand}（华为）`, category: '大家电 > 电视' },
      { title: '电视 丙', brand, category: '大 家 电 > 电视' },
      { title: '冰箱', brand, category: '大 家 电 > 冰箱' },
      { title: '空调', brand: `${brand}（华为）`, category: '大家电 > 空调' },
    ];
    const { name, within } = await stock(rows);
    const { brands, categories } = await admin('duplicates');
    const [into, from] = brands
      .find((group) => group.some((each) => each.name === brand))
      .filter((each) => each.name.startsWith(brand));
    const { members } = categories.find(({ parentPath }) => parentPath === name);
    expect(members).toMatchObject([
      { name: '大家电', skuCount: 3 },
      { name: '大 家 电', skuCount: 2 },
    ]);

    expect(await rejectionOf('mergeBrands', { fromId: from.id, intoId: from.id })).toMatch(/^intoId/);
    await admin('mergeBrands', { fromId: from.id, intoId: into.id });
    await admin('mergeCategories', { level: 2, fromId: members[1].id, intoId: members[0].id });

    await eventually(async () =>
      expect(await search({ category2Id: members[0].id })).toMatchObject({
        total: 5,
        trademarkList: [{ tmId: into.id, count: 5 }],
      }),
    );
    expect(names(await admin(`getCategory3/${members[0].id}`)).sort()).toEqual(['冰箱', '电视', '空调']);
    const again = rows.map((row, index) => ({
      line: index + 1,
      sku: `${name}-${index}`,
      brand: row.brand,
      category: [name, ...row.category.split(' > ')],
    }));
    expect(await admin('import/rows', { rows: again })).toMatchObject({ unchanged: 5 });
    expect(names(await admin(`getCategory2/${within.category1Id}`))).toEqual(['大家电']);
  });
});
