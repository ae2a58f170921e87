import { wording, type Wording } from '../../wording';

interface Target {
  skuId?: number;
  spuId?: number;
  tmId?: number;
  tag?: string;
  attrId?: number;
  attrValue?: string;
}

const nameTarget: Wording<Target> = {
  en({ skuId, spuId, tmId, tag, attrId, attrValue = '' }) {
    if (skuId !== undefined) return `SKU ${skuId}`;
    if (spuId !== undefined) return `product ${spuId}`;
    if (tmId !== undefined) return `brand ${tmId}`;
    return tag === undefined ? `value ${attrValue} of attribute ${String(attrId)}` : `tag ${tag}`;
  },
  zh({ skuId, spuId, tmId, tag, attrValue = '' }) {
    if (skuId !== undefined) return `SKU ${skuId} `;
    if (spuId !== undefined) return `编号为 ${spuId} 的商品`;
    if (tmId !== undefined) return `编号为 ${tmId} 的品牌`;
    return tag === undefined ? `属性值“${attrValue}”` : `标签“${tag}”`;
  },
};

const ACTIONS = {
  pin: { en: 'pin and pinSpus', zh: '置顶' },
  hide: { en: 'hide and hideSpus', zh: '隐藏' },
  boost: { en: 'boost and bury', zh: '加权和沉底合计' },
};

/** Merchandising rules. */
export const rules = {
  'rule.noCondition': wording({
    en: () => 'must say where it applies, with query, queryContains, a category, collectionId or everywhere',
    zh: () => '请选择规则的适用范围：搜索词、分类、专题或全店',
  }),
  'rule.twoKeywords': wording({
    en: () => 'cannot have both query and queryContains',
    zh: () => '“搜索词正好是”和“搜索词包含”只能选一种',
  }),
  'rule.twoPages': wording({
    en: () => 'may name only one category or collection',
    zh: () => '一条规则只能指定一个分类或专题，请分成几条规则',
  }),
  'rule.everywhereWithCondition': wording({
    en: () => 'cannot apply everywhere and have a condition too',
    zh: () => '适用于全店的规则不能再指定搜索词、分类或专题，请二选一',
  }),
  'rule.redirectsEverywhere': wording({
    en: () => 'cannot redirect everywhere, since no search could then be shown',
    zh: () => '不能让所有搜索都跳转，否则顾客将看不到任何搜索结果。请指定搜索词、分类或专题',
  }),
  'rule.noAction': wording({
    en: () => 'must name a SKU or other goods to pin, hide, boost or bury, or have a redirect',
    zh: () => '请至少添加一项操作：置顶、隐藏、加权、沉底或跳转',
  }),
  'rule.notOneTarget': wording({
    en: () => 'must have one of skuId, spuId, tmId and tag, or attrId with attrValue',
    zh: () => '每项操作要指定一个对象，且只能是一个：SKU、商品、品牌、标签或属性值',
  }),
  'rule.repeatedTarget': wording<{ target: Target }>({
    en: ({ target }) => `names ${nameTarget.en(target)} more than once in pin, hide, boost and bury`,
    zh: ({ target }) => `${nameTarget.zh(target)}在置顶、隐藏、加权和沉底里出现了不止一次，请只保留一处`,
  }),
  'rule.positionedGroup': wording({
    en: () => 'is only for a SKU or a product',
    zh: () => '只有 SKU 或商品才能固定位置，品牌、标签和属性值请不要填位置',
  }),
  'rule.positionTaken': wording<{ position: number }>({
    en: ({ position }) => `pins two goods to position ${position}`,
    zh: ({ position }) => `有两件商品都固定在第 ${position} 位，请修改其中一件的位置`,
  }),
  'rule.tooManyTargets': wording<{ action: keyof typeof ACTIONS; max: number }>({
    en: ({ action, max }) => `may have at most ${max} entries in ${ACTIONS[action].en}`,
    zh: ({ action, max }) => `一条规则里，${ACTIONS[action].zh}最多 ${max} 项，请去掉一些`,
  }),
  'rule.duplicate': wording<{ id: number; name?: string }>({
    en: ({ id, name }) => `rule ${id}${name ? ` ("${name}")` : ''} already has this condition and period`,
    zh: ({ id, name }) =>
      `${name ? `规则“${name}”` : `编号为 ${id} 的规则`}已经用了相同的适用范围和时间，请直接修改那一条`,
  }),
  'rule.crowdedCondition': wording<{ max: number }>({
    en: ({ max }) => `one condition may have at most ${max} rules that have not ended`,
    zh: ({ max }) => `同一适用范围最多有 ${max} 条未结束的规则，请先删除不再需要的`,
  }),
};
