import { wording } from '../../wording';

/** Prices and their schedules. */
export const prices = {
  'price.aboveListPrice': wording<{ price: number; listPrice: number }>({
    en: ({ price, listPrice }) => `${price} is above the list price, ${listPrice}`,
    zh: ({ price, listPrice }) => `${price} 高于划线价 ${listPrice}。请降低价格，或提高、清空划线价`,
  }),
  'price.needsConfirmation': wording<{ from: number; to: number; factor: number }>({
    en: ({ from, to, factor }) =>
      `a change from ${from} to ${to} is more than a factor of ${factor}, and is held back. If it is meant, send it again with confirmPrice: true`,
    zh: ({ from, to, factor }) =>
      `从 ${from} 改为 ${to}，相差超过 ${factor} 倍，没有保存。如果没有填错，请确认后再提交`,
  }),
  'schedule.notFound': wording<{ id: number }>({
    en: ({ id }) => `there is no price schedule ${id}`,
    zh: ({ id }) => `找不到编号为 ${id} 的定时调价，它可能已被删除。请刷新后重试`,
  }),
  'schedule.zeroPrice': wording({ en: () => 'must be above 0', zh: () => '必须大于 0' }),
  'schedule.noItems': wording({ en: () => 'must name at least one SKU', zh: () => '请至少选择一件商品' }),
  'schedule.itemsTwoWays': wording({
    en: () => 'replaces all prices, so it cannot be sent with setItems or removeIds',
    zh: () => '不能在替换全部价格的同时增删个别商品，请分两次提交',
  }),
  'schedule.setAndRemoved': wording<{ id: number }>({
    en: ({ id }) => `SKU ${id} is in setItems too`,
    zh: ({ id }) => `编号为 ${id} 的商品既要改价又要移除，请只保留一项`,
  }),
  'schedule.imported': wording<{ id: number }>({
    en: ({ id }) => `an imported schedule takes no other SKU. Give SKU ${id} a new schedule`,
    zh: ({ id }) => `导入生成的调价不能再加商品。请为编号为 ${id} 的商品新建一个调价`,
  }),
  'schedule.emptied': wording({
    en: () => 'the schedule would have no SKU left. Delete it instead',
    zh: () => '这样调价里就没有商品了。如果不再需要，请直接删除它',
  }),
  'schedule.tooLarge': wording<{ max: number }>({
    en: ({ max }) => `the schedule would have more than ${max} SKUs`,
    zh: ({ max }) => `一个调价最多 ${max} 件商品，请分成几个调价`,
  }),
  'schedule.endPassed': wording({ en: () => 'has passed', zh: () => '已经过去了，请选择以后的时间' }),
  'schedule.endBeforeStart': wording({ en: () => 'must be after startTime', zh: () => '必须晚于开始时间' }),
  'schedule.notRunning': wording<{ name: string }>({
    en: ({ name }) => `${name} has not started, so it cannot be ended. Delete it instead`,
    zh: ({ name }) => `“${name}”还没有开始，不能结束。如果不再需要，请直接删除它`,
  }),
  'schedule.unknownId': wording<{ id: number }>({
    en: ({ id }) => `there is no SKU ${id}`,
    zh: ({ id }) => `找不到编号为 ${id} 的商品，请把它去掉`,
  }),
  'schedule.unknownCode': wording<{ skuCode: string }>({
    en: ({ skuCode }) => `no SKU has the code ${skuCode}`,
    zh: ({ skuCode }) => `没有商品的货号是“${skuCode}”，请改正或把它去掉`,
  }),
  'schedule.sharedCode': wording<{ skuCode: string; count: number }>({
    en: ({ skuCode, count }) => `${count} SKUs have the code ${skuCode}. Name them by id`,
    zh: ({ skuCode, count }) => `有 ${count} 件商品的货号都是“${skuCode}”，请直接挑选商品`,
  }),
  'schedule.repeatedSku': wording<{ id: number; field: string; index: number }>({
    en: ({ id, field, index }) => `SKU ${id} is given twice, first as ${field}[${index}]`,
    zh: ({ id, index }) => `编号为 ${id} 的商品和第 ${index + 1} 项重复，请去掉一个`,
  }),
  'schedule.moreProblems': wording<{ count: number }>({
    en: ({ count }) => `and ${count} more`,
    zh: ({ count }) => `另有 ${count} 项也有问题`,
  }),
};
