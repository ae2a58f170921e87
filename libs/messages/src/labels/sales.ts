import type { Labels } from './labels';

export const sales: Labels = {
  skuId: { en: 'Product', zh: '商品' },
  payMinutes: { en: 'Minutes to pay', zh: '付款时限' },
  captcha: { en: 'Captcha', zh: '验证码' },
  address: { en: 'Address', zh: 'IP 地址' },
  note: { en: 'Note', zh: '备注' },
};
