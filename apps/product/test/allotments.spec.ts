import { admin, rejectionOf } from '@huojia/testkit/admin';
import { innerProduct } from '@huojia/testkit/api';
import { settings } from '@huojia/testkit/home';
import { importGoods } from '@huojia/testkit/stock';
import { useProduct } from './use-product';

useProduct();

async function post(route, body) {
  const options = {
    method: 'POST',
    headers: { 'x-inner-key': settings.INNER_KEY },
    body: JSON.stringify(body),
  };
  return (await fetch(`${settings.PRODUCT_URL}/api/product/inner/${route}`, options)).json();
}

it("takes a sale's units from the stock once, counts its paid orders, and returns the rest at its end", async () => {
  const [skuId] = (await importGoods([{ title: '铜锁', stock: 10 }])).ids;
  const sale = { saleId: 900_000_001, skuId };
  const reserve = (units) => post('reserveAllotment', { ...sale, units, setAside: 0 });
  const findOpen = async () => (await innerProduct('getAllotments')).find((each) => each.skuId === skuId);

  expect(await reserve(4)).toMatchObject({ outcome: 'reserved', sku: { id: skuId, price: 1000 } });
  expect(await reserve(4)).toMatchObject({ outcome: 'reserved' });
  expect(await reserve(11)).toEqual({ outcome: 'short', available: 10 });
  expect(await post('countSold', { ...sale, sold: 1 })).toBe(true);
  expect(await post('countSold', { ...sale, sold: 1 })).toBe(false);
  expect(await admin(`getSkuById/${skuId}`)).toMatchObject({ stock: 6, saleCount: 1 });
  expect(await rejectionOf(`deleteSku/${skuId}`, undefined, 'DELETE')).toContain('is in flash sale');

  const open = await findOpen();
  expect(open).toEqual({ ...sale, units: 4, taken: 4, sold: 1, version: expect.any(Number) });
  const settle = (version) => post('settleAllotment', { ...sale, version, units: 2, sold: 2, isFinal: true });
  expect(await settle(open.version - 1)).toBe(false);
  expect(await settle(open.version)).toBe(true);
  expect(await admin(`getSkuById/${skuId}`)).toMatchObject({ stock: 8, saleCount: 2 });
  expect(await findOpen()).toBeUndefined();
});
