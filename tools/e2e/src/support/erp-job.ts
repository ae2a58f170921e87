/**
 * What an ERP would write against a generated client. slow/openapi.spec.ts generates `huojia-api` beside a copy of this
 * file, compiles both and runs the result, which prints what it has read.
 */
import createClient from 'openapi-fetch';
import type { components, paths } from './huojia-api.js';

type Sku = components['schemas']['Sku'];

const [baseUrl, username = '', password = '', name = '', picture = ''] = process.argv.slice(2);

const clientFor = (token: string) =>
  createClient<paths>({ baseUrl, headers: { authorization: `Bearer ${token}` } });

async function dataOf<T>(call: Promise<{ data?: { message: string; data: T | null } }>): Promise<T> {
  const { data: result } = await call;
  if (!result?.data) throw new Error(result?.message ?? 'The request failed');
  return result.data;
}

const anyone = createClient<paths>({ baseUrl });
const { token } = await dataOf(anyone.POST('/admin/acl/index/login', { body: { username, password } }));
const { key } = await dataOf(
  clientFor(token).POST('/admin/product/apiKeys', { body: { name, scopes: ['catalogue'] } }),
);
const erp = clientFor(key);

const form = new FormData();
form.set('file', new Blob([Buffer.from(picture, 'base64')]), 'picture.png');
const image: string = await dataOf(
  erp.POST('/admin/product/fileUpload', { body: { file: 'picture.png' }, bodySerializer: () => form }),
);
const row = { line: 1, sku: name, title: `${name} 台灯`, category: [name, '灯具', '台灯'], price: 99, image };
await dataOf(erp.POST('/admin/product/import/rows', { body: { rows: [{ ...row, listPrice: 129 }] } }));
const params = { header: { 'Idempotency-Key': name } };
const { updated } = await dataOf(
  erp.POST('/admin/product/batchUpdate', {
    params,
    body: { items: [{ skuCode: name, price: 79.9, stock: 7 }] },
  }),
);

const { records } = await dataOf(
  erp.GET('/admin/product/list/{page}/{limit}', {
    params: { path: { page: 1, limit: 10 }, query: { keyword: name } },
  }),
);
const skuId = records[0].id;
await dataOf(erp.POST('/admin/product/updateSkuInfo', { body: { id: skuId, listPrice: '' } }));
const sku: Sku = await dataOf(erp.GET('/admin/product/getSkuById/{skuId}', { params: { path: { skuId } } }));
const forbidden = await erp.GET('/admin/acl/staff');

console.log(JSON.stringify({ updated, sku, forbidden: forbidden.data }));

/** It is never called. The compiler fails if the generated types accept any of these. */
export function mistakes(): unknown[] {
  const items = [{ skuCode: name, price: true }];
  return [
    // @ts-expect-error A price is a number.
    erp.POST('/admin/product/batchUpdate', { params, body: { items } }),
    // @ts-expect-error A sale needs its price.
    erp.POST('/admin/activity/sales', { body: { skuId, stock: 1, startTime: 0, endTime: 1 } }),
    // @ts-expect-error Stock is null when it is not tracked.
    sku.stock.toFixed(),
    // @ts-expect-error The gateway serves no inner route.
    erp.GET('/api/list/inner/createIndex'),
  ];
}
