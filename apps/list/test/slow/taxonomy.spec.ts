import { MERCHANDISING_LIMITS } from '@huojia/contracts';
import { asStaff, dataOf, search } from '@huojia/testkit/api';
import { eventually } from '@huojia/testkit/eventually';
import { listSql } from '@huojia/testkit/servers';
import { idsOf } from '@huojia/testkit/stock';
import { catalogue, describeEachEngine, stock } from '../list-service';

const ask = (path, body, method) => asStaff(`/admin/list/${path}`, body, method);
const admin = (path, body, method) => dataOf(ask(path, body, method));
const remove = (path) => admin(path, undefined, 'DELETE');
const correct = (spuId, typeId) => ask(`typeCorrections/${spuId}`, { typeId }, 'PUT');
const spuIdOf = (skuId) => catalogue.goodsOf(skuId).spuId;

/** In price order the product type filters, so the hits are just the goods that are indexed with it. */
const ofType = async (keyword, within) => idsOf(await search({ ...within, keyword, order: '2:asc' }));

const changesApplied = () =>
  eventually(async () =>
    expect(await listSql('SELECT id FROM dictionary_change WHERE swept_at IS NULL')).toEqual([]),
  );

/** Returns the SKUs that the indexer read from the catalogue because of the change. */
async function reindexedBy(change) {
  const reads = jest.spyOn(catalogue, 'snapshots');
  await change();
  await changesApplied();
  const skuIds = reads.mock.calls.flatMap(([ids]) => ids);
  reads.mockRestore();
  return skuIds.sort((a, b) => a - b);
}

async function expectNoDrift() {
  const { id } = await admin('audit', { repair: false });
  await eventually(async () => expect((await admin(`jobs/${id}`)).state).toBe('done'));
  expect((await admin(`jobs/${id}`)).outcome).toMatchObject({
    checked: catalogue.skus.size,
    missing: 0,
    stale: 0,
    extra: 0,
  });
}

