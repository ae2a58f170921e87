import { ask } from '@huojia/testkit/admin';
import { call, inChinese, staffToken } from '@huojia/testkit/api';
import { provokeEveryOverHttp } from '@huojia/testkit/provoke';
import { uniqueName } from '@huojia/testkit/stock';
import { useProduct } from './use-product';

useProduct();

const update = (fields) => ask('updateSkuInfo', { id: 1, ...fields });

provokeEveryOverHttp('input', {
  'input.required': () => ask('saveSkuInfo', {}),
  'input.notNumber': () => update({ price: '很贵' }),
  'input.notWhole': () => update({ stock: 1.5 }),
  'input.notFlag': () => update({ isSale: 2 }),
  'input.notText': () => update({ skuName: {} }),
  'input.tooSmall': () => update({ price: -1 }),
  'input.tooLarge': () => update({ price: 1e15 }),
  'input.tooPrecise': () => update({ price: 1.001 }),
  'input.tooLong': () => update({ skuCode: '长'.repeat(101) }),
  'input.tooMany': () => update({ skuImageList: Array(251).fill({ imgUrl: '/a.png' }) }),
  'input.invalid': () => update({ skuImageList: ['/a.png'] }),
  'input.unknownField': () => ask('batchUpdate', { items: [], dryRun: true }),
  'input.reusedKey': async () => {
    const headers = { token: await staffToken(), 'idempotency-key': uniqueName() };
    await call('/admin/product/batchUpdate', { items: [{ skuCode: '无' }] }, headers);
    return call('/admin/product/batchUpdate', { items: [{ skuCode: '没有' }] }, headers);
  },
});

it('gives the same code, parameters and field in both languages', async () => {
  const error = { code: 'input.tooSmall', params: { min: 0 }, field: 'price' };

  expect(await update({ price: -1 })).toMatchObject({
    message: 'price: must be at least 0',
    errors: [{ ...error, message: 'Price: must be at least 0' }],
  });
  expect(await inChinese(() => update({ price: -1 }))).toMatchObject({
    message: '价格：不能小于 0',
    errors: [error],
  });
});
