import { asStaff, dataOf, innerProduct, itemPage, search } from '@huojia/testkit/api';
import { eventually } from '@huojia/testkit/eventually';
import { home, huojia, root, scratchFile } from '@huojia/testkit/home';
import { sql } from '@huojia/testkit/servers';
import { countsOf, uniqueName } from '@huojia/testkit/stock';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { truncateSync } from 'node:fs';
import { join } from 'node:path';

/** Stands for `@` in every file, so that no test meets another's goods. */
let name: string;
beforeEach(() => (name = uniqueName()));

const fileOf = (lines: string[]) => scratchFile(lines.join('\n').replaceAll('@', name));

async function load(lines: string[], ...options: string[]) {
  const { status, stdout } = await huojia('import', fileOf(lines), '--json', ...options);
  return { status, ...JSON.parse(stdout) };
}

const stored = () =>
  sql('SELECT *, CAST(update_time AS CHAR) AS revision FROM sku_info WHERE sku_name LIKE ? ORDER BY id', [
    `${name}%`,
  ]);

async function found(filters = {}) {
  const [{ id }] = await sql('SELECT id FROM base_category1 WHERE name = ?', [name]);
  return search({ category1Id: id, ...filters });
}

/** What the picker shows, and the SKUs that a full set of its values leads to. */
async function pickerOf({ id, spu_id }) {
  const attributes = await innerProduct(`getSpuSaleAttrListCheckBySku/${id}/${spu_id}`);
  const variants = Object.entries(await innerProduct(`getSkuValueIdsMap/${spu_id}`));
  const values = attributes.flatMap(({ saleAttrName, spuSaleAttrValueList }) =>
    spuSaleAttrValueList.map((value) => [`${saleAttrName}:${value.saleAttrValueName}`, value.id]),
  );
  const complete = variants.filter(([key]) => key.split('|').length === attributes.length);
  return { valueIds: Object.fromEntries(values), reachable: complete.map(([, skuId]) => skuId) };
}

