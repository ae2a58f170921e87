import { read } from '../reading.spec-kit';

describe('a Shopify export', () => {
  const rows = [
    'cap,Cap,<p>Warm &amp; <b>soft</b></p><script>x()</script>,Pine,"Hats, caps",true,Color,Red,Size,M,,250,shopify,-2,19.90,25.00,\'0012,/front.jpg,,7',
    'cap,,,,,,,Blue,,M,,250,,0,21.00,,,/back.jpg,/blue.jpg,7',
    'cap,,,,,,,,,,,,,,,,,/box.jpg,,',
    'mug,Mug,,Pine,,false,Title,Default Title,,,M1,0,shopify,3,8.00,,,,,2',
    'cap,,,,,,,Green,,M,,,,,21.00,,,,,',
  ];
  const headers = [
    'Handle,Title,Body (HTML),Vendor,Type,Published,Option1 Name,Option1 Value,Option2 Name,Option2 Value,Variant SKU,Variant Grams,Variant Inventory Tracker,Variant Inventory Qty,Variant Price,Variant Compare At Price,Variant Barcode,Image Src,Variant Image,Cost per item',
    'URL handle,Title,Description,Vendor,Type,Published on online store,Option1 name,Option1 value,Option2 name,Option2 value,SKU,Weight value (grams),Inventory tracker,Inventory quantity,Price,Compare-at price,Barcode,Product image URL,Variant image URL,Cost per item',
  ];

  it('keeps a retyped handle with its product, and never misreads grams', async () => {
    const file = await read(
      'Handle,Title,Option1 Name,Option1 Value,Variant Grams,Variant Price\n' +
        'Cap,Cap,Size,S,226.796,5\ncap,,,M,"1,550",5\ncap,,,L,1 550,5',
    );

    expect(file.rows).toMatchObject([{ title: 'Cap - S', weight: 0.227 }]);
    expect(JSON.stringify(file.refused)).toMatch(/is ambiguous.*is not a weight/);
  });

  it.each(headers)('yields a SKU for each variant (%#)', async (header) => {
    const images = ['/front.jpg', '/back.jpg', '/box.jpg'];
    const cap = {
      product: 'cap',
      spuName: 'Cap',
      brand: 'Pine',
      description: 'Warm & soft',
      onSale: true,
      weight: 0.25,
      images,
    };

    const file = await read([header, ...rows].join('\n'));

    expect(file.rows).toMatchObject([
      {
        ...cap,
        line: 2,
        title: 'Cap - Red / M',
        price: 19.9,
        listPrice: 25,
        stock: -2,
        barcode: '0012',
        image: '/front.jpg',
        category: Array(3).fill('Hats, caps'),
      },
      {
        ...cap,
        title: 'Cap - Blue / M',
        price: 21,
        listPrice: '',
        stock: '',
        image: '/blue.jpg',
        attrs: [
          { name: 'Color', value: 'Blue' },
          { name: 'Size', value: 'M' },
        ],
      },
      { line: 5, sku: 'M1', title: 'Mug', onSale: false, attrs: [], images: [] },
    ]);
    expect(file.refused).toEqual([expect.stringMatching(/^6 .*rows together/)]);
  });

  it("gives every variant the product's tags, and no list price that is not above its price", async () => {
    const { rows } = await read(
      'Handle,Title,Tags,Option1 Name,Option1 Value,Variant Price,Variant Compare At Price\n' +
        'cap,Cap,"Sale, winter, sale",Size,S,5,4\ncap,,,,M,5,0.00',
    );

    expect(rows).toMatchObject(Array(2).fill({ tags: ['Sale', 'winter'], listPrice: '' }));
  });

  it('with only some columns sets only those fields', async () => {
    expect((await read('Handle,Title,Variant SKU,Variant Price,Variant Image\nmug,Mug,M1,9,')).rows).toEqual([
      { line: 2, sku: 'M1', product: 'mug', spuName: 'Mug', price: 9, attrs: [] },
    ]);
  });
});

