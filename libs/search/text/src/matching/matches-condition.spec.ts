import { analyseGoods } from '../goods/goods-analyser';
import { Lexicon } from '../lexicon/lexicon';
import { buildExactPlan, buildRelatedPlan } from '../planning/build-plans';
import { parseQuery } from '../query/parse-query';
import { matchesCondition } from './matches-condition';

const lexicon = new Lexicon();
const terms = analyseGoods(
  {
    title: '滚筒洗衣机 Smartwash',
    brand: '远山',
    categories: ['家电'],
    attributeValues: ['白色'],
    code: 'KX-7',
  },
  lexicon.dictionary,
);
const vocabulary = { known: new Set(), unknown: new Set(), typoCorrections: new Map() };

it.each([
  ['远山 洗衣机', true, true],
  ['kx7', true, true],
  ['黑色洗衣机', false, true],
  ['洗碗机', false, true],
  ['smart', false, true],
  ['不锈钢保温杯机', false, false],
])('decides whether goods are an exact or a related match for %s', (keyword, isExact, isRelated) => {
  const query = parseQuery(keyword, lexicon);
  const plans = [buildExactPlan(query), buildRelatedPlan(query, vocabulary)];
  expect(plans.map(({ condition }) => matchesCondition(terms, condition))).toEqual([isExact, isRelated]);
});
