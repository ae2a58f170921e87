import { asStaff, call, dataOf, search, staffToken } from '@huojia/testkit/api';
import { eventually } from '@huojia/testkit/eventually';
import { idsOf, stock, uniqueName } from '@huojia/testkit/stock';
import { PHONE, useBrowser } from '../support/browser';
import {
  button,
  confirm,
  dialog,
  expectValidPage,
  field,
  MARKUP,
  region,
  useConsole,
} from '../support/console';
import { answer, createColleague } from '../support/console-forms';
import { serveInstantSearchPage } from '../support/instantsearch-page';
import { eventuallyEquals, group, link, waitForGoods, waitForLoad } from '../support/storefront';

const open = useBrowser();
const openConsole = useConsole();
const learn = () => dataOf(asStaff('/admin/list/learn', {}));
const learningStatus = () => dataOf(asStaff('/admin/list/learning'));

async function stockNumbered(word, count) {
  return stock(Array.from({ length: count }, (_, index) => ({ title: `${word} 茶杯 ${index + 1} 号` })));
}

const waitForFigures = (query, figures) =>
  eventually(async () => {
    const { topQueries } = await dataOf(asStaff(`/admin/list/analytics?from=2000-01-01&query=${query}`));
    expect(topQueries).toMatchObject([figures]);
  });

/** Every test's requests come from one address, which counts once unless they carry a staff token. */
async function visit(userToken, param, clickedId) {
  const headers = { userTempId: userToken, token: await staffToken() };
  const { queryId } = await dataOf(call('/api/list', { ...param, groupBy: 'spu' }, headers));
  if (!clickedId) return;
  const events = [{ eventType: 'click', userToken, queryID: queryId, objectIDs: [String(clickedId)] }];
  expect((await call('/1/events', { events }, headers)).status).toBe(200);
}

it("takes clicks in the storefront, and the order that follows, to the query's row in the console", async () => {
  const word = uniqueName();
  const { ids } = await stockNumbered(word, 23);
  const page = await open(`/search?q=${word}`);
  const hit = (place) => page.locator('h3').nth(place - 1);
  const thenSearch = async (step) => {
    await Promise.all([page.waitForResponse('**/api/list'), step()]);
    await waitForLoad(page);
  };

  await hit(2).click();
  await page.locator('.summary').waitFor();
  await waitForLoad(page);
  const boughtId = Number(page.url().split('/').at(-1));
  // With no item page to credit, the next clicks can be counted only through their events.
  await page.context().route(/\/api\/item\/\d+$/, (route) => route.abort());
  await thenSearch(() => page.goBack());
  await hit(6).click({ button: 'middle' });
  await thenSearch(() => link(page, '第 2 页').click());
  await hit(2).click({ modifiers: ['ControlOrMeta'] });
  await thenSearch(() => button(group(page, '排序'), '销量').click());
  await waitForFigures(word, { searches: 1, clicks: 3, meanClickPosition: 10 });

  expect(ids).toContain(boughtId);
  const [{ queryId }] = JSON.parse(
    await page.evaluate("localStorage.getItem('huojia.clickedProducts')"),
  ).slice(-1);
  const order = { orderId: word, queryId, items: [{ id: boughtId, quantity: 2, price: 64.5 }] };
  await dataOf(asStaff('/admin/list/orders', { orders: [order] }));
  await waitForFigures(word, { conversions: 1, revenue: 129 });

  const staff = await openConsole('/analytics');
  const row = region(staff, '带来转化的搜索词').getByRole('row').filter({ hasText: word });
  await eventuallyEquals(() => row.getByRole('cell').allInnerTexts(), ['1', '¥129.00']);
  await link(row, `按日查看: ${word}`).click();
  await staff.getByRole('heading', { name: `“${word}”的数据` }).waitFor();
  const day = region(staff, '每日搜索').getByRole('row').filter({ hasText: '¥129.00' });
  expect(await day.getByRole('cell').allInnerTexts()).toEqual([
    '1',
    '0',
    '3',
    '100.0%',
    '10.0',
    '1',
    '¥129.00',
  ]);
  await field(staff, '图表指标').selectOption('revenue');
  await staff.getByRole('img', { name: '柱状图：成交额' }).waitFor();
  await expectValidPage(staff);
});

