import fc from 'fast-check';
import { Readable } from 'node:stream';
import { openCatalogue } from './open-catalogue';
import { goodsIn, read } from './reading.spec-kit';

describe('files as people save them', () => {
  const tea = [{ sku: '007', title: '绿茶', price: 12.5, attrs: [{ name: '产地', value: '安徽' }] }];

  it.each([
    ['a BOM before a quoted header', '\ufeff"sku",title,price,attr:产地\r\n007,绿茶,12.50,安徽\r\n'],
    ['semicolons and a decimal comma', 'sep=;\nsku;title;price;attr:产地\n007;绿茶;12,50;安徽'],
    [
      'notes and empty rows',
      '"春季 价目表\n\n,,,\n货号,商品名称,价格,属性：产地\n,,,\n007,绿茶,¥１２.５,安徽\n\n',
    ],
    ['padded headers', ' SKU , *Title, "Price (元)",Attr: 产地\n 007 , "绿茶" , 12.5 , 安徽'],
    ['other usual headers', '商品编码,品名,进货价,销售价（必填）,产地\n007,绿茶,9,12.5,安徽'],
    [
      'a row that groups the columns',
      '名称,,价格,\nItem No.,Product Name,Unit Price,属性:产地\n007,绿茶,12.5,安徽',
    ],
    ['two files joined', 'sku,title,price,attr:产地\r="007",绿茶,12.5,安徽\rsku,title,price,attr:产地\r'],
  ])('reads the same goods with %s', async (_how, file) => {
    expect(await goodsIn(file)).toEqual(tea);
  });

  it('reads GB18030 and UTF-16', async () => {
    const utf16 = Buffer.from('\ufeffsku\ttitle\tprice\tattr:产地\r\n007\t绿茶\t12.50\t安徽\r\n', 'utf16le');
    const gb18030 = Buffer.from(
      'sku,title,price,attr:\xb2\xfa\xb5\xd8\n007,\xc2\xcc\xb2\xe8,12.5,\xb0\xb2\xbb\xd5',
      'latin1',
    );
    expect(await goodsIn(utf16, {}, 3)).toEqual(tea);
    expect(await goodsIn(gb18030, {}, 3)).toEqual(tea);
    expect(await goodsIn(Buffer.from(utf16).swap16())).toEqual(tea);
  });

  it('asks for any other encoding by name, and never lets a bad byte through', async () => {
    const western = Buffer.from('title,price\nCrème brûlée,5', 'latin1');

    await expect(read(western)).rejects.toThrow('--encoding windows-1252');
    await expect(read(western, { encoding: 'utf-8' })).rejects.toThrow('not utf-8');
    expect(await goodsIn(western, { encoding: 'windows-1252' })).toMatchObject([{ title: 'Crème brûlée' }]);
  });

  it('reads back any table, numbering its rows as a spreadsheet does', async () => {
    const text = fc
      .string({ unit: fc.constantFrom(...'a茶😀,;"\t\n '), maxLength: 5 })
      .map((middle) => `x${middle}y`);
    const format = fc.tuple(
      fc.constantFrom(',', ';', '\t'),
      fc.constantFrom('\n', '\r\n', '\r'),
      fc.integer({ min: 1, max: 40 }),
    );
    await fc.assert(
      fc.asyncProperty(
        fc.array(text, { maxLength: 8 }),
        format,
        async (texts, [delimiter, newline, chunkSize]) => {
          const table = [
            ['sku', 'description'],
            ...texts.map((each, index) => [`0${index}`, `"${each.replaceAll('"', '""')}"`]),
          ];
          const file = table.map((cells) => cells.join(delimiter)).join('\n');
          const expected = texts.map((description, index) => ({
            line: index + 2,
            sku: `0${index}`,
            description,
            attrs: [],
          }));
          expect((await read(file.replaceAll('\n', newline), { encoding: 'utf-8' }, chunkSize)).rows).toEqual(
            expected,
          );
        },
      ),
      { seed: 2, numRuns: 200 },
    );
  });

  it.each([
    ['"Spring\nlist"\n\ntitle,price\ntea,5', 4],
    ['sep=;\ntitle;price\ntea;5', 2],
  ])('counts the rows above the header of %j as a spreadsheet shows them', async (file, line) => {
    expect((await read(file)).rows).toMatchObject([{ line }]);
  });

  it('keeps inch marks', async () => {
    const { rows } = await read('title,price\n27" monitor,1\n"32"" monitor",2\n5" x 7" frame,3');
    expect(rows.map(({ title }) => title)).toEqual(['27" monitor', '32" monitor', '5" x 7" frame']);
  });

  it('warns of what it leaves out', async () => {
    expect((await read('Spring list\ntitle,price,价格(进货),,stock\na,9,4,note,1\nb,9')).warnings).toEqual([
      'line 1: text above the header is ignored',
      'line 2: the column "价格(进货)" is not known, and is ignored',
      'line 3: a cell under no header is ignored',
      expect.stringMatching(/^line 4: fewer cells/),
    ]);
  });
});

