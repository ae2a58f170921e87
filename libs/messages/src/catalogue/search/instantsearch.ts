import { wording } from '../../wording';
import { asTyped } from './as-typed';

const ADVICE = {
  en: 'ask for fewer facets, facet values, filters or hits, an earlier page, or a shorter query',
  zh: '减少筛选项、筛选条件或每页条数，改看靠前的页，或缩短关键词',
};

/** What the parser of a filter expression was looking for. */
const EXPECTED = {
  operator: { en: 'AND or OR', zh: ' `AND` 或 `OR`' },
  operatorOrBracket: { en: 'AND, OR or )', zh: ' `AND`、`OR` 或右括号' },
  condition: {
    en: 'a condition such as brand:"A B" or price<10',
    zh: '一个条件，如 `brand:"A B"` 或 `price<10`',
  },
};

/** Requests of the InstantSearch protocol. */
export const instantSearch = {
  'instantSearch.tooManyHits': wording<{ max: number }>({
    en: ({ max }) => `may ask for at most ${max} hits in all`,
    zh: ({ max }) => `一批搜索合计最多返回 ${max} 条结果，请减少每页条数或分批发送`,
  }),
  'instantSearch.costlyBatch': wording<{ count: number; cost: number; max: number }>({
    en: ({ count, cost, max }) =>
      `the first ${count} cost as much as ${cost} plain searches, and a batch may cost ${max}; send fewer, or ${ADVICE.en}`,
    zh: ({ count, cost, max }) =>
      `这一批的前 ${count} 个搜索已相当于 ${cost} 次普通搜索，超过每批 ${max} 次的上限。请分批发送，或${ADVICE.zh}`,
  }),
  'instantSearch.costlySearch': wording<{ cost: number; max: number }>({
    en: ({ cost, max }) =>
      `costs as much as ${cost} plain searches, and one search may cost ${max}; ${ADVICE.en}`,
    zh: ({ cost, max }) => `这个搜索相当于 ${cost} 次普通搜索，超过 ${max} 次的上限。请${ADVICE.zh}`,
  }),
  'instantSearch.notJsonArray': wording({
    en: () => 'is not valid JSON',
    zh: () => '列表不是有效的 JSON，请检查方括号和引号',
  }),
  'instantSearch.tooManyFilters': wording<{ max: number }>({
    en: ({ max }) => `may have at most ${max} filters`,
    zh: ({ max }) => `筛选条件最多 ${max} 个，请去掉一些`,
  }),
  'instantSearch.tooDeep': wording<{ max: number }>({
    en: ({ max }) => `may nest brackets at most ${max} deep`,
    zh: ({ max }) => `筛选条件的括号最多嵌套 ${max} 层，请简化`,
  }),
  'instantSearch.mixedOperators': wording({
    en: () => 'must be conditions joined by AND or by OR, with brackets where both are used',
    zh: () => '筛选条件同时用了 `AND` 和 `OR`，请加括号写明先后',
  }),
  /** `rest` is the text that was found instead. It is empty at the end of the expression. */
  'instantSearch.syntax': wording<{ expected: keyof typeof EXPECTED; rest: string }>({
    en: ({ expected, rest }) => `must have ${EXPECTED[expected].en} ${rest ? `at "${rest}"` : 'at its end'}`,
    zh: ({ expected, rest }) => `筛选条件的${rest ? `“${rest}”处` : '末尾'}应当是${EXPECTED[expected].zh}`,
  }),
  'instantSearch.notComparison': wording<{ filter: string }>({
    en: ({ filter }) => `"${filter}" is not a comparison such as price>=10`,
    zh: ({ filter }) => `“${filter}”不是数值比较，请写成 \`price>=10\` 的形式`,
  }),
  'instantSearch.notFacetFilter': wording<{ filter: string }>({
    en: ({ filter }) => `"${filter}" is not attribute:value`,
    zh: ({ filter }) => `“${filter}”不是筛选条件，请写成“筛选项:值”，如 \`brand:华为\``,
  }),
  'instantSearch.unknownAttribute': wording<{ attribute: string; choices: string[] }>({
    en: ({ attribute, choices }) => `${attribute} is not one of ${choices.join(', ')}`,
    zh: ({ attribute, choices }) => `不能这样按“${attribute}”筛选，可用的有 ${asTyped(choices)}`,
  }),
  'instantSearch.scoredFilter': wording({
    en: () => 'filters cannot have a <score>',
    zh: () => '筛选条件不支持权重，请去掉 `<score>`',
  }),
  'instantSearch.badInStock': wording<{ value: string }>({
    en: ({ value }) => `inStock is true or false, not "${value}"`,
    zh: ({ value }) => `是否有货只能填写 \`true\` 或 \`false\`，不能是“${value}”`,
  }),
  'instantSearch.controlCharacters': wording({
    en: () => 'has too many control characters',
    zh: () => '筛选项的名称含有太多控制字符，请去掉后重试',
  }),
  'instantSearch.unknownFacet': wording({
    en: () => 'must be brand, tags, categories.lvl0 to lvl2, attrs.NAME or inStock',
    zh: () =>
      '只能搜索这些筛选项的值：`brand`、`tags`、`categories.lvl0` 至 `lvl2`、`attrs.属性名` 或 `inStock`',
  }),
};
