import { asStaff, call, dataOf, innerList } from '@huojia/testkit/api';
import { eventually } from '@huojia/testkit/eventually';
import { withInstance } from '@huojia/testkit/extra-instance';
import { callFrom, newAddress } from '@huojia/testkit/from-address';
import { listSql, redis } from '@huojia/testkit/servers';
import { stock, uniqueName } from '@huojia/testkit/stock';
import { range } from 'es-toolkit';
import { button, useConsole } from './support/console';

const open = useConsole();
const suggest = async (typed) =>
  (await dataOf(call(`/api/list/suggest?q=${encodeURIComponent(typed)}`))).map(({ text }) => text);
const searchFrom = (address, keyword, userTempId = uniqueName()) =>
  dataOf(callFrom(address, '/api/list', { keyword }, { userTempId }));
const unblock = (phrase) => asStaff(`/admin/list/blockedSuggestions/${phrase}`, undefined, 'DELETE');

describe('suggestions', () => {
  const flooder = newAddress();

  beforeAll(async () => {
    await stock([{ title: '经纬仪 测绘 激光 电子 防水 NovaScope' }]);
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
    expect(topQueries).toContainEqual({ query: '经纬仪 防水', searches: 101, misses: 0 });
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
    expect(await suggest('经纬')).toEqual(expect.arrayContaining(['经纬仪 激光', '经纬仪 测绘']));
  });

  it('are blocked and allowed again in the console', async () => {
    const page = await open('/workbench');
    await page.getByRole('tab', { name: '搜索建议' }).click();
    const panel = page.getByRole('tabpanel', { name: '搜索建议' });
    await panel.getByLabel('查看顾客看到的建议').fill('经纬');
    await button(panel, '屏蔽: 经纬仪 激光').click();
    await button(panel, '屏蔽: 经纬仪 激光').waitFor({ state: 'detached' });
    expect(await suggest('经纬')).not.toContain('经纬仪 激光');

    await button(panel, '删除: 经纬仪 激光').click();
    await button(panel, '屏蔽: 经纬仪 激光').waitFor();
  });
});

describe('hot score', () => {
  const viewsOf = async (skuId) => Number(await redis('ZSCORE', 'hotScore', `skuId:${skuId}`));

  it('counts a visitor once and an address five times, on all instances together', async () => {
    const { ids } = await stock(range(5).map(() => ({ title: '沙漏' })));
    const [reloaded, madeUp, overIpv6, popular, inner] = ids;
    const address = newAddress();
    const view = (skuId, from, headers, url = '') =>
      dataOf(callFrom(from, `${url}/api/item/${skuId}`, undefined, headers));

    // An instance sends its last views as it stops.
    await withInstance('item', {}, async ({ url }) => {
      for (const n of range(20)) {
        const instance = n % 2 === 0 ? url : '';
        await view(reloaded, address, {}, instance);
        await view(madeUp, address, { userTempId: uniqueName() }, instance);
        await view(overIpv6, address, { 'x-forwarded-for': `2001:db8:7:${n}::${n}` }, url);
      }
    });
    for (let n = 0; n < 8; n++) await view(popular, newAddress());
    for (let n = 0; n < 7; n++) await dataOf(innerList(`incrHotScore/${inner}`));

    await eventually(async () => expect(await viewsOf(popular)).toBe(8));
    expect(await Promise.all(ids.map(viewsOf))).toEqual([1, 5, 1, 8, 7]);
  });
});