describe('a broken file', () => {
  it.each([
    [' \n', /is empty/],
    ['A1,tea,5\n', /None of the first 50 lines is a header/],
    ['price,stock\n1,2', /no column that says which goods/],
    ['title,price,价格\n', /price twice, in columns 2 and 3/],
    ['title,price\n"a\r\nb",1\n"tea,5\ncup,6\n', /Line 3 opens a quote/],
    ['title,price\n"tea,5\ncup,6\nmonitor 27",7\n', /Line 2 opens a quote/],
    ['title,price,description\ntea,5,"green\ncup,6,"white"\n', /Line 2 opens a quote/],
  ])('is rejected as a whole: %j', async (file, cause) => {
    await expect(read(file)).rejects.toThrow(cause);
  });

  it('is one of more than 2 million rows', async () => {
    const chunks = ['title,price\n', ...Array(2000).fill('a,1\n'.repeat(1000)), 'a,1\n'].map((text) =>
      Buffer.from(text),
    );
    await expect(openCatalogue(() => Readable.from(chunks))).rejects.toThrow('more than 2 million rows');
  });

  it('is not one whose description merely has commas and line breaks', async () => {
    expect(
      (await read('title,price,description,notes\ntea,5,"Cotton\nSizes: 38,40,42,44","a,b\nc,1,d,e"')).rows,
    ).toHaveLength(1);
  });
});

describe('columns that are not known', () => {
  const suggested = (file) => read(file).then(undefined, ({ message }) => /--map (\S+)$/.exec(message)[1]);

  it('are named by the --map that the error suggests', async () => {
    const files = [
      '70011,不锈钢剪刀;直尖,27.00,True\n70012,玻璃烧杯;低型,13.70,True\n',
      '自编号;叫法;进价;卖价\n70011;"不锈钢剪刀;直尖";20,00;27,00\n70012;"玻璃烧杯;低型";9,10;13,70\n',
    ];
    const maps = await Promise.all(files.map(suggested));

    expect(maps).toEqual(['sku=1,title=2,price=3', 'sku=自编号,title=叫法,price=卖价']);
    for (const [index, map] of maps.entries()) {
      expect(await goodsIn(files[index], { map })).toEqual([
        { sku: '70011', title: '不锈钢剪刀;直尖', price: 27, attrs: [] },
        { sku: '70012', title: '玻璃烧杯;低型', price: 13.7, attrs: [] },
      ]);
    }
  });

  it('are not guessed at between two amounts, and a cost is never the price', async () => {
    expect(await suggested('green tea,9.10,13.70\nred tea,8.00,12.00')).toBe("'title=1,price=?'");
    const { rows, warnings } = await read('名称,库存,进货价,成本价,会员价\n绿茶,2.9,9,9,11');
    expect(rows).toEqual([{ line: 2, title: '绿茶', stock: 2, attrs: [] }]);
    expect(warnings).toContainEqual(expect.stringContaining('rounded down'));
    expect(warnings).toContainEqual(expect.stringContaining('--map price=HEADER'));
    await expect(read('name,regular price,sale price\ntea,9,7')).rejects.toThrow(
      "--map 'price=regular price'",
    );
    expect(
      await goodsIn('name,regular price,sale price\ntea,9,7', { map: 'price=Sale price' }),
    ).toMatchObject([{ price: 7 }]);
  });

  it.each([
    ['cost=1', /cannot use "cost=1"/],
    ['title=1,title=2', /names title twice/],
    ['title=9', /there are 2 columns/],
    ['title=品名', /has all the headers that --map names/],
  ])('are rejected with the map %s', async (map, cause) => {
    await expect(read('a,1\nb,2', { map })).rejects.toThrow(cause);
  });
});

