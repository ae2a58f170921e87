import { huojia } from '@huojia/testkit/home';
import { stock, uniqueName } from '@huojia/testkit/stock';
import { PHONE, useBrowser } from './support/browser';
import {
  button,
  eventuallyEquals,
  expectValidPage,
  group,
  hasFocus,
  limitSearchesTo,
  link,
  queryOf,
  waitForGoods,
} from './support/storefront';

const open = useBrowser();
const brand = uniqueName();
const [CASE, CHEAP, DEAR] = ['硅胶 手机壳', '轻薄 智能手机 曜石黑', '旗舰 智能手机 雪山白'];
let shop;

beforeAll(async () => {
  shop = await stock([
    { title: CASE, brand, price: 20, saleCount: 3 },
    { title: CHEAP, brand, price: 900, saleCount: 2 },
    { title: DEAR, brand, price: 4000, saleCount: 1 },
  ]);
});

async function openSearch(query, options) {
  const page = await open(undefined, options);
  await limitSearchesTo(page, shop);
  await page.goto(`/search?${query}`);
  return page;
}

const region = (page, name) => page.getByRole('region', { name, exact: true });
const waitForResults = (page, titles) => waitForGoods(region(page, '商品列表'), titles);
const waitForButtons = (page, texts) =>
  eventuallyEquals(() => group(page, '对搜索词的理解').getByRole('button').allInnerTexts(), texts);

it('removes one chip of the interpretation, and keeps the sort and the filters', async () => {
  const page = await openSearch('q=1000元以下的手机&sort=price-desc&stock=1');
  await waitForButtons(page, ['价格：¥1,000 及以下', '品类：手机', '按原词搜索']);
  await waitForResults(page, [CHEAP]);

  await button(page, '移除 价格：¥1,000 及以下').press('Enter');
  await waitForResults(page, [DEAR, CHEAP]);
  expect(queryOf(page)).toEqual({ q: '手机', sort: 'price-desc', stock: '1' });
  expect(await page.getByRole('combobox').inputValue()).toBe('手机');
  expect(await hasFocus(page.getByRole('main'))).toBe(true);

  await button(page, '移除 品类：手机').click();
  await waitForResults(page, [DEAR, CHEAP, CASE]);
  expect(queryOf(page)).toEqual({ q: '手机', literal: '1', sort: 'price-desc', stock: '1' });
  await page.goBack();
  await waitForResults(page, [DEAR, CHEAP]);
});

it('searches for the words as typed, until the shopper goes back or starts a new search', async () => {
  const page = await openSearch('q=手机&sort=price-asc');
  await button(page, '按原词搜索').click();
  await waitForResults(page, [CASE, CHEAP, DEAR]);
  await page.reload();
  await waitForResults(page, [CASE, CHEAP, DEAR]);
  await button(page, '恢复智能搜索').click();
  await waitForResults(page, [CHEAP, DEAR]);

  await page.goBack();
  await waitForButtons(page, ['恢复智能搜索']);
  await page.getByRole('combobox').press('Enter');
  await waitForButtons(page, ['品类：手机', '按原词搜索']);
  expect(queryOf(page)).toEqual({ q: '手机' });
});

it('says which words were left out', async () => {
  const page = await openSearch('q=防水 轻薄 手机');
  await page.getByText('以下是去掉“防水”后的结果').waitFor();
  await button(page, 'English').click();
  await page.getByText('so we left out “防水”.').waitFor();
});

it('keeps the chips when nothing is found, and offers categories and popular goods that are not results', async () => {
  const page = await openSearch('q=500元以下的奶粉', { viewport: PHONE, hasTouch: true });
  await page.getByRole('heading', { name: '没有找到商品' }).waitFor();
  await waitForButtons(page, ['价格：¥500 及以下', '品类：奶粉', '按原词搜索']);
  await waitForGoods(region(page, '店内热门'), [CASE, CHEAP, DEAR]);
  expect(await region(page, '店内热门').innerText()).toContain('以下不是搜索结果');
  expect(await page.getByRole('status').innerText()).toBe('共 0 款商品');
  await expectValidPage(page);

  const name = await region(page, '按分类逛逛').getByRole('link').first().innerText();
  await link(region(page, '按分类逛逛'), name).tap();
  await eventuallyEquals(() => Object.keys(queryOf(page)), ['c1']);
});

it('prints the interpretation on the command line, unless the search is literal', async () => {
  const search = async (...options) => (await huojia('search', brand, '手机', ...options)).stdout;
  const [understood, literal] = await Promise.all([search(), search('--literal')]);
  expect(understood).toMatch(/^Understood as: .*手机 \(product type\)$/m);
  expect(literal).toMatch(/^3 found/);
});
