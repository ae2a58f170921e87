import { wording } from '../../wording';
import { asTyped } from './as-typed';

const CHINESE_TYPES = {
  text: '文本',
  number: '数字',
  float: '小数',
  wide: '超长数字',
  boolean: '是否',
  time: '时间',
  untyped: '未知',
};
type ColumnType = keyof typeof CHINESE_TYPES;

/** A query that parses, and whose names, types or values are wrong. */
export const sqlMeaning = {
  'sql.misnamedColumn': wording<{ name: string; nearest: string }>({
    en: ({ name, nearest }) => `There is no column ${name}. The nearest is ${nearest}`,
    zh: ({ name, nearest }) => `没有“${name}”这一列，你要找的可能是 \`${nearest}\``,
  }),
  'sql.unknownColumn': wording<{ name: string; columns: string[]; hasAttributes: boolean }>({
    en: ({ name, columns, hasAttributes }) =>
      `There is no column ${name}. ${hasAttributes ? `For an attribute, write attrs.${name} in WHERE. ` : ''}` +
      `The columns are ${columns.join(', ')}`,
    zh: ({ name, columns, hasAttributes }) =>
      `没有“${name}”这一列。${hasAttributes ? `如果它是商品属性，请在 \`WHERE\` 里写 \`attrs.${name}\`。` : ''}` +
      `可用的列有 ${asTyped(columns)}`,
  }),
  'sql.unknownPosition': wording<{ position: string }>({
    en: ({ position }) => `There is no column number ${position}`,
    zh: ({ position }) => `结果里没有第 ${position} 列，请按 \`SELECT\` 里的顺序从 1 数起`,
  }),
  'sql.unknownQualifier': wording<{ table: string }>({
    en: ({ table }) => `There is no table ${table}`,
    zh: ({ table }) => `查询里没有“${table}”这个表，请去掉列名前面的表名`,
  }),
  'sql.misplacedStar': wording({
    en: () => '* can only be selected, or counted',
    zh: () => '`*` 只能用在 `SELECT *` 或 `COUNT(*)` 里，这里请写列名',
  }),
  'sql.wrongType': wording<{ column: string; type: ColumnType; expected: ColumnType[] }>({
    en: ({ column, type, expected }) => `${column} is ${type}, where ${expected.join(' or ')} is needed`,
    zh: ({ column, type, expected }) =>
      `\`${column}\` 是“${CHINESE_TYPES[type]}”类型的列，这里需要${expected.map((each) => `“${CHINESE_TYPES[each]}”`).join('或')}类型的列`,
  }),
  'sql.wideColumn': wording<{ column: string }>({
    en: ({ column }) =>
      `${column} has values of over 15 digits, which can be compared and grouped but not calculated with`,
    zh: ({ column }) => `\`${column}\` 的值超过 15 位，只能比较和分组，不能参与计算`,
  }),
  'sql.unindexedColumn': wording<{ column: string }>({
    en: ({ column }) => `${column} has values too long to index, so it can only be selected`,
    zh: ({ column }) => `\`${column}\` 的内容太长，没有建立索引，只能显示，不能用作条件`,
  }),
  'sql.unquotedText': wording<{ column: string; value: string }>({
    en: ({ column, value }) => `${column} is text, so compare it with text in quotes, such as '${value}'`,
    zh: ({ column, value }) => `\`${column}\` 是文本，比较的值要加引号，如 \`'${value}'\``,
  }),
  'sql.notNumber': wording<{ value: string }>({
    en: ({ value }) => `'${value}' is not a number`,
    zh: ({ value }) => `“${value}”不是数字，这里请填写数字`,
  }),
  'sql.notTime': wording<{ value: string }>({
    en: ({ value }) =>
      `'${value}' is not a time, such as '2027-01-31', '2027-01-31 08:00:00' or '2027-01-31T08:00:00+08:00'`,
    zh: ({ value }) => `“${value}”不是时间，请写成 \`'2027-01-31'\` 或 \`'2027-01-31 08:00:00'\` 的形式`,
  }),
  'sql.wrongDateFormat': wording<{ value: string; format: string }>({
    en: ({ value, format }) => `'${value}' must be written as ${format}`,
    zh: ({ value, format }) => `“${value}”与所比较的日期格式不同，请写成 \`${format}\` 的形式`,
  }),
  'sql.badPercentile': wording({
    en: () => 'Write PERCENTILE(column, 95), with a number above 0 and up to 100',
    zh: () => '百分位数请写成 `PERCENTILE(列名, 95)`，其中的数字要大于 0 且不超过 100',
  }),
  'sql.badInterval': wording<{ max: number }>({
    en: ({ max }) => `INTERVAL takes a column, and up to ${max} rising numbers`,
    zh: ({ max }) => `分段请写成 \`INTERVAL(列名, 50, 200)\`，分界值要从小到大排列，最多 ${max} 个`,
  }),
  'sql.groupedAggregate': wording({
    en: () => 'GROUP BY cannot hold COUNT, SUM, AVG, MIN or MAX',
    zh: () => '不能按 `COUNT`、`SUM` 等聚合函数分组，请在 `GROUP BY` 里写列名',
  }),
  'sql.ungroupedColumn': wording<{ column: string }>({
    en: ({ column }) => `${column} must be in GROUP BY, or inside COUNT, SUM, AVG, MIN or MAX`,
    zh: ({ column }) => `请把 \`${column}\` 加到 \`GROUP BY\` 里，或放进 \`COUNT\`、\`MAX\` 等聚合函数`,
  }),
  'sql.unselectedOrder': wording({
    en: () => 'With DISTINCT, ORDER BY can only use what is selected',
    zh: () => '用了 `DISTINCT` 就只能按显示出来的列排序，请把排序的列加到 `SELECT` 里',
  }),
  'sql.inexactSum': wording<{ column: string }>({
    en: ({ column }) => `The sum of ${column} is too large to be exact`,
    zh: ({ column }) => `\`${column}\` 的总和太大，无法精确计算，请缩小查询范围`,
  }),
};