describe('an import', () => {
  const jackets = [
    '货号,款号,商品名称,品牌,分类,价格,库存,图片,描述,属性:颜色,属性:尺码,属性:材质',
    '@1,@,@ 外套 红 M,@牌,@ > 上装 > 外套,19.99,0,/a.jpg,"暖和😀\n\\第二行\'?",红,M,棉',
    '@2,@,@ 外套 红 L,@牌,@ > 上装 > 外套,"2,499.00",4,/a.jpg,,红,L,棉',
    '@3,@,@ 外套 蓝 M,@牌,@ > 上装 > 外套,¥68,,,,蓝,M,棉',
  ];

  it('returns with the goods searchable, and their item pages open', async () => {
    expect(await load(jackets)).toEqual({
      status: 0,
      created: 3,
      updated: 0,
      unchanged: 0,
      refused: [],
      warnings: [],
    });
    const { goodsList } = await found({ order: '2:asc' });
    expect(goodsList).toMatchObject([
      { price: 19.99, inStock: false, tmName: `${name}牌`, category3Name: '外套', defaultImg: '/a.jpg' },
      { price: 68, inStock: true },
      { price: 2499, inStock: true },
    ]);
    const page = await itemPage(goodsList[0].id);
    expect(page.skuInfo.skuDesc).toBe("暖和😀\n\\第二行'?");
    expect(page.spuSaleAttrList.map(({ saleAttrName }) => saleAttrName)).toEqual(['颜色', '尺码']);

    const printed = await huojia('search', name, '蓝');
    expect(printed.stdout).toMatch(new RegExp(`68\\.00 .*${name} 外套 蓝 M`));
    expect(JSON.parse((await huojia('search', name, '--json')).stdout)).toMatchObject({ total: 3 });
  });

  it('changes nothing the second time, and only the price from a sheet of prices', async () => {
    await load(jackets);
    const before = await stored();
    expect(await load(jackets)).toMatchObject({ created: 0, updated: 0, unchanged: 3 });
    expect(await stored()).toEqual(before);

    expect(await load(['sku,price', '@1,5', '@3,68'])).toMatchObject({ updated: 1, unchanged: 1 });
    const [first, ...others] = await stored();
    expect(others).toEqual(before.slice(1));
    expect(first).toEqual({
      ...before[0],
      price: '5.00',
      revision: first.revision,
      update_time: first.update_time,
    });
    expect((await found({ priceMax: 5 })).total).toBe(1);
  });

  it('carries edits of attributes, pictures, brands and descriptions', async () => {
    await load(jackets);
    const edits = ['sku,brand,image,description,attr:材质', '@1,@新,/b.jpg,,麻', '@2,,,新,'];
    expect(await load(edits)).toMatchObject({ updated: 2 });
    expect(countsOf(await found(), '材质')).toEqual({ 棉: 1, 麻: 1 });
    const skus = await Promise.all((await stored()).map(({ id }) => innerProduct(`getSkuInfo/${id}`)));
    expect(skus.slice(0, 2)).toMatchObject([
      { skuDesc: null, skuImageList: [{ imgUrl: '/b.jpg', isDefault: '1' }] },
      { skuDesc: '新', tmId: null, skuDefaultImg: null, skuImageList: [] },
    ]);
    expect(await sql('SELECT tm_id FROM spu_info WHERE spu_code = ?', [name])).toEqual([
      { tm_id: skus[0].tmId },
    ]);
    expect(await load(edits)).toMatchObject({ unchanged: 2 });
  });

  it('gives the same counts on a dry run, and leaves no trace', async () => {
    await load(jackets);
    const before = await stored();
    const file = ['sku,title,price,brand', '@1,,7,@新', '@2,,2499,@牌', '@4,@ 帽,9,@新', '@5,@ 袜,,'];
    const dryRun = await load(file, '--dry-run');
    expect(dryRun).toMatchObject({
      status: 1,
      created: 1,
      updated: 1,
      unchanged: 1,
      refused: [{ line: 5 }],
    });
    expect(await stored()).toEqual(before);
    expect(await sql('SELECT id FROM base_trademark WHERE tm_name = ?', [`${name}新`])).toEqual([]);
    expect(dryRun.changes.totals.map(({ column }) => column)).toEqual(['brand', 'price']);
    expect(await load(file)).toEqual({ ...dryRun, changes: undefined });
  });

  it('rejects bad rows by line, and loads the rest', async () => {
    const rows = [
      '@1,@ a,1.234,',
      `@2,${'长'.repeat(256)},1,`,
      '@3,@ c,3,',
      `@4,@ d,1,${'x'.repeat(256)}`,
      '@5,,1,',
    ];
    expect(await load(['sku,title,price,attr:size', ...rows])).toMatchObject({
      status: 1,
      created: 1,
      refused: [
        { line: 2, reason: expect.stringContaining('ambiguous') },
        { line: 3, reason: 'title: must have at most 255 characters' },
        { line: 5, reason: 'attr:size: must have at most 255 characters' },
        { line: 6, reason: expect.stringContaining('title: required') },
      ],
    });
  });

  it('changes nothing when the end of the file is broken, or the file is too large', async () => {
    const rows = Array.from({ length: 1200 }, (_, index) => `@ ${index},1`);
    expect(await load(['title,price', ...rows, '"@ open,1'])).toMatchObject({
      status: 1,
      code: 'file.unclosedQuote',
      error: expect.stringContaining('Line 1202 opens a quote'),
    });
    const huge = fileOf(['title,price', ...rows]);
    truncateSync(huge, 500_000_001);
    expect(await huojia('import', huge)).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('500 MB'),
    });
    expect(await stored()).toEqual([]);
  });

  it('reads UTF-16, and the encoding that it is told', async () => {
    const file = scratchFile(Buffer.from(`\ufeff商品名称\t价格\r\n${name} 绿茶\t12,50\r\n`, 'utf16le'));
    expect(await huojia('import', file, '--encoding', 'utf-8')).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('utf-16le'),
    });
    expect((await huojia('import', file, '--encoding', 'klingon')).status).toBe(2);
    expect((await huojia('import', file)).status).toBe(0);
    expect(await stored()).toMatchObject([{ sku_name: `${name} 绿茶`, price: '12.50' }]);
  });

  it('keeps apart codes and values that only look alike', async () => {
    const codes = ['00417', '417', '3.10', '3.1', '12E3', 'ab-1', 'AB-1'];
    const values = ['"0,75 L"', '"0,75 L"', '16:9', 'xl', 'XL', '😀', '😎'];
    const file = [
      'sku,title,price,category,attr:constructor',
      ...codes.map((code, at) => `${code},@,1,@,${values[at]}`),
    ];
    await load(file);
    expect((await stored()).map(({ sku_code }) => sku_code).sort()).toEqual(codes.toSorted());
    const result = await found();
    expect(result.goodsList.map(({ attrs }) => attrs[0].attrValue).sort()).toEqual(
      values.map((value) => value.replaceAll('"', '')).sort(),
    );
    // A facet counts the spellings of one value together.
    expect(countsOf(result, 'constructor')).toEqual({
      '0,75 L': 2,
      '16:9': 1,
      XL: 2,
      '😀': 1,
      '😎': 1,
    });
    expect(await load(file)).toMatchObject({ unchanged: 7 });
  });

  it('leaves off the shelf what staff took off, and brings back what only lacked a price', async () => {
    const priced = (...prices: number[]) => [
      'sku,title,price,category',
      ...prices.map((price, at) => `@${at},@,${price},@`),
    ];
    expect((await load(priced(5, 0, 0))).warnings).toEqual([
      expect.stringMatching(/^lines 3, 4: the price is zero/),
    ]);
    const [first, second, third] = await stored();
    for (const { id } of [first, third]) await dataOf(asStaff(`/admin/product/cancelSale/${id}`));
    await load(priced(6, 6, 6));
    expect((await found()).goodsList).toMatchObject([{ id: second.id }]);
    await load(['sku,上架', '@0,是', '@1,否']);
    expect((await found()).goodsList).toMatchObject([{ id: first.id }]);
  });

  it('can be run again after being killed', async () => {
    const rows = Array.from({ length: 4000 }, (_, at) => `,@${at % 1000},@ ${at % 1000},1,@,${at}`);
    const file = ['sku,product,title,price,category,attr:@', ...rows];
    const command = [join(root, 'dist/cli/main.js'), 'import', fileOf(file), '--home', home];
    const child = spawn(process.execPath, command, { stdio: 'ignore' });
    const exit = once(child, 'exit');
    await eventually(async () => expect(await stored()).not.toEqual([]));
    child.kill('SIGKILL');
    await exit;

    const { created, unchanged } = await load(file);
    expect(created + unchanged).toBe(4000);
    expect((await found()).total).toBe(4000);
    expect((await pickerOf((await stored())[0])).reachable).toHaveLength(4);
  });
});

describe('imported variants', () => {
  const header = 'sku,product,title,price,attr:颜色';

  it('use the attributes and sale attributes that staff made, and remove none', async () => {
    await load([`${header},category`, '@1,@,@ 帽,1,红,@', '@2,@,@ 帽,1,蓝,@']);
    const [red] = await stored();
    const before = await pickerOf(red);
    await sql('UPDATE spu_sale_attr SET is_derived = 0 WHERE spu_id = ?', [red.spu_id]);
    const { insertId } = await sql(
      'INSERT INTO base_attr_info (attr_name, category_id, category_level) VALUES (?, ?, 3)',
      [name, red.category3_id],
    );

    await load([`${header},attr:@`, '@2,@,@ 帽,1,青,', '@3,@,@ 帽,1,黑,厚']);
    expect((await pickerOf(red)).valueIds).toEqual({ ...before.valueIds, '颜色:黑': expect.any(Number) });
    expect((await found({ facets: 'all' })).attrsList).toContainEqual(
      expect.objectContaining({ attrId: insertId, attrValueList: ['厚'] }),
    );
  });
});
