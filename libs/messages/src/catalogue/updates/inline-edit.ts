import { wording } from '../../wording';

const EN_FIELDS = { price: 'price', stock: 'stock', barcode: 'barcode' } as const;
const ZH_FIELDS = { price: '价格', stock: '库存', barcode: '条码' } as const;

export const inlineEdit = {
  'inlineEdit.stale': wording<{
    skuName: string;
    field: keyof typeof EN_FIELDS;
    current: number | string | null;
  }>({
    en: ({ skuName, field, current }) =>
      `the ${EN_FIELDS[field]} of ${skuName} has since been changed to ${current ?? 'none'}. Check it, and save again`,
    zh: ({ skuName, field, current }) =>
      `“${skuName}”的${ZH_FIELDS[field]}已被${current === null ? '清空' : `改为“${current}”`}，请核对后再保存`,
  }),
  'inlineEdit.largePriceChange': wording<{ skuName: string; from: number; to: number }>({
    en: ({ skuName, from, to }) =>
      `the price of ${skuName} would go from ${from} to ${to}. If that is meant, send confirmPrice: true`,
    zh: ({ skuName, from, to }) => `“${skuName}”的价格将从 ${from} 改为 ${to}，变动很大，请确认后再保存`,
  }),
  'inlineEdit.deleted': wording<{ skuId: number }>({
    en: ({ skuId }) => `there is no SKU ${skuId}. It may have been deleted`,
    zh: ({ skuId }) => `编号为 ${skuId} 的 SKU 不存在，可能已被删除，请刷新页面`,
  }),
};
