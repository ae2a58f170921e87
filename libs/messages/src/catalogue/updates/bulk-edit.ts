import { wording } from '../../wording';

export const bulkEdit = {
  'bulkEdit.noGoods': wording({
    en: () => 'must choose goods with either ids or filter',
    zh: () => '请勾选商品，或选择全部筛选结果，两种方式只能用一种',
  }),
  'bulkEdit.notOneChange': wording({
    en: () => 'must have exactly one field',
    zh: () => '请填写要修改的内容，一次只能修改一项',
  }),
  'bulkEdit.notFound': wording({
    en: () => 'there is no such bulk edit, or its preview has expired. Preview it again',
    zh: () => '这次批量修改不存在，或预览已经过期，请重新预览',
  }),
  'bulkEdit.unconfirmed': wording<{ largePriceChanges: number; withdrawals: number }>({
    en: ({ largePriceChanges, withdrawals }) =>
      `is required, because of large price changes (${largePriceChanges}) or SKUs that go off sale (${withdrawals})`,
    zh: ({ largePriceChanges, withdrawals }) =>
      `有 ${largePriceChanges} 个 SKU 的价格变动很大，${withdrawals} 个将被下架，请确认后再开始`,
  }),
  'bulkEdit.unpriced': wording<{ skuName: string }>({
    en: ({ skuName }) => `${skuName} has a price of 0, so it cannot go on sale. Give it a price first`,
    zh: ({ skuName }) => `“${skuName}”的价格为 0，不能上架，请先定价`,
  }),
  'bulkEdit.untrackedStock': wording<{ skuName: string }>({
    en: ({ skuName }) => `the stock of ${skuName} is not tracked. Set its stock first`,
    zh: ({ skuName }) => `“${skuName}”不计库存，无法增减，请先设置库存`,
  }),
  'bulkEdit.outOfRange': wording<{ skuName: string; max: number }>({
    en: ({ skuName, max }) => `the new value of ${skuName} would be beyond ${max}. Make a smaller change`,
    zh: ({ skuName, max }) => `“${skuName}”修改后的数值会超出上限 ${max}，请减小幅度`,
  }),
  'bulkEdit.changedSincePreview': wording<{ skuName: string }>({
    en: ({ skuName }) => `${skuName} was changed after the preview, and is left as it is. Check it`,
    zh: ({ skuName }) => `“${skuName}”在预览之后又被改过，这次没有覆盖，请核对后再修改`,
  }),
  'bulkEdit.deletedSincePreview': wording({
    en: () => 'this SKU was deleted after the preview',
    zh: () => '这个 SKU 在预览之后已被删除',
  }),
  'bulkEdit.targetDeleted': wording({
    en: () => 'the chosen brand or category was deleted or merged after the preview. Choose another',
    zh: () => '所选的品牌或分类在预览之后已被删除或合并，请重新选择',
  }),
};
