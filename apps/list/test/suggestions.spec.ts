import { asStaff, call, dataOf, innerList, search } from '@huojia/testkit/api';
import { eventually } from '@huojia/testkit/eventually';
import { callFrom, newAddress } from '@huojia/testkit/from-address';
import { listSql, redis } from '@huojia/testkit/servers';
import { uniqueName } from '@huojia/testkit/stock';
import { stock, useList } from './list-service';

useList();

const suggest = async (typed) =>
  (await dataOf(call(`/api/list/suggest?q=${encodeURIComponent(typed)}`))).map(({ text }) => text);

const addresses = { one: newAddress(), two: newAddress(), three: newAddress() };
const searchAs = (person, keyword, more) =>
  dataOf(callFrom(addresses[person], '/api/list', { keyword, ...more }, { userTempId: person }));

const searchFrom = (address, keyword, userTempId = uniqueName()) =>
  dataOf(callFrom(address, '/api/list', { keyword }, { userTempId }));
const unblock = (phrase) => asStaff(`/admin/list/blockedSuggestions/${phrase}`, undefined, 'DELETE');

describe('suggestions', () => {
  beforeAll(() =>
    stock([
      ...['便携', '立式', '台式'].map((kind) => ({
        title: `${kind} 显微镜 Optiq Z40`,
        brand: '瞰微',
        category: '仪器 > 显微镜',
      })),
      { title: '显影液' },
      { title: '驰汀 轻羽2 Max 缓震跑步鞋 曜石黑', brand: '驰汀' },
      ...Array.from({ length: 61 }, (_, n) => ({ title: `砚鹿 R${n + 10} 手机`, brand: '砚鹿' })),
      { title: '砚鹿 R10 手机壳', brand: '砚鹿' },
    ]),
  );

  it.each([
    ['显', '显微镜'],
    ['顯微', '显微镜'],
    ['xianw', '显微镜'],
    ['xian wei j', '显微镜'],
    ['xwj', '显微镜'],
    ['显w', '显微镜'],
    ['瞰微', '瞰微 显微镜'],
    ['立式 xianwei', '立式 显微镜'],
    ['opti', 'Optiq'],
    ['optiq z4', 'Optiq Z40'],
    ['鞋子', '跑步鞋'],
    ['黑色 跑', '黑色 跑步鞋'],
    ['轻羽', '驰汀 轻羽2 Max'],
    ['手', '手机壳'],
  ])('complete %s from the catalogue, and each finds goods', async (typed, expected) => {
    const offered = await suggest(typed);
    expect(offered.slice(0, 3)).toContain(expected);
    for (const keyword of offered) {
      const { match, total } = await search({ keyword, analytics: false });
      expect([keyword, match, total > 0]).toEqual([keyword, 'exact', true]);
    }
  });

  it('learn a search that three people found goods with, and no other', async () => {
    const { ids } = await stock([{ title: '天文 折射式 高倍 望远镜' }]);
    for (let again = 0; again < 9; again += 1) await searchAs('one', '望远镜 高倍 天文');
    for (const person of ['one', 'two']) await searchAs(person, '望远镜 折射式');
    for (const person of ['one', 'two', 'three']) {
      await searchAs(person, '望远镜 夜视');
      await searchAs(person, '望远镜 高倍', { analytics: false });
      await searchAs(person, '望远镜 天文');
    }

    await eventually(async () => expect(await suggest('wangyuanj')).toEqual(['望远镜 天文', '望远镜']));

    await innerList(`lowerGoods/${ids[0]}`);
    expect(await suggest('望远')).toEqual([]);
  });

  it('leave out a search whose goods a rule hides', async () => {
    const { ids } = await stock([{ title: '罗盘仪' }]);
    expect(await suggest('罗盘')).toContain('罗盘仪');
    const { id } = await dataOf(asStaff('/admin/list/rules', { query: '罗盘仪', hide: ids }));
    expect(await suggest('罗盘')).not.toContain('罗盘仪');
    await asStaff(`/admin/list/rules/${id}`, undefined, 'DELETE');
  });
});

describe('suggestions that one address tries to steer', () => {
  const flooder = newAddress();

  beforeAll(async () => {
    await stock([{ title: '经纬仪 测绘 激光 电子 防水 NovaScope' }, { title: '测绘经纬仪' }]);
    // Two addresses, one roaming visitor and a flood come first, so they are saved by the time that the rest are.
    for (let n = 0; n < 120; n++) await searchFrom(flooder, '经纬仪 防水');
    await searchFrom(newAddress(), '经纬仪 防水');
    const roamer = uniqueName();
    for (let n = 0; n < 3; n++) await searchFrom(newAddress(), '经纬仪 电子', roamer);
    for (let n = 0; n < 20; n++) await searchFrom(flooder, '經緯儀!!! ＮＯＶＡscope');
    for (let n = 0; n < 2; n++) await searchFrom(newAddress(), '经纬仪 novascope');
    for (let n = 0; n < 4; n++) await searchFrom(newAddress(), '经纬仪 激光');
    await eventually(async () => expect(await suggest('经纬')).toContain('经纬仪 激光'), 30_000);
  });

  it('are not learned from made-up visitors of one address, or from one visitor at three', async () => {
    const offered = await suggest('经纬');
    expect(offered).not.toContain('经纬仪 防水');
    expect(offered).not.toContain('经纬仪 电子');
  });

  it("are ranked by people, not by searches, and are in the shop's spelling", async () => {
    await eventually(async () =>
      expect((await suggest('经纬')).slice(0, 2)).toEqual(['经纬仪 激光', '经纬仪 NovaScope']),
    );
  });

  it("leave one address a bounded share of the analytics' top queries, and store no address", async () => {
    const from = new Date(Date.now() - 86_400_000).toISOString().slice(0, 10);
    const { topQueries } = await dataOf(asStaff(`/admin/list/analytics?from=${from}&limit=1000`));
    expect(topQueries).toContainEqual(
      expect.objectContaining({ query: '经纬仪 防水', searches: 101, misses: 0 }),
    );
    const stored = [await listSql('SELECT * FROM learned_query'), await redis('KEYS', '*quota*')];
    expect(JSON.stringify(stored)).not.toContain(flooder);
  });

  it('stay away once staff have blocked them, learned or not, until they are allowed again', async () => {
    await dataOf(asStaff('/admin/list/blockedSuggestions', { words: ['經緯儀激光', '测绘'] }));
    await searchFrom(newAddress(), '经纬仪 激光');
    const offered = await suggest('经纬');
    expect(offered).toContain('经纬仪');
    expect(offered.filter((text) => /激光|测绘/.test(text))).toEqual([]);
    expect((await searchFrom(flooder, '经纬仪 激光')).total).toBeGreaterThan(0);

    for (const phrase of ['经纬仪激光', '测绘']) await dataOf(unblock(phrase));
    expect(await suggest('经纬')).toEqual(expect.arrayContaining(['经纬仪 激光', '测绘经纬仪']));
  });
});