it("counts a click and a conversion from Algolia's own insights client on another origin", async () => {
  const word = uniqueName();
  await stockNumbered(word, 3);
  const site = await serveInstantSearchPage({ insights: true });
  try {
    const page = await open(site.url);
    await page.locator('#box input').fill(word);
    const hits = page.locator('#hits li');
    await eventuallyEquals(
      async () => (await hits.allInnerTexts()).map((text) => text.includes(word)),
      [true, true, true],
    );

    await hits.nth(2).locator('p').click();
    await waitForFigures(word, { searches: 1, clicks: 1, meanClickPosition: 3, conversions: 0 });
    await button(hits.nth(2), 'Add to cart').click();
    await waitForFigures(word, { searches: 1, clicks: 1, conversions: 1 });
  } finally {
    site.close();
  }
});

it('lists a query that gets no clicks, and says so instead if the shop reports none at all', async () => {
  const page = await openConsole('/analytics?from=2001-01-01&to=2001-01-01');
  const figures = {
    searches: 9,
    misses: 0,
    clicks: 0,
    clickThroughRate: 0,
    meanClickPosition: null,
    conversions: 0,
    revenue: 0,
  };
  const queries = [{ ...figures, query: MARKUP }];
  let clicks = 0;
  // Other tests click in this shop, so a period with no events has to be made up.
  await page.route('**/admin/list/analytics?*', async (route) => {
    const json = await (await route.fetch()).json();
    const days = [{ ...figures, clicks, day: '2001-01-01' }];
    await route.fulfill({
      json: { ...json, data: { ...json.data, days, topQueries: queries, unclickedQueries: queries } },
    });
  });
  const unclicked = region(page, '有结果无点击的搜索词');

  await page.reload();
  await page.getByText('没有收到任何点击或转化').waitFor();
  expect(await unclicked.getByRole('link').count()).toBe(0);

  clicks = 1;
  await page.reload();
  await link(unclicked, MARKUP).click();
  expect(await field(page, '顾客会搜的词').inputValue()).toBe(MARKUP);
});

it('adds a suggested synonym that staff accept, and drops one that they dismiss', async () => {
  const [word, accepted, dismissed] = [uniqueName(), '喝水家什', '盛茶物件'];
  const { ids } = await stockNumbered(word, 1);
  for (const keyword of [accepted, dismissed]) {
    for (const visitor of [uniqueName(), uniqueName(), uniqueName()]) {
      await visit(visitor, { keyword });
      await visit(visitor, { keyword: word }, ids[0]);
    }
  }
  await learn();

  const viewer = await openConsole('/analytics', await createColleague('viewer'));
  await link(region(viewer, '同义词建议'), accepted).first().waitFor();
  await viewer.getByText('只读').waitFor();
  expect(await region(viewer, '同义词建议').getByRole('button').count()).toBe(0);

  const page = await openConsole('/analytics');
  const suggestions = region(page, '同义词建议');
  for (const name of [`采纳: ${accepted} → ${word}`, `忽略: ${dismissed} → ${word}`]) {
    await button(suggestions, name).click();
    await button(suggestions, name).waitFor({ state: 'detached' });
  }

  const found = async (keyword) => idsOf(await search({ keyword, analytics: false }));
  await eventually(async () => expect(await found(accepted)).toContain(ids[0]));
  const synonyms = await dataOf(asStaff('/admin/list/synonyms'));
  const added = synonyms.filter(({ words }) => words.includes(word));
  expect(added).toMatchObject([{ words: [accepted, word], oneWay: true }]);
  await asStaff(`/admin/list/synonyms/${added[0].id}`, undefined, 'DELETE');
});

it('explains what was learned for a query and a category in the workbench, and resets each', async () => {
  const word = uniqueName();
  const { within } = await stockNumbered(word, 5);
  const pages = [
    { param: { keyword: word }, path: `/workbench?q=${word}`, reset: '重置这个搜索词', effect: /× [1-9]/ },
    {
      param: within,
      path: `/workbench?category=1-${within.category1Id}`,
      reset: '重置这个分类',
      effect: /提前/,
    },
  ];
  for (const each of pages) {
    each.favourite = (await search({ ...each.param, analytics: false })).goodsList.at(-1);
    await Promise.all(Array.from({ length: 80 }, () => visit(uniqueName(), each.param, each.favourite.id)));
  }
  await learn();

  for (const { path, reset, effect, favourite } of pages) {
    const page = await openConsole(path);
    const first = region(page, '搜索结果').getByRole('listitem').first();
    await first.getByText('学习后提升').waitFor();
    expect(await first.innerText()).toContain(favourite.title);
    const factor = first.locator('tr').filter({ hasText: '从顾客行为中学到' });
    expect(await factor.textContent()).toMatch(/获得 [\d.]+ 次点击，同样位置的一般商品为 [\d.]+ 次/);
    expect(await factor.textContent()).toMatch(effect);

    await button(page, reset).click();
    await confirm(page, '重置');
    await region(page, '排序学习').waitFor({ state: 'detached' });
    expect(await first.innerText()).not.toContain(favourite.title);
  }
});

