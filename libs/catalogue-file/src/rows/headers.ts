/** Recognises the names that people give their columns. */
import { mapCounters, type SkuCounter } from '@huojia/contracts';
import { toText } from './cells';

/** Other spellings of the SKU counters. A counter's own name is always recognised. */
const COUNTER_ALIASES: Partial<Record<SkuCounter, string>> = {
  saleCount: '销量 銷量',
  commentCount: '评论数 评价数 reviewcount',
};

/**
 * Each field's header spellings, separated by spaces. The first two are our own English and Chinese ones, and rank
 * equally. Otherwise, if two columns match a field, the earlier spelling wins.
 */
const SPELLINGS = {
  sku: 'sku 货号 商品货号 sku编码 商家编码 商品编码 商品编号 产品编码 产品编号 货品编码 编码 貨號 商品貨號 商品編號 skucode itemcode productcode itemno itemnumber articlenumber partnumber code',
  barcode: 'barcode 条码 条形码 商品条码 商品条形码 国际条码 條碼 ean ean13 upc gtin',
  variantId: 'variantid 变体id',
  product: 'product 款号 款式编码 spu spu编码 款號 styleno stylecode parentsku',
  title:
    'title 商品名称 商品标题 产品名称 货品名称 商品名 宝贝标题 品名 名称 标题 商品名稱 產品名稱 名稱 producttitle productname itemname name item',
  brand: 'brand 品牌 品牌名称 商品品牌 brandname manufacturer vendor',
  category:
    'category 分类 商品分类 分类名称 商品类别 类别名称 商品类目 类目 类别 品类 分類 商品分類 categories productcategory categoryname',
  price:
    'price 价格 售价 销售价 销售价格 销售单价 零售价 商品价格 商品售价 宝贝价格 产品价格 一口价 现价 单价 價格 售價 零售價 sellingprice retailprice saleprice salesprice regularprice unitprice',
  listPrice: 'listprice 划线价 划线价格 劃線價',
  tags: 'tags 标签 商品标签 標籤',
  stock:
    'stock 库存 库存量 库存数量 库存数 商品库存 现有库存 庫存 数量 inventory stockquantity stockqty quantity qty',
  image: 'image 图片 主图 商品主图 商品首图 商品图片 图片链接 图片地址 圖片 imageurl imagelink picture photo',
  images: 'images 图集 商品其他图片 其他图片 轮播图 gallery',
  description: 'description 描述 商品描述 产品描述 商品详情 详情 productdescription',
  onSale: 'onsale 上架 是否上架 商品上架 上架状态 published',
  ...mapCounters((counter) => `${counter.toLowerCase()} ${COUNTER_ALIASES[counter] ?? ''}`.trim()),
  weight: 'weight 重量 商品重量',
  brandLogo: 'brandlogo 品牌标志',
  spuName: 'spuname 款式名称',
  spuDescription: 'spudescription 款式描述',
  spuImages: 'spuimages 款式图片',
  posters: 'posters 海报',
  spuOptions: 'spuoptions',
  // An export shows it to people, and an import does not read it.
  scheduledPrice: 'scheduledprice',
  moreAttributes: 'moreattributes',
  exportStamp: 'exportstamp',
} as const;
export type Field = keyof typeof SPELLINGS;
export const FIELDS = Object.keys(SPELLINGS) as Field[];

/** What a header refers to. `target` is a field, `attr:NAME` or `option:NAME`. */
export interface HeaderMatch {
  target: string;
  /** A lower rank is a more certain match, and 0 is one of our own spellings. */
  rank: number;
}

const BY_SPELLING = new Map(
  FIELDS.flatMap((target) =>
    SPELLINGS[target]
      .split(' ')
      .map((spelling, position): [string, HeaderMatch] => [
        spelling,
        { target, rank: Math.max(0, position - 1) },
      ]),
  ),
);
const USUAL_ATTRIBUTES = new Set(
  '颜色 顏色 尺码 尺碼 尺寸 规格 規格 型号 材质 产地 color colour size material'.split(' '),
);

/** Only remarks that do not change a header's meaning are ignored. 价格(进货), for example, is not the selling price. */
const UNIT = String.raw`(?:单位|單位)?(?:(?:人民币)?元(?:/[件个])?|人民币|件|个|kg|千克|公斤|rmb|cny|usd|eur|gbp|\p{Sc})`;
const HARMLESS_REMARK = new RegExp(
  String.raw`(?:[(\[【](?:必填|选填|required|optional|${UNIT})[)\]】]|/${UNIT})+$`,
  'u',
);
/** Matches amounts that many files list beside the selling price, and that no ordinary shopper pays. */
export const NOT_SELLING_PRICE =
  /进|進|成本|采购|採購|供货|批发|批發|会员|會員|原价|原價|市场|划线|吊牌|建议|cost|purchase|buy|supplier|wholesale|trade|member|compare|msrp|rrp|^list|original|^old|^was|market|achat|einkauf/i;
const PREFIXED = /^(?:(attr|属性)|option|选项)\s*[:：]\s*(.+)$/i;

export const normalizeHeader = (header: string): string =>
  header
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[\s\p{Cf}_*#:.-]/gu, '');

/** Normalises a header, and takes off a remark such as (元). */
export const bareHeader = (header: string): string => normalizeHeader(header).replace(HARMLESS_REMARK, '');

export const isSameHeader = (one: string, other: string): boolean =>
  normalizeHeader(one) === normalizeHeader(other);

export function matchHeader(header: string): HeaderMatch | undefined {
  const [, isAttribute, name] = PREFIXED.exec(toText(header)) ?? [];
  if (name) return { target: `${isAttribute ? 'attr' : 'option'}:${name}`, rank: 0 };
  const normalized = bareHeader(header);
  if (!USUAL_ATTRIBUTES.has(normalized)) return BY_SPELLING.get(normalized);
  return {
    target: `attr:${toText(header)
      .replace(/[(（].*|[*:：]/g, '')
      .trim()}`,
    rank: 1,
  };
}

export function countKnownColumns(headers: readonly string[]): number {
  return new Set(headers.flatMap((header) => matchHeader(header)?.target ?? [])).size;
}
