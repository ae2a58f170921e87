import { search } from '@huojia/testkit/api';
import { stock, uniqueName } from '@huojia/testkit/stock';
import { PHONE, useBrowser } from './support/browser';
import {
  button,
  eventuallyEquals,
  expectValidPage,
  group,
  hasFocus,
  link,
  queryOf,
  waitForGoods,
  waitForHeading,
  waitForLoad,
} from './support/storefront';

const open = useBrowser();
const evenBrand = uniqueName();
const oddBrand = uniqueName();
const numbers = Array.from({ length: 45 }, (_, index) => index + 1);
const titles = (selected) => selected.map((n) => `幕布 ${n} 号`);
let listUrl;

beforeAll(async () => {
  const { within } = await stock(
    numbers.map((n) => ({
      title: `幕布 ${n} 号`,
      brand: n % 2 ? oddBrand : evenBrand,
      price: n * 10,
      stock: n === 6 ? 0 : 5,
      saleCount: n % 44,
      'attr:画幅': ['16:9', '4:3', '1:1'][n % 3],
      'attr:批次': `第${n}批`,
    })),
  );
  listUrl = `/search?c1=${within.category1Id}`;
});

const checkbox = (within, label) => within.getByRole('checkbox', { name: new RegExp(`^${label}`) });
const waitForTotal = (page, total) =>
  eventuallyEquals(() => page.getByRole('status').innerText(), `共 ${total} 款商品`);

it('filters by brand, attribute, price and stock, and removes each filter with its chip', async () => {
  const page = await open(`${listUrl}&sort=price-asc&page=2`);
  await checkbox(page, evenBrand).press('Space');
  await waitForTotal(page, 22);
  expect(queryOf(page).page).toBeUndefined();
  expect(await hasFocus(checkbox(page, evenBrand))).toBe(true);
  expect(await checkbox(page, `${oddBrand} 23`).isChecked()).toBe(false);

  await checkbox(page, '16:9 7').click();
  await waitForGoods(page, titles([6, 12, 18, 24, 30, 36, 42]));
  await checkbox(page, '4:3 7').click();
  await waitForTotal(page, 14);
  await page.getByLabel('最低价').fill('160');
  await page.getByLabel('最高价').fill('60');
  await page.keyboard.press('Enter');
  await waitForGoods(page, titles([6, 10, 12, 16]));
  await checkbox(page, '仅看有货').click();
  await waitForGoods(page, titles([10, 12, 16]));

  await page.reload();
  await waitForGoods(page, titles([10, 12, 16]));
  await button(page, '移除 画幅：4:3').click();
  await waitForGoods(page, titles([12]));
  await button(page, `移除 品牌：${evenBrand}`).click();
  await waitForGoods(page, titles([9, 12, 15]));
  await button(page, '移除 价格：¥60 – ¥160').click();
  await waitForTotal(page, 14);
  await page.goBack();
  await waitForGoods(page, titles([9, 12, 15]));
  expect(await page.getByLabel('最高价').inputValue()).toBe('160');
  await button(page, '清空筛选').click();
  await waitForTotal(page, 45);
});

it('filters by several categories at once, keeps the counts of the others, and drills down into one', async () => {
  const { within } = await stock([
    { title: '围棋', category: '棋类 > 传统' },
    { title: '跳棋', category: '棋类 > 益智' },
    { title: '扑克', category: '牌类 > 纸牌' },
    { title: '魔方', category: '解谜 > 机关' },
  ]);
  const page = await open(`/search?c1=${within.category1Id}`);

  await checkbox(page, '棋类 2').click();
  await waitForGoods(page, ['围棋', '跳棋']);
  await checkbox(page, '牌类 1').click();
  await waitForGoods(page, ['围棋', '跳棋', '扑克']);
  await page.reload();
  await button(page, '移除 分类：棋类').click();
  await waitForGoods(page, ['扑克']);

  await link(page, '进入 棋类').click();
  await checkbox(page, '益智 1').click();
  await waitForGoods(page, ['跳棋']);
});

