import { admin, rejectionOf } from '@huojia/testkit/admin';
import { call, search, updateSku } from '@huojia/testkit/api';
import { eventually } from '@huojia/testkit/eventually';
import { sql } from '@huojia/testkit/servers';
import { stock } from '@huojia/testkit/stock';
import { fillAndEnter, useConsole } from './support/console';

const open = useConsole();
const isSale = async (id) => (await admin(`getSkuById/${id}`)).isSale;
const pricesReach = (within, prices) =>
  eventually(async () => expect((await search(within)).goodsList.map(({ price }) => price)).toEqual(prices));
const fieldOf = (page, name) => page.getByRole('textbox', { name: `${name}: ` });

it('a price of 0 typed in the console takes the SKU off sale and says why, until it has a price again', async () => {
  const { name, within, ids } = await stock([{ title: '蒲扇' }]);
  const page = await open(`/goods?q=${name}-0`);

  await fillAndEnter(fieldOf(page, '价格'), '0');
  await pricesReach(within, []);
  await page.getByText('待定价').waitFor();
  await page.getByRole('switch', { checked: false }).waitFor({ state: 'attached' });
  await eventually(async () => expect((await call(`/api/item/${ids[0]}`)).code).toBe(201));
  await page.getByRole('switch').press('Enter');
  await page.getByText('Give it a price first').waitFor();

  await fillAndEnter(fieldOf(page, '价格'), '6');
  await page.getByRole('switch', { checked: true }).waitFor({ state: 'attached' });
  await page.getByText('待定价').waitFor({ state: 'detached' });
  await pricesReach(within, [6]);
});

it('a price puts on sale what an import kept off for having none, but not what somebody withdrew', async () => {
  const { name, ids } = await stock(['甲', '乙', '丙', '丁'].map((title) => ({ title, price: 0 })));
  await admin(`cancelSale/${ids[2]}`);
  await sql('UPDATE sku_info SET price = 4, is_sale = 1 WHERE id = ?', [ids[3]]);
  await sql('UPDATE sku_info SET is_sale = 0 WHERE id = ?', [ids[3]]);

  await updateSku({ id: ids[0], price: 5, skuName: '折扇' });
  await admin('batchUpdate', {
    items: [1, 2, 3].map((place) => ({ skuCode: `${name}-${place}`, price: 5 })),
  });

  expect(await Promise.all(ids.map(isSale))).toEqual([1, 1, 0, 0]);
});

it('no route puts a SKU on sale for nothing', async () => {
  const { name, ids } = await stock([{ title: '团扇' }]);
  const { spuId } = await admin(`getSkuById/${ids[0]}`);

  const created = await admin('saveSkuInfo', { spuId, skuName: '羽扇', price: 0, isSale: 1 });
  const batch = await admin('batchUpdate', { items: [{ skuCode: `${name}-0`, price: '0.00', isSale: 1 }] });

  expect([await isSale(created.id), await isSale(ids[0])]).toEqual([0, 0]);
  expect(batch).toMatchObject({ updated: 1, unpriced: [0] });
  expect(await rejectionOf(`onSale/${ids[0]}`)).toContain('has a price of 0');
});

it('the history shows each change of stock, whether by a save, a batch or an import', async () => {
  const { name, ids } = await stock([{ title: '纸扇', stock: 8 }]);
  await updateSku({ id: ids[0], stock: 5 });
  await admin('batchUpdate', { items: [{ skuCode: `${name}-0`, stock: '' }] });
  await admin('import/rows', { rows: [{ line: 1, sku: `${name}-0`, stock: 1200 }] });

  expect(await admin(`history?skuId=${ids[0]}`)).toMatchObject([
    { oldStock: null, newStock: 1200 },
    { oldStock: 5, newStock: null },
    { oldStock: 8, newStock: 5 },
  ]);
  const page = await open(`/history?skuId=${ids[0]}`);
  for (const change of ['库存 8 → 5', '库存 5 → 不计库存', '库存 不计库存 → 1,200'])
    await page.getByText(change).waitFor();
});
