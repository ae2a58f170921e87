import { read } from '../reading.spec-kit';
import { readOfferPeriod } from './offer-dates';

const fileOf = (...lines) => read(lines.join('\n'));
const termsOf = ({ rows }) => rows.map(({ sku, price, onSale }) => [sku, price, onSale]);

describe('a Magento export', () => {
  const header =
    'sku,store_view_code,product_type,categories,name,product_online,visibility,price,special_price,special_price_from_date,special_price_to_date,qty,is_in_stock,additional_attributes,configurable_variations';

  it('sells at the price in force, and keeps disabled and hidden goods off sale', async () => {
    const file = await fileOf(
      header,
      'A,,simple,"Default Category,Default Category/Home/Lamps",Lamp,1,"Catalog, Search",40.000000,29.900000,,,5.0000,1,"cost=9,manufacturer=Lux,color=Red",',
      'B,,simple,,Stool,2,"Catalog, Search",30,,,,5,0,,',
      'C,,simple,,Rug,1,Catalog,50,35,1/2/20,3/4/20,5,1,,',
      'D,,simple,,Part,1,Not Visible Individually,5,9,,,5,1,,',
      'E,,bundle,,Kit,1,Catalog,,,,,0,1,,',
    );

    expect(termsOf(file)).toEqual([
      ['A', 29.9, true],
      ['B', 30, false],
      ['C', 50, true],
      ['D', 5, false],
    ]);
    expect(file.rows.slice(0, 2)).toMatchObject([
      {
        category: ['Home', 'Lamps', 'Lamps'],
        brand: 'Lux',
        stock: 5,
        attrs: [{ name: 'color', value: 'Red' }],
      },
      { stock: 0 },
    ]);
    expect(file.refused).toEqual([expect.stringMatching(/^6 .*"bundle"/)]);
  });

  it('makes one product of a configurable one, on sale only if the parent is', async () => {
    const file = await fileOf(
      header,
      'T-S,,simple,,Tee-S,1,Not Visible Individually,10,,,,5,1,,',
      'T,,configurable,Default Category/Tops,Tee,1,"Catalog, Search",,,,,0,1,,"sku=T-S,size=S|sku=T-M,size=M"',
      'T-M,,simple,,Tee-M,1,Not Visible Individually,12,,,,5,1,,',
      'H,,configurable,,Hat,2,"Catalog, Search",,,,,0,1,,"sku=H-S,size=S"',
      'H-S,,simple,,Hat-S,1,Not Visible Individually,8,,,,5,1,,',
    );

    expect(termsOf(file)).toEqual([
      ['T-S', 10, true],
      ['T-M', 12, true],
      ['H-S', 8, false],
    ]);
    expect(file.rows[1]).toMatchObject({ product: 'T', title: 'Tee - M', category: Array(3).fill('Tops') });
    expect(file.refused).toEqual([]);
  });

  it('skips a translation, and rejects goods whose store views differ in price', async () => {
    const file = await fileOf(
      header,
      'A,,simple,,Lamp,1,Catalog,40,,,,5,1,,',
      'A,fr,simple,,Lampe,,,40.00,,,,,,,',
      'B,,simple,,Stool,1,Catalog,30,,,,5,1,,',
      'B,fr,simple,,,,,35,,,,,,,',
    );

    expect(file.rows).toMatchObject([{ title: 'Lamp' }]);
    expect(file.refused).toEqual([expect.stringMatching(/^4 line 5 gives a store view another price/)]);
  });
});

describe('a file that a spreadsheet has saved again', () => {
  it.each([
    [
      'ID,Type,SKU,Name,Published,In stock?,Stock,Regular price,Sale price',
      '1,simple,A,Lamp,1.0,0.0,,5,',
      { stock: 0 },
    ],
    ['sku,name,product_online,price,qty,is_in_stock', 'A,Lamp,1.0,5,7,0.0', { stock: 0, onSale: true }],
    ['sku,name,product_online,price,visibility', 'A,Lamp,TRUE,5,1.0', { onSale: false }],
    ['sku,name,product_online,price,special_price', 'A,Lamp,1,"1 200,50",1300', { price: 1200.5 }],
    ['Active (0/1);Name;Price tax included;Available for order', '1;Lamp;5;0,0', { onSale: false }],
    ['Active（0/1）;Name;Price tax included;Discount amount', '1;Lamp;1 800,50 €;1,5', { price: 1799 }],
  ])('keeps the terms of %s', async (header, row, terms) => {
    expect((await fileOf(header, row)).rows).toMatchObject([terms]);
  });
});

