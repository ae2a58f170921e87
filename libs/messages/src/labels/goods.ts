import type { Labels } from './labels';

export const goods: Labels = {
  spuName: { en: 'Name', zh: '商品名称' },
  spuCode: { en: 'Product code', zh: '款号' },
  skuName: { en: 'Title', zh: '标题' },
  skuDesc: { en: 'Description', zh: '描述' },
  category3Id: { en: 'Category', zh: '分类' },
  tmId: { en: 'Brand', zh: '品牌' },
  weight: { en: 'Weight', zh: '重量' },
  pictures: { en: 'Pictures', zh: '图片' },
  posters: { en: 'Posters', zh: '详情图' },
  skuDefaultImg: { en: 'Main picture', zh: '主图' },
  skuImageList: { en: 'Pictures', zh: '图片' },
  spuImageList: { en: 'Pictures', zh: '图片' },
  spuPosterList: { en: 'Posters', zh: '详情图' },
  specifications: { en: 'Specifications', zh: '参数' },
  saleAttrName: { en: 'Option', zh: '规格名' },
  saleAttrValueName: { en: 'Value', zh: '规格值' },
};
