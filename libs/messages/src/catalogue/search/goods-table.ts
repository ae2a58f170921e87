import { wording } from '../../wording';

/** SQL on the table `goods`, and the engine that runs it. */
export const goodsTable = {
  'goodsTable.otherTable': wording<{ table: string }>({
    en: ({ table }) => `There is no table ${table}. The only one is goods`,
    zh: ({ table }) => `没有“${table}”这个表，这里只能查询商品表 \`goods\``,
  }),
  'goodsTable.unknownAttribute': wording<{ name: string; nearest: string[] }>({
    en: ({ name, nearest }) =>
      `No goods on sale have the attribute ${name}` +
      (nearest.length > 0 ? `. The nearest that they have: ${nearest.join(', ')}` : ''),
    zh: ({ name, nearest }) =>
      `在售商品都没有“${name}”这个属性，` +
      (nearest.length > 0
        ? `你要找的可能是${nearest.map((each) => `“${each}”`).join('、')}`
        : '请去掉这个条件'),
  }),
  'goodsTable.matchColumn': wording<{ column: string }>({
    en: ({ column }) => `MATCH searches title. For ${column}, use LIKE`,
    zh: ({ column }) => `\`MATCH\` 只能搜索 \`title\`。要搜索 \`${column}\`，请用 \`LIKE\``,
  }),
  'goodsTable.longWords': wording<{ max: number }>({
    en: ({ max }) => `AGAINST takes at most ${max} characters`,
    zh: ({ max }) => `\`AGAINST\` 里的关键词最多 ${max} 个字，请缩短`,
  }),

  'searchEngine.noSql': wording({
    en: () =>
      'SQL needs Elasticsearch or OpenSearch, and this shop searches with Redis. `huojia up --engine elasticsearch` changes that',
    zh: () =>
      '本店用 Redis 搜索，不支持 SQL 查询。如需使用，请运行 `huojia up --engine elasticsearch` 更换搜索引擎',
  }),
  /** `detail` is the engine's own English text. */
  'searchEngine.refusedSql': wording<{ detail: string }>({
    en: ({ detail }) => `The search engine refused the query: ${detail}`,
    zh: () => '查询太复杂，搜索引擎拒绝执行。请减少条件、嵌套层数或 `LIKE` 里的通配符',
  }),
};