describe('a PrestaShop file', () => {
  it('sells a bottle at its own price, not that of a litre, and leaves inactive goods off sale', async () => {
    const file = await fileOf(
      'Name *;Price tax excluded;Unit price;Active (0/1)',
      'olive oil 2L;18;9;1',
      'stool;30;;0',
    );

    expect(file.rows).toMatchObject([
      { title: 'olive oil 2L', price: 18, onSale: true },
      { title: 'stool', price: 30, onSale: false },
    ]);
  });

  it('applies the discounts in force, and does not take the "On sale" banner for the shelf', async () => {
    const file = await fileOf(
      'Reference #;Active (0/1);Name *;Price tax included;On sale (0/1);Discount amount;Discount percent;Discount from (yyyy-mm-dd);Discount to (yyyy-mm-dd);Visibility',
      'A;1;Lamp;100;0;;5,5;1999-01-01;2999-01-01;both',
      'B;1;Rug;100;1;30;;0000-00-00;0000-00-00;',
      'C;1;Vase;19.999000;1;5;;2013-06-01;2018-12-31;',
      'D;1;Part;5;1;;;;;none',
    );

    expect(termsOf(file)).toEqual([
      ['A', 94.5, true],
      ['B', 70, true],
      ['C', 20, true],
      ['D', 5, false],
    ]);
  });
});

it('assigns the unnamed rows of a Vendure file to the product above them', async () => {
  const file = await fileOf(
    'name  ,slug,assets,facets,optionGroups,optionValues,sku,price,stockOnHand,trackInventory',
    'Laptop,laptop,a.jpg,category:Electronics|category:Computers|brand:Pine,"size|RAM","13|8GB",L1,1299.00,4,',
    '      ,      ,     ,,,"15|8GB",L2,1399.00,0,false',
  );

  const laptop = { product: 'laptop', brand: 'Pine', category: ['Electronics', 'Computers', 'Computers'] };
  expect(file.rows).toMatchObject([
    { ...laptop, title: 'Laptop - 13 / 8GB', price: 1299, stock: 4 },
    { ...laptop, title: 'Laptop - 15 / 8GB', price: 1399, stock: '' },
  ]);
  expect(file.rows[0].image).toBeUndefined();
  expect(file.warnings).toEqual([expect.stringContaining('not a URL')]);
});

describe('a Shopify export', () => {
  const header = 'Handle,Title,Variant SKU,Variant Price,Variant Inventory Tracker,Variant Inventory Policy';

  it('keeps barcodes, and lets shoppers buy goods on backorder', async () => {
    const file = await fileOf(
      `${header},Variant Inventory Qty,Variant Barcodes`,
      'a,Cap,A,5,shopify,continue,0,0012',
      'b,Mug,B,5,shopify,deny,0,',
    );

    expect(file.rows).toMatchObject([{ barcode: '0012', stock: '' }, { stock: 0 }]);
  });

  it('warns that the stock of tracked goods is missing', async () => {
    const { warnings } = await fileOf(header, 'a,Cap,A,5,shopify,deny', 'b,Mug,B,5,,deny');

    expect(warnings).toEqual([expect.stringMatching(/^line 2: the stock is missing/)]);
  });

  it('never takes a word that it does not know for published', async () => {
    const file = await fileOf(
      `${header},Published,Status`,
      'a,Cap,A,5,,,FAUX,active',
      'b,Mug,B,5,,,true,paused',
    );

    expect(termsOf(file)).toEqual([['A', 5, false]]);
    expect(file.refused).toEqual([expect.stringMatching(/^3 onSale: "paused"/)]);
  });
});

describe('a WooCommerce export', () => {
  it('decodes names, sells on backorder, and keeps hidden goods out of search', async () => {
    const file = await fileOf(
      'Type,SKU,Name,Published,Visibility in catalog,Stock,Backorders allowed?,Sale price,Regular price,Categories,Parent',
      "simple,A,Salt &amp; pepper <2kg>,1,visible,'-2,notify,,5,Home &amp; Garden > Age &gt; 3,",
      'simple,B,Mug,1,visible,0,0,,5,,',
      'variable,C,Tee,1,hidden,,0,,,,',
      'variation,C1,Tee - S,1,visible,3,0,,5,,C',
    );

    expect(file.rows).toMatchObject([
      {
        title: 'Salt & pepper <2kg>',
        category: ['Home & Garden', 'Age > 3', 'Age > 3'],
        stock: '',
        onSale: true,
      },
      { stock: 0, onSale: true },
      { sku: 'C1', onSale: false },
    ]);
  });

  it.each([
    ['發佈狀態', '-1', 'Published'],
    ['發佈狀態', '0', 'Published'],
    ['目錄可見度', 'hidden', 'Visibility in catalog'],
    ['折扣結束日', '2020-01-31 23:59:59', 'Date sale price'],
    ['折扣結束日', '1/31/2020 23:59', 'Date sale price'],
  ])('is rejected when the unknown column %s holds %s', async (header, cell, english) => {
    const file = fileOf(`ID,Type,SKU,Name,${header},Sale price,Regular price`, `1,simple,A,Mug,${cell},4,5`);

    await expect(file).rejects.toThrow(new RegExp(`"${header}".*line 2.*${english}`));
  });

  it('warns when it cannot tell drafts from published goods', async () => {
    const { warnings } = await fileOf('Type,SKU,Name,Sale price,Regular price', 'simple,A,Mug,,5');

    expect(warnings).toEqual([expect.stringContaining('drafts')]);
  });
});

