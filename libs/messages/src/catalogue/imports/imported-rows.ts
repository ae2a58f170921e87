import { wording } from '../../wording';
import { columnName, quoteZh } from '../files/phrases';

const KEYS = {
  code: { en: 'code', zh: '货号' },
  barcode: { en: 'barcode', zh: '条码' },
  product: { en: 'product', zh: '款号' },
  options: { en: 'product and attributes', zh: '款号和属性' },
  title: { en: 'title', zh: '商品名称' },
  everything: { en: 'title and attributes', zh: '商品名称和属性' },
};
type Key = keyof typeof KEYS;

/** `withStored` says that the row alone is within the limit. */
interface SkuLimit {
  max: number;
  withStored: boolean;
}

/** Rows that the shop refuses, or saves with a warning. */
export const importedRows = {
  'import.unknownField': wording({
    en: () => 'is not a known field',
    zh: () => '不是可以导入的字段，请去掉',
  }),
  'import.repeatedOption': wording({
    en: () => 'an option is given more than once',
    zh: () => '同一个销售属性填了不止一次。请只留一个值',
  }),
  'import.required': wording<{ columns: string[] }>({
    en: ({ columns }) => `${columns.join(' and ')}: required, as no stored SKU matches this row`,
    zh: ({ columns }) =>
      `店里没有这一行对应的 SKU，新建需要填写${columns.map((column) => columnName(column, 'zh')).join('和')}。如果是想修改已有的商品，请核对货号`,
  }),
  'import.tooManyValues': wording<SkuLimit>({
    en: ({ max, withStored }) =>
      withStored
        ? `with its stored ones, the SKU would have over ${max} values`
        : `a SKU can have at most ${max} values in all`,
    zh: ({ max, withStored }) => `${withStored ? '加上已有的，' : ''}这个 SKU 的属性值超过 ${max} 个。请减少`,
  }),
  'import.tooManyAttributes': wording<SkuLimit>({
    en: ({ max, withStored }) =>
      withStored
        ? `with its stored ones, the SKU would have over ${max} attributes`
        : `a SKU can have at most ${max} attributes`,
    zh: ({ max, withStored }) => `${withStored ? '加上已有的，' : ''}这个 SKU 的属性超过 ${max} 种。请减少`,
  }),
  'import.productFull': wording<{ product: string; max: number }>({
    en: ({ max }) => `already has ${max} SKUs, the most allowed`,
    zh: ({ product, max }) => `${quoteZh(product)}已有 ${max} 个 SKU，不能再多。请另用一个款号`,
  }),
  'import.repeatedKey': wording<{ key: Key; firstLine: number }>({
    en: ({ key, firstLine }) => `has the same ${KEYS[key].en} as line ${firstLine}`,
    zh: ({ key, firstLine }) => `${KEYS[key].zh}与第 ${firstLine} 行相同。请删去一行，或改成不同的`,
  }),
  'import.severalMatches': wording<{ key: Key; count: number; skus: { id: number; title: string }[] }>({
    en: ({ key, count, skus }) =>
      `${count} stored SKUs have this ${KEYS[key].en} (ids ${skus.map(({ id }) => id).join(', ')}${count > skus.length ? '…' : ''}). ` +
      'Add the barcode, attributes or title of the one meant',
    zh: ({ key, count, skus }) =>
      `店里有 ${count} 个 SKU 的${KEYS[key].zh}与这一行相同：${skus.map(({ id, title }) => `${quoteZh(title)}（ID ${id}）`).join('、')}${count > skus.length ? '等' : ''}。` +
      '请补上条码、属性或商品名称，说明是哪一个',
  }),
  'import.unpriced': wording({
    en: () => 'the price is zero, so the SKU is off sale until it has one',
    zh: () => '价格为 0，这个 SKU 暂不上架，有了价格后会自动上架',
  }),
  'import.alteredStamp': wording({
    en: () => 'has been altered. Export again, or empty the cell to apply the whole row',
    zh: () => '这一格被改动过。请重新导出；或清空这一格，让整行生效',
  }),
  'import.repeatedStamp': wording({
    en: () => 'an earlier row is about the same SKU',
    zh: () => '前面已有一行是同一个 SKU。请删去一行',
  }),
  'import.duplicateExportedRow': wording({
    en: () =>
      'has the same code, barcode, product, title and attributes as an earlier row. Remove one, or give each its own code',
    zh: () => '货号、条码、款号、商品名称和属性都与前面的一行相同。请删去一行，或各填一个货号',
  }),
  'import.stampOfOtherSku': wording({
    en: () =>
      "the code is one SKU's, and the exportStamp another's. If some columns were sorted without the rest, export again. A new SKU needs a code of its own",
    zh: () =>
      '货号属于一个 SKU，`exportStamp` 列却属于另一个。如果排序时只选了部分列，请重新导出；如果是新商品，请给它一个新货号',
  }),
  'import.codeTaken': wording<{ code: string; skuId: number }>({
    en: ({ skuId }) => `the code was edited to one that SKU ${skuId} already has`,
    zh: ({ code, skuId }) => `${quoteZh(code)}已是另一个 SKU（ID ${skuId}）的货号。请换一个`,
  }),
  'import.codeEdited': wording({
    en: () =>
      'the code was edited, so the exported SKU takes the new one. Empty its exportStamp to make a new SKU',
    zh: () => '货号改过了，原来的 SKU 将改用新货号。如果是想新建 SKU，请清空这一行的 `exportStamp`',
  }),
  'import.takenForNewSku': wording({
    en: () =>
      'the code was edited along with the title, barcode or attributes, so the row is taken for another SKU than the exported one',
    zh: () => '货号连同商品名称、条码或属性一起改了，这一行算作另一个 SKU，导出的那个保持不变',
  }),
  'import.changedByOtherFile': wording({
    en: () =>
      'another copy of this export has changed it, and that value stays. To change it again, export again',
    zh: () => '这份导出文件的另一个副本改过它，保留那次的值。如需再改，请重新导出',
  }),
  'import.deletedSinceExport': wording({
    en: () => 'deleted since the export, and not made again. Empty its exportStamp to bring it back',
    zh: () => '导出之后已被删除，不会重新建立。如需恢复，请清空这一行的 `exportStamp`',
  }),
  'import.conflict': wording({
    en: () => "a conflict with a change made since the export, so the shop's value is kept",
    zh: () => '与导出之后店里的修改冲突，保留店里的值',
  }),
};
