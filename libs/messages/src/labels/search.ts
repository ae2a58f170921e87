import type { Labels } from './labels';

export const search: Labels = {
  sql: { en: 'SQL', zh: 'SQL' },
  priceMin: { en: 'Lowest price', zh: '最低价' },
  priceMax: { en: 'Highest price', zh: '最高价' },
  saleCountMin: { en: 'Fewest sales', zh: '最低销量' },
  commentCountMin: { en: 'Fewest reviews', zh: '最少评价数' },
  hotScoreMin: { en: 'Fewest views', zh: '最低热度' },
  subcategoryIds: { en: 'Subcategories', zh: '子分类' },
  trademark: { en: 'Brands', zh: '品牌' },
  props: { en: 'Attributes', zh: '属性' },
  attrRanges: { en: 'Attribute ranges', zh: '属性范围' },
  inStock: { en: 'In stock', zh: '仅看有货' },
  order: { en: 'Order', zh: '排序' },
  pageNo: { en: 'Page', zh: '页码' },
  pageSize: { en: 'Page size', zh: '每页条数' },
  hitsPerPage: { en: 'Page size', zh: '每页条数' },
  indexName: { en: 'Index name', zh: '索引名称' },
};
