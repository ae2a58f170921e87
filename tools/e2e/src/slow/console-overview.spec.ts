import { asStaff, dataOf, search, updateSku } from '@huojia/testkit/api';
import { eventually } from '@huojia/testkit/eventually';
import { whileStopped } from '@huojia/testkit/home';
import { createSale, stop } from '@huojia/testkit/sales';
import { stock, uniqueName } from '@huojia/testkit/stock';
import { PHONE } from '../support/browser';
import { expectValidPage, fillAndEnter, MARKUP, region, useConsole } from '../support/console';

const open = useConsole();
const word = uniqueName();
const missed = uniqueName();
const soldOutTitle = `${word} 暖手宝 ${MARKUP}`;
let ids, saleId;

const report = () => dataOf(asStaff('/admin/list/analytics?from=2000-01-01&limit=1000'));
const link = (page, card, name) => region(page, card).getByRole('link', { name });

beforeAll(async () => {
  ({ ids } = await stock([
    { title: soldOutTitle, stock: 0, saleCount: 2_000_000_000 },
    { title: `${word} 电热毯`, stock: 9 },
  ]));
  saleId = await createSale(ids[1]);
  // Search often enough to rank among the other tests' searches.
  const count = ((await report()).missedQueries[2]?.misses ?? 0) + 1;
  for (let sent = 0; sent < count; sent += 1) await search({ keyword: missed });
  await eventually(async () =>
    expect((await report()).missedQueries).toContainEqual(
      expect.objectContaining({ query: missed, searches: count, misses: count }),
    ),
  );
});

afterAll(async () => {
  await stop(saleId);
  await updateSku({ id: ids[0], saleCount: 0 });
});

it('opens on what needs attention, leads to where each thing is fixed, and searches for nothing itself', async () => {
  const page = await open('/account');
  const searches = [];
  page.on(
    'request',
    (request) => /\/api\/list|\/1\/indexes/.test(request.url()) && searches.push(request.url()),
  );
  await page.goto('/console');
  await link(page, '近 7 天没搜到的词', missed).waitFor();
  await link(page, '售罄的畅销商品', soldOutTitle).waitFor();
  await link(page, '进行中的秒杀', word).waitFor();
  await region(page, '数据同步').getByText('等待同步的消息').waitFor();
  const today = await dataOf(asStaff('/admin/list/analytics'));
  expect(await region(page, '今日搜索').getByRole('definition').first().innerText()).toBe(
    today.days[0].searches.toLocaleString('zh-CN'),
  );
  await expectValidPage(page);
  expect(searches).toEqual([]);

  for (const [card, name, url] of [
    ['今日搜索', '搜索统计', '/console/analytics?days=1'],
    ['近 7 天没搜到的词', missed, `/console/workbench?q=${missed}`],
    ['进行中的秒杀', word, `/console/sales?id=${saleId}`],
    ['数据同步', '查看详情', '/console/sync'],
  ])
    expect(await link(page, card, name).getAttribute('href')).toBe(url);
  await link(page, '售罄的畅销商品', soldOutTitle).click();
  await fillAndEnter(page.getByRole('textbox', { name: `库存: ${word}` }), '30');
  await page.getByText('已保存').waitFor();
  await page.goBack();
  await region(page, '售罄的畅销商品')
    .getByText(/已售罄|都有货/)
    .waitFor();
  expect(await link(page, '售罄的畅销商品', soldOutTitle).count()).toBe(0);
});

it('keeps the other cards while services are down, and recovers by itself', async () => {
  const isDown = (page, card) => region(page, card).getByText('服务暂时没有响应').waitFor();
  const page = await whileStopped(['list', 'activity'], async () => {
    const opened = await open('', { viewport: PHONE });
    for (const card of ['今日搜索', '近 7 天没搜到的词', '进行中的秒杀', '数据同步'])
      await isDown(opened, card);
    await region(opened, '售罄的畅销商品')
      .getByText(/已售罄|都有货/)
      .waitFor();
    await expectValidPage(opened);
    return opened;
  });
  await link(page, '进行中的秒杀', word).waitFor();
  await link(page, '近 7 天没搜到的词', missed).waitFor();

  await page.route('**/admin/product/**', (route) => route.abort());
  await page.reload();
  await isDown(page, '售罄的畅销商品');
  await link(page, '进行中的秒杀', word).waitFor();
});
