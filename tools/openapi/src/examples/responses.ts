import {
  mapCounters,
  type BatchOutcome,
  type Goods,
  type ItemPage,
  type Sale,
  type SearchResult,
  type Sku,
  type Spu,
  type SpuSaleAttr,
  type Trademark,
} from '@huojia/contracts';

const title = '华为 P60 256GB 黑色';
const picture = { id: 7, imgName: null, imgUrl: 'https://img.example.com/p60.jpg' };
const brand: Trademark = { id: 2, tmName: '华为', logoUrl: null };
const category = {
  category1Id: 2,
  category1Name: '手机',
  category2Id: 13,
  category2Name: '手机通讯',
  category3Id: 61,
  category3Name: '手机',
};
const sharedFields = {
  id: 101,
  spuId: 31,
  skuCode: 'P60-256-BK',
  barcode: '6901234567892',
  price: 4488,
  listPrice: 4988,
  tags: ['双11'],
  tmId: brand.id,
  ...mapCounters(() => 40),
};

const colour: SpuSaleAttr = {
  id: 19,
  spuId: 31,
  baseSaleAttrId: 1,
  saleAttrName: '颜色',
  spuSaleAttrValueList: [{ id: 57, baseSaleAttrId: 1, saleAttrValueName: '黑色', isChecked: '1' }],
};

const sku: Sku = {
  ...sharedFields,
  skuName: title,
  skuDesc: null,
  variantId: null,
  scheduledPrice: null,
  weight: '0.20',
  category3Id: category.category3Id,
  skuDefaultImg: picture.imgUrl,
  isSale: 1,
  stock: 120,
  skuImageList: [{ ...picture, spuImgId: 7, isDefault: '1' }],
  skuAttrValueList: [{ attrId: 23, valueId: 83, valueName: '8G' }],
  skuSaleAttrValueList: [{ saleAttrId: 19, saleAttrValueId: 57, saleAttrValueName: '黑色' }],
};

const spu: Spu = {
  id: 31,
  spuName: '华为 P60',
  description: null,
  category3Id: category.category3Id,
  tmId: brand.id,
  spuImageList: [picture],
  spuPosterList: [],
  spuSaleAttrList: [colour],
};

const goods: Goods = {
  ...sharedFields,
  ...category,
  title,
  titleHtml: '华为 <em>P60</em> 256GB 黑色',
  defaultImg: picture.imgUrl,
  createTime: '2027-01-01T02:00:00.000Z',
  tmName: brand.tmName,
  tmLogoUrl: null,
  inStock: true,
  hotScore: 1520,
  attrs: [{ attrId: 23, attrName: '运行内存', attrValue: '8G' }],
};

const searchResult: SearchResult = {
  goodsList: [goods],
  relatedList: [],
  match: 'exact',
  interpretation: [],
  droppedWords: [],
  redirect: null,
  trademarkList: [{ tmId: brand.id, tmName: brand.tmName, tmLogoUrl: null, count: 1 }],
  attrsList: [{ attrId: 23, attrName: '运行内存', attrValueList: ['8G'], counts: [1] }],
  moreAttrs: [],
  categoryList: [{ categoryId: 2, categoryName: '手机', level: 1, count: 1 }],
  priceRange: { min: 4488, max: 4488 },
  total: 1,
  approximate: false,
  pageNo: 1,
  pageSize: 20,
  totalPages: 1,
  nextCursor: null,
};

const itemPage: ItemPage = {
  skuInfo: sku,
  categoryView: { id: 61, ...category },
  spuSaleAttrList: [colour],
  price: sku.price,
  listPrice: sku.listPrice,
  priceEndTime: null,
  tags: sku.tags,
  valuesSkuJson: '{"57":101}',
  skuAttrList: [{ attrName: '运行内存', attrValue: '8G' }],
  spuPosterList: [],
};

const sale: Sale = {
  id: 5,
  skuId: sku.id,
  skuName: title,
  image: picture.imgUrl,
  usualPrice: sku.price,
  price: 2999,
  stock: 50,
  remaining: 12,
  startTime: '2027-11-10T16:00:00.000Z',
  endTime: '2027-11-11T16:00:00.000Z',
  captcha: true,
  payMinutes: 15,
  stopped: false,
  withdrawn: false,
};

const batchOutcome: BatchOutcome = {
  updated: 2,
  unchanged: 0,
  unpriced: [],
  refused: [
    {
      index: 2,
      skuCode: null,
      reason: 'barcode: no SKU has this barcode',
      errors: [
        {
          code: 'batch.noSuchSku',
          params: { key: 'barcode', value: '6901234567892' },
          field: 'barcode',
          message: 'Barcode: no SKU has this barcode',
        },
      ],
    },
  ],
};

/** The `data` of a successful response, for the routes that return the main entities. */
export const RESPONSE_EXAMPLES: Readonly<Record<string, unknown>> = {
  'POST /api/list': { queryId: '7f3a9c0e5b2d4816a0c3e7f19d5b8246', ...searchResult },
  'GET /api/item/{skuId}': itemPage,
  'GET /api/activity/sales/{id}': sale,
  'GET /admin/product/getSkuById/{skuId}': sku,
  'GET /admin/product/getSpuById/{id}': spu,
  'GET /admin/product/baseTrademark/get/{id}': brand,
  'POST /admin/product/batchUpdate': batchOutcome,
  'POST /admin/product/updateSkuInfo': { id: sku.id, isSale: 1, awaitsPrice: false },
};