describe('a bad row', () => {
  it('is rejected with its line and cause, and the rest are read', async () => {
    const lines = [
      'sku,title,price,stock,onSale',
      'A,cup, large,5,1,',
      'B,TV,2,499.00,,',
      'C,TV,2,499.00',
      'D,tea,free,some,maybe',
      '6.90123E+12,tea,5,1,',
      '合计,,2509,,',
      'E,tea,5,,否',
      'F,#N/A,5,,',
    ];
    const { rows, refused } = await read(lines.join('\n'));
    expect(rows).toEqual([
      { line: 8, sku: 'E', title: 'tea', price: 5, stock: '', onSale: false, attrs: [] },
    ]);
    expect(refused).toEqual(
      [
        /^2 has 6 cells where the header has 5/,
        /^3 has 6 cells/,
        /^4 price: 2,499.00 is cut in two/,
        /^5 price: "free".*stock: "some".*onSale: "maybe"/,
        /^6 sku: a spreadsheet has rounded/,
        /^7 is a row of totals/,
        /^9 title: a formula has failed/,
      ].map((cause) => expect.stringMatching(cause)),
    );
  });
});

describe('categories', () => {
  it.each([
    ['', '未分类/未分类/未分类'],
    ['A', 'A/A/A'],
    ['A＞B', 'A/B/B'],
    ['A > B > C > D > E', 'A/B/E'],
    ['A, B > C > D | E > F', 'B/C/D'],
    ['A > Pots\\, Pans', 'A/Pots, Pans/Pots, Pans'],
  ])('brings %j to %s', async (cell, path) => {
    expect((await read(`title,category\nx,"${cell}"`)).rows[0].category.join('/')).toBe(path);
  });
});

describe('keys', () => {
  it('leaves out those that another row shares, even a rejected one', async () => {
    const { rows } = await read('sku,product,title,price,attr:size\nX,P,tee,?,S\nX,P,tee,5,M\nY,P,tee,5,M');
    expect(rows.map(({ keys }) => keys)).toEqual([['barcode', 'options', 'everything'], undefined]);
  });

  it('rejects the duplicate of a row, and leaves the original its code', async () => {
    const { rows, refused } = await read('sku,title,price\nX,tee,5\nY,cap,5\nX,tee,6');
    expect(rows.map(({ keys }) => keys)).toEqual([undefined, undefined]);
    expect(refused).toEqual([expect.stringMatching(/^4 has the same .* as line 2/)]);
  });

  it('rejects a product with more rows than one may have', async () => {
    const rowsOf = (product: string, count: number) =>
      Array.from({ length: count }, (_, index) => `${product}${index},${product}\n`).join('');
    const { rows, refused } = await read(`sku,product\n${rowsOf('full', 2500)}${rowsOf('over', 2501)}`);
    expect([rows.length, refused.length]).toEqual([2500, 2501]);
  });
});
