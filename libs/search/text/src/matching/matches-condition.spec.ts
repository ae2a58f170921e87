import { analyseGoods } from '../goods/goods-analyser';
import { Lexicon } from '../lexicon/lexicon';
import { buildExactPlan, buildRelatedPlan } from '../planning/build-plans';
import { parseQuery } from '../query/parse-query';
import { matchesCondition } from './matches-condition';

const PRICE_CENTS = 199_900;
const lexicon = new Lexicon();
const terms = analyseGoods(
  {
    spuId: 1,
    title: '滚筒洗衣机 Smartwash',
    brand: '远山',
    categories: ['家电'],
    attributes: [{ name: '颜色', value: '白色' }],
    codes: ['KX-7'],
  },
  lexicon.dictionary,
);
const vocabulary = { known: new Set(), unknown: new Set(), typoCorrections: new Map() };

it.each([
  ['远山 洗衣机', true, true],
  ['kx7', true, true],
  ['黑色洗衣机', false, true],
  ['洗涤机', false, true],
  ['洗碗机', false, false],
  ['1999元以下 洗衣机', true, true],
  ['1998元以下 洗衣机', false, false],
  ['洗衣机 不要白色', false, false],
  ['smart', false, true],
  ['不锈钢保温杯机', false, false],
])('decides whether goods are an exact or a related match for %s', (keyword, isExact, isRelated) => {
  const query = parseQuery(keyword, lexicon);
  const plans = [buildExactPlan(query), buildRelatedPlan(query, vocabulary)];
  expect(plans.map(({ condition }) => matchesCondition(terms, PRICE_CENTS, condition))).toEqual([
    isExact,
    isRelated,
  ]);
});
