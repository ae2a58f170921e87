import { asStaff, call, dataOf, innerList, search } from '@huojia/testkit/api';
import { eventually } from '@huojia/testkit/eventually';
import { callFrom, newAddress } from '@huojia/testkit/from-address';
import { stock } from '@huojia/testkit/stock';

const suggest = async (typed) =>
  (await dataOf(call(`/api/list/suggest?q=${encodeURIComponent(typed)}`))).map(({ text }) => text);

const addresses = { one: newAddress(), two: newAddress(), three: newAddress() };
const searchAs = (person, keyword, more) =>
  dataOf(callFrom(addresses[person], '/api/list', { keyword, ...more }, { userTempId: person }));

describe('suggestions', () => {
  beforeAll(() =>
    stock([
      ...['便携', '立式', '台式'].map((kind) => ({
        title: `${kind} 显微镜 Optiq Z40`,
        brand: '瞰微',
        category: '仪器 > 显微镜',
      })),
      { title: '显影液' },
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
