import { asStaff, call, dataOf, search } from '@huojia/testkit/api';
import { attributeNamed, idsOf } from '@huojia/testkit/stock';
import { range } from 'es-toolkit';
import { catalogue, describeEachEngine, stock } from './list-service';

const idOf = (name) => catalogue.idOf('attribute', name);
const namesIn = (list) => list.map(({ attrName }) => attrName);
const withValues = (name, values) =>
  stock(values.map((value) => ({ title: '商品', [`attr:${name}`]: value })));

describeEachEngine(() => {
  let phones;

  beforeAll(async () => {
    const sparse = (number) =>
      range(10).map((each) => [`attr:参数${each}`, number % (each + 2) === 0 ? '有' : null]);
    phones = await stock(
      range(40).map((number) => ({
        title: '手机',
        'attr:产地': '中国',
        'attr:内存': ['128GB', '16GB', '1TB', '4GB'][number % 4],
        'attr:机型': `M${number}`,
        'attr:赠品': number === 0 ? '耳机' : null,
        ...Object.fromEntries(sparse(number)),
      })),
    );
  });

  it('lists at most 8 attributes that divide the results, the most useful first, and names the others', async () => {
    const found = await search(phones.within);

    expect(found.attrsList).toHaveLength(8);
    expect(found.attrsList[0]).toEqual({
      attrId: idOf('内存'),
      attrName: '内存',
      attrValueList: ['4GB', '16GB', '128GB', '1TB'],
      counts: [10, 10, 10, 10],
      range: { min: 4, max: 1024, unit: 'GB' },
    });
    expect(attributeNamed(found, '机型')).toMatchObject({ attrValueList: { length: 12 }, hasMore: true });
    expect(namesIn(found.moreAttrs)).toEqual(['参数6', '参数7', '参数8', '参数9', '赠品']);
  });

  it('lists the rest when asked, a selected value always, and everything in the full lists', async () => {
    const expanded = await search({ ...phones.within, expandAttrs: [idOf('机型'), idOf('赠品')] });
    expect(attributeNamed(expanded, '机型').attrValueList).toEqual(range(40).map((number) => `M${number}`));
    expect(expanded.attrsList).toHaveLength(9);

    const selected = await search({ ...phones.within, props: [`${idOf('机型')}:m9:机型`] });
    expect(selected.attrsList).toMatchObject([{ attrValueList: expect.arrayContaining(['m9']) }]);
    expect(selected.attrsList[0].attrValueList).toHaveLength(12);

    expect((await search({ ...phones.within, facets: 'all' })).attrsList).toHaveLength(14);
  });

  it("follows the staff's order, names and hidden attributes on that category's page only", async () => {
    const attributes = [
      { attrId: idOf('产地'), name: '原产国' },
      { attrId: idOf('内存'), show: 'never' },
      { attrId: idOf('机型'), show: 'auto', name: '型号' },
      { attrId: idOf('参数9') },
    ];
    await dataOf(asStaff('/admin/list/facets', { ...phones.within, attributes }, 'PUT'));

    const { attrsList, moreAttrs } = await search(phones.within);
    expect(namesIn(attrsList).slice(0, 3)).toEqual(['原产国', '参数9', '型号']);
    expect(namesIn([...attrsList, ...moreAttrs])).not.toContain('内存');
    const { category3Id } = catalogue.goodsOf(phones.ids[0]);
    expect((await search({ category3Id })).attrsList[0].attrName).toBe('内存');

    await dataOf(asStaff('/admin/list/facets', { ...phones.within, attributes: [] }, 'PUT'));
    expect(await dataOf(asStaff('/admin/list/facets'))).toEqual([]);
  });

  it('offers colours by family, and by their own names in the full lists', async () => {
    const { within, ids } = await withValues('颜色', ['曜石黑', '亮黑色', '黑色', 'red', 'RED', '天空之境']);
    const props = [`${idOf('颜色')}:黑色:颜色`];

    expect((await search(within)).attrsList).toMatchObject([
      { attrValueList: ['黑色', '天空之境', 'RED'], counts: [3, 1, 2] },
    ]);
    expect(idsOf(await search({ ...within, props }))).toEqual(ids.slice(0, 3));
    const full = await search({ ...within, props, facets: 'all' });
    expect(idsOf(full)).toEqual([ids[2]]);
    expect(full.attrsList[0].counts).toEqual([2, 1, 1, 1, 1]);
  });

  it('filters by a range in any unit, or by the numbers as they are written', async () => {
    const { within, ids } = await withValues('容量', ['250ml', '0,75 L', '1.5L', '10L', '大桶']);
    const between = async (bounds) =>
      idsOf(await search({ ...within, attrRanges: [{ attrId: idOf('容量'), ...bounds }] }));

    expect(await between({ min: 0.25, max: 1.5, unit: 'L' })).toEqual(ids.slice(0, 3));
    expect(await between({ min: 751, unit: 'ml' })).toEqual(ids.slice(2, 4));
    expect(await between({ min: -1, max: 2 })).toEqual(ids.slice(1, 3));
  });

  it('merges spellings, and filters by tags and by a name with a colon, for InstantSearch too', async () => {
    const { name, ids } = await stock([
      { title: '商品', product: 'a', 'attr:a:b': ['8G', '16G'], tags: ['双11'], listPrice: 12 },
      { title: '商品', product: 'a', 'attr:a:b': '8 GB', tags: ['双11', 'New'] },
      { title: '商品', 'attr:a:b': '8G' },
    ]);
    const query = (params) =>
      call('/1/indexes/goods/query', { filters: `categories.lvl0:"${name}"`, ...params });
    const idsIn = async (params) => (await query(params)).hits.map(({ id }) => id);

    const counted = await query({ facets: ['attrs.a:b', 'tags'], distinct: true });
    expect(counted.facets).toEqual({ 'attrs.a:b': { '8G': 2, '16G': 1 }, tags: { 双11: 1, New: 1 } });
    expect(counted.hits[0]).toMatchObject({ listPrice: 12, tags: ['双11'], attrs: { 'a:b': ['8G', '16G'] } });
    expect(await idsIn({ facetFilters: ['attrs.a:b:8gb'] })).toEqual(ids);
    expect(await idsIn({ facetFilters: ['attrs.a:b:16GB'] })).toEqual([ids[0]]);
    expect(await idsIn({ tagFilters: ['双11', '-new'] })).toEqual([ids[0]]);
  });
});
