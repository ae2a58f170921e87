import type { Labels } from './labels';

/** Fields that many routes have. */
export const input: Labels = {
  name: { en: 'Name', zh: '名称' },
  title: { en: 'Title', zh: '标题' },
  description: { en: 'Description', zh: '描述' },
  price: { en: 'Price', zh: '价格' },
  listPrice: { en: 'List price', zh: '划线价' },
  stock: { en: 'Stock', zh: '库存' },
  skuCode: { en: 'Code', zh: '货号' },
  barcode: { en: 'Barcode', zh: '条码' },
  tags: { en: 'Tags', zh: '标签' },
  keyword: { en: 'Keyword', zh: '关键词' },
  startTime: { en: 'Start', zh: '开始时间' },
  endTime: { en: 'End', zh: '结束时间' },
};
