import { unzipSync, zipSync } from 'fflate';
import { writeXlsx } from 'hucre';
import { randomBytes } from 'node:crypto';
import { goodsIn, read } from '../reading.spec-kit';

const goods = {
  name: '商品',
  rows: [
    ['春季价目表'],
    [],
    ['货号', '品牌', '名称（必填）', '进价', '售价'],
    [417, '松风', '绿茶', 9, 0.1 + 0.2],
    ['3.10', null, '红茶', 8, '¥12.5'],
  ],
  merges: [{ startRow: 3, endRow: 4, startCol: 1, endCol: 1 }],
  cells: new Map([['3,0', { value: 417, style: { numFmt: '00000' } }]]),
};
const teas = [
  { sku: '00417', brand: '松风', title: '绿茶', price: 0.3, attrs: [] },
  { sku: '3.10', brand: '松风', title: '红茶', price: 12.5, attrs: [] },
];

it('reads the first sheet that has a header as Excel shows it, and names the others', async () => {
  const other = {
    name: '秋季',
    rows: [
      ['title', 'price'],
      ['乌龙', 5],
    ],
  };
  const file = await writeXlsx({ sheets: [{ name: '说明', rows: [['请勿修改']] }, goods, other] });

  const { rows, warnings } = await read(file);

  expect(rows).toEqual(teas.map((tea, index) => ({ ...tea, line: index + 4 })));
  expect(warnings).toContainEqual(expect.stringContaining('"秋季" is left out'));
  expect(await goodsIn(file, { sheet: '秋季' })).toMatchObject([{ title: '乌龙' }]);
  await expect(read(file, { sheet: '冬季' })).rejects.toThrow('There are: 说明, 商品, 秋季');
});

it('rejects a code whose last digits Excel has dropped', async () => {
  const file = await writeXlsx({
    sheets: [
      {
        name: 'a',
        rows: [
          ['sku', 'price'],
          [6901234567890, 1],
          [1234567890123450000, 1],
        ],
      },
    ],
  });

  expect(await read(file)).toMatchObject({
    rows: [{ sku: '6901234567890' }],
    refused: [expect.stringMatching(/^3 sku: a spreadsheet has rounded/)],
  });
});

it('reads a large workbook as a stream, unless that would misread it or it unpacks to over 500 MB', async () => {
  const enlarged = async (sheet) => {
    const padding = {
      'padding.bin': new Uint8Array(21_000_000),
      'noise.bin': new Uint8Array(randomBytes(700_000)),
    };
    return Buffer.from(
      zipSync({ ...unzipSync(await writeXlsx({ sheets: [sheet] })), ...padding }, { level: 1 }),
    );
  };
  const plain = await enlarged({
    ...goods,
    cells: undefined,
    merges: [{ startRow: 0, endRow: 0, startCol: 0, endCol: 4 }],
  });

  expect(await goodsIn(plain)).toMatchObject([{ title: '绿茶' }, { title: '红茶' }]);
  for (const without of [{ cells: undefined }, { merges: [] }])
    await expect(read(await enlarged({ ...goods, ...without }))).rejects.toThrow('merged rows or a format');
  // The unpacked size in the last entry of the archive's directory.
  plain.writeUInt32LE(600_000_000, plain.lastIndexOf('PK\x01\x02') + 24);
  await expect(read(plain)).rejects.toThrow('larger than 500 MB when unpacked');
});

it('rejects a truncated workbook', async () => {
  await expect(read((await writeXlsx({ sheets: [goods] })).slice(0, 900))).rejects.toThrow(
    'The workbook cannot be read',
  );
});

it('reads a small sheet that has a formatted empty cell in its last row', async () => {
  const parts = unzipSync(await writeXlsx({ sheets: [goods] }));
  const sheet = Buffer.from(parts['xl/worksheets/sheet1.xml']).toString();
  const farRow = '<row r="1048576"><c r="T1048576" s="1"/></row></sheetData>';
  parts['xl/worksheets/sheet1.xml'] = new Uint8Array(Buffer.from(sheet.replace('</sheetData>', farRow)));

  expect(await goodsIn(zipSync(parts))).toEqual(teas);
});
