import { admin, ask } from '@huojia/testkit/admin';
import { eventually } from '@huojia/testkit/eventually';
import { provokeEveryOverHttp } from '@huojia/testkit/provoke';
import { sql } from '@huojia/testkit/servers';
import { range } from 'es-toolkit';
import { manySkus } from '../many-skus';
import { useProduct } from '../use-product';

useProduct();
let keyword;

beforeAll(async () => {
  keyword = await manySkus(100_000);
  // One more SKU, which is off sale, takes the keyword past the limit.
  await sql(
    `INSERT INTO sku_info (spu_id, sku_name, price, category3_id)
     SELECT spu_id, sku_name, price, category3_id FROM sku_info ORDER BY id DESC LIMIT 1`,
  );
}, 600_000);

it('lowers 100,000 prices, each exactly once', async () => {
  const { id, pending } = await admin('bulkEdits/preview', {
    filter: { keyword, isSale: true },
    change: { pricePercent: -10 },
  });
  expect(pending).toBe(100_000);

  await admin(`bulkEdits/${id}/start`, {});
  // It waits in steps, because on a slow machine the whole takes longer than `eventually` waits.
  for (const left of range(90_000, -1, -10_000))
    await eventually(async () => expect((await admin(`bulkEdits/${id}`)).pending).toBeLessThanOrEqual(left));

  expect(
    await sql('SELECT price, COUNT(*) AS count FROM sku_info WHERE sku_name = ? AND is_sale GROUP BY price', [
      keyword,
    ]),
  ).toEqual([{ price: '9.00', count: 100_000 }]);
}, 600_000);

provokeEveryOverHttp(
  'updates',
  {
    'selection.tooManySkus': () => ask('bulkEdits/preview', { filter: { keyword }, change: { stock: 1 } }),
    'history.tooManyMatches': () => ask(`history?keyword=${keyword}`),
  },
  ['selection.', 'history.'],
);