it('reaches every value of a long facet, and keeps a checked one visible', async () => {
  const page = await open(listUrl);
  const batches = group(page, '批次');
  await eventuallyEquals(() => batches.getByRole('checkbox').count(), 12);
  await button(batches, '展开全部').click();
  await eventuallyEquals(() => batches.getByRole('checkbox').count(), 45);
  await batches.getByRole('searchbox').fill('39');
  await eventuallyEquals(() => batches.getByRole('checkbox').count(), 1);
  await checkbox(batches, '第39批').click();
  await waitForGoods(page, titles([39]));

  await page.reload();
  await checkbox(batches, '第39批').press('Space');
  await waitForTotal(page, 45);
  expect(await hasFocus(checkbox(batches, '第39批'))).toBe(true);
});

it('filters a numeric attribute by a range, and opens an attribute that was not listed', async () => {
  const others = (n) =>
    Object.fromEntries([...'甲乙丙丁戊己庚辛'].map((name) => [`attr:${name}`, `${name}${'东西'[n % 2]}`]));
  const { within } = await stock(
    ['512GB', '1TB', '64GB', '2048GB', '32GB', '16GB'].map((size, n) => ({
      title: `硬盘 ${size}`,
      price: n + 1,
      'attr:容量': size,
      ...others(n),
    })),
  );
  const { attrsList, moreAttrs } = await search({ ...within, groupBy: 'spu' });
  const page = await open(`/search?c1=${within.category1Id}&sort=price-asc`);
  await button(page, '更多筛选项').click();
  expect(await page.locator('[data-attr-id] > button').allInnerTexts()).toEqual(
    attrsList.map(({ attrName }) => attrName),
  );
  const [{ attrName: added }] = moreAttrs;
  await button(page, `按${added}筛选`).click();
  await checkbox(page, `${added}东 3`).waitFor();
  expect(await hasFocus(button(page, added))).toBe(true);

  const sizes = group(page, '容量');
  expect(await sizes.locator('label span').allInnerTexts()).toEqual([
    '16GB',
    '32GB',
    '64GB',
    '512GB',
    '1TB',
    '2048GB',
  ]);
  await sizes.getByLabel('容量 (GB)下限').fill('many');
  await page.keyboard.press('Enter');
  await sizes.getByRole('alert').waitFor();
  await sizes.getByLabel('容量 (GB)下限').fill('100');
  await sizes.getByLabel('容量 (GB)上限').fill('1500');
  await page.keyboard.press('Enter');
  await waitForGoods(page, ['硬盘 512GB', '硬盘 1TB']);

  await page.reload();
  await waitForGoods(page, ['硬盘 512GB', '硬盘 1TB']);
  await expectValidPage(page);
  await button(page, '移除 容量：100GB – 1500GB').click();
  await waitForTotal(page, 6);
});

it('keeps Back and a reload out of the analytics, and leaves a change of sort for the server to tell', async () => {
  const page = await open();
  const counted = [];
  page.on('request', (request) => {
    const { keyword, order, analytics } = request.url().endsWith('/api/list') ? request.postDataJSON() : {};
    if (keyword && analytics !== false) counted.push([keyword, order]);
  });
  const thenSearch = async (step) => {
    await Promise.all([page.waitForResponse('**/api/list'), step()]);
    await waitForLoad(page);
  };

  await thenSearch(() => page.goto(`/search?q=${evenBrand}`));
  await thenSearch(() => button(group(page, '排序'), '销量').click());
  await thenSearch(() => page.goBack());
  await thenSearch(() => page.reload());
  await page.getByRole('combobox').fill(oddBrand);
  await thenSearch(() => page.keyboard.press('Enter'));
  await thenSearch(() => page.goBack());

  expect(counted).toEqual([
    [evenBrand, '1:desc'],
    [evenBrand, '5:desc'],
    [oddBrand, '1:desc'],
  ]);
});

