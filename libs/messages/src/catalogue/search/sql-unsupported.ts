import { wording, type Wording } from '../../wording';

const FUNCTIONS =
  "COUNT, SUM, AVG, MIN, MAX, ROUND(AVG(column), 2), DATE(column), YEAR(column), DATE_FORMAT(column, '%Y-%m')";

/** Each takes the part of the query that it is about, where there is one to show. */
const FEATURES = {
  statement: {
    en: (text) => `${text} is not supported. A query only reads, and begins with SELECT`,
    zh: (text) => `不支持 \`${text}\`。这里只能查询，语句要以 \`SELECT\` 开头`,
  },
  severalStatements: {
    en: () => 'More than one statement is not supported',
    zh: () => '一次只能运行一条语句，请删掉分号后面的内容',
  },
  bracketedSelect: {
    en: () => 'A SELECT in brackets is not supported',
    zh: () => '请去掉 `SELECT` 外面的括号',
  },
  into: {
    en: () => 'INTO is not supported. A query only reads',
    zh: () => '这里只能查询，请去掉 `INTO`',
  },
  lockingRead: {
    en: () => 'A locking read is not supported',
    zh: () => '查询不能加锁，请去掉 `FOR UPDATE` 等加锁语句',
  },
  join: { en: () => 'A join is not supported', zh: () => '不支持多表连接，一次只能查询一个表' },
  union: {
    en: () => 'UNION, INTERSECT or EXCEPT is not supported',
    zh: () => '不支持 `UNION`、`INTERSECT` 和 `EXCEPT`，请分几次查询',
  },
  subquery: { en: () => 'A subquery is not supported', zh: () => '不支持子查询，请分几次查询' },
  windowFunction: {
    en: () => 'A window function is not supported',
    zh: () => '不支持窗口函数，请改用 `GROUP BY`',
  },
  rollup: {
    en: () => 'WITH ROLLUP is not supported',
    zh: () => '不支持 `WITH ROLLUP`，合计请另查一次',
  },
  distinctSum: {
    en: () => 'DISTINCT in SUM or AVG is not supported',
    zh: () => '`SUM` 和 `AVG` 里不能用 `DISTINCT`，请去掉',
  },
  timeArithmetic: {
    en: () => "Reckoning with times is not supported. Write the date, such as '2027-01-31'",
    zh: () => "不支持推算时间，请直接写出日期，如 `'2027-01-31'`",
  },
  placeholder: {
    en: () => 'A placeholder is not supported',
    zh: () => '不支持占位符，请把 `?` 换成具体的值',
  },
  matchMode: {
    en: () => 'That mode of MATCH is not supported',
    zh: () => '`MATCH` 不支持这种搜索模式，`AGAINST` 里请只写关键词',
  },
  logicalSymbol: {
    en: () => 'XOR, ||, && or ! is not supported. Write AND, OR and NOT',
    zh: () => '不支持 `XOR`、`||`、`&&` 和 `!`，请改用 `AND`、`OR` 和 `NOT`',
  },
  nullSafeEqual: {
    en: () => '<=> is not supported. Write = or IS NULL',
    zh: () => '不支持 `<=>`，请改用 `=` 或 `IS NULL`',
  },
  doubleMinus: {
    en: () => '-- with no space after it is not supported',
    zh: () => '写注释时，请在 `--` 后面加一个空格',
  },
  executableComment: {
    en: () => 'A comment that MySQL would run is not supported',
    zh: () => '不支持会被 MySQL 执行的注释，请删掉这段注释',
  },
  collation: {
    en: () => 'A collation is not supported. Text is always compared exactly',
    zh: () => '文本总是精确比较，请去掉 `COLLATE` 或 `BINARY`',
  },
  isTrue: {
    en: () => 'IS TRUE or IS FALSE is not supported. Write = TRUE',
    zh: () => '不支持 `IS TRUE` 和 `IS FALSE`，请改用 `= TRUE` 或 `= FALSE`',
  },
  row: {
    en: () => 'A row of values is not supported',
    zh: () => '不能同时比较一组值，请逐列比较，再用 `AND` 连接',
  },
  syntax: {
    en: (text) => `${text} is not supported`,
    zh: (text) => `不支持 \`${text}\` 这种写法，请改用列名或具体的值`,
  },
  expression: {
    en: (text) => `${text} is not supported. Use a column, ${FUNCTIONS} or FLOOR(column / 100) * 100`,
    zh: (text) =>
      `不支持 \`${text}\`。可以使用列名、\`COUNT\`、\`SUM\`、\`AVG\`、\`MIN\`、\`MAX\`、\`ROUND(AVG(列名), 2)\`、` +
      "`DATE(列名)`、`YEAR(列名)`、`DATE_FORMAT(列名, '%Y-%m')` 或 `FLOOR(列名 / 100) * 100`",
  },
  notColumn: {
    en: (text) => `${text} in place of a column is not supported`,
    zh: (text) => `这里只能写列名，不能写 \`${text}\``,
  },
  operator: {
    en: (text) => `${text} in a condition is not supported`,
    zh: (text) => `条件里不支持 \`${text}\`，请改用 \`=\`、\`<\`、\`>\`、\`IN\` 或 \`LIKE\``,
  },
  comparison: {
    en: (text) => `A comparison with ${text} is not supported. Compare with a value, such as 10 or 'text'`,
    zh: (text) => `不能与 \`${text}\` 比较，只能与具体的值比较。文字要加引号，如 \`'红色'\``,
  },
  constantCondition: {
    en: (text) => `A condition on ${text} is not supported`,
    zh: (text) => `不能对 \`${text}\` 设条件，请写列名，列名不要加引号`,
  },
  scalarInWhere: {
    en: (text) => `${text} in WHERE is not supported. Compare the column itself`,
    zh: (text) => `\`WHERE\` 里不能用 \`${text}\`，请直接比较其中的列`,
  },
  aggregateInWhere: {
    en: (text) => `${text} in WHERE is not supported. Use it in HAVING`,
    zh: (text) => `\`WHERE\` 里不能用 \`${text}\`，请把这个条件写在 \`HAVING\` 里`,
  },
  textSearchInHaving: {
    en: (text) => `${text} in HAVING is not supported. Use it in WHERE`,
    zh: (text) => `\`HAVING\` 里不能用 \`${text}\`，请把这个条件写在 \`WHERE\` 里`,
  },
  attributeOutsideWhere: {
    en: (text) => `${text} outside a WHERE is not supported`,
    zh: (text) => `商品属性 \`${text}\` 只能用作 \`WHERE\` 里的条件，不能显示、分组或排序`,
  },
  attributeTest: {
    en: (text) => `That test of ${text} is not supported. Use =, <>, IN or IS NULL`,
    zh: (text) => `商品属性 \`${text}\` 只能用 \`=\`、\`<>\`、\`IN\` 或 \`IS NULL\` 比较`,
  },
  matchOnTable: {
    en: () => 'MATCH on this table is not supported',
    zh: () => '这个表不支持 `MATCH`，请改用 `LIKE`',
  },
  starInGroups: {
    en: () => '* with DISTINCT or groups, on a table whose columns are not known is not supported',
    zh: () => '不知道这个表有哪些列，去重或分组时请写出列名，不要用 `*`',
  },
  orderByBucket: {
    en: () => 'Ordering single rows by a day or a band is not supported. Order by the column itself',
    zh: () => '不分组时不能按日期或分段排序，请直接按其中的列排序',
  },
} satisfies Record<string, Wording<string>>;

/** Valid MySQL that cannot be run on the index with exact results. */
export const sqlUnsupported = {
  'sql.unsupported': wording<{ feature: keyof typeof FEATURES; text?: string }>({
    en: ({ feature, text = '' }) => FEATURES[feature].en(text),
    zh: ({ feature, text = '' }) => FEATURES[feature].zh(text),
  }),
};
