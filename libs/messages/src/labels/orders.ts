import type { Labels } from './labels';

export const orders: Labels = {
  orders: { en: 'Orders', zh: '订单' },
  orderId: { en: 'Order number', zh: '订单号' },
  time: { en: 'Time', zh: '时间' },
  quantity: { en: 'Quantity', zh: '数量' },
  alreadyCounted: { en: 'Already counted', zh: '已计入销量' },
};
