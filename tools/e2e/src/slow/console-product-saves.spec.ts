import { admin } from '@huojia/testkit/admin';
import { credentials, updateSku } from '@huojia/testkit/api';
import { eventually } from '@huojia/testkit/eventually';
import { kill, up } from '@huojia/testkit/home';
import { whileLocked } from '@huojia/testkit/locked-rows';
import { sql } from '@huojia/testkit/servers';
import { importGoods } from '@huojia/testkit/stock';
import { button, expectValidPage, field, fillAndEnter, useConsole } from '../support/console';
import { addOption, saved, startProduct } from '../support/product-editor';

const open = useConsole();

async function typeCups() {
  const started = await startProduct(open, '茶杯');
  await addOption(started.page, '颜色', '白，青');
  await fillAndEnter(field(started.page, '批量价格'), '25');
  return started;
}

async function expectOneProduct(productsMade) {
  const products = await productsMade();
  expect(products).toHaveLength(1);
  expect(await admin(`findBySpuId/${products[0].id}`)).toMatchObject([
    { skuName: '茶杯 白' },
    { skuName: '茶杯 青' },
  ]);
}

async function openCups() {
  const { ids } = await importGoods(
    ['白', '青'].map((colour) => ({
      title: `茶杯 ${colour}`,
      product: 'cup',
      stock: 5,
      'attr:颜色': colour,
    })),
  );
  const { spuId, category3Id } = await admin(`getSkuById/${ids[0]}`);
  return { ids, category3Id, page: await open(`/spus?id=${spuId}`) };
}

it('makes one product when the response is lost and Save is pressed again, even after a reload', async () => {
  const { page, productsMade } = await typeCups();
  const loseResponse = async (route) => {
    await route.fetch();
    await route.abort();
  };
  await page.route('**/saveProduct', loseResponse, { times: 1 });

  await button(page, '保存').click();
  await page.getByText('请再点一次“保存”').waitFor();
  await expectOneProduct(productsMade);
  await page.reload();
  await saved(page);

  await expectOneProduct(productsMade);
});

it('loses nothing and makes one product when product is killed during the save', async () => {
  const { page, productsMade } = await typeCups();
  const [{ id: lockId }] = await sql('SELECT id FROM write_lock');

  try {
    // The lock keeps the save inside product until the process is dead.
    await whileLocked('write_lock', [lockId], async () => {
      await Promise.all([page.waitForRequest('**/saveProduct'), button(page, '保存').click()]);
      await kill('product');
      await page.getByText('请再点一次“保存”').waitFor();
    });
  } finally {
    await up();
  }
  expect(await productsMade()).toEqual([]);
  await saved(page);

  await expectOneProduct(productsMade);
});

it('says what a colleague has changed, and then saves the merchant’s choice beside their other changes', async () => {
  const { page, ids } = await openCups();
  await field(page, '价格: 白').fill('12');
  await updateSku({ id: ids[0], price: 15, stock: 2 });

  await button(page, '保存').click();
  await page.getByText('同事把“白”的价格从“10”改成了“15”').waitFor();
  await expectValidPage(page);
  await saved(page, () => button(page, '保留我的修改，核对后再保存').click());
  await saved(page);

  expect(await admin(`getSkuById/${ids[0]}`)).toMatchObject({ price: 12, stock: 2 });
});

it('asks about a stock that is typed again after orders have changed it', async () => {
  const { page, ids } = await openCups();
  await field(page, '库存: 白').fill('');
  await field(page, '库存: 白').fill('5');
  await updateSku({ id: ids[0], stock: 2 });

  await button(page, '保存').click();
  await page.getByText('的库存从“5”改成了“2”').waitFor();
  await saved(page, () => button(page, '保留我的修改，核对后再保存').click());
  await saved(page);

  expect(await admin(`getSkuById/${ids[0]}`)).toMatchObject({ stock: 5 });
});

it('asks before a very low price is filled down the variants', async () => {
  const { page, ids } = await openCups();
  await fillAndEnter(field(page, '批量价格'), '0.1');

  await button(page, '保存').click();
  await page.getByText('青: 10 → 0.1').waitFor();
  expect(await admin(`getSkuById/${ids[1]}`)).toMatchObject({ price: 10 });
  await saved(page, () => button(page, '按这些价格保存').click());

  expect(await admin(`getSkuById/${ids[1]}`)).toMatchObject({ price: 0.1 });
});

it('asks before leaving work whose stored copy another tab has replaced', async () => {
  const { page } = await openCups();
  await field(page, '价格: 白').fill('12');
  const waitForStored = (price) =>
    eventually(async () =>
      expect(await page.evaluate('Object.values(localStorage).join()')).toContain(`"price":"${price}"`),
    );
  await waitForStored(12);
  const other = await page.context().newPage();
  await other.goto(page.url());
  await field(other, '价格: 白').fill('13');
  await waitForStored(13);

  await page.getByRole('link', { name: '返回列表' }).click();
  await button(page, '留下').click();

  expect(await field(page, '价格: 白').inputValue()).toBe('12');
  await other.close();
});

it('keeps unsaved work through navigation, a reload and an expired sign-in, and shows an error at its cell', async () => {
  const { page, productsMade } = await typeCups();
  await field(page, '库存: 青').fill('很多');
  await page.getByRole('link', { name: '返回列表' }).click();
  await button(page, '新建商品').click();
  await page.getByText('已恢复你上次没有保存的修改').waitFor();
  await button(page, '保存').click();
  await page.getByRole('listitem', { name: '青', exact: true }).getByText('请填写数字').waitFor();
  await field(page, '库存: 青').fill('3');

  await page.evaluate("localStorage.setItem('huojia.staffToken', 'expired')");
  await page.reload();
  await page.getByLabel('用户名').fill(credentials.username);
  await fillAndEnter(page.getByLabel('密码'), credentials.password);
  expect(await field(page, '库存: 青').inputValue()).toBe('3');
  await saved(page);

  await expectOneProduct(productsMade);
});

it('copies a product without its codes and stock, and leaves the original as it was', async () => {
  const { page, ids, category3Id } = await openCups();
  const before = await admin(`getSkuById/${ids[0]}`);

  await saved(page, () => page.getByRole('link', { name: '复制这款商品' }).click());
  await page.getByText('茶杯（副本） 白').waitFor();
  await saved(page);

  const [copy] = (await admin(`1/9?category3Id=${category3Id}`)).records;
  expect(await admin(`findBySpuId/${copy.id}`)).toMatchObject(
    ['白', '青'].map((colour) => ({
      skuName: `茶杯（副本） ${colour}`,
      price: 10,
      stock: 0,
      skuCode: null,
      isSale: 0,
    })),
  );
  expect(await admin(`getSkuById/${ids[0]}`)).toEqual(before);
});
