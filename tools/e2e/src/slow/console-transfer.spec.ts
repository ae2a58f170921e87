import { admin } from '@huojia/testkit/admin';
import { search } from '@huojia/testkit/api';
import { eventually } from '@huojia/testkit/eventually';
import { scratchFile } from '@huojia/testkit/home';
import { stock, uniqueName } from '@huojia/testkit/stock';
import { read, writeXlsx } from 'hucre';
import { rmSync, truncateSync } from 'node:fs';
import {
  button,
  chooseFiles,
  confirm,
  downloadFrom,
  expectValidPage,
  field,
  MARKUP,
  region,
  useConsole,
} from '../support/console';

const open = useConsole();
const PREVIEW = '预计结果（尚未修改）';

const choose = (page, files) => chooseFiles(button(page, '选择文件'), files);
const storedWith = async (word) => (await admin(`list/1/20?keyword=${word}`)).records.reverse();

/** Returns the report's counts of new, updated, unchanged and rejected rows. */
async function countsIn(page, name) {
  await region(page, name).waitFor();
  return (await region(page, name).getByRole('definition').allInnerTexts()).join(' ');
}

it('previews a CSV file, imports all but its bad row, and takes that row back once it is corrected', async () => {
  const word = uniqueName();
  const page = await open('/transfer');
  await choose(page, {
    '春季.csv': [
      '货号,商品名称,价格,库存,attr:产地,备注栏',
      `${word}-1,${word} <img src=x onerror=alert(1)>,12.5,3,安徽,"两\n行"`,
      `${word}-2,${word} 红茶,面议,3,福建,`,
      `${word}-3,"${word} 白茶, 散装",30,,福建,`,
    ].join('\r\n'),
  });

  expect(await countsIn(page, PREVIEW)).toBe('2 0 0 1');
  expect(
    await region(page, '前几行的读取结果').getByRole('row').last().getByRole('cell').allInnerTexts(),
  ).toEqual([`${word}-3`, `${word} 白茶, 散装`, '¥30.00', '', '产地: 福建']);
  await page.getByText('不认识“备注栏”这一列').waitFor();
  expect(await storedWith(word)).toEqual([]);
  await expectValidPage(page);

  await button(page, '导入 2 行').click();
  expect(await countsIn(page, '导入结果')).toBe('2 0 0 1');
  expect((await search({ keyword: word })).total).toBe(2);
  const { name, content } = await downloadFrom(button(page, '下载被拒绝的行'));
  expect(name).toBe('春季-refused.csv');
  expect(content.toString().split('\r\n')).toEqual([
    '\ufeff原行号,拒绝原因,货号,商品名称,价格,库存,attr:产地,备注栏',
    `3,价格：“面议”不是数字，请改成一个具体的数,${word}-2,${word} 红茶,面议,3,福建,`,
    '',
  ]);

  await choose(page, { [name]: content.toString().replace(',面议,', ',18,') });
  await button(page, '导入 1 行').click();
  expect(await countsIn(page, '导入结果')).toBe('1 0 0 0');
  expect((await storedWith(word)).at(-1)).toMatchObject({ skuName: `${word} 红茶`, price: 18, stock: 3 });
});

it('previews each change by field, imports the file, and undoes it', async () => {
  const { name, ids } = await stock([
    { title: `盖碗 ${MARKUP}`, stock: 3 },
    { title: '茶杯', stock: 3 },
  ]);
  const stored = () => Promise.all(ids.map((id) => admin(`getSkuById/${id}`)));
  const page = await open('/transfer');
  await choose(page, { '调价.csv': `货号,价格,库存\n${name}-0,12.5,3\n${name}-1,8,` });

  const changes = region(page, '将要修改的内容');
  const cells = () => changes.getByRole('cell').allInnerTexts();
  await button(changes, '价格 2').waitFor();
  expect(await cells()).toEqual([`盖碗 ${MARKUP}\n${name}-0`, '10', '12.5', `茶杯\n${name}-1`, '10', '8']);
  await button(changes, '库存 1').click();
  expect(await cells()).toEqual([`茶杯\n${name}-1`, '3', '（不计库存）']);
  await expectValidPage(page);

  await button(page, '导入 2 行').click();
  await region(page, '导入结果').waitFor();
  expect(await stored()).toMatchObject([{ price: 12.5 }, { price: 8, stock: null }]);
  await region(page, '撤销上次导入').getByText('调价.csv').waitFor();
  await button(page, '撤销这次导入').click();
  await page.getByText('将删除“调价.csv”新建的 0 个 SKU，并还原它修改的 2 个。').waitFor();
  await button(page, '确认撤销').click();
  await page.getByText('已撤销，搜索已同步。').waitFor();
  expect(await stored()).toMatchObject(Array(2).fill({ price: 10, stock: 3 }));
});