describe('a WooCommerce export', () => {
  const rows = [
    '3,variation,,Tee - Red,1,,,1,parent,,"9,5","12,5",,/red.jpg,id:1,Color,Red,,',
    '1,variable,TEE,Tee,1,Soft\\ncotton,,1,40,"0,2",,,"Tops, Tops > Tees","/a.jpg, /b.jpg",,Color,"Red, Blue",Fit,Slim',
    '4,variation,TEE-B,Tee - Blue,0,,2001-01-01,0,,,9,13,,,TEE,Color,Blue,,',
    '5,"simple, virtual",SONG,Song,-1,,,1,,,,2,Music,,,Genre,"Pop, Folk\\, rock",,',
    '6,grouped,SET,Set,1,,,1,,,,,,,,,,,',
    '7,variation,X,Lost,1,,,1,,,,5,,,GONE,,,,',
    '8,variable,BARE,Bare,1,,,1,,,,,,,,,,,',
    '9,simple,MAY,May,1,,4/5/2090 23:59,1,,,1,5,,,,,,,',
  ];
  const headers = [
    'ID,Type,SKU,Name,Published,Description,Date sale price ends,In stock?,Stock,Weight (kg),Sale price,Regular price,Categories,Images,Parent,Attribute 1 name,Attribute 1 value(s),Attribute 2 name,Attribute 2 value(s)',
    'ID,Type,UGS,Nom,Publié,Description,Date de fin de promo,En stock\u00a0?,Stock,Poids (kg),Tarif promo,Tarif régulier,Catégories,Images,Parent,Nom de l’attribut 1,Valeur(s) de l’attribut 1 ,Nom de l’attribut 2,Valeur(s) de l’attribut 2',
  ];

  it.each(headers)(
    'lets variations inherit from their parents, at the price in force (%#)',
    async (header) => {
      const tee = {
        product: 'TEE',
        spuName: 'Tee',
        description: 'Soft\ncotton',
        category: ['Tops', 'Tees', 'Tees'],
        weight: 0.2,
      };

      const file = await read([header, ...rows].join('\n'));

      expect(file.rows).toMatchObject([
        {
          ...tee,
          price: 9.5,
          listPrice: 12.5,
          stock: 40,
          onSale: true,
          images: ['/red.jpg', '/a.jpg', '/b.jpg'],
          attrs: [
            { name: 'Color', value: 'Red' },
            { name: 'Fit', value: 'Slim' },
          ],
        },
        { ...tee, sku: 'TEE-B', price: 13, stock: 0, onSale: false, image: '/a.jpg' },
        {
          sku: 'SONG',
          product: '',
          price: 2,
          stock: '',
          onSale: false,
          attrs: [
            { name: 'Genre', value: 'Pop' },
            { name: 'Genre', value: 'Folk, rock' },
          ],
        },
      ]);
      expect(file.refused).toEqual([
        expect.stringMatching(/^7 Parent: .*"GONE"/),
        expect.stringMatching(/^8 .*no variation/),
        expect.stringMatching(/^9 .*read in two ways/),
      ]);
      expect(file.warnings).toContainEqual(expect.stringMatching(/^line 6: a grouped product/));
    },
  );

  it("gives each variation its parent's tags, and the values of an attribute that does not vary", async () => {
    const { rows } = await read(
      [
        'Type,SKU,Name,Tags,Sale price,Regular price,Parent,Attribute 1 name,Attribute 1 value(s),Attribute 2 name,Attribute 2 value(s),Attribute 3 name,Attribute 3 value(s)',
        'variable,T,Tee,"Summer, R&amp;B",,,,Color,"Red, Blue",Size,"S, M",Fabric,"Cotton, Linen"',
        'variation,T1,Tee - Red,,,5,T,Color,Red,Size,,,',
      ].join('\n'),
    );

    expect(rows).toMatchObject([{ tags: ['Summer', 'R&B'] }]);
    expect(rows[0].attrs.map(({ name, value }) => `${name}=${value}`)).toEqual([
      'Color=Red',
      'Fabric=Cotton',
      'Fabric=Linen',
    ]);
  });

  it('in a language that is not known is not read as a plain file', async () => {
    await expect(
      read('ID,Tipo,SKU,Nome,Prezzo in offerta,Categories\n1,simple,A,Tazza,5,Casa'),
    ).rejects.toThrow(/WooCommerce.*English/);
  });
});
