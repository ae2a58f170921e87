import { tokenise } from '@huojia/search/text';
import { asStaff, call, dataOf } from '@huojia/testkit/api';
import fc from 'fast-check';
import { describeEachEngine } from './list-service';
import { useShelves } from './shelves';

const CHEAPEST_FIRST = { order: '2:asc' };
const BEST_SELLER = { saleCount: 99_999 };

const TITLE_PIECES = [
  ...['500元以下', '一百到两百块', '低于99元', '千元', 'under $20', 'over 100 dollars', '￥50-80'],
  ...['不含', '不要', '无', '没有', '非', '除了', 'without', 'no', 'not', 'sugar-free', '糖', '鞋带'],
  ...['XL', '2XL', 'size M', '42码', '1米8', '1.5L', '1,5l', '1-1/2 inch', '150*200cm', '四件套', '十斤'],
  ...[
    '黑色',
    '曜石黑',
    '粉',
    'navy',
    'red',
    '女款',
    '男士',
    '童',
    "women's",
    'S9+',
    'C++',
    'C#',
    '8GB+128GB',
  ],
  ...['手机', '手机壳', '耳机', '外套', '奶粉', '草莓', '酸奶', '女装', 'case', 'knives', 'coffee table'],
  ...['苹果', '华为', 'iPhone', 'Nike', '适用', 'for', 'with', '的'],
];
const CONFUSING_TITLES = fc
  .sample(
    fc.array(fc.tuple(fc.constantFrom(...TITLE_PIECES), fc.constantFrom('', ' ', ' ', '，', '/')), {
      minLength: 3,
      maxLength: 8,
    }),
    { seed: 19, numRuns: 100, unbiased: true },
  )
  .map((pieces) => pieces.flat().join('').trim());

const SHELVES = {
  phone: [
    { title: '星澜 P70 全网通5G智能手机 12GB+256GB 曜石黑', price: 3999 },
    { title: '星澜 P70 手机壳', price: 29 },
    '星澜 P70 手机钢化膜',
    '车载手机支架',
  ],
  smartphone: [
    'Veltrix Nova 12 Smartphone 256GB Dual SIM Unlocked',
    'Veltrix Nova 12 Case',
    'Veltrix Nova 12 Screen Protector',
  ],
  signs: ['Orlix Tab S9+', 'Orlix Tab S9', 'C++ 程序设计', 'C# 程序设计', 'C 程序设计'],
  memory: ['远山 R9 8GB+128GB', '远山 R9 12GB+256GB'],
  numerals: ['床品三件套', '床品4件套', '电池 5号', '电池 7号', '床垫 1.5米', '床垫 1.8米'],
  units: [
    '矿泉水 1.5L',
    '矿泉水 5L',
    '被套 2.0米',
    '大米 5kg',
    '大米 10kg',
    '凉席 150*200cm',
    '凉席 120x200cm',
  ],
  fractions: ['wrench 1/2 inch', 'wrench 1-1/2 inch', 'wrench 2-1/4 inch'],
  stems: ['desk organizer', 'organic tea', 'reading glasses', 'glass jar', 'ironing board', 'steam iron'],
  plurals: ['chef knife', 'wall shelf', 'wool scarf', 'wireless mouse'],
  letters: ['Cœur pendant', 'Søvnly duvet', 'Weißtal doormat', 'Łukmar teapot', 'トートバッグ'],
  sugar: ['无糖豆浆粉', '0糖豆浆粉', '含糖豆浆粉 无添加香精'],
  wearers: ['男士冲锋衣', '女士冲锋衣', '冲锋衣 男款', '系带皮鞋', '无鞋带皮鞋'],
  sizes: ['polo XL', 'polo XXL', 'polo 2XL'],
  earbuds: ['真无线蓝牙耳机'],
  fruit: [{ title: '草莓酸奶', ...BEST_SELLER }, '丹东红颜草莓 新鲜采摘 当季现摘 礼盒装'],
  brands: [
    { title: 'Mate 60 智能手机', brand: 'HUAWEI' },
    { title: '耐克 缓震跑步鞋', brand: '耐克' },
    { title: 'R9 智能手机', brand: '远山' },
  ],
  english: [
    { title: 'Wireless Headphones, Black', price: 39.99 },
    { title: 'Wireless Headphones, White', price: 120 },
    { title: 'Leather Wallet', price: 25 },
    { title: 'Canvas Wallet', price: 15 },
  ],
  general: [
    { title: '远山 R9 5G手机 曜石黑', brand: '远山', category: '手机数码 > 手机', price: 2999 },
    { title: '青石 Q1 5G手机 樱花粉', brand: '青石', category: '手机数码 > 手机', price: 1499 },
    { title: '远山 R9 手机壳', brand: '远山', category: '手机数码 > 配件', price: 19, ...BEST_SELLER },
    { title: '入耳式蓝牙耳机 月光白', brand: '远山', category: '手机数码 > 耳机', price: 199 },
    { title: '头戴式蓝牙耳机 曜石黑', brand: '青石', category: '手机数码 > 耳机', price: 500 },
    { title: '头戴式降噪耳机 月光白', brand: '青石', category: '手机数码 > 耳机', price: 1299 },
    { title: '家用电水壶 杏子黄 1.5L', category: '家用电器 > 电水壶', price: 99 },
    { title: '缓震跑步鞋 耐磨外底 42码', category: '服饰鞋包 > 跑步鞋', price: 299 },
    { title: '连帽羽绒服 女款 藏青色', category: '服饰鞋包 > 羽绒服', price: 699 },
    { title: '纯棉短袖T恤 男款', category: '服饰鞋包 > T恤', price: 59 },
    { title: '真空保温杯 500ml', category: '家居 > 保温杯', price: 600 },
    // Only its category says what it is.
    { title: '轻羽 2 代', category: '服饰鞋包 > 篮球鞋', price: 459 },
  ],
  confusing: CONFUSING_TITLES.map((title, position) => ({ title, price: 1 + 37 * position })),
};
const [BLACK_PHONE, PINK_PHONE, CASE, EARBUDS, BLACK_HEADPHONES, DEAR_HEADPHONES] = SHELVES.general.keys();
const [KETTLE, RUNNING_SHOES, JACKET, T_SHIRT, FLASK, BASKETBALL_SHOES] = [6, 7, 8, 9, 10, 11];
const EARPHONES = [EARBUDS, BLACK_HEADPHONES, DEAR_HEADPHONES];

