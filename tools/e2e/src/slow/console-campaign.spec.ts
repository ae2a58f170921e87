import { asStaff, dataOf, search } from '@huojia/testkit/api';
import { idsOf, stock, uniqueName } from '@huojia/testkit/stock';
import { clamp } from 'es-toolkit';
import { PHONE } from '../support/browser';
import {
  button,
  chooseFiles,
  confirm,
  dialog,
  downloadFrom,
  expectValidPage,
  field,
  fillAndEnter,
  fillTime,
  MARKUP,
  region,
  selectOption,
  useConsole,
} from '../support/console';
import { saved } from '../support/product-editor';
import { eventuallyEquals, waitForHeading, waitForLoad } from '../support/storefront';

const open = useConsole();
const word = uniqueName();
const tag = `双11${word}`;
const title = `${word} 会场 ${MARKUP}`;
const [material, origin] = [`材质${word}`, `产地${word}`];
const [POT, WOK, STEAMER] = ['砂锅', '铁锅', '蒸笼'].map((name) => `${word} ${name}`);
let shop;

/** Other tests' goods can follow as related results, so they are left out. */
const hits = (page) => region(page, '搜索结果').getByRole('listitem').filter({ hasText: word });
const hit = (page, name) => hits(page).filter({ hasText: name });
const waitForHits = (page, names) =>
  eventuallyEquals(() => hits(page).getByRole('link').allInnerTexts(), names);
const row = (page, text) => page.locator('main .entries > li').filter({ hasText: text });
const goTo = (page, name) => page.getByRole('navigation').getByRole('link', { name, exact: true }).click();
const fetchSku = (id) => dataOf(asStaff(`/admin/product/getSkuById/${id}`));

async function fillPeriod(within, { start, end }) {
  await fillTime(field(within, '开始时间'), start);
  await fillTime(field(within, '结束时间'), end);
}

beforeAll(async () => {
  const attributes = (madeOf, from) => ({ [`attr:${material}`]: madeOf, [`attr:${origin}`]: from });
  shop = await stock([
    { title: POT, price: 80, product: 'pot', ...attributes('陶', '宜兴') },
    { title: POT, price: 80, product: 'pot', ...attributes('陶土', '宜兴') },
    { title: WOK, price: 200, brand: word, ...attributes('铁', '章丘') },
    { title: STEAMER, price: 30, ...attributes('竹', '安吉') },
  ]);
});

afterAll(async () => {
  const remove = async (path, records) => {
    for (const { id } of records) await dataOf(asStaff(`/admin/${path}/${id}`, undefined, 'DELETE'));
  };
  const list = (kind) => dataOf(asStaff(`/admin/list/${kind}`));
  const isOurs = (record) =>
    record.category1Id === shop.within.category1Id || JSON.stringify(record).includes(word);
  const collections = (await list('collections')).filter(isOurs);
  const namesCollection = ({ collectionId }) => collections.some(({ id }) => id === collectionId);
  for (const kind of ['banners', 'rules', 'synonyms', 'collections'])
    await remove(
      `list/${kind}`,
      (await list(kind)).filter((record) => isOurs(record) || namesCollection(record)),
    );
});

