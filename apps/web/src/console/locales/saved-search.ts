export const zh = {
  keyword: '关键词',
  category: '分类',
  brands: '品牌',
  tags: '带有任一标签（每行一个）',
  attribute: '属性',
  priceMin: '最低价',
  priceMax: '最高价',
  inStock: '仅有货',
  otherFilters: '还有通过接口保存的其他筛选条件，会原样保留。',
  products: '{total} 件商品',
  skus: '{total} 个 SKU',
  unknown: '（名称未知）',
};

export const en: typeof zh = {
  keyword: 'Keyword',
  category: 'Category',
  brands: 'Brands',
  tags: 'Any of these tags, one a line',
  attribute: 'Attribute',
  priceMin: 'Lowest price',
  priceMax: 'Highest price',
  inStock: 'In stock only',
  otherFilters: 'It also has filters that were saved through the API, which are kept.',
  products: '{total} product | {total} products',
  skus: '{total} SKU | {total} SKUs',
  unknown: '(name unknown)',
};