/** No run starts inside 2XL or 1-1/2, since XL and 1/2 are other sizes and must not find them. */
function runsOfTokens(title) {
  const tokens = tokenise(title);
  const insideSizes = [...title.matchAll(/(?<=2)XL|(?<=1-)1\/2/g)].map(({ index }) => index);
  return tokens.flatMap(({ start }, first) =>
    insideSizes.includes(start) ? [] : tokens.slice(first).map(({ end }) => title.slice(start, end)),
  );
}

const sorted = (positions) => positions.toSorted((a, b) => a - b);
const chipsOf = ({ interpretation }) => interpretation.map(({ type, label }) => `${type}: ${label}`);

describeEachEngine(() => {
  const shelves = useShelves(SHELVES);
  const find = (keyword, more) => shelves.general(keyword, more);

  it.each([
    ['星澜p70', 'phone', 0],
    ['手机', 'phone', 0],
    ['p70 手机壳', 'phone', 1],
    ['veltrix nova 12', 'smartphone', 0],
    ['s9', 'signs', 1],
    ['s9+', 'signs', 0],
    ['s9 plus', 'signs', 0],
    ['c#', 'signs', 3],
    ['c++', 'signs', 2],
    ['organic', 'stems', 1],
    ['glass', 'stems', 3],
    ['iron', 'stems', 5],
    ['没有鞋带皮鞋', 'wearers', 4],
    ['草莓', 'fruit', 1],
    ['草莓酸奶', 'fruit', 0],
  ])('puts first what %s asks for', async (keyword, shelf, first) => {
    expect((await shelves[shelf](keyword)).exact[0]).toBe(first);
  });

  it.each([
    ['8gb', 'memory', [0]],
    ['128gb', 'memory', [0]],
    ['8GB+128GB', 'memory', [0]],
    ['128GB 8GB', 'memory', [0]],
    ['3件套', 'numerals', [0]],
    ['四件套', 'numerals', [1]],
    ['七号电池', 'numerals', [3]],
    ['1米8床垫', 'numerals', [5]],
    ['1,5l', 'units', [0]],
    ['1500ml', 'units', [0]],
    ['10斤', 'units', [3]],
    ['150x200', 'units', [5]],
    ['1/2 inch wrench', 'fractions', [0]],
    ['knives', 'plurals', [0]],
    ['shelves', 'plurals', [1]],
    ['scarves', 'plurals', [2]],
    ['mice', 'plurals', [3]],
    ['coeur', 'letters', [0]],
    ['sovnly', 'letters', [1]],
    ['weisstal', 'letters', [2]],
    ['lukmar', 'letters', [3]],
    ['ﾊﾞｯｸﾞ', 'letters', [4]],
    ['无糖豆浆', 'sugar', [0, 1]],
    ['不含糖豆浆', 'sugar', [0, 1]],
    ['女款冲锋衣', 'wearers', [1]],
    ['polo xl', 'sizes', [0]],
    ['polo xxl', 'sizes', [1, 2]],
    ['无线耳机', 'earbuds', [0]],
    ['华为手机', 'brands', [0]],
    ['nike', 'brands', [1]],
    ['黑色手机', 'general', [BLACK_PHONE]],
    ['white earphones', 'general', [EARBUDS, DEAR_HEADPHONES]],
  ])('finds only what %s asks for', async (keyword, shelf, positions) => {
    expect(sorted((await shelves[shelf](keyword)).exact)).toEqual(positions);
  });

  // The mats are 200cm long too.
  it.each(['2米', '200cm'])('finds 2.0米 by %s', async (keyword) => {
    expect((await shelves.units(keyword)).exact).toContain(2);
  });

  describe('a product type', () => {
    it.each([
      ['鞋子', [RUNNING_SHOES, BASKETBALL_SHOES]],
      ['shoes', [RUNNING_SHOES, BASKETBALL_SHOES]],
      ['跑鞋', [RUNNING_SHOES]],
      ['外套', [JACKET]],
      ['衣服', [JACKET, T_SHIRT]],
      ['down jacket', [JACKET]],
      ['烧水壶', [KETTLE]],
      ['kettle', [KETTLE]],
    ])('is found by an everyday name, a parent or a translation: %s', async (keyword, positions) => {
      const { exact, related } = await find(keyword);
      expect([sorted(exact), related]).toEqual([positions, []]);
    });

    it('ranks above a best-selling accessory, which follows it', async () => {
      const { exact } = await find('手机');
      expect([sorted(exact.slice(0, 2)), exact.slice(2)]).toEqual([[BLACK_PHONE, PINK_PHONE], [CASE]]);
      expect((await find('手机壳')).exact).toEqual([CASE]);
    });

    it("is not matched by part of a department's name, though the whole name finds the department", async () => {
      expect((await find('鞋')).exact).not.toContain(JACKET);
      expect((await find('手机', { literal: true })).exact).not.toContain(EARBUDS);
      expect(sorted((await find('手机数码')).exact)).toEqual([BLACK_PHONE, PINK_PHONE, CASE, ...EARPHONES]);
    });

    it('filters in any order but relevance, and so do the facets', async () => {
      const cheapest = await find('手机', CHEAPEST_FIRST);
      expect(cheapest).toMatchObject({
        exact: [PINK_PHONE, BLACK_PHONE],
        total: 2,
        priceRange: { min: 1499, max: 2999 },
      });
      expect(sorted((await find('手机', { order: '5:desc' })).exact)).toEqual([BLACK_PHONE, PINK_PHONE]);
    });

    it('is taken from a model name in such an order, until the shopper removes that', async () => {
      const found = await find('远山r9', CHEAPEST_FIRST);
      expect(found.exact).toEqual([BLACK_PHONE]);
      const { without } = found.interpretation.find(({ label }) => label === '不含配件');
      expect((await find(without.keyword, { ...without, ...CHEAPEST_FIRST })).exact).toEqual([
        CASE,
        BLACK_PHONE,
      ]);
    });
  });

  describe('a price phrase', () => {
    it.each([
      ['500元以下的耳机', 'general', [EARBUDS, BLACK_HEADPHONES]],
      ['耳机 五百块以内', 'general', [EARBUDS, BLACK_HEADPHONES]],
      ['不超过两百元的耳机', 'general', [EARBUDS]],
      ['一千元以上的耳机', 'general', [DEAR_HEADPHONES]],
      ['300到600元的耳机', 'general', [BLACK_HEADPHONES]],
      ['100元以下', 'general', [CASE, KETTLE, T_SHIRT]],
      ['headphones under $50', 'english', [0]],
      ['headphones under fifty dollars', 'english', [0]],
      ['headphones over 100', 'english', [1]],
      ['wallet between $20 and $30', 'english', [2]],
    ])('filters the hits and the related goods: %s', async (keyword, shelf, positions) => {
      const { exact, related } = await shelves[shelf](keyword);
      expect([sorted(exact), related]).toEqual([positions, []]);
    });

    it('filters in a sorted order, and together with the price parameters', async () => {
      expect((await find('500元以下的耳机', { order: '2:desc' })).exact).toEqual([BLACK_HEADPHONES, EARBUDS]);
      expect((await find('500元以下的耳机', { priceMin: 200 })).exact).toEqual([BLACK_HEADPHONES]);
    });

    it('is never dropped to find something', async () => {
      expect(await find('100元以下的耳机')).toMatchObject({ total: 0, exact: [], related: [] });
    });

    it.each([
      ['保温杯 500ml', FLASK],
      ['500ml以下的保温杯', FLASK],
      ['42码以下的跑步鞋', RUNNING_SHOES],
      ['远山 r9', BLACK_PHONE],
    ])('is not read into a model, a size or a quantity: %s', async (keyword, first) => {
      const { exact, related, interpretation } = await find(keyword);
      expect([...exact, ...related][0]).toBe(first);
      expect(interpretation.map(({ type }) => type)).not.toContain('price');
    });
  });

  it.each([
    ['不要黑色的耳机', 'general', [EARBUDS, DEAR_HEADPHONES]],
    ['耳机 不要头戴式', 'general', [EARBUDS]],
    ['除了青石的耳机', 'general', [EARBUDS]],
    ['headphones not black', 'english', [1]],
    ['wallet without leather', 'english', [3]],
  ])('leaves out what %s rules out, in any order', async (keyword, shelf, positions) => {
    for (const order of [{}, CHEAPEST_FIRST]) {
      const { exact, related } = await shelves[shelf](keyword, order);
      expect([sorted(exact), related]).toEqual([positions, []]);
    }
  });

  describe('when nothing matches in full', () => {
    it('still leaves out the leather for non-leather wallet, though no goods make that claim', async () => {
      for (const order of [{}, CHEAPEST_FIRST])
        expect(await shelves.english('non-leather wallet', order)).toMatchObject({ exact: [], related: [3] });
    });

    it('corrects a misspelt product word beside a number that was no price', async () => {
      expect((await shelves.english('walet 90000以上')).related).toContain(3);
    });

    it('never takes the name of what is not sold for a typo, and corrects one that is misspelt', async () => {
      expect(await shelves.english('mallet')).toMatchObject({ exact: [], related: [] });
      expect((await shelves.english('walet')).interpretation).toMatchObject([{ label: 'wallet' }]);
    });

    it.each([
      ['红色耳机', ['红色'], EARPHONES],
      ['防水头戴式耳机', ['防水'], [BLACK_HEADPHONES, DEAR_HEADPHONES]],
      // Other goods have the dropped word, and are of another type.
      ['纯棉外套', ['纯棉'], [JACKET]],
      ['500元以下的红色耳机', ['红色'], [EARBUDS, BLACK_HEADPHONES]],
    ])('keeps the product type of %s, and says which words it dropped', async (keyword, dropped, kept) => {
      const { match, droppedWords, related } = await find(keyword);
      expect([match, droppedWords, sorted(related)]).toEqual(['related', dropped, kept]);
    });

    it('drops no word from an exact search', async () => {
      expect(await find('头戴式耳机')).toMatchObject({ match: 'exact', droppedWords: [] });
    });

    it.each(['奶粉', '洗衣机', '黑色冰箱', '远山电视', '蓝牙音箱', 'black sofa'])(
      'returns nothing for %s, which the shop does not sell',
      async (keyword) => {
        for (const order of [{}, CHEAPEST_FIRST])
          expect(await find(keyword, order)).toMatchObject({ total: 0, goodsList: [], relatedList: [] });
      },
    );
  });

  describe('the interpretation', () => {
    const KEYWORD = '青石 白色 耳机 1000元以上 不要入耳式';

    it('lists what was understood, in the order of the words', async () => {
      expect(await find(KEYWORD)).toMatchObject({
        exact: [DEAR_HEADPHONES],
        interpretation: [
          { type: 'brand', label: '青石', text: '青石' },
          { type: 'attribute', label: '白色', text: '白色' },
          { type: 'productType', label: '耳机', text: '耳机', typeIds: [expect.any(String)] },
          { type: 'price', label: '≥ 1000', text: '1000元以上', priceMin: 1000 },
          { type: 'exclusion', label: '不要入耳式', text: '不要入耳式' },
        ],
      });
    });

    it('is in English for an English keyword, and empty when there is nothing to understand', async () => {
      expect(chipsOf(await shelves.english('black wallet under $30'))).toEqual([
        'attribute: black',
        'productType: wallet',
        'price: ≤ 30',
      ]);
      for (const keyword of [undefined, '缓震']) expect((await find(keyword)).interpretation).toEqual([]);
    });

    it('gives for each entry a search that keeps all of the others', async () => {
      const found = await find(KEYWORD);
      const chips = chipsOf(found);
      for (const [index, { without }] of found.interpretation.entries())
        expect(chipsOf(await find(without.keyword, without))).toEqual(chips.toSpliced(index, 1));
    });

    it.each([
      ['brand', '青石耳机', EARPHONES],
      ['attribute', '白色的耳机', EARPHONES],
      ['price', '500元以下的耳机', EARPHONES],
      ['exclusion', '不要黑色的耳机', EARPHONES],
      ['productType', '黑色耳机', [BLACK_PHONE, BLACK_HEADPHONES]],
      ['productType', '手机', [BLACK_PHONE, PINK_PHONE, CASE]],
    ])('widens the search when the %s is removed from %s', async (removed, keyword, positions) => {
      const found = await find(keyword, CHEAPEST_FIRST);
      expect(found.total).toBeLessThan(positions.length);
      const { without } = found.interpretation.find(({ type }) => type === removed);
      const widened = await find(without.keyword, { ...without, ...CHEAPEST_FIRST });
      expect(sorted(widened.exact)).toEqual(positions);
    });
  });

  it('matches only the words as typed when the search is literal, and caches the two apart', async () => {
    for (const keyword of ['外套', '黑色手机', '500元以下的耳机']) {
      expect((await find(keyword)).exact).not.toEqual([]);
      expect(await find(keyword, { literal: true })).toMatchObject({ exact: [], interpretation: [] });
    }
    expect((await find('手机', { literal: true, ...CHEAPEST_FIRST })).exact[0]).toBe(CASE);
  });

  it('understands InstantSearch queries too', async () => {
    const { department, positionsOf } = shelves.general;
    const requests = [
      { indexName: 'goods_price_asc', query: '手机' },
      { indexName: 'goods_price_asc', query: '手机', literal: true },
      { indexName: 'goods_price_asc', query: '500元以下的红色耳机' },
      { indexName: 'goods', query: '外套' },
      { indexName: 'goods', query: '奶粉' },
    ].map((request) => ({ ...request, filters: `categories.lvl0:${department}` }));

    const { results } = await call('/1/indexes/*/queries', { requests });

    expect(results.map((each) => [positionsOf(each.hits), chipsOf(each), each.droppedWords])).toEqual([
      [[PINK_PHONE, BLACK_PHONE], ['productType: 手机'], []],
      [[CASE, PINK_PHONE, BLACK_PHONE], [], []],
      [[EARBUDS, BLACK_HEADPHONES], ['price: ≤ 500', 'attribute: 红色', 'productType: 耳机'], ['红色']],
      [[JACKET], ['productType: 外套'], []],
      [[], ['productType: 奶粉'], []],
    ]);
  });

  it.each([
    ['a type that the shop does not sell', ['热水瓶', '电水壶'], [KETTLE]],
    ['a word that the taxonomy lacks', ['奶瓶', '真空'], [FLASK]],
    ['a phrase that spans two names', ['黑色冰箱', '保温杯'], [FLASK]],
  ])("lets a merchant's synonym win over the taxonomy: %s", async (_, words, positions) => {
    expect((await find(words[0])).exact).toEqual([]);
    const { id } = await dataOf(asStaff('/admin/list/synonyms', { words }));
    try {
      for (const order of [{}, CHEAPEST_FIRST])
        expect((await find(words[0], order)).exact).toEqual(positions);
    } finally {
      await dataOf(asStaff(`/admin/list/synonyms/${id}`, undefined, 'DELETE'));
    }
  });

  it('explains the interpretation, the dropped words and why an accessory ranks lower', async () => {
    const { within, ids } = shelves.general;
    const explain = (keyword) => dataOf(asStaff('/admin/list/explain', { ...within, keyword }));

    const { hits, interpretation } = await explain('手机');
    const demotionOf = (position) =>
      hits
        .find(({ id }) => id === ids[position])
        .factors.find(({ reason }) => reason === 'is not of the product type');
    expect(interpretation).toEqual((await find('手机')).interpretation);
    expect(demotionOf(CASE).factor).toBeLessThan(1);
    expect(demotionOf(BLACK_PHONE)).toBeUndefined();
    expect(await explain('红色耳机')).toMatchObject({ match: 'related', droppedWords: ['红色'] });
  });

  it('finds a title as exact by any run of its tokens, whatever they seem to ask for', async () => {
    const runs = CONFUSING_TITLES.flatMap((title, position) =>
      runsOfTokens(title).map((keyword) => ({ title, position, keyword })),
    );
    const missed = [];
    for (const { title, position, keyword } of fc.sample(fc.constantFrom(...runs), {
      seed: 19,
      numRuns: 150,
      unbiased: true,
    })) {
      const { exact } = await shelves.confusing(keyword, { pageSize: 100 });
      if (!exact.includes(position)) missed.push({ keyword, title });
    }
    expect(missed).toEqual([]);
  });
});