it('prepares a campaign whose prices, order, banner and collection start and end by themselves', async () => {
  const began = Date.now();
  const page = await open('/tags');
  await button(page, '批量打标签').click();
  await field(page, '标签（每行一个）').fill(tag);
  await dialog(page).getByText('按搜索条件').click();
  await selectOption(page, '分类', shop.name);
  await field(page, '最低价').fill('50');
  await dialog(page).getByText('3 个 SKU').waitFor();
  await confirm(page);
  await row(page, tag).getByText('3 个 SKU').waitFor();

  const usualOrder = (await search({ ...shop.within, groupBy: 'spu' })).goodsList.map((goods) => goods.title);
  const campaignOrder = [usualOrder[2], usualOrder[0], usualOrder[1]];
  const shopper = await page.context().newPage();
  async function readShop() {
    await shopper.goto(`/search?c1=${shop.within.category1Id}`);
    await waitForLoad(shopper);
    const order = await shopper.locator('main h3').allInnerTexts();
    const card = (await shopper.getByRole('link', { name: WOK }).innerText()).replace(/\s/g, '');
    const price = Number(/(?<!省|划线价)¥([\d.]+)/.exec(card)?.[1]);
    const struck = (await shopper.locator('main del').allInnerTexts())
      .map((text) => Number(text.replace('¥', '')))
      .sort((a, b) => a - b);
    const banners = shopper.waitForResponse(/banners/);
    await shopper.goto('/');
    await banners;
    await waitForLoad(shopper);
    return { order, price, struck, banners: await shopper.getByRole('link', { name: title }).count() };
  }
  async function expectUsualShop() {
    await eventuallyEquals(readShop, { order: usualOrder, price: 200, struck: [], banners: 0 });
    await shopper.goto(`/collections/${word}`);
    await waitForHeading(shopper, '这个活动不在进行中');
  }

  await page.bringToFront();
  // The campaign must start after it has been prepared, and last until it has been seen. The time that tagging took
  // shows how busy the machine is.
  const stepSeconds = (Date.now() - began) / 1000;
  const start = Math.ceil(Date.now() / 1000 + clamp(8 * stepSeconds, 15, 60)) * 1000;
  const period = { start, end: start + Math.ceil(clamp(3 * stepSeconds, 6, 20)) * 1000 };

  await goTo(page, '专题');
  await button(page, '新建专题').click();
  await field(page, '标题').fill(title);
  await field(page, '网址').fill(word);
  await fillPeriod(page, period);
  await field(page, '带有任一标签（每行一个）').fill(tag);
  await dialog(page).getByText('2 件商品', { exact: true }).waitFor();
  await confirm(page);

  await goTo(page, '首页横幅');
  await button(page, '新建横幅').click();
  await selectOption(page, '链接到的专题', title);
  await confirm(page);
  await row(page, title).getByText('未开始').waitFor();

  await goTo(page, '定时调价');
  await button(page, '新建调价').click();
  await field(page, '名称').fill(tag);
  await fillPeriod(page, period);
  await dialog(page).getByText('按搜索条件').click();
  await field(page, '带有任一标签（每行一个）').fill(tag);
  await field(page, '减价百分比').fill('25');
  await confirm(page);

  await goTo(page, '搜索调优');
  await selectOption(page, '分类或专题', shop.name);
  await waitForHits(page, usualOrder);
  await field(page, '修改的生效时段').selectOption({ label: '新的时段…' });
  await fillPeriod(page, period);
  await button(page, '使用这个时段').click();
  await hit(page, WOK).getByText('¥150.00').waitFor();
  await hit(page, usualOrder[2]).locator('.goods-picture').dragTo(hit(page, usualOrder[0]));
  await waitForHits(page, campaignOrder);

  await shopper.bringToFront();
  await expectUsualShop();
  // These only read, while the campaign is waiting.
  await expectValidPage(page);
  await goTo(page, '规则');
  await row(page, `分类“${shop.name}”`).getByText('已置顶 1').waitFor();

  await shopper.waitForTimeout(Math.max(0, period.start - Date.now()));
  await eventuallyEquals(readShop, {
    order: campaignOrder,
    price: 150,
    struck: [80, 200],
    banners: 1,
  });
  await shopper.getByRole('link', { name: title }).click();
  await waitForHeading(shopper, title);
  await eventuallyEquals(
    async () => (await shopper.locator('main h3').allInnerTexts()).sort(),
    [POT, WOK].sort(),
  );

  await shopper.waitForTimeout(Math.max(0, period.end - Date.now()));
  await expectUsualShop();
  await row(page, `分类“${shop.name}”`).getByText('已结束').waitFor();

  await goTo(page, '专题');
  await button(page, `编辑: ${title}`).click();
  await dialog(page).getByText('2 件商品', { exact: true }).waitFor();
  await expectValidPage(page);
  await confirm(page);
  await row(page, title).getByRole('link', { name: '调整顺序' }).click();
  await button(hit(page, POT), '隐藏').click();
  await waitForHits(page, [WOK]);
});

it('hides a whole product, places one by keyboard, and shows a rule that buries a brand and redirects', async () => {
  const page = await open(`/workbench?q=${word}`);
  await button(hit(page, POT), '隐藏').click();
  await eventuallyEquals(async () => idsOf(await search({ keyword: word })).sort(), shop.ids.slice(2).sort());
  await eventuallyEquals(() => hits(page).count(), 2);
  const [first, second] = await hits(page).getByRole('link').allInnerTexts();
  await fillAndEnter(field(hit(page, first), `位置: ${first}`), '2');
  await waitForHits(page, [second, first]);

  await goTo(page, '规则');
  await button(page, '新建规则').click();
  await field(page, '搜索词条件').selectOption({ label: '搜索词包含' });
  await field(page, '搜索词').fill(word);
  await field(page, '操作').selectOption({ label: '沉底' });
  await field(page, '作用于').selectOption({ label: '品牌' });
  await selectOption(page, '品牌', word);
  await field(page, '操作').selectOption({ label: '加权' });
  await field(page, '作用于').selectOption({ label: '属性值' });
  await selectOption(page, '分类或专题', shop.name);
  await selectOption(page, '属性', material);
  await selectOption(page, '属性值', '竹');
  await dialog(page).getByRole('listitem').getByText(`${material}: 竹`).waitFor();
  await fillAndEnter(field(page, '跳转到（可不填）'), 'javascript:alert(1)');
  expect(await dialog(page).locator('input:invalid').count()).toBe(1);
  await field(page, '跳转到（可不填）').fill('/sales');
  await expectValidPage(page);
  await confirm(page);

  await row(page, `含“${word}”的搜索`).getByRole('link', { name: '预览' }).click();
  await page.getByText('被跳转到 /sales').waitFor();
  await region(page, '同时生效的规则').getByText('已加权 1 · 已沉底 1 · 跳转到 /sales').waitFor();
  await hit(page, WOK).getByText('规则沉底').waitFor({ state: 'attached' });
});

