import { wording } from '../../wording';

const CHINESE_LISTS = {
  dictionary: '词典',
  stopWords: '停用词',
  blockedSuggestions: '屏蔽的搜索建议',
  ignoredNames: '停用的内置名称',
  typeCorrections: '品类纠正',
  synonyms: '同义词组',
  rules: '规则',
  collections: '专题',
  banners: '横幅',
  facetSettings: '筛选项设置',
};
type List = keyof typeof CHINESE_LISTS;

const CATALOGUE_NOUNS = {
  skuId: { en: 'SKU', zh: ' SKU' },
  spuId: { en: 'product', zh: '商品' },
  tmId: { en: 'brand', zh: '品牌' },
  attrId: { en: 'attribute', zh: '属性' },
  category1Id: { en: 'first-level category', zh: '一级分类' },
  category2Id: { en: 'second-level category', zh: '二级分类' },
  category3Id: { en: 'third-level category', zh: '三级分类' },
};

/** What all of the merchant's lists share, the lists of words, and corrections to the taxonomy. */
export const lists = {
  'merchandising.noEntry': wording<{ list: List; id: number }>({
    en: ({ id }) => `there is no entry ${id}`,
    zh: ({ list, id }) => `找不到编号为 ${id} 的${CHINESE_LISTS[list]}，它可能已被删除，请刷新页面`,
  }),
  'merchandising.listFull': wording<{ list: List; max: number }>({
    en: ({ max }) => `the list holds at most ${max} entries`,
    zh: ({ list, max }) => `${CHINESE_LISTS[list]}最多 ${max} 条，请先删除不再需要的`,
  }),
  'merchandising.notInCatalogue': wording<{ kind: keyof typeof CATALOGUE_NOUNS; ids: number[] }>({
    en: ({ kind, ids }) => `there is no ${CATALOGUE_NOUNS[kind].en} ${ids.join(', ')}`,
    zh: ({ kind, ids }) =>
      `找不到编号为 ${ids.join('、')} 的${CATALOGUE_NOUNS[kind].zh}，可能已被删除或合并，请重新选择`,
  }),
  'merchandising.unsearchable': wording({
    en: () => 'must hold a letter, a digit or a Chinese character',
    zh: () => '不能只有符号，请至少填写一个汉字、字母或数字',
  }),
  'merchandising.noWord': wording<{ list: List; word: string }>({
    en: ({ word }) => `${word} is not in the list`,
    zh: ({ list, word }) => `${CHINESE_LISTS[list]}里没有“${word}”，它可能已被删除，请刷新页面`,
  }),

  'taxonomy.noType': wording<{ typeId: string }>({
    en: ({ typeId }) => `there is no product type "${typeId}"; GET /admin/list/productTypes lists the ids`,
    zh: ({ typeId }) => `没有“${typeId}”这个品类，请搜索品类名称后从列表里选择`,
  }),
  'taxonomy.noCorrection': wording<{ spuId: number }>({
    en: ({ spuId }) => `product ${spuId} has no correction`,
    zh: ({ spuId }) => `编号为 ${spuId} 的商品没有纠正过品类，或纠正已被撤销，请刷新页面`,
  }),
  'taxonomy.notBuiltIn': wording<{ word: string }>({
    en: ({ word }) => `"${word}" is not a built-in name of a product type, brand, colour or audience`,
    zh: ({ word }) => `“${word}”不是内置的品类、品牌、颜色或人群名称，不需要停用`,
  }),
};
