import { wording } from '../../wording';
import { asTyped } from './as-typed';

/** A search's parameters and limits, recommendations and analytics. */
export const searches = {
  'search.notOneOf': wording<{ choices: string[] }>({
    en: ({ choices }) =>
      choices.length === 1 ? `must be "${choices.join()}"` : `must be one of ${choices.join(', ')}`,
    zh: ({ choices }) => `只能填写 ${asTyped(choices)}`,
  }),
  'search.badBrand': wording({
    en: () => 'must be a brand id, as in "2" or "2:华为"',
    zh: () => '品牌筛选条件无法识别，请重新选择品牌，或写成 `2`、`2:华为` 的形式',
  }),
  'search.badAttribute': wording({
    en: () => 'must be "attribute id:value:name", as in "23:8G:运行内存"',
    zh: () => '属性筛选条件无法识别，请重新选择，或写成“属性编号:属性值:属性名”，如 `23:8G:运行内存`',
  }),
  'search.badOrder': wording<{ max: number }>({
    en: ({ max }) => `must be 1 to ${max} with ":asc" or ":desc", as in "2:asc"`,
    zh: ({ max }) => `排序方式无法识别，请填写 1 到 ${max}，再加上 \`:asc\`（升序）或 \`:desc\`（降序）`,
  }),
  'search.emptyRange': wording({
    en: () => 'must have min or max',
    zh: () => '数值范围的下限和上限至少要填一个',
  }),
  'search.tooManyAttributes': wording<{ max: number }>({
    en: ({ max }) => `must name at most ${max} attributes`,
    zh: ({ max }) => `一次最多按 ${max} 个属性筛选，请去掉一些`,
  }),
  'search.noSubcategories': wording({
    en: () => 'cannot go with category3Id, which has no categories beneath it',
    zh: () => '三级分类下没有子分类，请去掉子分类筛选',
  }),
  'search.groupedCursor': wording({
    en: () => 'cannot go with groupBy',
    zh: () => '按商品合并结果时不能用游标翻页，请改用页码',
  }),
  'search.badCursor': wording({
    en: () => 'is not the nextCursor of a search with this keyword and order',
    zh: () => '翻页位置与当前的关键词或排序不符，请从第一页重新搜索',
  }),
  'search.noCollection': wording<{ slug: string }>({
    en: ({ slug }) => `no collection is running at "${slug}"`,
    zh: ({ slug }) => `专题“${slug}”不存在、尚未开始或已经结束，请检查链接`,
  }),
  'search.notOnSale': wording<{ skuId: number }>({
    en: ({ skuId }) => `SKU ${skuId} is not on sale`,
    zh: ({ skuId }) => `SKU ${skuId} 不存在或已下架，无法推荐相似商品`,
  }),
  'search.notDate': wording({
    en: () => 'must be a date such as 2026-01-31',
    zh: () => '请填写日期，如 2026-01-31',
  }),
  'search.datesReversed': wording<{ to: string }>({
    en: ({ to }) => `is after ${to}`,
    zh: ({ to }) => `开始日期不能晚于结束日期 ${to}，请重新选择`,
  }),

  'searchLimit.deepPage': wording<{ max: number }>({
    en: ({ max }) => `pages reach the first ${max} goods; follow nextCursor to go further`,
    zh: ({ max }) => `最多只能翻到前 ${max} 件商品，请加上关键词或筛选条件缩小范围`,
  }),
  'searchLimit.overShare': wording({
    en: () =>
      'This address has asked for more than its share of search; send fewer or simpler searches at once',
    zh: () => '搜索过于频繁，请稍后再试',
  }),
  'searchLimit.eventsWaiting': wording({
    en: () => 'Too many events are waiting to be saved; send these again shortly',
    zh: () => '等待保存的点击和购买记录过多，请稍后重新发送',
  }),
  'searchLimit.learningBusy': wording({
    en: () => 'Learning is already running; try again when it has finished',
    zh: () => '正在学习顾客的点击和购买，请等这一轮结束后再试',
  }),
  'searchLimit.sqlBusy': wording({
    en: () => 'Too many queries are waiting; try again shortly',
    zh: () => '排队中的 SQL 查询太多，请稍后再试',
  }),
};
