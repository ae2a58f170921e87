import { admin } from '@huojia/testkit/admin';
import { search, updateSku } from '@huojia/testkit/api';
import { eventually } from '@huojia/testkit/eventually';
import { importGoods, uniqueName } from '@huojia/testkit/stock';
import { range } from 'es-toolkit';
import { PHONE } from '../support/browser';
import {
  button,
  dialog,
  expectValidPage,
  field,
  fillAndEnter,
  MARKUP,
  region,
  selectOption,
  useConsole,
} from '../support/console';

const open = useConsole();

const read = (id) => admin(`getSkuById/${id}`);
const waitForSkus = (ids, skus) =>
  eventually(async () => expect(await Promise.all(ids.map(read))).toMatchObject(skus));
const waitForRows = (page, count) =>
  eventually(async () => expect(await page.getByRole('main').locator('tbody tr').count()).toBe(count));
const cell = (page, name) => page.getByRole('textbox', { name: `${name}: ` });
const startButton = (page) => dialog(page).getByRole('button', { name: /^修改 \d+ 个 SKU$/ });

async function preview(page, action, operation, fill) {
  await button(page, action).click();
  if (operation) await field(page, '修改方式').selectOption({ label: operation });
  await fill?.();
  await button(dialog(page), '预览').click();
  await dialog(page).getByRole('table').waitFor();
}

async function start(page) {
  await startButton(page).click();
  await dialog(page).waitFor({ state: 'hidden' });
}

it('lowers all that a filter finds by a percentage, once, although the response is lost', async () => {
  const rows = [
    ...range(21).map((index) => ({ title: `碗 ${index} ${MARKUP}`, price: 50, stock: 3 })),
    { title: '盘', price: 50, stock: 99 },
  ];
  const { ids, name, within } = await importGoods(rows);
  const page = await open('/goods');
  await selectOption(page, '分类', name);
  await field(page, '库存状态').selectOption('low');
  await page.getByText('共 21 个 SKU').waitFor();
  await page.getByText('全选本页').click();
  await button(page, '选择全部 21 个').click();
  await expectValidPage(page);

  await preview(page, '改价格', '按百分比降价', () => page.getByLabel('降价百分比').fill('１０％'));
  await dialog(page).getByText('¥50.00 → ¥45.00').first().waitFor();
  await expectValidPage(page);
  expect((await read(ids[0])).price).toBe(50);

  await page.route('**/bulkEdits/*/start', (route) => route.fetch().then(() => route.abort()), { times: 1 });
  await startButton(page).click();
  await dialog(page).getByText('服务没有响应').waitFor();
  await waitForSkus([ids[0]], [{ price: 45 }]);
  await start(page);

  await region(page, '最近的批量修改').getByText('已修改 21 个').first().waitFor();
  await eventually(async () => expect(await cell(page, '价格').first().inputValue()).toBe('45.00'));
  expect((await Promise.all(ids.map(read))).map(({ price }) => price)).toEqual([...Array(21).fill(45), 50]);
  await eventually(async () => expect((await search({ ...within, priceMax: 45 })).total).toBe(21));
});

