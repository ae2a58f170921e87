import type { Labels } from './labels';

export const updates: Labels = {
  stockDelta: { en: 'Change of stock', zh: '库存增减' },
  pricePercent: { en: 'Percentage', zh: '调价幅度' },
  addTags: { en: 'Tags', zh: '标签' },
  removeTags: { en: 'Tags', zh: '标签' },
};
