import { asStaff, dataOf, search } from '@huojia/testkit/api';
import { eventually } from '@huojia/testkit/eventually';
import { stock, uniqueName } from '@huojia/testkit/stock';
import { DESKTOP, PHONE, seriousViolations } from './support/browser';
import { button, expectValidPage, region, useConsole } from './support/console';

const open = useConsole();
const MARKUP = '<script>alert(1)</script><img src=x onerror=alert(2)>';
const word = uniqueName();
const title = `${word} ${MARKUP} ${'W'.repeat(80)}`;
const hitQuery = `${word} ${MARKUP}`;
const missQuery = `${uniqueName()} ${MARKUP}`;
const workbench = `/workbench?q=${encodeURIComponent(hitQuery)}`;
let searchCount;
const added = [];

const report = () => dataOf(asStaff('/admin/list/analytics?from=2000-01-01&limit=10'));
const add = async (list, body) =>
  added.push(`${list}/${(await dataOf(asStaff(`/admin/list/${list}`, body))).id}`);

beforeAll(async () => {
  const { ids } = await stock([{ title, stock: 0 }, { title: `${title} 2` }, { title: `${word} 别针` }]);
  await add('rules', { query: hitQuery, pin: [ids[0], ids[1]], boost: [{ skuId: ids[2], factor: 2 }] });
  await add('synonyms', { words: [word, '<img src=x onerror=alert(3)>'], oneWay: true });

  // Search often enough to rank in the chart among the other tests' searches.
  searchCount = ((await report()).topQueries[2]?.searches ?? 1) + 1;
  for (let sent = 0; sent < searchCount; sent += 1)
    await Promise.all([hitQuery, missQuery].map((keyword) => search({ keyword })));
  await eventually(async () =>
    expect((await report()).topQueries).toEqual(
      expect.arrayContaining([
        expect.objectContaining({ query: hitQuery, searches: searchCount, misses: 0 }),
        expect.objectContaining({ query: missQuery, searches: searchCount, misses: searchCount }),
      ]),
    ),
  );
});

afterAll(() => Promise.all(added.map((path) => asStaff(`/admin/list/${path}`, undefined, 'DELETE'))));

/** Returns whether the canvas has a pixel of this colour. */
const hasColour = (canvas, colour) =>
  canvas.evaluate((element, [red, green, blue]) => {
    const { data } = element.getContext('2d').getImageData(0, 0, element.width, element.height);
    return data.some(
      (value, index) =>
        index % 4 === 0 && value === red && data[index + 1] === green && data[index + 2] === blue,
    );
  }, colour);

it('charts a real search and a real miss, and links from them to the workbench', async () => {
  const page = await open('/analytics');
  const top = region(page, '热门搜索词');
  const noHit = region(page, '无结果搜索词');
  const rowOf = (within, query) => within.getByRole('row').filter({ hasText: query });
  await rowOf(top, hitQuery).waitFor();
  expect(await rowOf(top, hitQuery).getByRole('cell').allInnerTexts()).toEqual([
    `${searchCount}`,
    '0',
    '0',
    '0.0%',
    '–',
    '0',
    '¥0.00',
  ]);
  expect(await rowOf(noHit, missQuery).getByRole('cell').allInnerTexts()).toEqual([
    `${searchCount}`,
    `${searchCount}`,
  ]);
  expect(await rowOf(noHit, hitQuery).count()).toBe(0);
  await eventually(async () => {
    expect(await hasColour(top.getByRole('img'), [0x5b, 0x7f, 0xb5])).toBe(true);
    expect(await hasColour(noHit.getByRole('img'), [0xc8, 0x32, 0x1f])).toBe(true);
  });

  const days = region(page, '每日搜索').locator('tbody tr');
  expect(await days.count()).toBe(7);
  await page.getByText('近 30 天').click();
  await eventually(async () => expect(await days.count()).toBe(30));
  await page.getByLabel('开始日期').fill('2001-01-01');
  await page.getByLabel('结束日期').fill('2001-01-31');
  await button(page, '查看').click();
  await top.getByText('这段时间没有人搜索').waitFor();

  await page.goBack();
  await noHit.getByRole('link', { name: missQuery, exact: true }).click();
  await page.getByText('没有精确结果').waitFor();
  expect(await page.getByLabel('顾客会搜的词').inputValue()).toBe(missQuery);
});

