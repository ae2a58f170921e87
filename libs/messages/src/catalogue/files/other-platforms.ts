import { wording } from '../../wording';
import { quoteEn, quoteZh } from './phrases';

const EXPORT_IN_ENGLISH = {
  en: "Set your WordPress user's language to English, and export all columns again.",
  zh: '在 WooCommerce 后台把你的账号语言改为英文，重新导出全部列。',
};

interface OfferDates {
  dates: string[];
}
const datesEn = ({ dates }: OfferDates): string => `the sale's dates (${dates.map(quoteEn).join(', ')})`;
const datesZh = ({ dates }: OfferDates): string => `促销日期（${dates.map(quoteZh).join('、')}）`;

/** The files of Shopify, WooCommerce, Magento, PrestaShop and Vendure. */
export const otherPlatforms = {
  'platformFile.unknownTranslation': wording({
    en: () =>
      `This looks like a WooCommerce export, with headers that are not known. ${EXPORT_IN_ENGLISH.en}`,
    zh: () => `这像是 WooCommerce 导出的文件，但表头的语言不认识。请${EXPORT_IN_ENGLISH.zh}`,
  }),
  'platformFile.unknownColumn': wording<{
    header: string;
    line: number;
    cell: string;
    englishHeaders: string[];
  }>({
    en: ({ header, line, cell, englishHeaders }) =>
      `The column ${quoteEn(header)} of this WooCommerce export is not known, and line ${line} has ${quoteEn(cell)} in it. ` +
      `If it is ${englishHeaders.map(quoteEn).join(' or ')}, rename it so; if not, remove it. Or: ${EXPORT_IN_ENGLISH.en}`,
    zh: ({ header, line, cell, englishHeaders }) =>
      `不认识这个 WooCommerce 文件里的${quoteZh(header)}列，它在第 ${line} 行是${quoteZh(cell)}，可能影响上架或价格。` +
      `如果它就是 ${englishHeaders.map((each) => `\`${each}\``).join(' 或 ')}，请把表头改成这个名称；否则请删去这一列。也可以${EXPORT_IN_ENGLISH.zh}`,
  }),
  'platformFile.noPublishedColumn': wording({
    en: () => 'the file has no "Published" column, so any drafts in it go on sale too',
    zh: () => '文件没有“已发布”（`Published`）列，其中的草稿也会上架',
  }),
  'platformFile.noVariations': wording<{ kind: 'configurable' | 'variable' }>({
    en: ({ kind }) => `is a ${kind} product with no variation in the file, so it has no price`,
    zh: () => '这是多规格商品，但文件里没有它的任何规格，所以没有价格。请连同规格一起导出',
  }),
  'platformFile.noParent': wording<{ parent: string }>({
    en: ({ parent }) => `Parent: the file has no variable product ${quoteEn(parent)}`,
    zh: ({ parent }) => `文件里没有这个规格所属的商品${quoteZh(parent)}。请连同该商品一起导出`,
  }),
  'platformFile.noTitleInHandle': wording({
    en: () =>
      "Title: none of this handle's rows has one. Keep a product's rows together, as Shopify exports them",
    zh: () => '这一行和相邻的同款行都没有商品名称。请保持 Shopify 导出时的顺序，把同一商品的行放在一起',
  }),
  'platformFile.noProductAbove': wording({
    en: () => 'name: is empty, and no row above it names a product',
    zh: () => '这一行没有商品名称，上面也没有它所属的商品。请填写名称',
  }),
  'platformFile.optionMismatch': wording<{ values: number; groups: number }>({
    en: ({ values, groups }) => `optionValues: has ${values} values for ${groups} option groups`,
    zh: ({ values, groups }) =>
      `商品有 ${groups} 种规格，这一行却填了 ${values} 个规格值。请每种规格各填一个`,
  }),
  'platformFile.noSinglePrice': wording<{ type: string }>({
    en: ({ type }) => `product_type: a Magento ${quoteEn(type)} product has no single price`,
    zh: ({ type }) => `Magento 的${quoteZh(type)}类商品没有固定的价格，无法导入。请删去这一行，另行新建`,
  }),
  'platformFile.storeViewDiffers': wording<{ otherLine: number }>({
    en: ({ otherLine }) =>
      `line ${otherLine} gives a store view another price or status. Keep only the row that is meant`,
    zh: ({ otherLine }) => `第 ${otherLine} 行给某个店面设了不同的价格或状态。请只保留要用的那一行`,
  }),
  'platformFile.invalidDiscount': wording({
    en: () => 'the discount is not a number of zero or more',
    zh: () => '折扣不是数字，或是负数。请改正或清空',
  }),
  'platformFile.unreadableDates': wording<OfferDates>({
    en: (dates) => `${datesEn(dates)} cannot be read. Write them as 2027-01-31`,
    zh: (dates) => `${datesZh(dates)}无法识别。请写成 2027-01-31 这样`,
  }),
  'platformFile.ambiguousDates': wording<OfferDates>({
    en: (dates) => `${datesEn(dates)} can be read in two ways. Write them as 2027-01-31`,
    zh: (dates) => `${datesZh(dates)}分不清哪个是月、哪个是日。请写成 2027-01-31 这样`,
  }),
  'platformFile.reversedDates': wording<OfferDates>({
    en: (dates) => `${datesEn(dates)} end before they start`,
    zh: (dates) => `${datesZh(dates)}的结束早于开始。请改正`,
  }),
  'platformFile.datedOffer': wording({
    en: () =>
      "a sale price has dates, so it is imported as a scheduled price. They are read in this computer's time zone",
    zh: () => '促销价带有起止日期，将作为定时价格导入。日期按这台电脑的时区计算',
  }),
  'platformFile.freeOffer': wording({
    en: () => 'a sale price of zero cannot be scheduled, and is left out',
    zh: () => '促销价为 0，不能设为定时价格，已忽略',
  }),
  'platformFile.hidden': wording({
    en: () => 'the product is hidden or cannot be ordered, so it is imported off sale',
    zh: () => '商品在原店铺是隐藏或不可购买的，导入后为下架状态',
  }),
  'platformFile.backordered': wording({
    en: () => 'the product is sold on backorder, so its stock is not tracked and it can be bought',
    zh: () => '商品允许缺货下单，导入后不计库存，可以购买',
  }),
  'platformFile.stockMissing': wording({
    en: () =>
      'the stock is missing: Shopify tracks it, but the file has no quantity column. ' +
      'New goods never sell out until you import a sheet of sku and stock',
    zh: () => 'Shopify 记有库存，但文件里没有库存列，新商品将不限量出售。请再导入一张有货号和库存的表',
  }),
  'platformFile.pictureNotUrl': wording({
    en: () => 'a picture is a file name, not a URL, and is left out',
    zh: () => '图片只有文件名而不是网址，不导入。请改成完整的网址，或导入后上传',
  }),
  'platformFile.storeViewLeftOut': wording({
    en: () => "a row for one store view is left out, and the product's default row is read",
    zh: () => '只针对某个店面的行不导入，以该商品的默认行为准',
  }),
  'platformFile.groupLeftOut': wording({
    en: () => 'a grouped product has no price of its own, and is left out. Its members are imported',
    zh: () => '组合商品没有自己的价格，不导入。其中的单品照常导入',
  }),
  'platformFile.externalProduct': wording({
    en: () => 'an external product is imported without its link to the other shop',
    zh: () => '外部商品会导入，但不带跳转到其他店铺的链接',
  }),
  'platformFile.attributeLeftOut': wording<{ maxValues: number; maxLength: number }>({
    en: ({ maxValues, maxLength }) =>
      `an attribute with over ${maxValues} values, or one of over ${maxLength} characters, is left out`,
    zh: ({ maxValues, maxLength }) => `值超过 ${maxValues} 个，或某个值超过 ${maxLength} 个字的属性不导入`,
  }),
  'platformFile.noTaxAdded': wording({
    en: () =>
      'the file names a tax rule but not its rate, so no tax is added. If shoppers pay more, add a column "Price tax included"',
    zh: () => '文件只有税则而没有税率，价格按不含税导入。如果顾客要付含税价，请加一列 `Price tax included`',
  }),
};
