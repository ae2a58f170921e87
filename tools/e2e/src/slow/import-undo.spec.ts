import { asStaff, dataOf, itemPage, search, updateSku } from '@huojia/testkit/api';
import { huojia } from '@huojia/testkit/home';
import { SALES, stop } from '@huojia/testkit/sales';
import { sql } from '@huojia/testkit/servers';
import {
  catalogueChecksums,
  exportOf,
  importRows,
  runImport,
  sheetOf,
  skusUnder,
} from '@huojia/testkit/sheets';
import { stock, uniqueName } from '@huojia/testkit/stock';
import { range } from 'es-toolkit';
import { button, chooseFiles, expectValidPage, region, useConsole } from '../support/console';

const undo = (...options) => runImport('--undo', ...options);
const hoursFromNow = (hours) => new Date(Date.now() + hours * 3_600_000).toISOString();
const saleOf = (skuId, units) =>
  dataOf(
    asStaff(SALES, { skuId, price: 1, stock: units, startTime: hoursFromNow(1), endTime: hoursFromNow(2) }),
  );

describe('undoing an import', () => {
  it('puts everything back, over several batches, and returns when search shows it', async () => {
    const { name, within } = await stock([
      { title: '帽 红', product: 'A', image: '/a.png', 'attr:颜色': '红', 'attr:材质': '棉', stock: 3 },
      { title: '帽 蓝', product: 'A', 'attr:颜色': '蓝' },
      { title: '袜', description: '旧' },
    ]);
    const before = await catalogueChecksums();
    const row = (sku, cells) => ({
      sku: `${name}-${sku}`,
      product: `${name}-A`,
      title: `帽 ${sku}`,
      brand: name,
      brandLogo: '/logo.png',
      category: `${name} > 新 > 新`,
      price: 7,
      stock: 1,
      image: '/b.png',
      description: '新',
      spuImages: '/s.png',
      'attr:颜色': `色${sku}`,
      'attr:材质': '',
      [`attr:${name}`]: '有',
      ...cells,
    });
    const rows = [
      row(0, { price: 0 }),
      row(2),
      ...range(3, 520).map((sku) => row(sku, { product: `${name}-${sku % 100}` })),
      row(520),
    ];
    expect(await importRows(rows)).toMatchObject({ created: 518, updated: 2 });
    expect(await importRows(rows)).toMatchObject({ unchanged: 520 });
    expect(await undo('--dry-run')).toMatchObject({ status: 0, import: { created: 518, updated: 2 } });

    expect(await undo()).toMatchObject({ status: 0, removed: 518, reverted: 2, leftAlone: [] });

    expect((await search(within)).goodsList.map(({ price }) => price)).toEqual([10, 10, 10]);
    expect(await catalogueChecksums()).toEqual(before);
    expect(await undo()).toMatchObject({ status: 1, error: expect.stringContaining('no import to undo') });
  });

  it('leaves alone, and names, what others have changed since', async () => {
    const { name, ids } = await stock([{ title: '帽', product: 'A', stock: 3, 'attr:颜色': '红' }]);
    const row = (sku, colour) => ({
      sku: `${name}-${sku}`,
      product: `${name}-A`,
      title: '帽',
      price: 7,
      stock: 5,
      brand: name,
      'attr:颜色': colour,
    });
    await importRows([row(0, '红'), row(1, '蓝'), row(2, '绿')]);
    const [, blue] = await skusUnder(name);
    await updateSku({ id: ids[0], price: 8 });
    await updateSku({ id: blue.id, stock: 4 });

    const { stdout } = await huojia('import', '--undo');

    expect(await skusUnder(name)).toMatchObject([
      { price: 8, stock: 3, brand: null },
      { id: blue.id, stock: 4, brand: name },
    ]);
    expect(stdout).toContain(`SKU ${ids[0]} (${name}-0 帽), price: it has been changed since`);
    expect(stdout).toContain(`SKU ${blue.id} (${name}-1 帽): it has been changed since`);
    expect(stdout).toContain(`brand ${blue.tmId} (${name}): goods that stay use it`);
    expect(Object.values(JSON.parse((await itemPage(blue.id)).valuesSkuJson)).sort()).toEqual(
      [ids[0], blue.id].sort(),
    );
  });

  it('leaves a SKU that has gone into a flash sale', async () => {
    const name = uniqueName();
    await importRows([{ sku: name, title: name, price: 9, category: name }]);
    const [{ id: skuId }] = await skusUnder(name);
    const sale = await saleOf(skuId, 1);

    expect(await undo()).toMatchObject({
      removed: 0,
      leftAlone: expect.arrayContaining([expect.objectContaining({ id: skuId, cause: 'inSale' })]),
    });
    await stop(sale.id);
  });
});

it("does not offer a flash sale's units again when a file counts them", async () => {
  const { name, ids } = await stock([{ title: '帽', stock: 10 }]);
  const sale = await saleOf(ids[0], 4);
  const exported = await exportOf(name);

  await importRows([{ sku: `${name}-0`, stock: 20 }]);
  expect((await skusUnder(name))[0].stock).toBe(16);
  await importRows(exported, '--overwrite');
  expect((await skusUnder(name))[0].stock).toBe(6);
  await stop(sale.id);
});

describe('in the console', () => {
  const open = useConsole();
  const choose = (page, rows) => chooseFiles(button(page, '选择文件'), { 'edited.csv': sheetOf(rows) });

  it('shows the conflicts of an edited export', async () => {
    const { name, ids } = await stock([{ title: '盖碗' }]);
    const [row] = await exportOf(name);
    await updateSku({ id: ids[0], price: 15 });
    const page = await open('/transfer');

    await choose(page, [{ ...row, price: 20 }]);

    await region(page, '冲突').waitFor();
    expect(await region(page, '冲突').getByRole('cell').allInnerTexts()).toEqual(['价格', '15', '20']);
    await expectValidPage(page);
  });

  it('withdraws much of the shop only once that is confirmed, and undoes it', async () => {
    const [{ onSale }] = await sql('SELECT COUNT(*) AS onSale FROM sku_info WHERE is_sale');
    const count = Math.ceil(onSale / 4) + 5;
    const { name, within } = await stock(range(count).map(() => ({ title: '茶' })));
    const rows = range(count).map((at) => ({
      sku: `${name}-${at}`,
      price: at % 2 ? 0 : 10,
      onSale: at % 2 ? '' : 0,
    }));

    const report = await importRows(rows);
    expect((await search(within)).total).toBe(count);
    expect(report).toMatchObject({
      status: 1,
      error: expect.stringMatching(`take ${count} off sale[^]*--yes`),
    });
    expect(await importRows(rows, '--dry-run')).toMatchObject({ massChange: { withdrawn: count } });

    const page = await open('/transfer');
    await choose(page, rows);
    const start = page.getByRole('button', { name: /^导入 [\d,]+ 行$/ });
    expect(await start.isDisabled()).toBe(true);
    await page.getByText('确认下架这些商品').click();
    await start.click();
    await region(page, '导入结果').waitFor();
    expect((await search(within)).total).toBe(0);

    await updateSku({ id: (await skusUnder(name))[1].id, price: 99 });
    await button(page, '撤销这次导入').click();
    await button(page, '确认撤销').click();
    await page.getByText('已撤销，搜索已同步。').waitFor();
    expect((await search(within)).total).toBe(count);
    await page.getByText(`SKU“${name}-1 茶”的价格：导入之后被修改过`).waitFor();
    await expectValidPage(page);
  });
});
