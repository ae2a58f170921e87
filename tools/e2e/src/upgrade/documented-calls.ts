/**
 * The calls that the first release's manual shows, as a program that follows it would make them. Each runs on that
 * release as well, so a failure after the upgrade is a regression. `tag` keeps the two runs' names apart.
 */
import { admin, newCategories, PNG, signIn, upload } from '@huojia/testkit/admin';
import { call, dataOf, innerList, innerProduct, itemPage, search, updateSku } from '@huojia/testkit/api';
import { eventually } from '@huojia/testkit/eventually';
import { solveCaptcha } from '@huojia/testkit/guessing';
import { home, scratchFile, settings } from '@huojia/testkit/home';
import { cancel, getSale, pay, placeOrder, SALES, stop } from '@huojia/testkit/sales';
import { redis } from '@huojia/testkit/servers';
import { newShopper } from '@huojia/testkit/shopper';
import { idsOf, stock } from '@huojia/testkit/stock';
import { join } from 'node:path';
import { HOUR_MS, PASSPORT, PASSWORD, signInShopper, staff } from './fill-shop';
import { OUTSIDE_URL } from './outside-tables';

const remove = (url) => staff(url, undefined, 'DELETE');

export const documentedCalls = {
  async 'import, search, export and judge from the command line'(tag, command) {
    const file = scratchFile(`货号,商品名称,价格,库存,备注\n${tag}-1,${tag} 竹编菜篮,¥68,3,x\n`);
    expect(await command('import', file, '--dry-run')).toMatchObject({ created: 1, refused: [] });
    expect(await command('import', file, '--encoding', 'utf-8')).toMatchObject({ created: 1, updated: 0 });
    const prices = scratchFile(`品名,编号,价\n${tag} 竹编菜篮,${tag}-1,70\n`);
    expect(await command('import', prices, '--map', 'title=品名,sku=编号,price=3')).toMatchObject({
      updated: 1,
    });
    expect(await command('search', tag, '菜篮')).toMatchObject({ total: 1, goodsList: [{ price: 70 }] });

    const exported = join(home, `${tag}.csv`);
    await command('export', exported);
    expect(await command('import', exported)).toMatchObject({ created: 0, updated: 0, refused: [] });
    await command(
      'eval',
      scratchFile(JSON.stringify({ query: '菜篮', gains: { [`${tag}-1`]: 2 } }), 'jsonl'),
    );
    await command('import', '--gmall', OUTSIDE_URL, '--dry-run');
  },

  async 'keep the catalogue'(tag) {
    const [top, middle, leaf] = await newCategories([`${tag}类`, '中类', '小类']);
    await admin('saveCategory', { level: 3, id: leaf, name: '小小类' });
    expect(await admin('getCategory1')).toContainEqual(expect.objectContaining({ id: top }));
    expect(await admin(`getCategory2/${top}`)).toMatchObject([{ id: middle }]);
    expect(await admin(`getCategory3/${middle}`)).toMatchObject([{ name: '小小类' }]);

    const brand = await admin('baseTrademark/save', { tmName: tag, logoUrl: '/logo.png' });
    await admin('baseTrademark/update', { id: brand.id, tmName: `${tag}牌` }, 'PUT');
    expect(await admin(`baseTrademark/get/${brand.id}`)).toMatchObject({ tmName: `${tag}牌` });
    expect((await admin('baseTrademark/1/100')).total).toBeGreaterThan(0);

    const attribute = { attrName: '内存', categoryId: leaf, categoryLevel: 3 };
    const attr = await admin('saveAttrInfo', { ...attribute, attrValueList: [{ valueName: '8G' }] });
    const [value] = await admin(`getAttrValueList/${attr.id}`);
    expect(await admin(`attrInfoList/${top}/${middle}/${leaf}`)).toContainEqual(
      expect.objectContaining(attribute),
    );

    const { cookie } = await signIn();
    const imgUrl = await dataOf(upload(PNG, { cookie }));
    const spu = await admin('saveSpuInfo', {
      spuName: '平板',
      category3Id: leaf,
      tmId: brand.id,
      spuImageList: [{ imgName: '图', imgUrl }],
      spuSaleAttrList: [{ saleAttrName: '颜色', spuSaleAttrValueList: [{ saleAttrValueName: '红' }] }],
    });
    await admin('updateSpuInfo', { ...(await admin(`getSpuById/${spu.id}`)), description: '说明' });
    expect(await admin(`spuImageList/${spu.id}`)).toMatchObject([{ imgUrl }]);
    expect(await admin('baseSaleAttrList')).toContainEqual(expect.objectContaining({ name: '颜色' }));
    expect(await admin(`1/10?category3Id=${leaf}`)).toMatchObject({ total: 1 });
    const [{ spuSaleAttrValueList: colours }] = await admin(`spuSaleAttrList/${spu.id}`);

    const { id } = await admin('saveSkuInfo', {
      spuId: String(spu.id),
      skuName: '平板 红',
      skuCode: `${tag}-pad`,
      price: '999',
      weight: '',
      skuAttrValueList: [{ attrId: attr.id, valueId: value.id }],
      skuSaleAttrValueList: [{ saleAttrValueId: colours[0].id }],
    });
    await admin(`onSale/${id}`);
    await updateSku({ ...(await admin(`getSkuInfo/${id}`)), skuDesc: '说明' });
    expect(
      await admin('batchUpdate', {
        items: [{ skuCode: `${tag}-pad`, price: 899, stock: 4, isSale: 1 }, { skuCode: '无' }],
      }),
    ).toMatchObject({ updated: 1, unchanged: 0, unpriced: [], refused: [{ index: 1, skuCode: '无' }] });
    expect(await admin(`findBySpuId/${spu.id}`)).toMatchObject([{ id, price: 899 }]);
    expect(await admin(`list/1/10?isSale=1&keyword=${tag}-pad`)).toMatchObject({ total: 1, capped: false });
    expect(await admin('skuTitles', { skuIds: [id] })).toEqual([{ id, skuName: '平板 红', isSale: 1 }]);
    expect(await admin(`history?skuId=${id}&limit=1`)).toMatchObject([{ oldPrice: 999, newPrice: 899 }]);
    expect(await admin('duplicates')).toMatchObject({ brands: [], categories: [] });

    await eventually(async () => expect((await itemPage(id)).price).toBe(899));
    expect(await innerProduct(`getSkuPrice/${id}`)).toBe(899);
    expect(await innerProduct(`getSkuInfo/${id}`)).toMatchObject({ id, skuName: '平板 红' });
    expect(await innerProduct(`getCategoryView/${leaf}`)).toMatchObject({ category1Id: top });

    await admin(`cancelSale/${id}`);
    for (const route of [
      `deleteSku/${id}`,
      `deleteSpu/${spu.id}`,
      `deleteAttr/${attr.id}`,
      `baseTrademark/remove/${brand.id}`,
      `deleteCategory/3/${leaf}`,
    ])
      await remove(`/admin/product/${route}`);
  },

  async 'search, over both protocols and in SQL'(tag, command) {
    const rows = [10, 20, 30].map((price) => ({ title: '无线耳机', price, brand: tag, 'attr:颜色': '白' }));
    const { ids, within } = await stock(rows);
    const { trademarkList, attrsList, categoryList } = await search({ ...within, facets: 'all' });
    const filters = {
      ...within,
      keyword: 'erji',
      trademark: `${trademarkList[0].tmId}:${tag}`,
      props: [`${attrsList[0].attrId}:白:颜色`],
      subcategoryIds: [categoryList[0].categoryId],
      priceMin: 10,
      priceMax: 300,
      inStock: true,
      order: '2:desc',
      analytics: false,
    };
    const first = await search({ ...filters, pageNo: 1, pageSize: 2 });
    expect(first).toMatchObject({ total: 3, totalPages: 2, match: 'exact', approximate: false });
    expect(idsOf(await search({ ...filters, pageSize: 2, cursor: first.nextCursor }))).toEqual([ids[0]]);
    expect((await search({ ...filters, groupBy: 'spu' })).total).toBe(3);
    expect(await dataOf(call('/api/list/suggest?q=wuxian&size=10'))).not.toEqual([]);
    await staff('/admin/list/explain', filters);

    const params = {
      query: '耳机',
      facets: ['brand'],
      facetFilters: [[`brand:${tag}`]],
      numericFilters: ['price>10'],
    };
    const requests = [{ indexName: 'goods_price_asc', hitsPerPage: 5, userToken: tag, ...params }];
    expect((await call('/1/indexes/*/queries', { requests })).results).toMatchObject([
      {
        nbHits: 2,
        hits: ids.slice(1).map((id) => ({ objectID: String(id) })),
        facets: { brand: { [tag]: 2 } },
      },
    ]);

    const sql = `SELECT COUNT(*) AS skus, AVG(price) FROM goods WHERE tmName = '${tag}'`;
    expect((await command('sql', sql)).rows).toEqual([[3, 20]]);
    expect((await staff('/admin/list/sql', { sql })).rows).toEqual([[3, 20]]);

    await dataOf(innerList(`lowerGoods/${ids[0]}`));
    expect((await search(within)).total).toBe(2);
    for (const route of [`upperGoods/${ids[0]}`, `incrHotScore/${ids[0]}`, 'createIndex'])
      await dataOf(innerList(route));
    expect((await search(within)).total).toBe(3);
  },

  async 'tune search'(tag) {
    for (const list of ['dictionary', 'stopWords']) {
      await staff(`/admin/list/${list}`, { words: [tag] });
      await remove(`/admin/list/${list}/${tag}`);
    }
    const synonyms = await staff('/admin/list/synonyms', { words: ['土豆', '马铃薯'], oneWay: false });
    await staff(`/admin/list/synonyms/${synonyms.id}`, { words: ['土豆', '洋芋'], oneWay: true }, 'PUT');
    await remove(`/admin/list/synonyms/${synonyms.id}`);
    const rule = { query: '露营灯', pin: [1], hide: [2], boost: [{ skuId: 3, factor: 2 }] };
    await remove(`/admin/list/rules/${(await staff('/admin/list/rules', rule)).id}`);
  },

  async 'watch and repair the shop'(_tag, command) {
    await command('status');
    await command('logs', 'list', '--lines', '5');
    await command('audit', '--repair');
    const { id } = await staff('/admin/list/audit', { repair: false });
    await eventually(async () => expect((await staff(`/admin/list/jobs/${id}`)).state).toBe('done'));
    await command('reindex');
    expect((await staff('/admin/list/sync')).jobs).not.toEqual([]);

    for (const service of ['product', 'list', 'item', 'activity', 'user']) {
      expect(await staff(`/admin/health/${service}`)).toMatchObject({ ready: true });
      for (const path of ['/health/live', '/health/ready', '/metrics', '/docs/json'])
        expect((await fetch(settings[`${service.toUpperCase()}_URL`] + path)).status).toBe(200);
    }
  },

  async 'manage staff and keys'(tag) {
    const { id } = await staff('/admin/acl/staff', { username: tag, password: PASSWORD, role: 'viewer' });
    await staff(`/admin/acl/staff/${id}`, { role: 'editor' }, 'PUT');
    const authorization = `Bearer ${(await signIn({ username: tag, password: PASSWORD })).token}`;
    expect(await dataOf(call('/admin/acl/index/info', undefined, { authorization }))).toMatchObject({
      name: tag,
    });
    const change = { oldPassword: PASSWORD, newPassword: `${PASSWORD}!` };
    await dataOf(call('/admin/acl/index/password', change, { authorization }));
    await remove(`/admin/acl/staff/${id}`);

    const { key, id: keyId } = await admin('apiKeys', { name: tag });
    await dataOf(call('/prod-api/admin/product/batchUpdate', { items: [] }, { token: key }));
    await remove(`/admin/product/apiKeys/${keyId}`);
  },

  async 'register, follow and post'(tag) {
    const phone = `139${String(Date.now()).slice(-8)}`;
    const captcha = await solveCaptcha(await dataOf(call(`${PASSPORT}/captcha`)));
    await dataOf(call(`${PASSPORT}/register`, { phone, password: PASSWORD, nickName: tag, ...captcha }));
    const reader = await signInShopper(phone);
    const author = await newShopper(`${tag}/author`);
    const follow = `/api/user/auth/follows?authorId=${author.id}`;

    await dataOf(reader.ask(follow, {}, 'PUT'));
    const post = await dataOf(author.ask('/api/user/auth/posts', { text: tag, skuIds: [1] }));
    expect((await dataOf(reader.ask('/api/user/auth/feed?size=5'))).posts).toMatchObject([{ text: tag }]);
    expect((await dataOf(call(`/api/user/posts?authorId=${author.id}`))).posts).toHaveLength(1);
    await dataOf(author.ask(`/api/user/auth/posts/${post.id}`, undefined, 'DELETE'));
    await dataOf(reader.ask(follow, undefined, 'DELETE'));
    await remove(`/admin/user/posts/${(await staff('/admin/user/posts', { tmId: 1, text: tag })).id}`);
    await dataOf(reader.ask(`${PASSPORT}/logout`));
  },

  async 'hold a flash sale'() {
    const { ids } = await stock([{ title: '风筝', price: 50 }]);
    const at = (offset) => new Date(Date.now() + offset).toISOString();
    const terms = { skuId: ids[0], price: 5, stock: 2, startTime: at(HOUR_MS), endTime: at(2 * HOUR_MS) };
    const later = await staff(SALES, terms);
    await staff(`${SALES}/${later.id}`, { price: 6 }, 'PUT');
    expect(await getSale(later.id)).toMatchObject({ price: 6 });
    await stop(later.id);
    const { id } = await staff(SALES, { ...terms, startTime: at(-1000) });
    await dataOf(call('/api/activity/time'));
    expect(await dataOf(call(`/api/activity/sales/${id}`))).toMatchObject({ captcha: true, payMinutes: 15 });

    const order = async (shopper) => {
      const { captchaId } = await dataOf(shopper.ask(`/api/activity/auth/sales/${id}/captcha`));
      const answer = (await redis('GET', `{sale:${id}}:captcha:${shopper.id}`)).slice(-4);
      return placeOrder(shopper, id, { captchaId, answer });
    };
    const shopper = await newShopper();
    const cancelled = await order(shopper);
    await dataOf(cancel(shopper, cancelled));
    expect((await pay(cancelled)).code).toBe(218);
    await dataOf(pay(await order(await newShopper())));
    await stop(id);
    expect(await getSale(id)).toMatchObject({ stopped: true, paid: 1 });
    await remove(
      `/admin/activity/blocklist/${(await staff('/admin/activity/blocklist', { address: '198.51.100.7' })).id}`,
    );
  },

  async 'search a table'(tag, command) {
    const source = ['--from', OUTSIDE_URL, '--table', 'song', '--id', 'id'];
    await command('table', 'index', tag, ...source, '--title', 'title', '--text', 'lyric');
    expect(await command('table', 'search', tag, '旧车站', '--limit', '5')).toMatchObject({
      total: 1,
      hits: [{ id: 2, row: { title: '信' } }],
    });
    await command('table', 'drop', tag);
  },
};
