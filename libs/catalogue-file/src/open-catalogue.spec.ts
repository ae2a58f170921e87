import { chunk, omit } from 'es-toolkit';
import fc from 'fast-check';
import { Readable } from 'node:stream';
import { openCatalogue } from './open-catalogue';

async function read(file: string | Buffer, encoding?: string, chunkSize = 65_536) {
  const chunks = chunk([...Buffer.from(file)], chunkSize).map((bytes) => Buffer.from(bytes));
  const catalogue = await openCatalogue(() => Readable.from(chunks), encoding);
  const entries = [];
  for await (const entry of catalogue.entries) entries.push(entry);
  return {
    rows: entries.filter((entry) => !entry.reason),
    refused: entries.filter((entry) => entry.reason).map(({ line, reason }) => `${line} ${reason}`),
    warnings: catalogue.warnings.list(),
  };
}
const goodsIn = async (...args: Parameters<typeof read>) =>
  (await read(...args)).rows.map((row) => omit(row, ['line']));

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
    ['two files joined', 'sku,title,price,attr:产地\r="007",绿茶,12.5,安徽\rsku,title,price,attr:产地\r'],
  ])('gives the same goods with %s', async (_how, file) => {
    expect(await goodsIn(file)).toEqual(tea);
  });

  it('reads other encodings when told, and says what to type when not', async () => {
    const utf16 = Buffer.from('\ufeffsku\ttitle\tprice\tattr:产地\r\n007\t绿茶\t12.50\t安徽\r\n', 'utf16le');
    const gb18030 = Buffer.from(
      'sku,title,price,attr:\xb2\xfa\xb5\xd8\n007,\xc2\xcc\xb2\xe8,12.5,\xb0\xb2\xbb\xd5',
      'latin1',
    );
    expect(await goodsIn(utf16, 'utf-16le', 3)).toEqual(tea);
    expect(await goodsIn(gb18030, 'gb18030', 3)).toEqual(tea);
    await expect(read(utf16)).rejects.toThrow(/not utf-8.*--encoding utf-16le/);
    await expect(read(gb18030)).rejects.toThrow(/not utf-8.*--encoding gb18030/);
  });

  it('reads back any table, with the line on which each row begins', async () => {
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
            line: ['header', ...texts.slice(0, index)].join('\n').split('\n').length + 1,
            sku: `0${index}`,
            description,
            attrs: [],
          }));
          expect((await read(file.replaceAll('\n', newline), 'utf-8', chunkSize)).rows).toEqual(expected);
        },
      ),
      { seed: 2, numRuns: 200 },
    );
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
    ['title,price\n"a\r\nb",1\n"tea,5\ncup,6\n', /Line 4 opens a quote/],
    ['title,price\n"tea,5\ncup,6\nmonitor 27",7\n', /Line 2 opens a quote/],
    ['title,price,description\ntea,5,"green\ncup,6,"white"\n', /Line 2 opens a quote/],
  ])('is refused whole: %j', async (file, cause) => {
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
      (await read('title,price,description\ntea,5,"fresh, green,\nsweet, mild, cheap"')).rows,
    ).toHaveLength(1);
  });
});

describe('a bad row', () => {
  it('is refused by line and cause, and the rest are read', async () => {
    const lines = [
      'sku,title,price,stock,onSale',
      'A,cup, large,5,1,',
      'B,TV,2,499.00,,',
      'C,TV,2,499.00',
      'D,tea,free,some,maybe',
      '6.90123E+12,tea,5,1,',
      '合计,,2509,,',
      'E,tea,5,,否',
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
  it('leaves out those that another row shares, even a refused one', async () => {
    const { rows } = await read('sku,product,title,price,attr:size\nX,P,tee,?,S\nX,P,tee,5,M\nY,P,tee,5,M');
    expect(rows.map(({ keys }) => keys)).toEqual([['barcode', 'options', 'everything'], undefined]);
  });

  it('refuses the copy of a row, and leaves the original its code', async () => {
    const { rows, refused } = await read('sku,title,price\nX,tee,5\nY,cap,5\nX,tee,6');
    expect(rows.map(({ keys }) => keys)).toEqual([undefined, undefined]);
    expect(refused).toEqual([expect.stringMatching(/^4 has the same .* as line 2/)]);
  });

  it('refuses a product with more rows than one may have', async () => {
    const rowsOf = (product: string, count: number) =>
      Array.from({ length: count }, (_, index) => `${product}${index},${product}\n`).join('');
    const { rows, refused } = await read(`sku,product\n${rowsOf('full', 2500)}${rowsOf('over', 2501)}`);
    expect([rows.length, refused.length]).toEqual([2500, 2501]);
  });
});
