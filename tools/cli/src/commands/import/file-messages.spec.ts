/** The file library's messages are provoked here, because a pure library may not use the test kit. */
import {
  exportCatalogue,
  importCatalogue,
  openCatalogue,
  readCodeSheet,
  readPriceSheet,
} from '@huojia/catalogue-file';
import { wordFileProblem } from '@huojia/messages';
import { expectChinese, provokeEvery } from '@huojia/testkit/chinese-text';
import { range } from 'es-toolkit';
import { unzipSync, zipSync } from 'fflate';
import { writeXlsx } from 'hucre';
import { randomBytes } from 'node:crypto';
import { Readable } from 'node:stream';
import { buffer, text } from 'node:stream/consumers';

const language = 'zh';
const bytesOf = (file) => () => Readable.from([Buffer.from(file)]);
const toWorded = (error) => ({ ...error.problem, message: error.message });

const counts = { created: 0, updated: 0, unchanged: 0 };
const outcome = {
  ...counts,
  emptyProducts: counts,
  conflicts: [],
  warnings: [],
  refused: [],
  unpricedLines: [],
  skus: [],
};

async function reportOf(file, options) {
  const catalogue = await openCatalogue(bytesOf(file), { ...options, language });
  return importCatalogue({ post: async () => outcome }, catalogue, { dryRun: true, isConfirmed: true });
}

const open = (file, options?) => async () => reportOf(await (file.call?.() ?? file), options).catch(toWorded);
const row = (header, cells) => open(`sku,${header}\nA,${cells}`);
const prices = (file) => () => readPriceSheet(bytesOf(file), { language }).catch(toWorded);
const codes = (file) => () => readCodeSheet(bytesOf(file), { language }).catch(toWorded);

const sheet = (name, more = {}) => ({
  name,
  rows: [
    ['sku', 'price'],
    ['A', 1],
    ['B', 2],
  ],
  ...more,
});
const workbook = (...sheets) => writeXlsx({ sheets });

/** Overwrites the unpacked size of a part that is never read, in the archive's directory. */
async function workbookOfSize(bytes, only) {
  const parts = { ...unzipSync(await workbook(only)), 'padding.bin': new Uint8Array(randomBytes(700_000)) };
  const file = Buffer.from(zipSync(parts, { level: 1 }));
  file.writeUInt32LE(bytes, file.lastIndexOf('PK\x01\x02') + 24);
  return file;
}

const exported = (summary, sku) => () => {
  const goods = { id: 1, title: '茶', category: [], spuImages: [], posters: [], digests: {}, ...sku };
  const get = async (path) =>
    path.endsWith('summary')
      ? {
          shop: 's',
          skuCount: 1,
          lastSkuId: 1,
          emptyProductCount: 0,
          attributeNames: [],
          optionNames: [],
          ...summary,
        }
      : path.endsWith('/0')
        ? [goods]
        : [];
  return buffer(exportCatalogue({ get }, 'xlsx')).catch(({ problem }) =>
    wordFileProblem(problem, { language }),
  );
};

const woo = (cells, more = '') => open(`Type,SKU,Name,Sale price,Regular price${more}\n${cells}`);
const offer = (dates, price = 4) =>
  woo(`simple,A,茶,${price},5,${dates}`, ',Date sale price starts,Date sale price ends');
const magento = (rows) => open(`sku,store_view_code,product_type,price,base_image\n${rows}`);
const presta = (header, cell) => open(`Active (0/1),Name,Price tax excluded,${header}\n1,茶,5,${cell}`);
const vendure = (cells) => open(`name,slug,optionGroups,optionValues,sku\n${cells}`);
const shopify = (cells) => open(`Handle,Title,Variant Price,Variant Inventory Tracker\n${cells}`);