it('suggests the columns of a dropped GB18030 file that has no header', async () => {
  const word = uniqueName();
  // 安徽黄山毛峰绿茶礼盒
  const tea = Buffer.from('b0b2bbd5bbc6c9bdc3abb7e5c2ccb2e8c0f1bad0', 'hex');
  const bytes = [1, 2, 3].flatMap((row) => [
    ...Buffer.from(`${word}-${row},${word} `),
    ...tea,
    ...Buffer.from(` ${row},${row}.50\r\n`),
  ]);
  const page = await open('/transfer');
  const dataTransfer = await page.evaluateHandle(`{
    const transfer = new DataTransfer();
    transfer.items.add(new File([new Uint8Array([${bytes}])], 'tea.csv'));
    transfer;
  }`);
  await page.getByText('或拖到这里').dispatchEvent('drop', { dataTransfer });

  await page.getByText('前 50 行里没有找到表头').waitFor();
  expect(await region(page, '导入').innerText()).not.toContain('--');
  expect(await field(page, '列的对应').inputValue()).toBe('货号=1,商品名称=2,价格=3');
  await expectValidPage(page);
  await button(page, '重新读取').click();
  await button(page, '导入 3 行').click();

  expect(await countsIn(page, '导入结果')).toBe('3 0 0 0');
  expect((await storedWith(word))[0]).toMatchObject({
    skuName: `${word} 安徽黄山毛峰绿茶礼盒 1`,
    price: 1.5,
  });
});

it("updates prices from a workbook's second sheet, and exports them", async () => {
  const { name, ids } = await stock([{ title: '盖碗' }]);
  const sheet = (title, price) => ({
    name: title,
    rows: [
      ['货号', '价格'],
      [`${name}-0`, price],
    ],
  });
  const page = await open('/transfer');
  await choose(page, {
    'prices.xlsx': await writeXlsx({ sheets: [sheet('去年', 10), sheet('今年', 18.8)] }),
  });
  expect(await countsIn(page, PREVIEW)).toBe('0 0 1 0');

  await page.getByText('读取设置', { exact: true }).click();
  await field(page, '工作表').fill('今年');
  expect(await button(page, '导入 1 行').isDisabled()).toBe(true);
  await button(page, '重新读取').click();
  await button(page, '导入 1 行').click();
  expect(await countsIn(page, '导入结果')).toBe('0 1 0 0');
  expect((await admin(`getSkuById/${ids[0]}`)).price).toBe(18.8);

  const csv = await downloadFrom(button(page, '导出 CSV'));
  expect(csv.name).toMatch(/^goods-\d{4}-\d\d-\d\d\.csv$/);
  expect(csv.content.toString()).toMatch(new RegExp(`^${name}-0,.*盖碗.*,18.8,`, 'm'));
  const { sheets } = await read(new Uint8Array((await downloadFrom(button(page, '导出 Excel'))).content));
  expect(sheets[0].rows.find(([code]) => code === `${name}-0`)).toEqual(
    expect.arrayContaining(['盖碗', 18.8]),
  );
});

it('warns before leaving an import, stops it, and finishes it later with no duplicates', async () => {
  const word = uniqueName();
  const page = await open('/transfer');
  await choose(page, {
    'many.csv': [
      'sku,title,price',
      ...Array.from({ length: 501 }, (_, row) => `${word}-${row},${word} ${row},5`),
    ].join('\n'),
  });
  await region(page, PREVIEW).waitFor();
  // The second batch hangs, and the first batch of the next run fails with a network error.
  let batches = 0;
  await page.context().route('**/import/rows', (route) => {
    batches += 1;
    if (batches === 2) return undefined;
    return batches === 3 ? route.abort() : route.continue();
  });

  await button(page, '导入 501 行').click();
  await page.getByText('500 / 501').waitFor();
  await eventually(async () => expect(batches).toBe(2));
  await page.getByRole('link', { name: '品牌' }).click();
  await page.getByText('离开会停止导入').waitFor();
  await confirm(page, '留下');
  await button(page, '停止').click();
  await button(page, '重新导入').click();

  expect(await countsIn(page, '导入结果')).toBe('1 0 500 0');
});

it('rejects a file of over 500 MB without reading it', async () => {
  const path = scratchFile('sku,price\n');
  truncateSync(path, 500_000_001);
  try {
    const page = await open('/transfer');
    await page.locator('input[type=file]').setInputFiles(path);
    await page.getByText('文件超过 500 MB').waitFor();
  } finally {
    rmSync(path);
  }
});
