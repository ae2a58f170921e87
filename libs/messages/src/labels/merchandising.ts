import type { Labels } from './labels';

export const merchandising: Labels = {
  words: { en: 'Words', zh: '词语' },
  query: { en: 'Keyword', zh: '搜索词' },
  queryContains: { en: 'Keyword contains', zh: '搜索词包含' },
  pin: { en: 'Pinned goods', zh: '置顶' },
  pinSpus: { en: 'Pinned goods', zh: '置顶' },
  hide: { en: 'Hidden goods', zh: '隐藏' },
  hideSpus: { en: 'Hidden goods', zh: '隐藏' },
  boost: { en: 'Boosted goods', zh: '加权' },
  bury: { en: 'Buried goods', zh: '沉底' },
  factor: { en: 'Factor', zh: '加权倍数' },
  position: { en: 'Position', zh: '位置' },
  redirect: { en: 'Redirect', zh: '跳转地址' },
  slug: { en: 'Address', zh: '网址' },
  collectionId: { en: 'Collection', zh: '专题' },
  imageUrl: { en: 'Picture', zh: '图片' },
  typeId: { en: 'Product type', zh: '品类' },
};