const provocations = {
  'cell.notNumber': row('price', '面议'),
  'cell.ambiguousNumber': row('price', '1.234'),
  'cell.scientificNotation': row('stock', '2.5E+03'),
  'cell.tooLarge': row('listPrice', '9'.repeat(30)),
  'cell.negative': row('price', '-5'),
  'cell.notAboveZero': prices('sku,price\nA,0'),
  'cell.tooPrecise': row('price', '0.125'),
  'cell.notWhole': row('saleCount', '1.5'),
  'cell.notWeight': row('weight', '很轻'),
  'cell.notYesOrNo': row('onSale', 'maybe'),
  'cell.notAttributeList': row('moreAttributes', 'red'),
  'cell.roundedCode': row('product', '6.9E+12'),
  'cell.failedFormula': row('attr:size', '#N/A'),
  'cell.splitPrice': row('price,stock', '2,499.00'),
  'row.tooManyCells': row('price', '1,2'),
  'row.totals': row('price', '1\n合计,1'),
  'row.duplicate': row('price', '1\nA,2'),
  'row.productTooLarge': row('product', `P\n${range(2500).join(',P\n')},P`),
  'row.tooLong': row('description', 'x'.repeat(1_000_000)),
  'row.neededByRefused': async () => {
    const { refusedRowsCsv } = await openCatalogue(bytesOf('sku,price\nA,1\nA,2'), { language });
    const message = /^2,(.*),A,1/m.exec(await text(refusedRowsCsv([{ line: 3, reason: '重复' }])))[1];
    return { code: 'row.neededByRefused', params: {}, message };
  },
  'row.aboveHeader': open('价目表\nsku,price\nA,1'),
  'row.cellWithoutHeader': row(',price', 'x,1'),
  'row.tooFewCells': row('price,stock', '1'),
  'row.sharedCode': row('title', '红\nA,蓝'),
  'row.severalCategories': row('category', '甲|乙'),
  'row.roundedCodeLeftOut': row('barcode,variantId', '6.9E+12,4.4E+13'),
  'row.longTag': row('tags', '长'.repeat(101)),
  'row.fractionalStock': row('stock', '1.5'),
  'file.empty': open(' \n'),
  'file.noRows': open('sku,price\n'),
  'file.unknownEncoding': open(Buffer.from('title,price\nCrème brûlée,5', 'latin1')),
  'file.wrongEncoding': open(Buffer.from('title,price\nCrème,5', 'latin1'), { encoding: 'utf-8' }),
  'file.unclosedQuote': row('title', '"茶\nB,杯'),
  'file.tooManyRows': open(() => `sku,price\n${'a\n'.repeat(2_000_002)}`, { encoding: 'utf-8' }),
  'file.tooManyAttributes': row(
    range(1001)
      .map((each) => `attr:${each}`)
      .join(),
    '1',
  ),
  'file.workbookTooLarge': open(() => workbookOfSize(600_000_000, sheet('甲'))),
  'file.workbookNeedsFormats': open(() =>
    workbookOfSize(30_000_000, sheet('甲', { merges: [{ startRow: 1, endRow: 2, startCol: 1, endCol: 1 }] })),
  ),
  'file.brokenWorkbook': open('PK\x03\x04 and no more'),
  'file.noSuchSheet': open(() => workbook(sheet('Spring')), { sheet: 'Winter' }),
  'file.hasNoSheets': open('sku,price', { sheet: '甲' }),
  'file.sheetLeftOut': open(() => workbook(sheet('甲'), sheet('乙'))),
  'file.noHeader': open('70011,green tea,27.50\n70012,red tea,13.70'),
  'file.riskyColumns': row('price,Status,促销价,折扣,Preis', '5,draft,4,9折,6'),
  'file.noKeyColumn': open('price,stock\n1,2'),
  'file.repeatedColumn': row('price,售价', '1,2'),
  'file.longAttributeName': row(`attr:${'长'.repeat(101)}`, '1'),
  'file.unknownColumn': row('price,notes', '1,x'),
  'file.outrankedColumn': row('title,name', '茶,茶'),
  'file.noPriceColumn': row('title,进价', '茶,1'),
  'columnMap.invalid': open('a,1', { map: 'cost=1' }),
  'columnMap.repeatedField': open('a,1', { map: 'title=1,title=2' }),
  'columnMap.noSuchColumn': open('a,1', { map: 'title=9' }),
  'columnMap.ambiguousHeader': open('甲,甲\na,1', { map: 'title=甲' }),
  'columnMap.salePriceWithoutPrice': open('a,1', { map: '货号=1,促销价=2' }),
  'export.tooManyRows': exported({ skuCount: 2_000_000 }, {}),
  'export.cellTooLong': exported({}, { description: 'x'.repeat(40_000) }),
  'export.newAttribute': exported({}, { attrs: [{ name: 'size', value: 'M' }] }),
  'platformFile.unknownTranslation': open('ID,Tipo,SKU,Nome,Categories\n1,simple,A,Tazza,Casa'),
  'platformFile.unknownColumn': woo('simple,A,茶,,5,hidden', ',可見度'),
  'platformFile.noPublishedColumn': woo('simple,A,茶,,5'),
  'platformFile.noVariations': woo('variable,A,茶,,'),
  'platformFile.noParent': woo('variation,A,茶,,5,GONE', ',Parent'),
  'platformFile.noTitleInHandle': shopify('cap,,5,'),
  'platformFile.noProductAbove': vendure(',,,,A'),
  'platformFile.optionMismatch': vendure('茶,tea,size,S|M,A'),
  'platformFile.noSinglePrice': magento('A,,bundle,,'),
  'platformFile.storeViewDiffers': magento('A,,simple,5,\nA,fr,simple,6,'),
  'platformFile.invalidDiscount': presta('Discount amount', 'some'),
  'platformFile.unreadableDates': offer('soon,'),
  'platformFile.ambiguousDates': offer(',4/5/2090'),
  'platformFile.reversedDates': offer('2090-05-01,2090-04-01'),
  'platformFile.datedOffer': offer(',2090-04-01'),
  'platformFile.freeOffer': offer(',2090-04-01', 0),
  'platformFile.hidden': presta('Visibility', 'none'),
  'platformFile.backordered': woo('simple,A,茶,,5,0,1', ',Stock,Backorders allowed?'),
  'platformFile.stockMissing': shopify('cap,Cap,5,shopify'),
  'platformFile.pictureNotUrl': magento('A,,simple,5,a.png'),
  'platformFile.storeViewLeftOut': magento('A,,simple,5,\nA,fr,simple,,'),
  'platformFile.groupLeftOut': woo('grouped,A,茶,,'),
  'platformFile.externalProduct': woo('external,A,茶,,5'),
  'platformFile.attributeLeftOut': woo(
    `simple,A,茶,,5,型号,${'长'.repeat(256)}`,
    ',Attribute 1 name,Attribute 1 value(s)',
  ),
  'platformFile.noTaxAdded': presta('Tax rules ID', '1'),
  'sheet.noHeader': prices('货号,成本价\nA,5'),
  'sheet.tooManySkus': codes(`sku\n${range(100_001).join('\n')}`),
  'sheet.noPrices': prices('sku,price\nA,'),
  'sheet.unclearPrice': prices('货号,促销价,秒杀价\nA,5,4'),
  'sheet.priceColumnChosen': prices('货号,售价,活动价\nA,5,4'),
  'sheet.emptyPrice': prices('sku,price\nA,\nB,1'),
  'sheet.repeatedSku': prices('sku,price\nA,1\nA,2'),
  'sheet.emptySku': prices('sku,price\n,1'),
  'sheet.notId': codes('id\nA'),
};