describeEachEngine((engineName) => {
  it("corrects a product's type for all of its SKUs, also later ones, until the correction is removed", async () => {
    const { within, ids, name } = await stock([
      { title: '星澜 迷你手机 红色', product: 'toy' },
      { title: '星澜 迷你手机 蓝色', product: 'toy' },
      { title: '星澜 P70 手机' },
    ]);
    const spuId = spuIdOf(ids[0]);
    const [toy] = await admin('productTypes?q=玩具&limit=1');
    const correction = { spuId, typeId: toy.id, label: '玩具' };
    expect([await ofType('手机', within), await ofType('玩具', within)]).toEqual([ids, []]);

    const reindexed = await reindexedBy(async () => {
      expect(await dataOf(correct(spuId, toy.id))).toEqual(correction);
      // The index has yet to change, so these results are cached with the new settings and the old goods.
      await Promise.all([ofType('手机', within), ofType('玩具', within)]);
    });

    expect(reindexed).toEqual(ids.slice(0, 2));
    expect([await ofType('手机', within), await ofType('玩具', within)]).toEqual([[ids[2]], ids.slice(0, 2)]);
    expect(await admin('typeCorrections')).toEqual([correction]);
    expect(await reindexedBy(() => dataOf(correct(spuId, toy.id)))).toEqual([]);
    const { hits } = await admin('explain', { ...within, keyword: '星澜', order: '2:asc' });
    expect(hits).toMatchObject([
      { spuId, productTypes: [{ id: toy.id, label: '玩具' }], isTypeCorrected: true },
      { spuId, isTypeCorrected: true },
      { spuId: spuIdOf(ids[2]), productTypes: [{ label: '手机' }], isTypeCorrected: false },
    ]);

    const [later] = (await stock([{ title: '星澜 迷你手机 绿色', product: 'toy' }], name)).ids;
    expect(await ofType('玩具', within)).toEqual([ids[0], ids[1], later]);
    await expectNoDrift();

    expect(await reindexedBy(() => remove(`typeCorrections/${spuId}`))).toEqual([ids[0], ids[1], later]);
    expect([await ofType('手机', within), await ofType('玩具', within)]).toEqual([[...ids, later], []]);
  });

  it('switches a name off for goods and for queries, and on again', async () => {
    const { within, ids } = await stock([
      { title: '远山 冲锋衣' },
      { title: '远山 三合一', category: '百货 > 冲锋衣' },
      { title: '远山 羽绒服' },
      { title: '远山 冲锋舟 雨衣架' },
    ]);
    const interpretationOf = async (keyword) => (await search({ ...within, keyword })).interpretation;
    expect(await ofType('外套', within)).toEqual(ids.slice(0, 3));
    expect(await interpretationOf('冲锋衣')).toMatchObject([{ type: 'productType' }]);

    const reindexed = await reindexedBy(async () => {
      expect(await admin('ignoredNames', { words: ['衝鋒衣'] })).toEqual({ added: 1 });
      await ofType('外套', within);
    });

    expect(reindexed).toEqual(ids.slice(0, 2));
    expect(await ofType('外套', within)).toEqual([ids[2]]);
    expect(await interpretationOf('冲锋衣')).toEqual([]);
    expect(await ofType('冲锋衣', within)).toEqual(ids.slice(0, 2));
    expect(await admin('ignoredNames')).toEqual(['衝鋒衣']);
    await expectNoDrift();

    expect(await reindexedBy(() => remove('ignoredNames/冲锋衣'))).toEqual(ids.slice(0, 2));
    expect(await ofType('外套', within)).toEqual(ids.slice(0, 3));
  });

  // The remaining tests do not depend on the engine.
  if (engineName !== 'redis') return;

  it('takes brands, colours and audiences, and each spacing of an English name, which is switched off by itself', async () => {
    const words = ['华为', '红色', '女士', 'earbuds', 'ear buds'];
    expect(await admin('ignoredNames', { words })).toEqual({ added: 5 });
    expect(await admin('ignoredNames', { words: ['Earbuds'] })).toEqual({ added: 0 });
    for (const word of words) await remove(`ignoredNames/${word}`);
    expect(await admin('ignoredNames')).toEqual([]);
  });

  it('rejects what it does not know, and changes nothing', async () => {
    const spuId = spuIdOf((await stock([{ title: '镇纸' }])).ids[0]);
    const rejections = [
      await correct(spuId, '手机'),
      await correct(spuId, undefined),
      await correct(7, 'mobile phone'),
      await ask(`typeCorrections/${spuId}`, undefined, 'DELETE'),
      await ask('ignoredNames', { words: ['手机', '云栖竹径'] }),
      await ask('ignoredNames', { words: ['世界杯'] }),
      await ask('ignoredNames/手机', undefined, 'DELETE'),
      await ask('productTypes?q=手机&limit=101'),
    ];

    expect(rejections.map(({ message }) => message)).toEqual([
      'typeId: there is no product type "手机"; GET /admin/list/productTypes lists the ids',
      'typeId: is required',
      'spuId: there is no product 7',
      `spuId: product ${spuId} has no correction`,
      'words[1]: "云栖竹径" is not a built-in name of a product type, brand, colour or audience',
      'words[0]: "世界杯" is not a built-in name of a product type, brand, colour or audience',
      'word: 手机 is not in the list',
      'limit: must be at most 100',
    ]);
    expect([await admin('typeCorrections'), await admin('ignoredNames')]).toEqual([[], []]);
  });

  it('refuses a correction past the limit, and can still replace one or remove that of a deleted product', async () => {
    const [first, second] = (await stock([{ title: '砚台' }, { title: '笔洗' }])).ids.map(spuIdOf);
    const limit = MERCHANDISING_LIMITS.typeCorrections;
    const rows = Array.from({ length: limit - 1 }, (_, index) => [index + 1, 'a type of an earlier release']);
    await listSql('INSERT INTO type_correction (spu_id, type_id) VALUES ?', [rows]);

    await dataOf(correct(first, 'mobile phone'));
    expect((await correct(second, 'mobile phone')).message).toBe(
      `body: the list holds at most ${limit} entries`,
    );
    await dataOf(correct(first, 'phone case'));
    await remove('typeCorrections/1');

    const corrections = await admin('typeCorrections');
    expect(corrections).toHaveLength(limit - 1);
    expect([corrections[0], corrections.at(-1)]).toEqual([
      { spuId: 2, typeId: rows[0][1], label: rows[0][1] },
      { spuId: first, typeId: 'phone case', label: '手机壳' },
    ]);
  });
});
