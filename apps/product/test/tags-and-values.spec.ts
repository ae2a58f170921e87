import { admin, ask, rejectionOf } from '@huojia/testkit/admin';
import { innerProduct, updateSku } from '@huojia/testkit/api';
import { provokeEveryOverHttp } from '@huojia/testkit/provoke';
import { importGoods, uniqueName } from '@huojia/testkit/stock';
import { range } from 'es-toolkit';
import { exportOf, importRows, undoLastImport } from './catalogue-files';
import { usePublishedEvents } from './published-events';
import { useProduct } from './use-product';

useProduct();
const takeEvents = usePublishedEvents();

const read = (id) => admin(`getSkuById/${id}`);
const tagsOf = (ids) => Promise.all(ids.map(async (id) => (await read(id)).tags));
const valuesOf = async (id) => (await read(id)).skuAttrValueList.map(({ valueName }) => valueName).sort();
const pickersOf = async (id) =>
  (await admin(`spuSaleAttrList/${(await read(id)).spuId}`)).map(({ saleAttrName }) => saleAttrName);
const publishedIds = async () => (await takeEvents()).flatMap(({ skuIds }) => skuIds).sort((a, b) => a - b);

describe('tags', () => {
  it('are added and removed for many SKUs by id, code or product, in any spelling', async () => {
    const { name, ids } = await importGoods([
      { title: '伞', product: 'p', 'attr:色': '红' },
      { title: '伞', product: 'p', 'attr:色': '蓝', onSale: 0 },
      { title: '帽' },
      { title: '鞋' },
    ]);
    const { spuId } = await read(ids[0]);
    await updateSku({ id: ids[3], tags: ['新品', name, name.toUpperCase()] });
    await takeEvents();

    const change = {
      add: [name.toUpperCase()],
      spuIds: [spuId],
      skuCodes: [`${name}-2`],
      ids: [ids[0], ids[3]],
    };
    expect(await admin('tags', change)).toEqual({ updated: 3, unchanged: 1 });

    expect(await publishedIds()).toEqual(ids.slice(0, 3));
    expect(await admin('tags')).toContainEqual({ tag: name.toUpperCase(), skuCount: 4, onSaleCount: 3 });
    expect(await pickersOf(ids[0])).toEqual(['色']);
    await admin('tags', { remove: [name], ids: [ids[0]] });
    expect(await admin('tags', { remove: [name], everywhere: true })).toEqual({ updated: 3, unchanged: 0 });
    expect(await tagsOf(ids)).toEqual([[], [], [], ['新品']]);
  });

  it('are refused with the cause, and none is saved', async () => {
    const { ids } = await importGoods([{ title: '袜' }, { title: '鞋', tags: range(250).map(String) }]);

    for (const [change, message] of [
      [{ add: ['a'], ids: [ids[0], 999_999_999] }, 'ids: there is no SKU 999999999'],
      [{ add: ['a'], ids: [ids[0]], skuCodes: ['nothing'] }, 'skuCodes: no SKU has the code nothing'],
      [{ add: ['a'], ids: [ids[0]], spuIds: [999_999_999] }, 'spuIds: there is no SPU 999999999'],
      [{ add: ['a'], ids }, `add: SKU ${ids[1]} would have more than 250 tags`],
      [{ add: ['a'], remove: ['A'], ids }, 'remove: a is in add too'],
      [{ add: ['长'.repeat(101)], ids }, 'at most 100 characters'],
      [{ add: ['a'], everywhere: true }, 'everywhere: only removes'],
      [{ add: ['a'] }, 'must name goods'],
    ])
      expect(await rejectionOf('tags', change)).toContain(message);

    expect((await read(ids[0])).tags).toEqual([]);
  });
});

