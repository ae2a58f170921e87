import { admin } from '@huojia/testkit/admin';
import { call, search, updateSku } from '@huojia/testkit/api';
import { eventually } from '@huojia/testkit/eventually';
import { stock } from '@huojia/testkit/stock';
import { fillAndEnter, useConsole } from './support/console';

const open = useConsole();
const expectPricesEventually = (within, prices) =>
  eventually(async () => expect((await search(within)).goodsList.map(({ price }) => price)).toEqual(prices));
const fieldOf = (page, name) => page.getByRole('textbox', { name: `${name}: ` });

it('a price of 0 typed in the console takes the SKU off sale and says why, until it has a price again', async () => {
  const { name, within, ids } = await stock([{ title: '蒲扇' }]);
  const page = await open(`/goods?q=${name}-0`);

  await fillAndEnter(fieldOf(page, '价格'), '0');
  await expectPricesEventually(within, []);
  await page.getByText('待定价').waitFor();
  await page.getByRole('switch', { checked: false }).waitFor({ state: 'attached' });
  await eventually(async () => expect((await call(`/api/item/${ids[0]}`)).code).toBe(201));
  await page.getByRole('switch').press('Enter');
  await page.getByText('不能上架。请先填写价格').waitFor();

  await fillAndEnter(fieldOf(page, '价格'), '6');
  await page.getByRole('switch', { checked: true }).waitFor({ state: 'attached' });
  await page.getByText('待定价').waitFor({ state: 'detached' });
  await expectPricesEventually(within, [6]);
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
