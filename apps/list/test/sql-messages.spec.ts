import { toWorded } from '@huojia/messages';
import { executePlan, parseSelect, schemalessTable, translate } from '@huojia/search/sql';
import { expectChinese, provokeEvery } from '@huojia/testkit/chinese-text';
import { range } from 'es-toolkit';

const column = (name, type, more?) => ({ name, field: name, type, ...more });
const TABLE = {
  name: 't',
  timeZone: 'UTC',
  attribute: () => ({}),
  columns: [
    column('id', 'number'),
    column('price', 'number', { decimals: 2, synonyms: ['价格'] }),
    column('title', 'text'),
    column('created', 'time'),
    column('serial', 'wide'),
    column('body', 'text', { isUnindexed: true }),
  ],
};

/** Returns the query's problem in Chinese. `response` is what the engine gives for every page. */
async function problemOf(sql, { table = TABLE, response = {} } = {}) {
  try {
    return await executePlan(translate(parseSelect(sql), table), async () => response);
  } catch (error) {
    return toWorded(error.problem, 'zh');
  }
}

const where = (condition) => `SELECT id FROM t WHERE ${condition}`;
const listOf = (length, toItem) => range(length).map(toItem).join();
const groups = (buckets) => ({ response: { aggregations: { groups: buckets } } });
const query = (sql, options?) => () => problemOf(sql, options);

provokeEvery(
  'search',
  {
    'sql.empty': query(' '),
    'sql.syntax': query(where('= 1')),
    'sql.unclosed': query(where("title = '茶")),
    'sql.chineseMark': query('SELECT id，title FROM t'),
    'sql.notSelect': query('SELCT id FROM t'),
    'sql.unparsable': query('SELECT id AS order FROM t'),
    'sql.noTable': query('SELECT 1'),
    'sql.badLimit': query('SELECT id FROM t LIMIT -1'),
    'sql.badEscape': query(where("title LIKE 'a' ESCAPE '##'")),
    'sql.badMatch': query(where('match_(title)')),
    'sql.tooLong': query(where(`title = '${'茶'.repeat(22_000)}'`)),
    'sql.tooDeep': query(where(`${'NOT '.repeat(51)}id = 1`)),
    'sql.tooManyOperators': query(where(`id${'=1'.repeat(1001)}`)),
    'sql.tooManyTerms': query(`SELECT ${listOf(101, () => 'id')} FROM t`),
    'sql.tooManyAggregates': query(
      `SELECT COUNT(*) FROM t HAVING ${range(100)
        .map((n) => `PERCENTILE(price, ${n + 1}) > 0`)
        .join(' AND ')}`,
    ),
    'sql.tooManyTimes': query(where(`created IN (${listOf(501, () => "'2027-01-01'")})`)),
    'sql.tooManyRows': query('SELECT id FROM t', { response: { hits: { hits: Array(100_001).fill({}) } } }),
    'sql.tooManyGroups': query('SELECT DISTINCT id FROM t', groups({ buckets: Array(500_001) })),
    'sql.unsupported': query('DELETE FROM t'),
    'sql.misnamedColumn': query('SELECT prise FROM t'),
    'sql.unknownColumn': query('SELECT 颜色 FROM t'),
    'sql.unknownPosition': query('SELECT id FROM t ORDER BY 2'),
    'sql.unknownQualifier': query('SELECT u.id FROM t'),
    'sql.misplacedStar': query('SELECT MAX(`*`) FROM t'),
    'sql.wrongType': query('SELECT SUM(title) FROM t'),
    'sql.wideColumn': query('SELECT SUM(serial) FROM t'),
    'sql.unindexedColumn': query(where("body = '茶'")),
    'sql.unquotedText': query(where('title = 7')),
    'sql.notNumber': query(where("price = '贵'")),
    'sql.notTime': query(where("created < '昨天'")),
    'sql.wrongDateFormat': query(where("DATE(created) = '2027-01'")),
    'sql.badPercentile': query('SELECT PERCENTILE(price, 101) FROM t'),
    'sql.badInterval': query('SELECT INTERVAL(price, 2, 1) FROM t'),
    'sql.groupedAggregate': query('SELECT COUNT(*) FROM t GROUP BY 1'),
    'sql.ungroupedColumn': query('SELECT title, COUNT(*) FROM t'),
    'sql.unselectedOrder': query('SELECT DISTINCT title FROM t ORDER BY price'),
    'sql.inexactSum': query('SELECT SUM(price) FROM t', groups({ value0: { count: 2, sum: 1e17 } })),
  },
  { prefixes: ['sql.'] },
);

it.each(
  [
    ['severalStatements', 'SELECT id FROM t; SELECT 1'],
    ['bracketedSelect', '(SELECT id FROM t)'],
    ['into', "SELECT id FROM t INTO OUTFILE 'x'"],
    ['lockingRead', 'SELECT id FROM t FOR UPDATE'],
    ['join', 'SELECT id FROM t, u'],
    ['union', 'SELECT id FROM t UNION SELECT 1'],
    ['subquery', where('id IN (SELECT 1)')],
    ['windowFunction', 'SELECT COUNT(*) OVER () FROM t'],
    ['rollup', 'SELECT id FROM t GROUP BY id WITH ROLLUP'],
    ['distinctSum', 'SELECT SUM(DISTINCT price) FROM t'],
    ['timeArithmetic', where('created < NOW()')],
    ['placeholder', where('id = ?')],
    ['matchMode', where("MATCH(title) AGAINST('茶' IN BOOLEAN MODE)")],
    ['logicalSymbol', where('id = 1 || id = 2')],
    ['nullSafeEqual', where('id <=> 1')],
    ['doubleMinus', where('id = --1')],
    ['executableComment', where('id = 1 /*! AND id = 2 */')],
    ['collation', where("BINARY title = '茶'")],
    ['isTrue', where('id IS TRUE')],
    ['row', where('(id, price) = (1, 2)')],
    ['syntax', 'SELECT CASE WHEN id = 1 THEN 2 END FROM t'],
    ['expression', 'SELECT LOWER(title) FROM t'],
    ['notColumn', 'SELECT SUM(1) FROM t'],
    ['operator', where("title REGEXP '茶'")],
    ['comparison', where('title = 茶')],
    ['constantCondition', where("'title' = '茶'")],
    ['scalarInWhere', where('FLOOR(price) = 1')],
    ['aggregateInWhere', where('COUNT(*) > 1')],
    ['textSearchInHaving', "SELECT title FROM t GROUP BY title HAVING title LIKE '茶%'"],
    ['attributeOutsideWhere', 'SELECT attrs.颜色 FROM t'],
    ['attributeTest', where('attrs.尺码 > 1')],
    ['matchOnTable', where("MATCH(title) AGAINST('茶')")],
    ['starInGroups', 'SELECT DISTINCT * FROM t', { table: schemalessTable('t') }],
    ['orderByBucket', 'SELECT id FROM t ORDER BY DATE(created)'],
  ].map(([feature, sql, options = {}]) => [feature, sql, options]),
)('names the unsupported %s in Chinese', async (feature, sql, options) => {
  const { params, message } = await problemOf(sql, options);
  expect(params.feature).toBe(feature);
  expectChinese(message);
});

it.each([
  ['titel', { nearest: 'title' }],
  ['价格', { nearest: 'price' }],
  ['规格', { columns: expect.arrayContaining(['id', 'price']) }],
  ['weight', { columns: expect.arrayContaining(['id', 'price']) }],
])('hints at a column for %s only if one is near', async (name, params) => {
  expect(await problemOf(`SELECT ${name} FROM t`)).toMatchObject({ params });
});