it('keeps tags, list prices and several values through an edited export, and reverts them on undo', async () => {
  const material = uniqueName();
  const { name, ids } = await importGoods(
    ['S', 'M'].map((size) => ({ title: '衫', product: 'p', 'attr:码': size })),
  );
  const column = `attr:${material}`;
  await importRows([
    { sku: `${name}-0`, 标签: '双11\n新品', listPrice: 15, [column]: '棉\n麻' },
    { sku: `${name}-1`, 标签: '', listPrice: '', [column]: '棉' },
  ]);
  const before = await read(ids[0]);
  expect(before).toMatchObject({ tags: ['双11', '新品'], listPrice: 15 });
  expect(await pickersOf(ids[0])).toEqual(['码']);
  expect(await innerProduct(`getAttrList/${ids[0]}`)).toContainEqual(
    expect.objectContaining({
      attrName: material,
      attrValueList: ['棉', '麻'].map((valueName) => expect.objectContaining({ valueName })),
    }),
  );

  const rows = await exportOf(name);
  expect(await importRows([{ ...rows[0], [column]: '麻\n棉' }, rows[1]])).toMatchObject({ unchanged: 2 });
  const edited = { ...rows[0], tags: '新品', listPrice: '', [column]: '麻\n丝\n毛' };
  expect(await importRows([edited])).toMatchObject({ updated: 1, conflicts: [] });
  expect(await read(ids[0])).toMatchObject({ tags: ['新品'], listPrice: null });
  expect(await valuesOf(ids[0])).toEqual(['S', '丝', '毛', '麻']);

  expect(await undoLastImport()).toMatchObject({ reverted: 1, leftAlone: [] });
  expect(await read(ids[0])).toEqual(before);
});

describe('merging attribute values', () => {
  let column;
  let goods;
  let attrId;
  let short;
  let long;

  beforeEach(async () => {
    column = `attr:${uniqueName()}`;
    goods = await importGoods(['16G', '16GB', '16G'].map((size) => ({ title: '卡', [column]: size })));
    [short, long] = await Promise.all(
      goods.ids.slice(0, 2).map(async (id) => (await read(id)).skuAttrValueList[0]),
    );
    attrId = short.attrId;
    await updateSku({ id: goods.ids[2], skuAttrValueList: [short, long] });
    expect(await valuesOf(goods.ids[2])).toEqual(['16G', '16GB']);
    await takeEvents();
  });

  it.each([
    ['its own route', () => admin('mergeAttrValues', { fromId: short.valueId, intoId: long.valueId })],
    [
      'renaming one to the other',
      () =>
        admin('saveAttrInfo', {
          id: attrId,
          attrValueList: [short, long].map(({ valueId }) => ({ id: valueId, valueName: '16GB' })),
        }),
    ],
  ])('by %s changes every SKU, and an old file does not bring the old spelling back', async (_, merge) => {
    await merge();

    expect(await Promise.all(goods.ids.map(valuesOf))).toEqual(Array(3).fill(['16GB']));
    expect(await publishedIds()).toEqual([goods.ids[0], goods.ids[2]]);
    const oldFile = [
      { sku: `${goods.name}-0`, [column]: '16G' },
      { sku: `${goods.name}-2`, [column]: '16G\n16GB' },
    ];
    expect(await importRows(oldFile)).toMatchObject({ unchanged: 2 });
    expect(await admin(`getAttrValueList/${attrId}`)).toMatchObject([{ id: long.valueId }]);
  });

  it('is refused across attributes, and with a save that is wrong in another way', async () => {
    const { ids } = await importGoods([{ title: '盘', [`${column}2`]: '16GB' }]);
    const [other] = (await read(ids[0])).skuAttrValueList;
    const renamed = { id: short.valueId, valueName: '16GB' };

    expect(await rejectionOf('mergeAttrValues', { fromId: short.valueId, intoId: other.valueId })).toContain(
      'belongs to another attribute',
    );
    expect(
      await rejectionOf('saveAttrInfo', {
        id: attrId,
        attrValueList: [renamed, { id: other.valueId, valueName: 'x' }],
      }),
    ).toContain("is not this attribute's");

    expect(await valuesOf(goods.ids[0])).toEqual(['16G']);
  });
});

provokeEveryOverHttp(
  'updates',
  {
    'tagChange.noTags': () => ask('tags', { ids: [1] }),
    'tagChange.noGoods': () => ask('tags', { add: ['a'] }),
    'tagChange.addedAndRemoved': () => ask('tags', { add: ['new'], remove: ['NEW'], ids: [1] }),
    'tagChange.everywhereOnlyRemoves': () => ask('tags', { add: ['a'], everywhere: true }),
    'tagChange.unknownIds': () => ask('tags', { add: ['a'], ids: range(999_999_990, 999_999_999) }),
    'tagChange.unknownCodes': () => ask('tags', { add: ['a'], skuCodes: ['nothing'] }),
    'tagChange.unknownProducts': () => ask('tags', { add: ['a'], spuIds: [999_999_999] }),
    'tagChange.tooManyTags': async () => {
      const { ids } = await importGoods([{ title: '鞋', tags: range(250).map(String) }]);
      return ask('tags', { add: ['a'], ids });
    },
  },
  ['tagChange.'],
);