it('renames and hides a category’s attributes, and loads and downloads synonyms', async () => {
  const page = await open(`/facets?category=1-${shop.within.category1Id}`);
  await selectOption(page, '要调整的属性', origin);
  await field(page, `改名为: ${origin}`).fill('家乡');
  await selectOption(page, '要调整的属性', material);
  await field(page, `显示方式: ${material}`).selectOption({ label: '隐藏' });
  await button(page, '保存').click();
  await eventuallyEquals(() => region(page, '顾客现在看到的').locator('h3').allInnerTexts(), ['家乡']);
  await expectValidPage(page);

  await goTo(page, '搜索调优');
  await button(page, '批量导入').click();
  await chooseFiles(button(page, '选择文件'), { 'synonyms.txt': `# 锅\n${word}a, ${word}b\n` });
  await confirm(page, '导入');
  await page.getByText('新增 1 组').waitFor();
  expect(String((await downloadFrom(button(page, '全部下载'))).content)).toContain(`${word}a, ${word}b`);
});

it('schedules prices from a sheet and ends them, on a phone and in English', async () => {
  const page = await open('/prices', { viewport: PHONE, locale: 'en-GB' });
  const upload = (code, price) =>
    chooseFiles(button(page, 'Choose a file'), { 'prices.csv': `sku,price\n${code},${price}\n` });
  await button(page, 'New schedule').click();
  await field(page, 'Name').fill(title);
  await fillTime(field(page, 'Ends'), Date.now() + 600_000);
  await dialog(page).getByText('From a sheet').click();
  await upload(`${shop.name}-3`, 'cheap');
  await dialog(page).getByText('Line 2: price').waitFor();
  expect(await button(page, 'Save').isDisabled()).toBe(true);
  await upload(`${shop.name}-3`, 21);
  await dialog(page).getByText('prices.csv: 1 row').waitFor();
  await confirm(page, 'Save');

  await button(page, `See prices: ${title}`).click();
  expect(await dialog(page).locator('tbody tr').innerText()).toMatch(/蒸笼[^]*¥30\.00\s+¥21\.00/);
  await expectValidPage(page);
  await confirm(page, 'Close');
  expect((await fetchSku(shop.ids[3])).scheduledPrice).toMatchObject({ price: 21 });
  await button(page, `End now: ${title}`).click();
  await confirm(page, 'End now');
  expect((await fetchSku(shop.ids[3])).scheduledPrice).toBeNull();
});

it('gives a variant a list price, a tag and a second value, and merges two values', async () => {
  const id = shop.ids[2];
  const page = await open(`/spus?id=${(await fetchSku(id)).spuId}`);
  await button(page, '更多: 默认规格').click();
  await field(page, '划线价').fill('260');
  await field(page, '标签（每行一个）').fill(`${word}新品`);
  const specifications = page.getByRole('region', { name: '商品参数' });
  await button(specifications, '添加参数').click();
  await specifications.getByLabel('项参数名').last().fill(material);
  await specifications.getByLabel('项参数值').last().fill('陶土');
  await saved(page);
  expect(await fetchSku(id)).toMatchObject({ listPrice: 260, tags: [`${word}新品`] });

  await goTo(page, '属性');
  await field(page, '筛选').fill(material);
  await button(page, `合并属性值: ${material}`).click();
  await selectOption(page, '属性值', '陶土');
  await selectOption(page, '并入', '陶');
  await confirm(page, '合并');
  const { skuAttrValueList } = await fetchSku(id);
  expect(skuAttrValueList.map(({ valueName }) => valueName).sort()).toEqual(['章丘', '铁', '陶'].sort());
});
