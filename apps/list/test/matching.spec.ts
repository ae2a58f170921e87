import { call, search } from '@huojia/testkit/api';
import { eventually } from '@huojia/testkit/eventually';
import { countsOf, idsOf } from '@huojia/testkit/stock';
import fc from 'fast-check';
import { describeEachEngine, editGoods, stock } from './list-service';
import { shelfOf } from './shelves';

describeEachEngine((engine) => {
  const isOnRedis = engine === 'redis';

  describe('model numbers and measures', () => {
    it('match however they are spaced', async () => {
      const find = await shelfOf('松风 KX-72Pro 电水壶', '松风 KX-720 电水壶');
      for (const keyword of ['kx72pro', 'KX 72 pro', 'kx-72pro', 'ＫＸ７２ＰＲＯ'])
        expect((await find(keyword)).exact).toEqual([0]);
      expect((await find('kx720')).exact).toEqual([1]);
    });

    it('are found in parts, and beside characters or pinyin', async () => {
      const find = await shelfOf('红米手机 K30Pro 8GB+128GB', '红枣 30 克');
      const keywords = [
        'k30',
        'K30 Pro',
        '128GB',
        '红米k30',
        'hongmi',
        'hongmik30',
        '128g',
        '128 GB',
        '8g128g',
        '8+128',
      ];
      for (const keyword of keywords) expect([keyword, (await find(keyword)).exact]).toEqual([keyword, [0]]);
      expect((await find('30g')).exact).toEqual([1]);
    });

    it('match when their letters are joined or split', async () => {
      const find = await shelfOf('Nimbus 13 Pro Max', 'Nimbus13ProMax', 'Nimbus Air Pods', 'Nimbus AirPods');
      for (const keyword of ['13promax', '13 pro max'])
        expect((await find(keyword)).exact.sort()).toEqual([0, 1]);
      for (const keyword of ['airpods', 'air pods'])
        expect((await find(keyword)).exact.sort()).toEqual([2, 3]);
    });

    it('match when a number is written with commas', async () => {
      const find = await shelfOf('Power Bank 10,000 mAh', 'Power Bank 10000mAh', 'Power Bank 6,000 mAh');
      for (const keyword of ['10000mah', 'power bank 10000'])
        expect((await find(keyword)).exact.toSorted()).toEqual([0, 1]);
    });

    it('put the model itself before a longer one', async () => {
      const find = await shelfOf('远山 P20Pro 手机', '远山 P20 手机 全网通');
      expect((await find('远山p20')).exact).toEqual([1, 0]);
    });

    it('keep a single letter', async () => {
      const find = await shelfOf('维生素E软胶囊', '维生素A软胶囊', '山水画E款', '山水画A款');
      expect((await find('维生素A')).exact).toEqual([1]);
      expect(await find('山水画A')).toMatchObject({ exact: [3], related: [2] });
    });
  });

  describe('Chinese', () => {
    it('is found by parts of words', async () => {
      const find = await shelfOf('不锈钢保温杯', '滚筒洗衣机', '碱性电池5号8粒装');
      const found = await Promise.all(['杯', '洗衣', '5号电池', '8粒'].map((keyword) => find(keyword)));
      expect(found.map(({ exact }) => exact)).toEqual([[0], [1], [2], [2]]);
    });

    it('is exact only where a word is unbroken', async () => {
      const find = await shelfOf('纯牛奶 250ml', '奶牛图案抱枕', '牛肉干', '水牛 奶糖');
      expect(await find('牛奶')).toMatchObject({ exact: [0], total: 1 });
    });

    it('matches across scripts, and is marked as stored', async () => {
      const find = await shelfOf('无线蓝牙耳机', '機械鍵盤');
      expect(await find('藍牙耳機')).toMatchObject({ exact: [0], html: ['无线<em>蓝牙耳机</em>'] });
      expect(await find('机械键盘')).toMatchObject({ exact: [1], html: ['<em>機械鍵盤</em>'] });
    });

    it('is found by pinyin in full, spaced, as initials and mixed with characters', async () => {
      const find = await shelfOf('新款 羽绒服 女', '鱼缸 绒毛 福字', '绿茶');
      for (const keyword of ['yurongfu', 'yu rong fu', 'yrf', 'YuRongFu', 'yu绒fu', '羽rongfu']) {
        const { exact, html } = await find(keyword);
        expect([keyword, exact, html[0]]).toEqual([keyword, [0], '新款 <em>羽绒服</em> 女']);
      }
      expect((await find('yurongfu 女')).exact).toEqual([0]);
      for (const keyword of ['lvcha', 'lücha']) expect((await find(keyword)).exact).toEqual([2]);
    });

    it('reads letters as pinyin only when they find nothing as written', async () => {
      const find = await shelfOf('Mianbao 咖啡壶', '全麦面包');
      expect(await find('mianbao')).toMatchObject({ exact: [0], related: [1] });
    });

    it('is related to pinyin that stops inside a syllable, and the stray letter is no clue', async () => {
      const find = await shelfOf('远山 手表', '远山 手机', 'J5 Cable', 'J5 手机');
      const found = await find('yuanshanshouj');
      expect(found.related[0]).toBe(1);
      expect(found.related).not.toContain(2);
      expect(found.html[0]).toBe('<em>远山</em> <em>手机</em>');
    });

    it('takes a lone vowel among pinyin for a letter too', async () => {
      const find = await shelfOf('维生素A软胶囊', '维生素E软胶囊');
      expect((await find('weishengsua')).exact).toEqual([0]);
      expect((await find('weishengsueruanjiaonang')).exact).toEqual([1]);
    });

    it('does not take an English word for a syllable and a letter', async () => {
      const find = await shelfOf('7X 铂金色');
      expect((await find('x box')).exact).toEqual([]);
    });

    it('is never exact by sound, but a homophone finds what was meant as related', async () => {
      const find = await shelfOf('经典款腕表', '井盖', '点心盒');
      const found = await find('井点腕表');
      expect(found).toMatchObject({ match: 'related', total: found.goodsList.length });
      expect(found.html[0]).toBe('<em>经典</em>款<em>腕表</em>');
      expect((await find('晶碘')).related).toEqual([0]);
    });

    it('marks the right characters after an emoji and a sign that folds to two, and escapes the rest', async () => {
      const find = await shelfOf('🔥㎏装 东北大米 <b>特价</b>');
      expect((await find('大米')).html).toEqual(['🔥㎏装 东北<em>大米</em> &lt;b&gt;特价&lt;/b&gt;']);
      expect((await find('kg b')).html).toEqual([
        '🔥<em>㎏</em>装 东北大米 &lt;<em>b</em>&gt;特价&lt;/<em>b</em>&gt;',
      ]);
    });

    it('finds each word wherever it stands, and ranks the whole first', async () => {
      const find = await shelfOf('红海行动', '红海事件', '红海行动事件', '湄公河行动');
      expect((await find('红海')).exact.sort()).toEqual([0, 1, 2]);
      expect((await find('行动')).exact.sort()).toEqual([0, 2, 3]);
      expect((await find('红海行动')).exact).toEqual([0, 2]);
    });

    it('finds a title as exact by any run of its Han characters', async () => {
      const pieces = [
        '不锈钢',
        '保温杯',
        '的',
        '长',
        '行',
        '和',
        '连衣裙',
        '乾燥機',
        '麼',
        '𠮷',
        '不带',
        '适用于',
        '中华人民共和国',
        '包',
      ];
      const others = [' ', '5', 'A', '（', '🔥', 'ml', '/'];
      const title = fc.array(fc.constantFrom(...pieces, ...pieces, ...others), {
        minLength: 3,
        maxLength: 9,
      });
      const titles = fc
        .sample(title, { seed: 4, numRuns: 60, unbiased: true })
        .map((parts) => `货${parts.join('')}`.trim());
      const find = await shelfOf(...titles);
      const runs = titles.flatMap((text, position) =>
        text.match(/\p{sc=Han}+/gu).map((run) => ({ position, run: [...run] })),
      );

      await fc.assert(
        fc.asyncProperty(
          fc.constantFrom(...runs),
          fc.nat(),
          fc.nat(),
          async ({ position, run }, start, length) => {
            const from = start % run.length;
            const keyword = run.slice(from, from + 1 + (length % (run.length - from))).join('');
            expect((await find(keyword, { pageSize: 100 })).exact).toContain(position);
          },
        ),
        { seed: 4, numRuns: 200, unbiased: true },
      );
    });
  });

  describe('English', () => {
    it('matches by stem, and across apostrophes and accents', async () => {
      const find = await shelfOf(
        "Women's Running Shoes",
        'Rechargeable Batteries',
        'Café Crème Mug',
        'We Are Here',
      );
      expect((await find('womens shoe')).html[0]).toBe('<em>Women&#39;s</em> Running <em>Shoes</em>');
      expect((await find('run')).exact).toEqual([0]);
      expect((await find('battery')).exact).toEqual([1]);
      expect((await find('cafe creme')).exact).toEqual([2]);
      expect((await find('wear')).exact).toEqual([]);
    });

    it('gives typos and parts of words related goods', async () => {
      const find = await shelfOf('Wireless Headphones', 'Wired Keyboard', 'Leather Waterproof Strap');
      for (const [keyword, first] of [
        ['wirelss hedphones', 0],
        ['keybaord', 1],
        ['xeyboard', 1],
        ['keyb', 1],
        ['ke', 1],
        ['proof', 2],
      ]) {
        const { match, related } = await find(keyword);
        expect([keyword, match, related[0]]).toEqual([keyword, 'related', first]);
      }
    });

    it('takes a typo for the common word, not a rare one as near', async () => {
      const find = await shelfOf('Zylaphone', ...Array.from({ length: 12 }, () => 'Xylophone'));
      const { related } = await find('zylophone');
      expect(related).toHaveLength(12);
      expect(related).not.toContain(0);
    });

    it('relates the plural of initials to their singular', async () => {
      const find = await shelfOf('Smart QX', 'Smart TV');
      expect((await find('qxs')).related).toEqual([0]);
      // The taxonomy knows this plural.
      expect((await find('tvs')).exact).toEqual([1]);
    });

    it('takes "without" to rule a thing out', async () => {
      const find = await shelfOf('Tea Mug with Handle', 'Tea Mug', 'Tea Mug, No Handle');
      expect(await find('tea mug without handle')).toMatchObject({ exact: [2, 1], related: [] });
    });
  });

  describe('ranking', () => {
    it.each([
      [
        'Nimbus X9',
        'Case for Nimbus X9',
        'Nimbus X9 256GB Unlocked Dual SIM Smartphone, Midnight Blue',
        'nimbus x9 case',
      ],
      [
        'nimbus 9',
        'Case for Nimbus 7, 8 and 9',
        'Nimbus 9 256GB Unlocked Dual SIM Smartphone',
        'nimbus 9 case',
      ],
      ['远山 X9', '适用远山X9手机壳', '远山 X9 12GB+256GB 曜石黑 全网通5G 双卡双待手机', '远山x9 手机壳'],
    ])('puts the phone before a popular case for it: %s', async (name, accessory, phone, accessoryName) => {
      const find = await shelfOf({ title: accessory, saleCount: 99_999 }, phone);
      expect((await find(name)).exact).toEqual([1, 0]);
      expect((await find(accessoryName)).exact).toEqual([0]);
    });

    it('finds a SKU first by its code', async () => {
      const find = await shelfOf(
        { sku: 'TEA-050', title: 'Green tea 900 g, tea-900 refill', saleCount: 5000 },
        { sku: 'TEA-900', title: '龙井茶' },
      );
      for (const keyword of ['TEA-900', 'tea900']) expect((await find(keyword)).exact).toEqual([1, 0]);
    });

    it('searches the brand, the categories and attribute values beside the title', async () => {
      const find = await shelfOf(
        {
          title: 'R9 全网通',
          brand: '青石（Bluestone）',
          category: '通讯 > 手机',
          'attr:机身颜色': '曜石黑',
        },
        { title: 'R9 钢化膜', brand: '青石（Bluestone）', category: '配件 > 手机贴膜' },
      );
      expect((await find('青石 手机')).exact).toEqual([0, 1]);
      for (const keyword of ['bluestone 通讯', '曜石黑 r9', 'qingshi tongxun'])
        expect((await find(keyword)).exact).toEqual([0]);
    });

    it('lets popularity and stock decide among near equals, and never over relevance', async () => {
      const find = await shelfOf(
        { title: '陶瓷 花瓶 白色' },
        { title: '陶瓷 花瓶 北欧 灰色', saleCount: 800 },
        { title: '陶瓷 花瓶 黑色', saleCount: 800, stock: 0 },
        { title: '摆件', 'attr:类别': '陶瓷 花瓶', saleCount: 9_000_000 },
      );
      expect((await find('陶瓷花瓶')).exact).toEqual([1, 0, 2, 3]);

      await editGoods(find.ids[2], { inStock: true });
      await eventually(async () => expect((await find('陶瓷花瓶')).exact).toEqual([2, 1, 0, 3]));
    });
  });

  // These keywords name no product type, which would keep related goods to that type.
  describe('related goods', () => {
    let find;
    beforeAll(async () => {
      const drops = Array.from({ length: 230 }, (_, position) => ({
        title: '玻璃水滴',
        price: 300 - position,
        brand: position % 2 ? '清泉' : '白露',
      }));
      find = await shelfOf({ title: '玻璃穹顶', brand: '花匠' }, { title: '折叠雨伞' }, ...drops);
    });

    it('backfill only a short first page', async () => {
      const first = await find('玻璃穹顶', { pageSize: 5 });
      expect(first).toMatchObject({
        match: 'exact',
        total: 1,
        exact: [0],
        trademarkList: [{ tmName: '花匠' }],
      });
      expect(first.related).toHaveLength(4);
      expect(await find('玻璃穹顶', { pageSize: 5, pageNo: 2 })).toMatchObject({ exact: [], related: [] });
      expect((await find('玻璃水滴')).related).toEqual([]);
    });

    it('are the fallback, as a bounded set, which totals, facets, order and paging describe', async () => {
      const page = (pageNo) => find('双层玻璃水滴', { order: '2:asc', pageSize: 100, pageNo });
      const pages = await Promise.all([1, 2, 3].map(page));
      const prices = pages.flatMap(({ goodsList }) => goodsList.map(({ price }) => price));

      expect(pages[0]).toMatchObject({ match: 'related', total: 200, totalPages: 2, relatedList: [] });
      expect(pages[0].trademarkList.map(({ count }) => count)).toEqual([100, 100]);
      expect(new Set(prices).size).toBe(200);
      expect(prices).toEqual(prices.toSorted((a, b) => a - b));
    });

    it('do not hide the alternatives when a selection leaves nothing', async () => {
      const [{ tmId }] = (await find('玻璃穹顶')).trademarkList;
      const found = await find('玻璃水滴', { trademark: tmId });
      expect(found).toMatchObject({ match: 'exact', total: 0, related: [0] });
      expect(found.trademarkList.map(({ count }) => count)).toEqual([115, 115, 0]);
    });

    it('are not offered for a keyword that is near nothing', async () => {
      expect(await find('鲸鱼饲料批发水')).toMatchObject({ total: 0, goodsList: [], relatedList: [] });
    });
  });

  describe('grouping by product', () => {
    it('gives one hit and one count per product', async () => {
      const shoes = [38, 39, 40, 41, 42, 43].map((size) => ({
        product: 'shoe',
        title: `皮鞋 ${size}码`,
        'attr:色调': 'black',
        'attr:鞋码': size,
      }));
      const find = await shelfOf(...shoes, { title: '皮包', 'attr:色调': 'black' });

      const grouped = await find(undefined, { groupBy: 'spu', facets: 'all' });
      expect(grouped).toMatchObject({
        exact: [0, 6],
        total: 2,
        totalPages: 1,
        approximate: false,
        nextCursor: null,
      });
      expect(countsOf(grouped, '色调')).toEqual({ black: 2 });
      expect(await find('皮鞋 42码', { groupBy: 'spu' })).toMatchObject({
        exact: [4],
        total: 1,
        related: [],
      });
      expect((await call('/api/list', { groupBy: 'spu', cursor: '1~x' })).message).toBe(
        'cursor: cannot go with groupBy',
      );
    });

    it('counts exactly up to 3,000 products, and says when it estimates', async () => {
      const { within } = await stock(
        Array.from({ length: 6000 }, (_, position) => ({ title: '铆钉', price: position + 1 })),
      );

      // By plain ids, about one in eight of these windows would be one short.
      for (let priceMin = 1; priceMin <= 3000; priceMin += 100) {
        const found = await search({
          ...within,
          groupBy: 'spu',
          priceMin,
          priceMax: priceMin + 2999,
          pageSize: 1,
        });
        expect(found).toMatchObject({ total: 3000, approximate: false, categoryList: [{ count: 3000 }] });
      }
      const all = await search({ ...within, groupBy: 'spu' });
      // Redis counts exactly at any size.
      expect(all.approximate).toBe(!isOnRedis);
      expect(Math.abs(all.total - 6000)).toBeLessThan(isOnRedis ? 1 : 180);
      expect(idsOf(all)).toHaveLength(20);
    });
  });

  it('gives an ordinary response to any keyword', async () => {
    const fixed = [
      '',
      '！？…',
      '🔥🎉',
      'title:(a OR b)~2^3 && "c*" \\',
      '\u0000\u202e',
      'ﷺ'.repeat(200),
      '㍿'.repeat(200),
    ];
    const long = ['xian', 'a ', 'ab1', 'yu rong ', '5g', 'not ', 'promax1', '1.'].map((piece) =>
      piece.repeat(200).slice(0, 200),
    );
    const pieces = [
      '手机',
      '杯',
      'shou',
      'ji',
      'iphone',
      'without',
      'for',
      '13',
      '5g',
      ' ',
      '"',
      '*',
      '\\',
      '🔥',
      '\ud800',
      'ß',
      'İ',
    ];
    const random = fc
      .array(fc.constantFrom(...pieces), { maxLength: 28, size: 'max' })
      .map((parts) => parts.join(''));

    for (const keyword of [...fixed, ...long, ...fc.sample(random, { seed: 7, numRuns: 60 })]) {
      const suggestions = `/api/list/suggest?q=${encodeURIComponent(keyword.toWellFormed())}`;
      const responses = [await call('/api/list', { keyword }), await call(suggestions)];
      expect([keyword, ...responses.map(({ code }) => code)]).toEqual([keyword, 200, 200]);
    }
    expect((await search({ keyword: '！？…' })).total).toBe(0);
  });

  // Each name adds clauses to the plan, and Elasticsearch rejects a query with more than 1,024.
  it('gives an ordinary response to any heap of types, attributes, prices and exclusions, in any order', async () => {
    const pieces = [
      ...[
        '手机壳',
        '笔记本',
        '苹果',
        '女装',
        '鞋',
        '杯',
        '四件套',
        'phone case',
        'mouse',
        'glasses',
        'iphone',
      ],
      ...['粉', '蓝绿色', 'navy', '男', 'kids', 'xl', '1米8', '1-1/2"', '150x200cm', '十斤', 's9+', 'c#'],
      ...['500元以下', '九千到一百块', '0元以内', 'under $1e9', `${'9'.repeat(30)}元以上`, '$', '-', '以下'],
      ...['不要', '不含糖', '无线', '没有', '和', 'without', 'sugar free', 'or', 'non-', '适用', 'shouji'],
    ];
    const exclusions = '不含糖 不含酒精 without bluetooth without sugar 500元以下 ';
    const heaps = fc.sample(fc.array(fc.constantFrom(...pieces), { maxLength: 24, size: 'max' }), {
      seed: 7,
      numRuns: 12,
    });
    // A keyword of more than 64 tokens is not interpreted, so the costliest has just that many.
    const longest = ['粉 ', '男 ', '鞋 ', 'xl ', 'apple ', 'mouse ', 'tv pc '].flatMap((piece) => [
      piece.repeat(64 / piece.trim().split(' ').length),
      exclusions + piece.repeat(46 / piece.trim().split(' ').length),
    ]);
    const find = await shelfOf('苹果 女装 手机壳 粉色 XL 无糖', "Men's Wireless Mouse, Navy, 1-1/2 inch");

    for (const text of [...longest, ...heaps.map((heap, index) => heap.join(index % 2 ? ' ' : ''))]) {
      const keyword = text.slice(0, 200);
      const responses = await Promise.all(
        ['1:desc', '2:asc'].map((order) => call('/api/list', { ...find.within, keyword, order })),
      );
      expect([keyword, ...responses.map(({ code }) => code)]).toEqual([keyword, 200, 200]);
    }
  });
});