it.each([
  ['Type,SKU,Name,Regular price,Sale price,Date sale price starts,Date sale price ends', 'simple,A,Mug,10,8'],
  ['sku,name,product_online,price,special_price,special_from_date,special_to_date', 'A,Mug,1,10,8'],
  ['Active (0/1),Name,Price tax included,Discount percent,Discount from,Discount to', '1,Mug,10,20'],
])('keeps the regular price beside a dated offer in %s', async (header, row) => {
  const termsFor = async (dates) => (await fileOf(header, `${row},${dates}`)).rows[0];
  const period = {
    startTime: new Date(2090, 10, 11).toISOString(),
    endTime: new Date(2090, 10, 13).toISOString(),
  };

  expect(await termsFor('2090-11-11,2090-11-12')).toMatchObject({
    price: 10,
    listPrice: '',
    offer: { price: 8, ...period },
  });
  expect(await termsFor('11.11.2090,13.11.2090')).toMatchObject({ offer: { startTime: period.startTime } });
  expect(await termsFor('2090-11-11,')).toMatchObject({ price: 10, offer: { startTime: period.startTime } });
  for (const dates of [',', '2020-01-01,', '2020-01-01,2999-01-01'])
    expect(await termsFor(dates)).toMatchObject({ price: 8, listPrice: 10, offer: '' });
  expect(await termsFor(',2020-01-01')).toMatchObject({ price: 10, listPrice: '', offer: '' });
});

const at = (...parts) => new Date(2027, ...parts).toISOString();
const because = (cause) => expect.objectContaining({ message: expect.stringContaining(cause) });

it.each([
  ['2027-03-10', '2027-03-10', { startTime: at(2, 10), endTime: at(2, 11) }],
  ['', '2027-03-10 23:59:59', { endTime: at(2, 11) }],
  ['', '2027-03-10 11:00', 'over'],
  ['3/13/27, 1:00 PM', '', { startTime: at(2, 13, 13) }],
  ['1/2/27', '25/3/27', { startTime: at(1, 1), endTime: at(2, 26) }],
  ['1/2/26', '3/4/26', 'over'],
  ['1970-01-01', '2999-01-01', {}],
  ['', '4/3/27', because('two ways')],
  ['', '4/5/27', because('two ways')],
  ['2027-05-01', '2027-04-01', because('end before they start')],
  ['2027-02-29', '', because('cannot be read')],
  ['', '2027-03-10 12:60', because('cannot be read')],
  ['2024-02-29', '', { startTime: new Date(2024, 1, 29).toISOString() }],
  ['soon', '', because('cannot be read')],
])('reads an offer from %j to %j at noon on 10 March 2027', (start, end, expected) => {
  expect(readOfferPeriod(start, end, new Date(2027, 2, 10, 12).getTime())).toEqual(expected);
});

describe('variant ids', () => {
  const idsOf = ({ rows }) => rows.map(({ variantId }) => variantId);

  it("are WooCommerce's own ids of what its cart takes", async () => {
    const file = await fileOf(
      'ID,Type,SKU,Name,Published,Sale price,Regular price,Parent',
      '44,variable,tee,Tee,1,,,',
      '76,variation,tee-red,Tee - Red,1,,20,tee',
      '47,simple,cap,Cap,1,,18,',
      '89,external,pin,Pin,1,,11,',
    );

    expect(idsOf(file)).toEqual(['76', '47', '']);
  });

  it('are left as they are by a file that has none, or whose spreadsheet has rounded them', async () => {
    const header = 'Handle,Title,Option1 Name,Option1 Value,Variant Price';
    const rounded = await fileOf(
      `${header},Variant ID`,
      'tee,Tee,Size,S,20,4.40123E+13',
      'tee,,,M,20,44012345678902',
    );

    expect(idsOf(await fileOf(header, 'tee,Tee,Size,S,20'))).toEqual([undefined]);
    expect(idsOf(rounded)).toEqual([undefined, '44012345678902']);
    expect(rounded.warnings).toEqual([expect.stringContaining('rounded the variant id')]);
  });
});
