import { asStaff, dataOf, search } from '@huojia/testkit/api';
import { eventually } from '@huojia/testkit/eventually';
import { stock, uniqueName } from '@huojia/testkit/stock';
import { DESKTOP, PHONE, seriousViolations } from './support/browser';
import { button, expectValidPage, region, useConsole } from './support/console';

const open = useConsole();
const MARKUP = '<script>alert(1)</script><img src=x onerror=alert(2)>';
const word = uniqueName();
const title = `${word} ${MARKUP} ${'W'.repeat(80)}`;
const found = `${word} ${MARKUP}`;
const missed = `${uniqueName()} ${MARKUP}`;
const workbench = `/workbench?q=${encodeURIComponent(found)}`;
let times;
const added = [];

const report = () => dataOf(asStaff('/admin/list/analytics?from=2000-01-01&limit=10'));
const add = async (list, body) =>
  added.push(`${list}/${(await dataOf(asStaff(`/admin/list/${list}`, body))).id}`);

beforeAll(async () => {
  const { ids } = await stock([{ title, stock: 0 }, { title: `${title} 2` }, { title: `${word} 别针` }]);
  await add('rules', { query: found, pin: [ids[0], ids[1]], boost: [{ skuId: ids[2], factor: 2 }] });
  await add('synonyms', { words: [word, '<img src=x onerror=alert(3)>'], oneWay: true });

  // Often enough to be charted among the other tests' searches.
  times = ((await report()).topQueries[2]?.searches ?? 1) + 1;
  for (let done = 0; done < times; done += 1)
    await Promise.all([found, missed].map((keyword) => search({ keyword })));
  await eventually(async () =>
    expect((await report()).topQueries).toEqual(
      expect.arrayContaining([
        { query: found, searches: times, misses: 0 },
        { query: missed, searches: times, misses: times },
      ]),
    ),
  );
});

afterAll(() => Promise.all(added.map((path) => asStaff(`/admin/list/${path}`, undefined, 'DELETE'))));

/** Whether a canvas holds a pixel of that colour. */
const isPainted = (canvas, colour) =>
  canvas.evaluate((element, [red, green, blue]) => {
    const { data } = element.getContext('2d').getImageData(0, 0, element.width, element.height);
    return data.some(
      (value, at) => at % 4 === 0 && value === red && data[at + 1] === green && data[at + 2] === blue,
    );
  }, colour);

it('charts a real search and a real miss, and leads from them to the workbench', async () => {
  const page = await open('/analytics');
  const [top, noHit] = [region(page, '热门搜索词'), region(page, '无结果搜索词')];
  const rowOf = (within, query) => within.getByRole('row').filter({ hasText: query });
  await rowOf(top, found).waitFor();
  expect(await rowOf(top, found).getByRole('cell').allInnerTexts()).toEqual([`${times}`, '0']);
  expect(await rowOf(noHit, missed).getByRole('cell').allInnerTexts()).toEqual([`${times}`, `${times}`]);
  expect(await rowOf(noHit, found).count()).toBe(0);
  await eventually(async () => {
    expect(await isPainted(top.getByRole('img'), [0x5b, 0x7f, 0xb5])).toBe(true);
    expect(await isPainted(noHit.getByRole('img'), [0xc8, 0x32, 0x1f])).toBe(true);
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
  await noHit.getByRole('link', { name: missed }).click();
  await page.getByText('没有精确结果').waitFor();
  expect(await page.getByLabel('顾客会搜的词').inputValue()).toBe(missed);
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
  ])('%s fits, passes axe and keeps markup as text', async (name, path, loaded) => {
    const page = await open(path, { ...options, token: name === 'sign-in' ? '' : undefined });
    await page.locator(loaded).first().waitFor();
    await expectValidPage(page);
  });

  it('the workbench does too, with each of its lists', async () => {
    const page = await open(workbench, options);
    await page.getByRole('link', { name: title }).first().waitFor();
    await page.locator('[id^=ruled-]').getByText(title).first().waitFor();
    // The dictionary's tab is left out, being the same list as that of the stop words.
    for (const name of [/同义词|Synonyms/, /停用词|Stop words/, /规则|Rules/]) {
      await page.getByRole('tab', { name }).click();
      await page.getByRole('tabpanel').locator('.list').waitFor();
      await expectValidPage(page);
    }
  });
});

it('leads through every catalogue page by the menu on a phone, in English', async () => {
  const page = await open('/health', { viewport: PHONE, locale: 'en-GB' });
  for (const [name, loaded] of [
    ['SPUs and variants', '.entries li'],
    ['Categories', '[aria-label^="Edit: "]'],
    ['Brands', 'p[role=status]'],
    ['Attributes', '.list, .nothing'],
    ['Import and export', ':text("Choose a file")'],
    ['History', 'tbody, .nothing'],
    ['Team', '.entries li'],
    ['My account', ':text("The built-in account")'],
  ]) {
    await button(page, 'Menu').click();
    await page.getByRole('navigation').getByRole('link', { name }).click();
    await page.getByRole('heading', { name, level: 1 }).waitFor();
    await page.getByRole('main').locator(loaded).first().waitFor();
    await expectValidPage(page);
  }
});

it('goes into English by keyboard, Element Plus included, and stays so', async () => {
  const page = await open('/health');
  await button(page, 'English').press('Enter');
  await page.getByText('Everything is running').waitFor();
  expect(await page.locator('main').innerText()).not.toMatch(/\p{sc=Han}/u);

  await page.getByRole('link', { name: 'Goods' }).press('Enter');
  await eventually(async () => expect(await page.locator('h1:focus').innerText()).toBe('Goods'));
  expect(await page.title()).toBe('Goods · Huojia Console');

  // Enough goods for a second page, whatever the shop holds.
  await page.route('**/admin/product/list/**', async (route) => {
    const json = await (await route.fetch()).json();
    await route.fulfill({ json: { ...json, data: { ...json.data, total: 1_000_000 } } });
  });
  await page.reload();
  await button(page, 'Go to next page').waitFor();
  expect(await seriousViolations(page)).toEqual([]);
});
