import { wording } from '../../wording';

interface Position {
  line: number;
  column: number;
}

const at = {
  en: ({ line, column }: Position): string => `Syntax error at line ${line}, column ${column}`,
  zh: ({ line, column }: Position): string => `第 ${line} 行第 ${column} 个字符处有语法错误`,
};

/** A query that cannot be parsed, or that is past a limit. */
export const sqlSyntax = {
  'sql.empty': wording({ en: () => 'The query is empty', zh: () => '还没有输入查询语句' }),
  /** `near` is the text that follows the position. It is empty at the end of the query. */
  'sql.syntax': wording<Position & { near: string }>({
    en: ({ near, ...position }) =>
      `${at.en(position)}: ${near ? `near ${JSON.stringify(near)}` : 'the query ends too soon'}`,
    zh: ({ near, ...position }) => `${at.zh(position)}，${near ? `请检查“${near}”附近` : '语句还没有写完'}`,
  }),
  'sql.unclosed': wording<Position & { mark: string }>({
    en: ({ mark, ...position }) => `${at.en(position)}: the ${mark} is never closed`,
    zh: ({ mark, ...position }) => `${at.zh(position)}，“${mark}”没有闭合，请补上结尾`,
  }),
  'sql.chineseMark': wording<Position & { mark: string }>({
    en: ({ mark, ...position }) => `${at.en(position)}: ${mark} is a Chinese mark. Type the ASCII one`,
    zh: ({ mark, ...position }) => `${at.zh(position)}，“${mark}”是中文标点，请改用英文半角标点`,
  }),
  'sql.notSelect': wording<Position>({
    en: (position) => `${at.en(position)}: a query begins with SELECT`,
    zh: (position) => `${at.zh(position)}，查询要以 \`SELECT\` 开头`,
  }),
  /** `detail` is the parser's own English text, for an error of which it gives no position. */
  'sql.unparsable': wording<{ detail: string }>({
    en: ({ detail }) => `Syntax error: ${detail}`,
    zh: () => '语句有语法错误。如果别名用了 SQL 的保留字，请换一个别名',
  }),
  'sql.noTable': wording({
    en: () => 'FROM must name one table',
    zh: () => '请在 `FROM` 后面写一个表名，如 `FROM goods`',
  }),
  'sql.badLimit': wording({
    en: () => 'LIMIT and OFFSET take whole numbers, from 0',
    zh: () => '`LIMIT` 和 `OFFSET` 后面请填写不小于 0 的整数',
  }),
  'sql.badEscape': wording({
    en: () => 'ESCAPE takes one character',
    zh: () => '`ESCAPE` 后面只能写一个字符',
  }),
  'sql.badMatch': wording({
    en: () => "Write MATCH(column) AGAINST('words')",
    zh: () => "全文搜索请写成 `MATCH(列名) AGAINST('关键词')`",
  }),

  'sql.tooLong': wording<{ kilobytes: number }>({
    en: ({ kilobytes }) => `The query is longer than ${kilobytes} kB`,
    zh: ({ kilobytes }) => `语句超过了 ${kilobytes} 千字节，请缩短或分几次查询`,
  }),
  'sql.tooDeep': wording<{ max: number }>({
    en: ({ max }) => `The query is nested more than ${max} levels deep`,
    zh: ({ max }) => `语句的嵌套超过了 ${max} 层，请简化`,
  }),
  'sql.tooManyOperators': wording<{ max: number }>({
    en: ({ max }) => `The query has more than ${max} operators. For many values, use IN`,
    zh: ({ max }) => `语句里的运算符超过了 ${max} 个。要比较很多个值，请用 \`IN\``,
  }),
  'sql.tooManyTerms': wording<{ max: number }>({
    en: ({ max }) => `The query shows, groups or orders by more than ${max} things`,
    zh: ({ max }) => `显示、分组和排序的项合计超过了 ${max} 个，请去掉一些`,
  }),
  'sql.tooManyAggregates': wording<{ max: number }>({
    en: ({ max }) => `The query has more than ${max} aggregates`,
    zh: ({ max }) => `语句里的聚合函数超过了 ${max} 个，请去掉一些`,
  }),
  'sql.tooManyTimes': wording<{ max: number }>({
    en: ({ max }) => `IN takes at most ${max} times. Use BETWEEN`,
    zh: ({ max }) => `\`IN\` 里最多写 ${max} 个时间，请改用 \`BETWEEN\``,
  }),
  'sql.tooManyRows': wording<{ max: number }>({
    en: ({ max }) => `The answer has more than ${max.toLocaleString('en')} rows. Narrow it, or add a LIMIT`,
    zh: ({ max }) => `结果超过了 ${max} 行，请缩小范围，或加上 \`LIMIT\``,
  }),
  'sql.tooManyGroups': wording<{ max: number }>({
    en: ({ max }) =>
      `There are more than ${max.toLocaleString('en')} groups and distinct values. Narrow the query`,
    zh: ({ max }) => `分组和不重复的值合计超过了 ${max} 个，请缩小查询范围`,
  }),
};
