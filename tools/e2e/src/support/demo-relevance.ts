/**
 * Short, everyday queries on the demo shop. The queries and the rules that judge their hits are model-labelled. A rule
 * reads the categories and attributes that the demo's generator gives the goods, and nothing that search works out.
 */
import { call, search } from '@huojia/testkit/api';

/** No query has this many right products, so every right one must come before any wrong one. */
const JUDGED_HITS = 100;
const CHEAPEST_FIRST = { order: '2:asc' };

const isIn =
  (...categories) =>
  ({ category3Name }) =>
    categories.includes(category3Name);
const has =
  (name, ...values) =>
  ({ attrs }) =>
    attrs.some(({ attrName, attrValue }) => attrName === name && values.includes(attrValue));
const lacks =
  (...attribute) =>
  (goods) =>
    !has(...attribute)(goods);
const isBy =
  (brand) =>
  ({ tmName }) =>
    tmName === brand;
const costs =
  (min, max) =>
  ({ price }) =>
    min <= price && price <= max;

const JUDGED_QUERIES = [
  // Everyday names, parents and translations
  ['鞋子', [isIn('跑步鞋')]],
  ['外套', [isIn('羽绒服')]],
  ['衣服', [isIn('羽绒服', 'T恤')]],
  ['手机', [isIn('手机')]],
  ['书包', [isIn('双肩包')]],
  ['杯子', [isIn('保温杯')]],
  ['热水壶', [isIn('电水壶')]],
  ['手表', [isIn('智能手表')]],
  ['laptop', [isIn('笔记本电脑')]],
  ['headphones', [isIn('耳机')]],
  ['green tea', [has('茶类', '绿茶')]],
  // Other goods mention these: 电脑背包 and 泡茶咖啡壶.
  ['电脑', [isIn('笔记本电脑')]],
  ['茶', [isIn('茶叶')]],
  ['电脑背包', [isIn('双肩包'), has('开合方式', '拉链')]],
  ['黑色电脑', [isIn('笔记本电脑'), has('颜色', '曜石黑')]],
  ['白色电脑', [isIn('笔记本电脑'), has('颜色', '月光白')]],
  // Colours, wearers, sizes, quantities and brands
  ['黑色手机', [isIn('手机'), has('颜色', '曜石黑')]],
  ['蓝色外套', [isIn('羽绒服'), has('颜色', '藏青色')]],
  ['pink backpack', [isIn('双肩包'), has('颜色', '樱花粉')]],
  ['女士羽绒服', [isIn('羽绒服'), has('适用人群', '女', '男女通用')]],
  ['男鞋 42码', [isIn('跑步鞋'), has('适用人群', '男', '男女通用'), has('鞋码', '42')]],
  ['t恤 xl', [isIn('T恤'), has('尺码', 'XL')]],
  ['2xl 羽绒服', [isIn('羽绒服'), has('尺码', 'XXL')]],
  ['0.5升保温杯', [isIn('保温杯'), has('容量', '500ml')]],
  ['一斤茶叶', [isIn('茶叶'), has('净含量', '500g')]],
  ['岚屿手机', [isIn('手机'), isBy('岚屿')]],
  ['苔岭 鞋', [isIn('跑步鞋'), isBy('苔岭')]],
  // Prices and exclusions
  ['500元以下的耳机', [isIn('耳机'), costs(0, 500)]],
  ['两千到三千的手机', [isIn('手机'), costs(2000, 3000)]],
  ['kettle under 150', [isIn('电水壶'), costs(0, 150)]],
  ['不要黑色的双肩包', [isIn('双肩包'), lacks('颜色', '曜石黑')]],
  ['耳机 不要入耳式', [isIn('耳机'), has('佩戴方式', '头戴式')]],
  // Orders in which other goods would lead
  ['手机', [isIn('手机')], CHEAPEST_FIRST],
  ['电脑', [isIn('笔记本电脑')], CHEAPEST_FIRST],
  ['茶', [isIn('茶叶')], { order: '2:desc' }],
  // Nothing matches these in full.
  ['真皮双肩包', [isIn('双肩包')]],
  ['紫色电水壶', [isIn('电水壶')]],
  ['纯棉外套', [isIn('羽绒服')]],
  // Pinyin
  ['baowenbei', [isIn('保温杯')]],
];

export async function findAllGoods() {
  const allGoods = [];
  let cursor;
  do {
    const page = await search({ pageSize: 100, cursor });
    allGoods.push(...page.goodsList);
    cursor = page.nextCursor;
  } while (cursor);
  return allGoods;
}

export function testDemoRelevance() {
  let allGoods;
  beforeAll(async () => {
    allGoods = await findAllGoods();
  });

  // The storefront shows one hit per product, so that the variants of one right product cannot fill the page.
  it.each(JUDGED_QUERIES.map(([keyword, rules, param = {}]) => [keyword, param, rules]))(
    'shows the right products first for %s %j',
    async (keyword, param, rules) => {
      const isRight = (goods) => rules.every((rule) => rule(goods));
      const rightProducts = new Set(allGoods.filter(isRight).map(({ spuId }) => spuId)).size;
      expect(rightProducts).toBeGreaterThan(0);
      const wanted = Math.min(JUDGED_HITS, rightProducts);

      const { goodsList, relatedList } = await search({
        keyword,
        groupBy: 'spu',
        pageSize: JUDGED_HITS,
        ...param,
      });

      const first = [...goodsList, ...relatedList].slice(0, wanted);
      expect(first.filter((goods) => !isRight(goods)).map(({ title }) => title)).toEqual([]);
      expect(first).toHaveLength(wanted);
    },
  );

  it.each(['奶粉', '洗衣机', '手机壳', '连衣裙', '黑色沙发', 'bicycle'])(
    'shows nothing for %s, which the shop does not sell',
    async (keyword) => {
      const { goodsList, relatedList } = await search({ keyword });
      expect([...goodsList, ...relatedList].map(({ title }) => title)).toEqual([]);
    },
  );

  it('suggests only whole things to search for', async () => {
    const suggest = async (typed) =>
      (await call(`/api/list/suggest?q=${encodeURIComponent(typed)}`)).data.map(({ text }) => text);
    expect(await suggest('鞋')).toContain('跑步鞋');
    expect(await suggest('杯')).toContain('保温杯');
    const others = [...(await suggest('羽')), ...(await suggest('栖'))];
    expect(others).toEqual(expect.arrayContaining(['羽绒服', '栖鲸']));
    expect(others.filter((text) => /^[羽栖](?:[\d ]|$)/.test(text))).toEqual([]);
  });
}
