import type { Labels } from './labels';

export const catalogue: Labels = {
  tmName: { en: 'Brand name', zh: '品牌名称' },
  logoUrl: { en: 'Logo', zh: '品牌标志' },
  parentId: { en: 'Parent category', zh: '上级分类' },
  attrName: { en: 'Attribute name', zh: '属性名称' },
  attrValueList: { en: 'Values', zh: '属性值' },
  valueName: { en: 'Value', zh: '属性值' },
  url: { en: 'Address', zh: '地址' },
  events: { en: 'Events', zh: '事件' },
};
