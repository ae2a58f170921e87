import { wording } from '../wording';

/** The orders that a shop's checkout reports. */
export const orders = {
  'reportedOrder.inexactId': wording({
    en: () => 'must be sent as text, since a number like this one loses digits in JSON',
    zh: () => '这样的数字在传输中会丢失位数，请改用文本提交',
  }),
  'reportedOrder.noSku': wording({
    en: () => 'is required, unless the item has an id',
    zh: () => '请填写货号或 SKU 编号中的一个，以指明售出的商品',
  }),
  'reportedOrder.futureTime': wording<{ hours: number }>({
    en: ({ hours }) => `is more than ${hours} hours in the future. Check the sender's clock`,
    zh: ({ hours }) => `比现在晚了 ${hours} 小时以上，请检查下单系统的时钟`,
  }),
  'reportedOrder.tooManyItems': wording<{ max: number }>({
    en: ({ max }) => `must have at most ${max} items in all. Send fewer orders at a time`,
    zh: ({ max }) => `一次提交的商品明细合计最多 ${max} 行，请分批提交`,
  }),
};