describe.each([
  ['a desktop, in Chinese', { viewport: DESKTOP, locale: 'zh-CN' }],
  ['a phone, in English', { viewport: PHONE, locale: 'en-GB' }],
])('on %s', (_, options) => {
  it.each([
    ['sign-in', '/sign-in', 'form'],
    ['health', '/health', 'article'],
    ['sync', '/sync', 'tbody'],
    ['goods', `/goods?q=${word}`, `tbody :text("${MARKUP}")`],
    ['analytics', '/analytics', `tbody :text("${MARKUP}")`],
    ['learning', '/learning', 'main dl'],
    ['rules', '/rules', `.entries :text("${MARKUP}")`],
  ])(
    'the %s page fits the window, passes axe and renders markup as text',
    async (name, path, readySelector) => {
      const page = await open(path, { ...options, token: name === 'sign-in' ? '' : undefined });
      await page.locator(readySelector).first().waitFor();
      await expectValidPage(page);
    },
  );

  it('each tab of the workbench fits the window, passes axe and renders markup as text', async () => {
    const page = await open(workbench, options);
    await page.getByRole('link', { name: title }).first().waitFor();
    await page
      .getByRole('region', { name: /这个页面的规则|Rule for this page/ })
      .getByText(title)
      .first()
      .waitFor();
    // The dictionary tab is skipped, because it uses the same component as the stop words tab.
    for (const name of [/同义词|Synonyms/, /停用词|Stop words/]) {
      await page.getByRole('tab', { name }).click();
      await page.getByRole('tabpanel').locator('.list').waitFor();
      await expectValidPage(page);
    }
  });
});

it('opens every catalogue page from the menu on a phone, in English', async () => {
  const page = await open('/health', { viewport: PHONE, locale: 'en-GB' });
  for (const [name, readySelector] of [
    ['SPUs and variants', '.entries li'],
    ['Categories', '[aria-label^="Edit: "]'],
    ['Brands', 'p[role=status]'],
    ['Attributes', '.list, .empty-state'],
    ['Import and export', ':text("Choose a file")'],
    ['History', 'tbody, .empty-state'],
    ['Team', '.entries li'],
    ['My account', ':text("The built-in account")'],
  ]) {
    await button(page, 'Menu').click();
    await page.getByRole('navigation').getByRole('link', { name }).click();
    await page.getByRole('heading', { name, level: 1 }).waitFor();
    await page.getByRole('main').locator(readySelector).first().waitFor();
    await expectValidPage(page);
  }
});

it('switches to English by keyboard, including Element Plus, and stays in English after a reload', async () => {
  const page = await open('/health');
  await button(page, 'English').press('Enter');
  await page.getByText('Everything is running').waitFor();
  expect(await page.locator('main').innerText()).not.toMatch(/\p{sc=Han}/u);

  await page.getByRole('link', { name: 'Goods' }).press('Enter');
  await eventually(async () => expect(await page.locator('h1:focus').innerText()).toBe('Goods'));
  expect(await page.title()).toBe('Goods · Huojia Console');

  // Report enough goods for a second page, however many the shop has.
  await page.route('**/admin/product/list/**', async (route) => {
    const json = await (await route.fetch()).json();
    await route.fulfill({ json: { ...json, data: { ...json.data, total: 1_000_000 } } });
  });
  await page.reload();
  await button(page, 'Go to next page').waitFor();
  expect(await seriousViolations(page)).toEqual([]);
});
