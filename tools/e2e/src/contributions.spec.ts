import { call, dataOf, innerList } from '@huojia/testkit/api';
import { eventually } from '@huojia/testkit/eventually';
import { withInstance } from '@huojia/testkit/extra-instance';
import { callFrom, newAddress, useClientAddresses } from '@huojia/testkit/from-address';
import { redis } from '@huojia/testkit/servers';
import { stock, uniqueName } from '@huojia/testkit/stock';
import { range } from 'es-toolkit';
import { button, useConsole } from './support/console';

useClientAddresses();
const open = useConsole();
const suggest = async (typed) =>
  (await dataOf(call(`/api/list/suggest?q=${encodeURIComponent(typed)}`))).map(({ text }) => text);
const searchFrom = (address, keyword, userTempId = uniqueName()) =>
  dataOf(callFrom(address, '/api/list', { keyword }, { userTempId }));

describe('learned suggestions', () => {
  beforeAll(async () => {
    await stock([{ title: '经纬仪 测绘 激光 电子 防水 NovaScope' }]);
    for (let n = 0; n < 4; n++) await searchFrom(newAddress(), '经纬仪 激光');
    await eventually(async () => expect(await suggest('经纬')).toContain('经纬仪 激光'), 30_000);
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