it('changes the ticked goods on a phone, and warns of large changes of price and of withdrawals', async () => {
  const word = uniqueName();
  const { ids, name } = await importGoods([
    { title: `${word} 甲`, price: 1200 },
    { title: `${word} 乙`, price: 10 },
    { title: `${word} 丙`, price: 10, brand: word, category: '厨具 > 锅' },
  ]);
  const other = await read(ids[2]);
  const page = await open(`/goods?q=${word}`, { viewport: PHONE });
  async function change(action, operation, fill, expected, warning) {
    for (const title of ['甲', '乙'])
      await page.getByRole('row').filter({ hasText: title }).locator('.el-checkbox').click();
    await preview(page, action, operation, fill);
    if (warning) {
      await dialog(page).getByText(warning).waitFor();
      expect(await startButton(page).isDisabled()).toBe(true);
      await dialog(page).getByText('我已核对').click();
    }
    await start(page);
    await waitForSkus(ids, [expected, expected, other]);
  }

  await change(
    '改价格',
    '统一改为',
    () => field(page, '新价格').fill('¥1,299'),
    { price: 1299 },
    '1 个 SKU 的价格将涨到两倍以上',
  );
  await change('改库存', '统一改为', () => field(page, '新库存').fill('7'), { stock: 7 });
  await change('改标签', '添加标签', () => page.getByLabel('标签，每行一个').fill('双11'), {
    tags: ['双11'],
  });
  await change('改品牌', undefined, () => selectOption(page, '新品牌', word), { tmId: other.tmId });
  await change('改分类', undefined, () => selectOption(page, '新分类', `${name} › 厨具 › 锅`), {
    category3Id: other.category3Id,
  });
  await change('上下架', '下架', undefined, { isSale: 0 }, '2 个在售的 SKU 将被下架');
  await expectValidPage(page);

  await button(page, '清除筛选').click();
  await selectOption(page, '品牌', word);
  await page.getByRole('radiogroup').getByText('已下架').click();
  await page.waitForURL(/tmId=.*isSale=0/);
  await waitForRows(page, 2);
});

it("asks before a retyped stock replaces a colleague's, and before a very large change of price", async () => {
  const { ids, name } = await importGoods([{ title: '壶', price: 99, stock: 8 }]);
  const page = await open(`/goods?q=${name}-0`);
  await cell(page, '库存').waitFor();
  await updateSku({ id: ids[0], stock: 5 });

  await fillAndEnter(cell(page, '库存'), '8');
  await page.getByText('“壶”的库存已被改为 5。仍要改为 8 吗？').waitFor();
  expect((await read(ids[0])).stock).toBe(5);
  await button(page, '改为 8').click();
  await waitForSkus(ids, [{ stock: 8 }]);

  await fillAndEnter(cell(page, '价格'), '9,900');
  await button(page, '保留 ¥99.00').click();
  await eventually(async () => expect(await cell(page, '价格').inputValue()).toBe('99.00'));
  expect((await read(ids[0])).price).toBe(99);
  await fillAndEnter(cell(page, '价格'), '￥８９');
  await waitForSkus(ids, [{ price: 89 }]);
});

it('edits a barcode, and finds the SKU by it in the history after the SKU is deleted', async () => {
  const barcode = uniqueName();
  const { ids, name } = await importGoods([{ title: '紫砂杯', product: 'cup' }]);
  const page = await open(`/goods?q=${name}-cup`);
  await fillAndEnter(cell(page, '条码'), barcode);
  await waitForSkus(ids, [{ barcode }]);
  await admin(`deleteSku/${ids[0]}`, undefined, 'DELETE');

  await page.getByRole('navigation').getByRole('link', { name: '变更记录' }).click();
  await fillAndEnter(page.getByLabel('商品名称、货号'), barcode);
  await page.waitForURL(/history\?q=/);
  await waitForRows(page, 1);
  expect(await page.locator('tbody').innerText()).toMatch(/紫砂杯.*已删除/s);
});

it('does not search on the Enter that confirms a composition', async () => {
  const page = await open('/goods');
  const input = await page.context().newCDPSession(page);
  const box = page.getByLabel('商品名称或货号');
  await box.fill('紫砂');
  await page.evaluate("window.submits = 0; addEventListener('submit', () => (window.submits += 1))");

  await input.send('Input.imeSetComposition', { text: 'hu', selectionStart: 2, selectionEnd: 2 });
  await page.keyboard.press('Enter');
  await input.send('Input.insertText', { text: '壶' });
  // Safari reports the key after the composition has ended, with the key code 229.
  await input.send('Input.dispatchKeyEvent', {
    type: 'keyDown',
    key: 'Enter',
    text: '\r',
    windowsVirtualKeyCode: 229,
  });
  expect(await page.evaluate('window.submits')).toBe(0);

  await page.keyboard.press('Enter');
  await page.waitForURL((url) => url.searchParams.get('q') === '紫砂壶');
  expect(await page.evaluate('window.submits')).toBe(1);
});