function* problemsIn(value) {
  if (typeof value !== 'object' || value === null) return;
  if ('params' in value) yield value;
  else for (const part of Object.values(value)) yield* problemsIn(part);
}

provokeEvery('files', provocations, {
  // The console words the same problems without the command's options.
  async run(provoke) {
    const found = [...problemsIn(await provoke())].slice(0, 10);
    for (const each of found) {
      const [english, chinese] = ['en', 'zh'].map(
        (language) => wordFileProblem(each, { language, inConsole: true }).message,
      );
      expect(english + chinese).not.toMatch(/--[a-z]|undefined/);
      expectChinese(chinese);
    }
    return found;
  },
});

it('suggests a column map in Chinese that can be typed as it stands', async () => {
  const file = 'name,price,Status,促销价,折扣\n茶,5,draft,4,9折';

  const { suggestedMap, message } = await openCatalogue(bytesOf(file), { language, inConsole: true }).catch(
    (error) => error,
  );

  expect(suggestedMap).toBe('上架状态=Status,促销价=促销价,忽略=折扣');
  expect(message).toContain(`在“列的对应”中填写 \`${suggestedMap}\``);
  const { entries } = await openCatalogue(bytesOf(file), { map: suggestedMap });
  expect(await Readable.from(entries).toArray()).toMatchObject([{ price: 4, onSale: false }]);
});
