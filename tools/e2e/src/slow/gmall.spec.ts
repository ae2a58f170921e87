import { admin } from '@huojia/testkit/admin';
import { call, credentials, itemPage, search } from '@huojia/testkit/api';
import { changeSettings } from '@huojia/testkit/change-settings';
import { eventually } from '@huojia/testkit/eventually';
import { home, huojia, settings } from '@huojia/testkit/home';
import { sql } from '@huojia/testkit/servers';
import { stock, uniqueName } from '@huojia/testkit/stock';
import { once } from 'node:events';
import { mkdirSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { dirname, join } from 'node:path';
import { text } from 'node:stream/consumers';
import { request } from 'undici';

describe('a gmall database', () => {
  // The tests' accounts may not create a database, so its tables are in user's.
  const url = settings.USER_MYSQL_URL;
  const gmallSql = (statement, values?) => sql(statement, values, url);
  const name = uniqueName();
  /** Above the ids that other tests have taken. */
  const base = 10_000_000 + Number(name.slice(-6)) * 100;
  const id = (number: number) => base + number;
  /** No keys, no posters, no weights, and one table with the older word for a category. */
  const tables = {
    'base_category1 (name TEXT)': [[1, name]],
    'base_category2 (name TEXT, category1_id BIGINT)': [[1, '通讯', id(1)]],
    'base_catalog3 (name TEXT, catalog2_id BIGINT)': [
      [1, '手机', id(1)],
      [2, '手机', id(1)],
      [3, '无主', 7],
    ],
    'base_trademark (tm_name TEXT)': [
      [1, `${name}甲`],
      [2, `${name}乙`],
    ],
    'base_sale_attr (name TEXT)': [[1, `${name}色`]],
    'base_attr_info (attr_name TEXT, category_id BIGINT, category_level INT)': [[1, '内存', id(1), 3]],
    'base_attr_value (value_name TEXT, attr_id BIGINT)': [
      [1, '4G', id(1)],
      [2, '8G', id(1)],
    ],
    'spu_info (spu_name TEXT, category3_id BIGINT, tm_id BIGINT)': [[1, 'V30', id(1), id(1)]],
    'spu_image (spu_id BIGINT, img_url TEXT)': [
      [1, id(1), '/1.png'],
      [2, 7, '/orphan.png'],
    ],
    'spu_sale_attr (spu_id BIGINT, base_sale_attr_id BIGINT, sale_attr_name TEXT)': [
      [1, id(1), id(1), '颜色'],
    ],
    'spu_sale_attr_value (spu_id BIGINT, base_sale_attr_id BIGINT, sale_attr_value_name TEXT)': [
      [1, id(1), id(1), '红'],
      [2, id(1), id(1), '蓝'],
    ],
    'sku_info (spu_id BIGINT, price DECIMAL(10, 0), sku_name TEXT, tm_id BIGINT, is_sale TINYINT, create_time TIMESTAMP NULL)':
      [
        [1, id(1), 4399, 'V30 红', id(1), 1, '2023-05-27 03:55:00'],
        [2, id(1), 4499, 'V30 蓝', id(2), 1, null],
        [3, id(1), 1, '已删', id(1), 1, null],
        [4, 7, 1, '无主', id(1), 1, null],
      ],
    'sku_image (sku_id BIGINT, img_url TEXT, spu_img_id BIGINT, is_default VARCHAR(9))': [
      [1, id(1), '/1.png', id(1), '1'],
      [2, id(3), '/3.png', null, '0'],
    ],
    'sku_attr_value (sku_id BIGINT, attr_id BIGINT, value_id BIGINT)': [
      [1, id(1), id(1), id(1)],
      [2, id(2), id(1), id(2)],
    ],
    'sku_sale_attr_value (sku_id BIGINT, sale_attr_value_id BIGINT)': [
      [1, id(1), id(1)],
      [2, id(2), id(2)],
    ],
  };
  const nameOf = (definition: string) => definition.split(' ')[0];
  const load = async (...options) => {
    const { status, stdout } = await huojia('import', '--gmall', url, '--json', ...options);
    return { status, ...JSON.parse(stdout) };
  };
  const found = () => search({ category1Id: id(1), order: '2:asc' });

  beforeAll(async () => {
    for (const [definition, rows] of Object.entries(tables)) {
      await gmallSql(
        `CREATE TABLE ${definition.replace('(', '(id BIGINT PRIMARY KEY, is_deleted TINYINT, ')}`,
      );
      await gmallSql(`INSERT INTO ${nameOf(definition)} VALUES ?`, [
        rows.map(([number, ...cells]) => [id(Number(number)), 0, ...cells]),
      ]);
    }
    await gmallSql('UPDATE sku_info SET is_deleted = 1 WHERE id = ?', [id(3)]);
  });
  afterAll(() => gmallSql(`DROP TABLE IF EXISTS ${Object.keys(tables).map(nameOf).join()}`));

  it("is rejected as a whole where its ids are the shop's own", async () => {
    const { ids } = await stock([{ title: '自有' }]);
    await gmallSql('INSERT INTO sku_info (id) VALUES (?)', ids);

    const outcome = await load().finally(() => gmallSql('DELETE FROM sku_info WHERE id = ?', ids));

    expect(outcome).toMatchObject({ status: 1, error: expect.stringContaining('--no-demo') });
    expect(await sql('SELECT 1 FROM base_category1 WHERE id = ?', [id(1)])).toEqual([]);
  });

  it('keeps its ids, skips what is deleted, and reports orphans', async () => {
    expect(await load('--dry-run')).toMatchObject({ created: 2 });
    expect((await found()).total).toBe(0);

    // An earlier run may have left another database's goods in the shop.
    const { status, created, refused, warnings } = await load('--yes');

    expect([status, created]).toEqual([1, 2]);
    expect(refused).toMatchObject([
      {
        line: id(4),
        reason: expect.stringContaining('orphan, whose spu_id'),
        errors: [{ code: 'gmall.orphan' }],
      },
    ]);
    expect(warnings).toEqual([
      expect.stringContaining('spu_poster'),
      expect.stringContaining(`id ${id(2)}: base_category3: an earlier row has the same name`),
      expect.stringContaining(`id ${id(3)}: left out of base_category3`),
      expect.stringContaining(`id ${id(1)}: spu_image: pictures under / will not load`),
      expect.stringContaining(`id ${id(2)}: left out of spu_image`),
      expect.stringContaining(`id ${id(1)}: sku_image: pictures under / will not load`),
    ]);
    expect((await found()).goodsList).toMatchObject([
      {
        id: id(1),
        price: 4399,
        tmId: id(1),
        category3Id: id(1),
        createTime: '2023-05-27T03:55:00.000Z',
        attrs: [{ attrId: id(1), attrValue: '4G' }],
      },
      { id: id(2) },
    ]);
    expect(JSON.parse((await itemPage(id(1))).valuesSkuJson)).toEqual({ [id(1)]: id(1), [id(2)]: id(2) });
    expect(await load()).toMatchObject({ created: 0, updated: 0, unchanged: 2, deleted: 0 });
  });

  it("rewrites pictures' URLs, in later imports too", async () => {
    const pictures = async () => (await admin(`spuImageList/${id(1)}`)).map(({ imgUrl }) => imgUrl);

    const { warnings } = await load('--rewrite-pictures', '/=https://img.example/gmall/');
    await load();

    expect(warnings.join()).not.toContain('pictures');
    expect(await pictures()).toEqual(['https://img.example/gmall/1.png']);
    await load('--rewrite-pictures', '=');
    expect(await pictures()).toEqual(['/1.png']);
  });

  async function ownValue() {
    const [colour] = await admin(`spuSaleAttrList/${id(1)}`);
    colour.spuSaleAttrValueList.push({ saleAttrValueName: '绿' });
    await admin('updateSpuInfo', { id: id(1), spuSaleAttrList: [colour] });
    return (await admin(`spuSaleAttrList/${id(1)}`))[0].spuSaleAttrValueList[2].id;
  }

  it("carries edits and deletions, and leaves the shop's own goods and columns alone", async () => {
    const own = await admin('saveSkuInfo', {
      spuId: id(1),
      skuName: '自有',
      price: 9999,
      isSale: 1,
      skuSaleAttrValueList: [{ saleAttrValueId: await ownValue() }],
    });
    await admin('updateSkuInfo', { id: id(1), stock: 0 });
    // As gmall's admin saves an SPU: its values are deleted, and made again under new ids.
    for (const statement of [
      'UPDATE spu_sale_attr SET id = id + 10',
      'UPDATE spu_sale_attr_value SET id = id + 10',
      'UPDATE sku_sale_attr_value SET sale_attr_value_id = sale_attr_value_id + 10',
      "UPDATE base_attr_value SET value_name = IF(value_name = '4G', '8G', '4G')",
      `UPDATE sku_info SET price = 3999 WHERE id = ${id(1)}`,
      `DELETE FROM sku_info WHERE id = ${id(2)}`,
      `UPDATE base_trademark SET is_deleted = id = ${id(2)}, tm_name = '${name}乙'`,
    ]) {
      await gmallSql(statement);
    }

    expect(await load()).toMatchObject({ created: 0, updated: 1, deleted: 1 });

    expect(own.id).toBeGreaterThanOrEqual(1e9);
    await eventually(async () => {
      expect((await found()).goodsList).toMatchObject([
        { id: id(1), price: 3999, inStock: false, tmName: `${name}乙`, attrs: [{ attrValue: '8G' }] },
        { id: own.id },
      ]);
      expect(Object.entries(JSON.parse((await itemPage(id(1))).valuesSkuJson))).toEqual([
        [String(id(11)), id(1)],
        [expect.any(String), own.id],
      ]);
    });
    expect(await sql('SELECT 1 FROM base_trademark WHERE id = ?', [id(2)])).toEqual([]);
    expect(await load()).toMatchObject({ updated: 0, unchanged: 1, deleted: 0 });
  });

  it('deletes no SKU that it only rejects, and undoes no merge', async () => {
    const brand = await admin('baseTrademark/save', { tmName: `${name}丙` });
    await admin('mergeBrands', { fromId: id(1), intoId: brand.id });
    expect(await load()).toMatchObject({ updated: 0, unchanged: 1 });
    await gmallSql('UPDATE sku_info SET price = NULL WHERE id = ?', [id(1)]);

    expect(await load()).toMatchObject({ deleted: 0, refused: [{ line: id(1) }, { line: id(4) }] });

    expect(await admin(`getSkuById/${id(1)}`)).toMatchObject({ price: 3999, tmId: brand.id });
  });

  it('says what is wrong with a URL, without its password', async () => {
    const wrong = Object.assign(new URL(url), { password: 'not-the-password' }).href;

    const { status, stderr } = await huojia('import', '--gmall', wrong);

    expect([status, stderr]).toEqual([1, expect.stringContaining('Access denied')]);
    expect(stderr).not.toContain('not-the-password');
    expect((await huojia('import', '--gmall', settings.LIST_MYSQL_URL)).stderr).toContain(
      'not a gmall product database',
    );
  });
});

describe('moving over gradually', () => {
  const legacy = createServer(async (request, response) => {
    response.statusCode = request.url.includes('missing') ? 404 : 200;
    response.end(
      JSON.stringify({
        legacy: `${request.method} ${request.url}`,
        body: await text(request),
        token: request.headers.token,
      }),
    );
  });
  const page = async (path) => (await fetch(settings.HUOJIA_URL + path)).text();
  let restore;

  beforeAll(async () => {
    const files = {
      'shop/index.html': 'own shop',
      'shop/js/app.js': 'shop()',
      'shop/.env': 'secret',
      'admin/index.html': 'own admin',
      'admin/static/a.js': 'admin()',
    };
    for (const [path, content] of Object.entries(files)) {
      mkdirSync(dirname(join(home, 'built', path)), { recursive: true });
      writeFileSync(join(home, 'built', path), content);
    }
    await once(legacy.listen(0, '127.0.0.1'), 'listening');
    restore = await changeSettings({
      STOREFRONT_DIR: join(home, 'built/shop'),
      STOREFRONT_PATHS: '/feed',
      ADMIN_DIR: join(home, 'built/admin'),
      LEGACY_URL: `http://127.0.0.1:${legacy.address().port}`,
      LEGACY_SIGN_IN: true,
    });
  });
  afterAll(async () => {
    legacy.close();
    await restore();
  });

  it("serves the shop's own pages, and ours beside them", async () => {
    expect(await Promise.all(['/', '/search/手机', '/register', '/feed', '/js/app.js'].map(page))).toEqual([
      'own shop',
      'own shop',
      'own shop',
      'own shop',
      'shop()',
    ]);
    expect((await call('/.env')).status).toBe(404);
    for (const path of ['/console/goods', '/sales/1']) {
      const [, script] = /src="(\/assets\/[^"]+)"/.exec(await page(path));
      expect((await fetch(settings.HUOJIA_URL + script)).status).toBe(200);
    }
  });

  it("serves the shop's own admin on an origin of its own, where its routes survive a reload", async () => {
    const { url } = await fetch(`${settings.HUOJIA_URL}/manage/product/sku`);
    const { origin, pathname } = new URL(url);
    const read = async (path) => (await fetch(origin + path)).text();

    expect([origin === settings.HUOJIA_URL, pathname]).toEqual([false, '/product/sku']);
    expect(await Promise.all(['/', '/product/sku', '/static/a.js', '/manage/static/a.js'].map(read))).toEqual(
      ['own admin', 'own admin', 'admin()', 'admin()'],
    );
    expect((await call(`${origin}/api/admin/acl/index/login`, credentials)).data).toEqual(expect.any(String));
    expect((await call(`${origin}/js/app.js`)).status).toBe(404);
    expect((await call('/static/a.js')).status).toBe(404);
  });

  it('passes on every API path that is not ours, with its method, query, headers and body', async () => {
    const body = 'x'.repeat(300_000);
    for (const path of [
      '/api/cart/addToCart/1/2?a=%E8%8C%B6',
      '/api/user/passport/login',
      '/api/user/userAddress/auth/list',
      '/admin/acl/user/save',
    ])
      expect(await call(path, body, { token: 't' })).toMatchObject({
        legacy: `POST ${path}`,
        body,
        token: 't',
      });
    expect((await call('/prod-api/admin/order/1/10')).legacy).toBe('GET /admin/order/1/10');
    expect(await call('/api/order/missing')).toMatchObject({ status: 404, legacy: 'GET /api/order/missing' });

    for (const path of [
      '/api/product/getBaseCategoryList',
      '/api/item/0',
      '/api/cart/inner/x',
      '/files/none.png',
      '/admin/product/getCategory1',
    ])
      expect((await call(path)).legacy).toBeUndefined();
  });

  it("serves the shop's own admin under a host name instead, on the same port", async () => {
    await changeSettings({ ADMIN_HOST: 'admin.shop.test' });
    const { port } = new URL(settings.HUOJIA_URL);
    const get = (host, path) => request(settings.HUOJIA_URL + path, { headers: { host: `${host}:${port}` } });

    expect((await get('shop.test', '/manage/')).headers.location).toBe(`http://admin.shop.test:${port}/`);
    expect(await (await get('admin.shop.test', '/product/sku')).body.text()).toBe('own admin');
    expect(await (await get('shop.test', '/product/sku')).body.text()).toBe('own shop');
  });

  it('returns 503 for the old shop when that is down', async () => {
    legacy.close().closeAllConnections();

    expect(await call('/api/cart/cartList')).toMatchObject({ status: 503, code: 503 });
  });
});
