import { wording } from '../../wording';

type KeyField = 'id' | 'skuCode' | 'barcode';
/** How a batch's item names its SKU. */
interface Key {
  key: KeyField;
  value: string;
}

const EN_KEYS = { id: 'id', skuCode: 'code', barcode: 'barcode' } as const;
const ZH_KEYS = { id: '编号', skuCode: '货号', barcode: '条码' } as const;

const zhKey = ({ key, value }: Key): string => `${ZH_KEYS[key]}为“${value}”`;

/** Why `batchUpdate` rejects an item. */
export const batch = {
  'batch.noKey': wording({
    en: () => 'is required, unless the item has an id or a barcode',
    zh: () => '请填写货号、条码或 SKU 编号中的一个，以指明要修改的商品',
  }),
  'batch.deltaWithStock': wording({
    en: () => 'cannot go with stock',
    zh: () => '不能和库存同时填写，请只保留一个',
  }),
  'batch.noSuchSku': wording<Key>({
    en: ({ key }) => `no SKU has this ${EN_KEYS[key]}`,
    zh: (key) => `没有${zhKey(key)}的 SKU，请核对后重试`,
  }),
  'batch.keysDisagree': wording<Key>({
    en: ({ key }) => `is not that of the SKU with this ${EN_KEYS[key]}`,
    zh: (key) => `与${zhKey(key)}的 SKU 对不上，请核对后重试`,
  }),
  'batch.severalSkus': wording<Key & { count: number; ids: number[] }>({
    en: ({ key, count, ids }) =>
      `${count} stored SKUs have this ${EN_KEYS[key]} (ids ${ids.join(', ')}${count > ids.length ? '…' : ''}). ` +
      'Name one by its id',
    zh: ({ count, ids, ...key }) =>
      `${zhKey(key)}的 SKU 有 ${count} 个（编号 ${ids.join('、')}${count > ids.length ? ' 等' : ''}），请改用编号指定`,
  }),
  'batch.repeatedSku': wording<Key & { index: number; isSameKey: boolean }>({
    en: ({ key, index, isSameKey }) =>
      `the item at index ${index} ${isSameKey ? `has the same ${EN_KEYS[key]}` : 'names the same SKU'}`,
    zh: ({ index, ...key }) => `${zhKey(key)}的 SKU 已在第 ${index + 1} 项出现过，请合并成一项`,
  }),
  'batch.locked': wording<Key>({
    en: () => 'another transaction has locked its SKU. Send this item again',
    zh: (key) => `${zhKey(key)}的 SKU 正被其他程序占用，这一项没有保存，请稍后重新提交`,
  }),
  'batch.codeMoved': wording<Key>({
    en: () => 'its code has just moved to another SKU. Send it again',
    zh: ({ key, value }) => `${ZH_KEYS[key]}“${value}”刚刚换给了另一个 SKU，请核对后重新提交这一项`,
  }),
  'batch.untrackedStock': wording<Key>({
    en: () => "this SKU's stock is not tracked. Send its stock first",
    zh: (key) => `${zhKey(key)}的 SKU 不计库存，无法增减，请先设置库存`,
  }),
  'batch.stockOutOfRange': wording<Key & { max: number }>({
    en: ({ max }) => `would take the stock beyond ±${max}`,
    zh: ({ max, ...key }) => `${zhKey(key)}的 SKU 增减后库存会超出 ±${max}，请核对数量`,
  }),
};