it('switches learning, sets the control group, resets, and says that there is not enough data', async () => {
  const page = await openConsole('/learning');
  const comparison = region(page, '效果对比');
  try {
    await page.locator('.el-switch').click();
    await answer(page, '所有顾客将看到未经学习的排序', '关闭');
    await comparison.getByText('排序学习已关闭').waitFor();
    expect((await learningStatus()).enabled).toBe(false);
    await page.locator('.el-switch').click();
    await answer(page, '除对照组外', '开启');

    await button(page, '调整对照组').click();
    await dialog(page).getByRole('spinbutton').fill('25');
    await confirm(page);
    await comparison.getByText('25% 的访客是对照组').waitFor();

    await button(page, '全部重置').click();
    await confirm(page, '重置');
    await button(page, '立即学习').click();
    await page.getByText('学习完成').waitFor();
    await eventuallyEquals(() => comparison.getByText('数据还不够').count(), 3);
    expect(await learningStatus()).toMatchObject({ enabled: true, controlPercent: 25, learnedQueries: 0 });

    await button(page, '删除访客数据').click();
    await field(page, '访客标识').fill(' a/b?c ');
    const [deletion] = await Promise.all([
      page.waitForResponse(/admin\/list\/visitors/),
      confirm(page, '删除'),
    ]);
    expect([deletion.url().split('/').at(-1), deletion.status()]).toEqual([
      'visitors?visitorId=a%2Fb%3Fc',
      200,
    ]);
  } finally {
    await asStaff('/admin/list/learning', { enabled: true, controlPercent: 10 }, 'PUT');
  }
});

it('puts each confidence interval into words, and offers a viewer no change', async () => {
  const page = await openConsole('/health', { ...(await createColleague('viewer')), viewport: PHONE });
  const metrics = [
    {
      metric: 'clickRate',
      learned: 0.46,
      control: 0.4,
      interval: { low: 0.02, high: 0.1 },
      verdict: 'better',
    },
    {
      metric: 'conversionRate',
      learned: 0.1,
      control: 0.1,
      interval: { low: -0.012, high: 0.015 },
      verdict: 'noClearDifference',
    },
    {
      metric: 'revenuePerVisitor',
      learned: 8,
      control: 10,
      interval: { low: -3, high: -1 },
      verdict: 'worse',
    },
  ];
  const comparison = { learnedVisitors: 9000, controlVisitors: 1000, metrics };
  await page.route('**/admin/list/learning', async (route) => {
    const json = await (await route.fetch()).json();
    await route.fulfill({ json: { ...json, data: { ...json.data, comparison } } });
  });
  await page.goto('/console/learning');

  await eventuallyEquals(
    () => region(page, '效果对比').locator('li > p').allInnerTexts(),
    [
      '有 95% 的把握：学习组至少高 2.0 个百分点，至多高 10.0 个百分点。',
      '学习组可能低 1.2 个百分点，也可能高 1.5 个百分点，还分不出高下。',
      '有 95% 的把握：学习组至少低 ¥1.00，至多低 ¥3.00。',
    ],
  );
  expect(await page.getByRole('main').locator('button, input').count()).toBe(0);
  await expectValidPage(page);
});

it('offers as bought together only what orders hold, and not again as similar', async () => {
  const maker = uniqueName();
  const titles = ['玻璃', '陶瓷', '搪瓷'].map((material) => `${maker} ${material} 凉水壶`);
  const { ids } = await stock(titles.map((title) => ({ title, category: `${maker} > ${maker}` })));
  const orders = Array.from({ length: 5 }, () => ({
    orderId: uniqueName(),
    items: [{ id: ids[0] }, { id: ids[1] }],
  }));
  await dataOf(asStaff('/admin/list/orders', { orders }));
  await learn();

  const page = await open(`/item/${ids[0]}`);
  await waitForGoods(region(page, '经常一起购买'), [titles[1]]);
  await waitForLoad(page);
  expect(await region(page, '相似商品').locator('h3').allInnerTexts()).toContain(titles[2]);
  expect(await page.locator('h3', { hasText: titles[1] }).count()).toBe(1);

  await page.goto(`/item/${ids[2]}`);
  await region(page, '相似商品').waitFor();
  await waitForLoad(page);
  expect(await region(page, '经常一起购买').count()).toBe(0);
});
