import { stock, uniqueName } from '@huojia/testkit/stock';
import { PHONE, useBrowser } from './support/browser';
import {
  button,
  eventuallyEquals,
  limitSearchesTo,
  link,
  queryOf,
  waitForGoods,
  waitForHeading,
  waitForLoad,
} from './support/storefront';

const open = useBrowser();
const brand = uniqueName();
let shop;

beforeAll(async () => {
  shop = await stock([
    { title: '青釉 箜篌 摆件', brand, category: '乐器 > 弹拨', saleCount: 1 },
    { title: '紫竹 洞箫', category: '乐器 > 吹管', saleCount: 50, product: 'xiao', 'attr:调': 'G' },
    { title: '紫竹 洞箫 F调', category: '乐器 > 吹管', saleCount: 2, product: 'xiao', 'attr:调': 'F' },
    { title: '桐木 琴桌', category: '琴房家具', saleCount: 9 },
  ]);
});

async function openHome(options) {
  const page = await open(undefined, options);
  await limitSearchesTo(page, shop);
  await page.goto('/');
  return page;
}

describe('the category menu', () => {
  it('opens on hover and leads to a third-level category', async () => {
    const page = await openHome();
    await button(page, shop.name).hover();
    await link(page.getByRole('navigation', { name: '全部分类' }), '吹管').click();
    await waitForGoods(page, ['紫竹 洞箫']);
    await eventuallyEquals(() => page.title(), '吹管 - 货架');

    await link(page.getByRole('navigation', { name: '当前位置' }), '乐器').click();
    await waitForGoods(page, ['青釉 箜篌 摆件', '紫竹 洞箫']);
    await page.getByRole('checkbox', { name: '弹拨 1' }).click();
    await waitForGoods(page, ['青釉 箜篌 摆件']);
  });

  it('works by keyboard, and lists a repeated name once', async () => {
    const page = await openHome();
    await button(page, shop.name).press('Enter');
    const menu = page.getByRole('navigation', { name: '全部分类' });
    await eventuallyEquals(
      async () => (await menu.getByRole('link').allInnerTexts()).sort(),
      [`全部${shop.name}`, '乐器', '弹拨', '吹管', '琴房家具'].sort(),
    );
    await page.keyboard.press('Escape');
    await eventuallyEquals(() => menu.getByRole('link').count(), 0);

    for (const key of ['ArrowRight', 'Tab', 'Enter']) await page.keyboard.press(key);
    await waitForHeading(page, shop.name);
  });

  it('works by touch, in a drawer', async () => {
    const page = await openHome({ viewport: PHONE, hasTouch: true });
    await button(page, '全部分类').tap();
    await button(page, shop.name).tap();
    await link(page.getByRole('dialog'), '琴房家具').tap();
    await waitForGoods(page, ['桐木 琴桌']);
    expect(await page.getByRole('dialog').count()).toBe(0);
  });
});

describe('the home page', () => {
  it('shows each product once, ordered by sales while nothing has been viewed', async () => {
    const page = await openHome();
    await waitForGoods(page, ['紫竹 洞箫', '桐木 琴桌', '青釉 箜篌 摆件']);
  });

  it('needs under 150 kB of script, as transferred', async () => {
    const page = await openHome();
    await waitForLoad(page);
    const sizes = await page.evaluate(() =>
      performance
        .getEntriesByType('resource')
        .filter(({ name }) => name.endsWith('.js'))
        .map(({ transferSize }) => transferSize),
    );
    expect(sizes.length).toBeGreaterThan(0);
    expect(sizes).not.toContain(0);
    expect(sizes.reduce((sum, size) => sum + size)).toBeLessThan(150_000);
  });

  it('starts with a link that skips the header', async () => {
    const page = await openHome();
    await waitForLoad(page);
    for (const key of ['Tab', 'Enter']) await page.keyboard.press(key);
    expect(await page.evaluate('document.activeElement.tagName')).toBe('MAIN');
  });
});

describe('the search bar', () => {
  it('completes pinyin, and searches for the suggestion picked by keyboard', async () => {
    const page = await openHome();
    const box = page.getByRole('combobox');
    await box.fill(`${brand} konghou`);
    const first = page.getByRole('option').first();
    await eventuallyEquals(async () => (await first.innerText()).startsWith(`${brand} 箜篌`), true);
    const suggestion = await first.innerText();

    await box.press('ArrowDown');
    expect(await box.getAttribute('aria-activedescendant')).toBe(await first.getAttribute('id'));
    await box.press('Enter');
    await waitForGoods(page.getByRole('region', { name: '商品列表' }), ['青釉 箜篌 摆件']);
    expect(queryOf(page)).toEqual({ q: suggestion });
    expect(await page.locator('h3 mark').first().innerText()).toContain('箜篌');
    expect(await box.getAttribute('aria-expanded')).toBe('false');
  });

  it('leaves Enter to the input method during a composition', async () => {
    const page = await openHome();
    await page.getByRole('combobox').focus();
    await page.evaluate('window.submits = 0; addEventListener("submit", () => submits++)');
    const devtools = await page.context().newCDPSession(page);
    await devtools.send('Input.imeSetComposition', { text: 'dongxiao', selectionStart: 8, selectionEnd: 8 });
    await page.keyboard.press('Enter');
    expect(await page.evaluate('submits')).toBe(0);

    await devtools.send('Input.insertText', { text: '洞箫' });
    await page.keyboard.press('Enter');
    await eventuallyEquals(() => queryOf(page), { q: '洞箫' });
  });

  it('sends a visitor id that survives a reload and differs between browsers', async () => {
    async function idSent(page) {
      const [request] = await Promise.all([
        page.waitForRequest('**/api/list'),
        page.goto(`/search?c1=${shop.within.category1Id}`),
      ]);
      await waitForLoad(page);
      return request.headers().usertempid;
    }
    const page = await open();
    const other = await open();
    const id = await idSent(page);
    expect(await idSent(page)).toBe(id);
    expect(await idSent(other)).not.toBe(id);
  });
});

describe('related goods', () => {
  const related = (page) => page.getByRole('region', { name: '相关商品' });

  it('are labelled when they follow a few exact matches', async () => {
    const { within } = await stock([{ title: '紫檀 琵琶' }, { title: '红木 琵琶' }]);
    const page = await open(`/search?c1=${within.category1Id}&q=紫檀 琵琶`);
    await waitForGoods(page.getByRole('region', { name: '商品列表' }), ['紫檀 琵琶']);
    await waitForGoods(related(page), ['红木 琵琶']);
    expect(await page.getByRole('status').innerText()).toBe('共 1 款商品');
  });

  it('are labelled when there is no exact match', async () => {
    const page = await open(`/search?c1=${shop.within.category1Id}&q=玉屏 洞箫`);
    await waitForGoods(related(page), ['紫竹 洞箫']);
    expect(await related(page).innerText()).toContain('没有找到与“玉屏 洞箫”完全匹配的商品');
    expect(await page.getByRole('status').innerText()).toBe('1 款相关商品');
  });
});