it('sorts and paginates, and Back undoes each step', async () => {
  const page = await open(listUrl);
  const sorts = group(page, '排序');
  await button(sorts, '销量').click();
  await waitForGoods(page, titles(numbers.slice(23, 43).reverse()));
  await button(sorts, '价格').click();
  await waitForGoods(page, titles(numbers.slice(0, 20)));
  await button(sorts, '价格 从低到高').click();
  await waitForGoods(page, titles(numbers.slice(25).reverse()));
  await link(page, '第 3 页').click();
  await waitForGoods(page, titles([5, 4, 3, 2, 1]));
  expect(await link(page, '下一页').count()).toBe(0);

  await page.goBack();
  await waitForGoods(page, titles(numbers.slice(25).reverse()));
  await page.goBack();
  await waitForGoods(page, titles(numbers.slice(0, 20)));
});

it('returns from an item to the same scroll position in the list', async () => {
  const page = await open(`${listUrl}&sort=price-asc&page=2`);
  const card = page.getByRole('link', { name: '幕布 38 号' });
  await card.focus();
  const scrollYBefore = await page.evaluate('scrollY');
  expect(scrollYBefore).toBeGreaterThan(500);
  await page.keyboard.press('Enter');
  await waitForHeading(page, '幕布 38 号');
  await eventuallyEquals(() => page.evaluate('scrollY'), 0);

  await page.goBack();
  await waitForGoods(page, titles(numbers.slice(20, 40)));
  await eventuallyEquals(() => page.evaluate('scrollY'), scrollYBefore);
});

it('never lets a slow response replace a newer one', async () => {
  const page = await open(`${listUrl}&max=30`);
  await waitForTotal(page, 3);
  // Delay the next response's body after it has been received, when aborting the request can no longer stop it.
  await page.evaluate(() => {
    const realFetch = window.fetch;
    window.fetch = async (...request) => {
      window.fetch = realFetch;
      const body = await (await realFetch(...request)).json();
      return { json: () => new Promise((resolve) => (window.release = () => resolve(body))) };
    };
  });
  await checkbox(page, evenBrand).click();
  await eventuallyEquals(() => page.evaluate('typeof release'), 'function');
  await checkbox(page, '4:3').click();
  await waitForTotal(page, 0);

  await page.evaluate('release(); new Promise(requestAnimationFrame)');
  expect(await page.getByRole('status').innerText()).toBe('共 0 款商品');
  await button(page, '去掉筛选条件').click();
  await waitForTotal(page, 45);
});

it('ignores the invalid parts of a stale or hand-edited URL', async () => {
  const page = await open(`${listUrl}&page=99999&sort=price-asc&brand=x&attr=:&min=-1&c3=1e9`);
  await waitForGoods(page, titles(numbers.slice(40)));
  await eventuallyEquals(() => queryOf(page).page, '3');

  await page.goto(`${listUrl}&brand=999999999`);
  await waitForTotal(page, 0);
  await button(page, '移除 品牌：未知').click();
  await waitForTotal(page, 45);
});

it('offers no page beyond the first 10,000 goods', async () => {
  const page = await open();
  await page.route('**/api/list', async (route) => {
    const response = await route.fetch({ postData: { ...route.request().postDataJSON(), pageNo: 1 } });
    const body = await response.json();
    Object.assign(body.data, { total: 30_000, totalPages: 1500, approximate: true });
    await route.fulfill({ json: body });
  });
  await page.goto(listUrl);
  await link(page, '第 500 页').click();
  await page.getByText('最多显示前 10,000 款商品').waitFor();
  expect(await link(page, '下一页').count()).toBe(0);
  expect(await page.getByRole('status').innerText()).toBe('约 30,000 款商品');
});

it('keeps the filters in a drawer on a phone', async () => {
  const page = await open(`${listUrl}&max=40&sort=price-asc`, { viewport: PHONE, hasTouch: true });
  await waitForLoad(page);
  expect(await page.getByRole('checkbox').count()).toBe(0);
  await button(page, '筛选 1').tap();
  await checkbox(page.getByRole('dialog'), oddBrand).tap();
  await button(page, '查看（共 2 款商品）').tap();
  await waitForGoods(page, titles([1, 3]));
  await eventuallyEquals(() => hasFocus(button(page, '筛选 2')), true);
});
