import { problemOf } from '@huojia/contracts';
import { textOf } from '@huojia/messages';
import fc from 'fast-check';
import { parseFilterExpression } from './parse-expression';

const englishOf = (message) => textOf(problemOf({ path: [], message }), 'en');
const label = (attribute, value, negated = false) => ({ label: [attribute, value], negated });

it('parses an AND of ORs', () => {
  expect(
    parseFilterExpression(`"price" < 50 AND (brand:ORBIT OR NOT brand:'B AND C') AND NOT inStock:false`),
  ).toEqual([
    [{ field: 'price', bounds: { lt: 5000 }, negated: false }],
    [label('brand', 'ORBIT'), label('brand', 'B AND C', true)],
    [label('inStock', 'false', true)],
  ]);
});

it.each([
  ['brand:1 OR brand:2 AND brand:3', 'with brackets where both are used'],
  ['brand:1 brand:2', 'must have AND or OR at "brand:2"'],
  ['brand:1 and brand:2', 'must have AND or OR at "and brand:2"'],
  ['brand:1 AND', 'at its end'],
  ['(brand:1', 'must have AND, OR or ) at its end'],
  ['brand:1)', 'must have AND or OR at ")"'],
  ['()', 'must have a condition'],
  ['sale', 'must have a condition'],
  ['brand:"unclosed', 'must have a condition'],
  ['price > 1e3', 'must have a condition'],
  ['NOT colour:red', 'colour is not one of'],
])('rejects %s rather than guess at it', (source, message) => {
  expect(englishOf(parseFilterExpression(source))).toContain(message);
});

it('takes brackets ten deep and 200 conditions, and no more', () => {
  const nested = (depth) => parseFilterExpression(`${'('.repeat(depth)}brand:A${')'.repeat(depth)}`);
  const joined = (count) => parseFilterExpression(Array(count).fill('brand:A').join(' AND '));
  expect(nested(10)).toEqual([[label('brand', 'A')]]);
  expect([nested(11), nested(4000)].map(englishOf)).toEqual(
    Array(2).fill('may nest brackets at most 10 deep'),
  );
  expect(joined(200)).toHaveLength(200);
  expect(englishOf(joined(201))).toBe('may have at most 200 filters');
});

it('round-trips any quoted names and values', () => {
  const texts = fc.string({
    unit: fc.constantFrom('a', '值', ' ', '"', "'", '\\', ':', '(', ')', 'AND', 'OR', '>'),
  });
  const labels = fc
    .tuple(texts, texts, fc.boolean())
    .map(([name, value, negated]) => label(`attrs.a${name}`, value, negated));
  const quoted = (text) => `"${text.replace(/["\\]/g, '\\$&')}"`;
  const write = ({ label: pair, negated }) => `${negated ? 'NOT ' : ''}${pair.map(quoted).join(':')}`;
  fc.assert(
    fc.property(fc.array(fc.array(labels, { minLength: 1 }), { minLength: 1 }), (groups) => {
      const source = groups.map((group) => `(${group.map(write).join(' OR ')})`).join(' AND ');
      expect(parseFilterExpression(source)).toEqual(groups);
    }),
    { seed: 6 },
  );
});

it('matches the same goods as the nested expression that was written', () => {
  const names = ['a', 'b', 'c', 'd'];
  const { expression } = fc.letrec((tie) => ({
    expression: fc.oneof(
      { maxDepth: 4 },
      fc
        .constantFrom(...names)
        .map((name) => ({ text: `attrs.${name}:1`, holds: (has) => has.includes(name) })),
      tie('expression').map(({ text, holds }) => ({ text: `NOT ${text}`, holds: (has) => !holds(has) })),
      fc
        .tuple(fc.constantFrom('AND', 'OR'), fc.array(tie('expression'), { minLength: 1, maxLength: 3 }))
        .map(([operator, operands]) => ({
          text: `(${operands.map(({ text }) => text).join(` ${operator} `)})`,
          holds: (has) => operands[operator === 'AND' ? 'every' : 'some'](({ holds }) => holds(has)),
        })),
    ),
  }));
  const meets = (groups, has) =>
    groups.every((group) =>
      group.some(
        ({ all, label, negated }) => (all ? meets(all, has) : has.includes(label[0].at(-1))) !== negated,
      ),
    );
  fc.assert(
    fc.property(expression, fc.subarray(names), ({ text, holds }, has) => {
      expect(meets(parseFilterExpression(text), has)).toBe(holds(has));
    }),
    { seed: 7, numRuns: 500 },
  );
});
