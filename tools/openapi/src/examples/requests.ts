const period = { startTime: '2027-11-11T00:00:00+08:00', endTime: '2027-11-12T00:00:00+08:00' };
const captcha = { captchaId: 'n4Zr0cX2u8Qe', answer: '7K3M' };
const merge = { fromId: 12, intoId: 2 };
const synonyms = { words: ['手机', '移动电话', 'mobile phone'] };
const banner = { collectionId: 3, title: '双11 手机会场', position: 1, ...period };
const collection = {
  slug: 'phones-under-2000',
  title: '两千元以内的手机',
  search: { keyword: '手机', priceMax: 2000, order: '5:desc' },
};
const rule = { query: '耳机', pin: [101, { spuId: 31, position: 3 }], boost: [{ tmId: 2, factor: 1.5 }] };

/** A body for each route that takes JSON. A test validates each one, and fails for a route that has none. */
export const REQUEST_EXAMPLES: Readonly<Record<string, object>> = {
  'POST /api/list': {
    keyword: '手机',
    trademark: ['2:华为'],
    props: ['23:8G:运行内存'],
    priceMax: 5000,
    order: '2:asc',
    pageSize: 20,
  },
  'POST /1/indexes/{index}/queries': {
    requests: [
      { indexName: 'goods', query: '手机', facets: ['brand'], facetFilters: [['brand:华为', 'brand:小米']] },
    ],
  },
  'POST /1/indexes/{index}/query': { query: '手机', numericFilters: ['price<=5000'], hitsPerPage: 20 },
  'POST /1/indexes/{index}/facets/{facet}/query': { facetQuery: '华', maxFacetHits: 5 },

  'POST /admin/acl/index/login': { username: 'admin', password: 'correct horse battery' },
  'POST /admin/acl/index/password': {
    oldPassword: 'correct horse battery',
    newPassword: 'a longer one for 2027',
  },
  'POST /admin/acl/staff': { username: 'li.na', password: 'correct horse battery', role: 'editor' },
  'PUT /admin/acl/staff/{id}': { role: 'viewer' },
  'POST /admin/product/apiKeys': { name: 'ERP', scopes: ['catalogue', 'sales'] },

  'POST /admin/product/webhooks': {
    url: 'https://erp.example.com/huojia',
    events: ['sku.updated', 'order.paid'],
  },
  'PUT /admin/product/webhooks/{id}': { isEnabled: false },

  'POST /admin/product/bulkEdits/preview': {
    filter: { tmId: 3, isSale: true },
    change: { pricePercent: -10 },
  },
  'POST /admin/product/bulkEdits/{id}/start': { confirm: true },
  'POST /admin/product/updateSkuIfUnchanged': { id: 101, stock: 8, expected: { stock: 5 } },
  'POST /admin/product/batchUpdate': {
    items: [
      { skuCode: 'P60-256-BK', price: 4299, stock: 120 },
      { id: 102, stockDelta: -2 },
      { barcode: '6901234567892', isSale: false },
    ],
  },
  'POST /admin/product/saveSkuInfo': {
    spuId: 31,
    skuName: '华为 P60 256GB 黑色',
    skuCode: 'P60-256-BK',
    price: 4488,
    stock: 120,
    isSale: true,
    skuAttrValueList: [{ attrId: 23, valueId: 83 }],
    skuSaleAttrValueList: [{ saleAttrValueId: 57 }],
  },
  'POST /admin/product/updateSkuInfo': { id: 101, price: 4299, listPrice: '' },
  'POST /admin/product/skuTitles': { skuIds: [101, 102] },
  'POST /admin/product/saveSpuInfo': {
    spuName: '华为 P60',
    category3Id: 61,
    tmId: 2,
    spuImageList: [{ imgUrl: 'https://img.example.com/p60.jpg' }],
    spuSaleAttrList: [{ saleAttrName: '颜色', spuSaleAttrValueList: [{ saleAttrValueName: '黑色' }] }],
  },
  'POST /admin/product/saveProduct': {
    product: {
      name: '华为 P60',
      category3Id: 61,
      pictures: ['https://img.example.com/p60.jpg'],
      specifications: [{ name: '运行内存', value: '8G' }],
      options: [{ name: '颜色', values: [{ name: '黑色' }, { name: '白色' }] }],
      variants: [
        { values: ['黑色'], price: 4488, stock: 120, onSale: true },
        { values: ['白色'], price: 4488, stock: 80, onSale: true },
      ],
    },
  },
  'POST /admin/product/updateSpuInfo': { id: 31, description: '6.67 英寸屏幕' },
  'POST /admin/product/baseTrademark/save': { tmName: '华为', logoUrl: 'https://img.example.com/huawei.png' },
  'PUT /admin/product/baseTrademark/update': { id: 2, tmName: '华为 HUAWEI' },
  'POST /admin/product/saveCategory': { level: 3, name: '手机', parentId: 13 },
  'POST /admin/product/saveAttrInfo': {
    attrName: '运行内存',
    categoryId: 61,
    categoryLevel: 3,
    attrValueList: [{ valueName: '8G' }, { valueName: '12G' }],
  },
  'POST /admin/product/mergeBrands': merge,
  'POST /admin/product/mergeAttrValues': merge,
  'POST /admin/product/mergeCategories': { ...merge, level: 3 },
  'POST /admin/product/tags': { add: ['双11'], skuCodes: ['P60-256-BK'] },

  'POST /admin/product/priceSchedules': {
    name: '双11',
    ...period,
    items: [{ skuCode: 'P60-256-BK', price: 3999 }],
  },
  'PUT /admin/product/priceSchedules/{id}': { setItems: [{ id: 101, price: 3899 }], removeIds: [102] },
  'POST /admin/product/previewPrices': { skuIds: [101], time: period.startTime },

  'POST /admin/product/import/runs': { source: 'goods.csv' },
  'POST /admin/product/import/rows': {
    attributeNames: ['运行内存'],
    rows: [
      {
        line: 2,
        sku: 'P60-256-BK',
        title: '华为 P60 256GB 黑色',
        brand: '华为',
        category: ['手机', '手机通讯', '手机'],
        price: 4488,
        attrs: [{ name: '运行内存', value: '8G' }],
      },
    ],
  },
  'POST /admin/product/import/gmall/claim': {
    dryRun: true,
    idRanges: { base_trademark: { lowest: 1, highest: 12 } },
  },
  'POST /admin/product/import/gmall/page': {
    dryRun: true,
    table: 'base_trademark',
    after: 0,
    upTo: null,
    refusedIds: [],
    rows: { base_trademark: [{ id: 2, tm_name: '华为', logo_url: null }] },
  },
  'POST /admin/product/import/gmall/remove': { dryRun: true, table: 'base_trademark', ids: [12] },

  'POST /admin/list/orders': {
    orders: [
      { orderId: '20270101-0042', items: [{ skuCode: 'A-1', quantity: 2, price: 79.9 }, { id: 101 }] },
    ],
  },
  'POST /admin/list/pending': { skus: [{ id: 101, revision: 1798848000000000 }] },
  'POST /admin/list/audit': { repair: true },
  'POST /admin/list/explain': { keyword: '华为手机', pageSize: 5 },
  'POST /admin/list/sql': { sql: 'SELECT tmName, COUNT(*) FROM goods GROUP BY tmName' },
  'POST /1/events': {
    events: [
      {
        eventType: 'click',
        userToken: 'v-81',
        queryID: '7f3a9c0e5b2d4816a0c3e7f19d5b8246',
        objectIDs: ['101'],
      },
    ],
  },
  'PUT /admin/list/learning': { controlPercent: 20 },
  'POST /admin/list/learning/reset': { query: '保温杯' },
  'POST /admin/list/suggestedSynonyms/accept': { query: '闷烧罐', rewordedAs: '保温杯' },
  'POST /admin/list/suggestedSynonyms/dismiss': { query: '闷烧罐', rewordedAs: '电饭煲' },
  'POST /admin/list/rules': rule,
  'PUT /admin/list/rules/{id}': rule,
  'POST /admin/list/synonyms': synonyms,
  'PUT /admin/list/synonyms/{id}': synonyms,
  'POST /admin/list/synonyms/solr': { text: '手机, 移动电话\n' },
  'POST /admin/list/collections': collection,
  'PUT /admin/list/collections/{id}': collection,
  'POST /admin/list/banners': banner,
  'PUT /admin/list/banners/{id}': banner,
  'PUT /admin/list/facets': { category3Id: 61, attributes: [{ attrId: 23, show: 'first', name: '内存' }] },
  'POST /admin/list/dictionary': { words: ['空气炸锅'] },
  'POST /admin/list/stopWords': { words: ['包邮'] },
  'POST /admin/list/blockedSuggestions': { words: ['高仿'] },
  'POST /admin/list/ignoredNames': { words: ['苹果'] },
  'PUT /admin/list/typeCorrections/{spuId}': { typeId: 'phone' },

  'POST /admin/activity/sales': { skuId: 101, price: 2999, stock: 50, ...period, payMinutes: 15 },
  'PUT /admin/activity/sales/{id}': { stock: 80 },
  'POST /admin/activity/blocklist': { address: '203.0.113.0/24', note: 'A reseller' },
  'POST /api/activity/auth/sales/{id}/buy': captcha,

  'POST /api/user/passport/register': {
    phone: '13800000000',
    password: 'correct horse',
    nickName: '小李',
    ...captcha,
  },
  'POST /api/user/passport/login': { phone: '13800000000', password: 'correct horse' },
  'PUT /api/user/auth/profile': { nickName: '小李' },
  'POST /api/user/auth/password': { oldPassword: 'correct horse', newPassword: 'a longer one for 2027' },
  'POST /admin/user/shoppers': { phone: '13800000000', password: 'correct horse', nickName: '小李' },
  'POST /api/user/auth/posts': { text: '拍夜景很清楚', skuIds: [101] },
  'POST /admin/user/posts': { tmId: 2, text: 'P60 今日开售', skuIds: [101] },
};
