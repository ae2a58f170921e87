import fc from 'fast-check';
import { parseSelect } from '../parsing/parse-select';
import { SqlError } from '../sql-error';
import { schemalessTable } from '../table';
import { translate } from './translate';

const dslOf = (sql) => translate(parseSelect(sql), schemalessTable('t')).dsl;
const where = (condition) => `SELECT * FROM t WHERE ${condition}`;

it('translates a query on a table whose columns are unknown', () => {
  expect(
    dslOf(`select * from aaa where a=1 and x='三个男人' and create_time between '2015-01-01T00:00:00+0800'
      and '2016-01-01T00:00:00+0800' and process_id > 1 order by id desc limit 100,10`),
  ).toEqual({
    query: {
      bool: {
        filter: [
          { term: { a: 1 } },
          { term: { x: '三个男人' } },
          {
            bool: {
              filter: [
                { range: { create_time: { gte: '2015-01-01T00:00:00+0800' } } },
                { range: { create_time: { lte: '2016-01-01T00:00:00+0800' } } },
              ],
            },
          },
          { range: { process_id: { gt: 1 } } },
        ],
      },
    },
    sort: [{ id: { order: 'desc', missing: '_last' } }],
    from: 100,
    size: 10,
  });
});

it('keeps every part of a dotted name, and matches over several columns', () => {
  expect(dslOf(where('user.address.city = 1e-2')).query).toEqual({ term: { 'user.address.city': 0.01 } });
  expect(dslOf(where("MATCH(a, b) AGAINST('茶') > 0")).query).toMatchObject({
    multi_match: { query: '茶', fields: ['a', 'b'] },
  });
});

it('keeps any text as it was quoted', () => {
  const text = fc
    .array(fc.constantFrom(...`'"\\\`#-/*;()茶😀\n a`, 'select', 'join'))
    .map((parts) => parts.join(''));
  fc.assert(
    fc.property(text, fc.constantFrom("''", "\\'"), (value, quote) => {
      const literal = value.replaceAll('\\', '\\\\').replaceAll("'", quote);
      expect(dslOf(where(`a = '${literal}' /* it's */ -- or b = 1`)).query).toEqual({ term: { a: value } });
    }),
    { seed: 1 },
  );
});

it.each([
  ['SELECT * FROM t JOIN u ON t.a = u.a', 'A join is not supported'],
  ['SELECT * FROM t, u', 'A join is not supported'],
  [where('a IN (SELECT 1)'), 'A subquery is not supported'],
  ['DELETE FROM t', 'DELETE is not supported'],
  ['SELECT * FROM t; DROP TABLE t', 'More than one statement'],
  ["SELECT * FROM t INTO OUTFILE 'x'", 'INTO is not supported'],
  ['SELECT LOWER(a) FROM t', 'LOWER(a) is not supported'],
  [where('a = b'), 'A comparison with b'],
  [where('a = 1 || b = 2'), 'Write AND, OR and NOT'],
  [where('COUNT(*) > 1'), 'Use it in HAVING'],
  ["SELECT *\nFROM t WHERE a = '茶😀' AND = 1", 'Syntax error at line 2, column 27: near "= 1"'],
  [where("a = 'x"), "column 27: the ' is never closed"],
  [' ', 'The query is empty'],
  ['SELECT a AS 甲，b FROM t', 'column 14: ， is a Chinese mark'],
  ['(SELECT a FROM t) LIMIT 2', 'A SELECT in brackets'],
  ['SELECT COUNT(*) OVER w FROM t WINDOW w AS ()', 'A window function'],
  ['SELECT COUNT(DISTINCT *) FROM t', 'is not supported'],
  ['SELCT a FROM t', 'column 1: a query begins with SELECT'],
  [where('a = 1 /*! AND b = 2 */'), 'A comment that MySQL would run'],
  [where('a = 1 /* AND b = 2'), 'never closed'],
  [where(`a${'=1'.repeat(6000)}`), 'more than 1000 operators'],
  [where(`a = '${'茶'.repeat(22_000)}'`), 'longer than 64 kB'],
  [where(`${'('.repeat(51)}a = 1${')'.repeat(51)}`), 'more than 50 levels'],
  [where(`${'NOT '.repeat(51)}a = 1`), 'more than 50 levels'],
])('rejects a query with an error that names the cause (%#)', (sql, cause) => {
  expect(() => dslOf(sql)).toThrow(SqlError);
  expect(() => dslOf(sql)).toThrow(cause);
});

it.each([
  `${'(a IN (1) OR '.repeat(49)}a = 1${')'.repeat(49)}`,
  `${'NOT (a = 1 AND '.repeat(50)}a = 1${')'.repeat(50)}`,
  `${'('.repeat(50)}a = 1${')'.repeat(50)}`,
  `${"a LIKE 'x' OR b IN (1) AND ".repeat(240)}a = 1`,
  `a IN (${'12345, '.repeat(9000)}1)`,
])('accepts a query at the limits (%#)', (condition) => {
  expect(JSON.stringify(dslOf(where(condition)).query)).toContain('{"a":');
});
