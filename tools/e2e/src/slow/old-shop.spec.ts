import { admin, signIn } from '@huojia/testkit/admin';
import { asStaff, call, dataOf } from '@huojia/testkit/api';
import { changeSettings } from '@huojia/testkit/change-settings';
import { eventually } from '@huojia/testkit/eventually';
import { callFrom, newAddress } from '@huojia/testkit/from-address';
import { home, reloadSettings, settings } from '@huojia/testkit/home';
import { somePort } from '@huojia/testkit/own-shop';
import { createSale, pay, placeOrder } from '@huojia/testkit/sales';
import { newShopper } from '@huojia/testkit/shopper';
import { stock, uniqueName } from '@huojia/testkit/stock';
import { connect } from 'amqplib';
import { range } from 'es-toolkit';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { PHONE, useBrowser } from '../support/browser';
import { OLD_ACCOUNT, OLD_SHOPPER_ID, startOldShop } from '../support/old-shop';
import { button, eventuallyEquals, expectValidPage, link, waitForHeading } from '../support/storefront';

jest.setTimeout(240_000);

const open = useBrowser();
const innerPort = somePort();
const innerUrl = `http://127.0.0.1:${innerPort}`;
const title = `${uniqueName()} 铁壶`;
let oldShop;
let skuId;
let restore;

const signInAtOldShop = async () => (await dataOf(call('/api/user/passport/login', OLD_ACCOUNT))).token;
const lookupsOf = (token) =>
  oldShop.requests.filter(({ url, headers }) => url.endsWith('getUserInfo') && headers.token === token);

beforeAll(async () => {
  oldShop = await startOldShop();
  oldShop.innerUrl = innerUrl;
  oldShop.paymentsKey = (await admin('apiKeys', { name: uniqueName(), scopes: ['payments'] })).key;
  [skuId] = (await stock([{ title, price: 300, stock: 50 }])).ids;
  restore = await changeSettings({
    LEGACY_URL: oldShop.url,
    LEGACY_SIGN_IN: true,
    CART_PAGE_URL: '/old/#/shopcart',
    PAYMENT_URL: '/api/payment/flashSale?ref={reference}',
    INNER_PORT: innerPort,
    INNER_ALLOW: '127.0.0.1',
    INNER_AMQP_PORT: innerPort + 1,
  });
});
afterAll(async () => {
  oldShop.stop();
  await restore();
});

it("credits an unchanged gmall storefront's item view and cart addition to its last search", async () => {
  const keyword = uniqueName();
  const { ids } = await stock(range(3).map(() => ({ title: `${keyword} 铜壶` })));
  const headers = { userTempId: uniqueName() };
  await call('/api/list', { keyword }, headers);
  await call(`/api/item/${ids[1]}`, undefined, headers);
  await call(`/api/cart/addToCart/${ids[2]}/-1`, {}, headers);
  await dataOf(call(`/api/cart/addToCart/${ids[1]}/2`, {}, headers));
  expect(oldShop.cart.splice(0)).toMatchObject([{ owner: headers.userTempId, skuId: ids[1], quantity: 2 }]);

  await eventually(async () =>
    expect((await dataOf(asStaff(`/admin/list/analytics?query=${keyword}`))).topQueries).toMatchObject([
      { searches: 1, clicks: 1, meanClickPosition: 2, conversions: 1 },
    ]),
  );
  expect(readFileSync(join(home, 'logs/gateway.log'), 'utf8')).toContain(`"/api/cart/addToCart/${ids[1]}/2"`);
});

it("takes a shopper from search to the old cart, and to a paid flash-sale order, under the old shop's token", async () => {
  await admin('priceSchedules', {
    name: title,
    endTime: Date.now() + 600_000,
    items: [{ id: skuId, price: 258.5 }],
  });
  const saleId = await createSale(skuId);
  const page = await open('/sign-in');
  expect(await link(page, '注册').count()).toBe(0);
  await page.getByLabel('手机号').fill(OLD_ACCOUNT.phone);
  await page.getByLabel('密码').fill(OLD_ACCOUNT.password);
  await button(page, '登录').click();
  await link(page, '老顾客').waitFor();

  await page.getByRole('combobox').fill(title);
  await page.keyboard.press('Enter');
  await page.locator(`a[href="/item/${skuId}"]`).first().click();
  await page.getByLabel('数量').fill('2');
  await button(page, '加入购物车').dblclick();
  expect(await link(page, '去购物车结算').getAttribute('href')).toBe('/old/#/shopcart');
  expect(oldShop.cart).toEqual([{ owner: OLD_SHOPPER_ID, skuId, quantity: 2, price: 258.5 }]);
  await expectValidPage(page);

  await page.locator(`a[href="/sales/${saleId}"]`).first().click();
  await button(page, '立即抢购').click();
  const payUrl = await link(page, '去付款').getAttribute('href');
  const [header, claims, signature] = payUrl.split('.');
  const cheaper = Buffer.from(Buffer.from(claims, 'base64url').toString().replace('9.9', '0.1')).toString(
    'base64url',
  );
  expect((await call([header, cheaper, signature].join('.'))).message).toContain('signature');
  await link(page, '去付款').click();
  await page.waitForURL('**/api/payment/**');

  const [order] = await dataOf(asStaff(`/admin/activity/sales/${saleId}/orders`));
  expect(order).toMatchObject({ shopperId: OLD_SHOPPER_ID, state: 'paid' });
  expect(JSON.parse(await page.locator('pre').innerText()).data).toMatchObject({
    sub: OLD_SHOPPER_ID,
    orderId: order.orderId,
    saleId,
    skuId,
    price: 9.9,
  });
  await page.goBack();
  await eventuallyEquals(() => page.locator('.order h2').allInnerTexts(), ['已付款']);
  expect(await link(page, '去付款').count()).toBe(0);
});

describe("the old shop's token", () => {
  it('works for the feed, and is asked about once for many requests', async () => {
    const token = await signInAtOldShop();

    await Promise.all(range(10).map(() => dataOf(call('/api/user/auth/feed', undefined, { token }))));
    const { id } = await dataOf(call('/api/user/auth/posts', { text: '好壶' }, { token }));

    const { posts } = await dataOf(call('/api/user/auth/feed', undefined, { token }));
    expect(posts[0]).toMatchObject({ id, authorId: OLD_SHOPPER_ID, authorName: '老顾客' });
    expect(lookupsOf(token)).toHaveLength(1);
  });

  it('does not work from another address, though it is cached for its own', async () => {
    const token = await signInAtOldShop();
    await dataOf(call('/api/activity/auth/orders', undefined, { token }));

    expect((await callFrom(newAddress(), '/api/activity/auth/orders', undefined, { token })).code).toBe(208);
  });

  it('is not asked about without end for an address that makes tokens up', async () => {
    const address = newAddress();
    const codes = await Promise.all(
      range(5).map(async () => {
        const own = [];
        while (own.length < 60)
          own.push(
            (await callFrom(address, '/api/activity/auth/orders', undefined, { token: uniqueName() })).code,
          );
        return own;
      }),
    );

    expect(new Set(codes.flat())).toEqual(new Set([208, 429]));
    await dataOf(call('/api/activity/auth/orders', undefined, { token: await signInAtOldShop() }));
  });
});

it('never sends the old shop a staff token or an API key', async () => {
  const { token, cookie } = await signIn();
  const before = oldShop.requests.length;

  for (const secret of [token, oldShop.paymentsKey]) {
    await call(`/api/cart/cartList?token=${secret}`, undefined, {
      token: secret,
      authorization: `Bearer ${secret}`,
      cookie: `a=1; ${cookie}; b=2; admin_token=${secret}`,
    });
    expect((await call('/api/user/auth/feed', undefined, { token: secret })).code).toBe(208);
  }

  const received = oldShop.requests.slice(before);
  expect(
    received.map(({ url, headers }) => [
      url,
      headers.token,
      headers.authorization,
      headers.cookie.replace(/; ?$/, ''),
    ]),
  ).toEqual(Array(2).fill(['/api/cart/cartList', undefined, undefined, 'a=1; b=2']));
});

describe('the inner listener', () => {
  const skuInfo = () => `${innerUrl}/api/product/inner/getSkuInfo/${skuId}`;

  it('needs the key from a browser, and from an address that is not listed', async () => {
    const address = newAddress();
    const browser = { 'user-agent': 'Mozilla/5.0' };

    expect((await call(skuInfo())).id).toBe(skuId);
    for (const headers of [{}, { 'x-inner-key': 'wrong' }, { 'x-forwarded-for': '127.0.0.1' }])
      expect((await callFrom(address, skuInfo(), undefined, headers)).status).toBe(401);
    expect((await call(skuInfo(), undefined, browser)).status).toBe(401);
    expect(
      (await callFrom(address, skuInfo(), undefined, { ...browser, 'x-inner-key': settings.INNER_KEY })).id,
    ).toBe(skuId);
  });

  it("serves gmall's routes and the metrics, and none that only our services need", async () => {
    const statusOf = async (path, headers = {}) => (await fetch(innerUrl + path, { headers })).status;

    expect((await call(`${innerUrl}/api/list`, { keyword: title })).data.goodsList[0].id).toBe(skuId);
    expect(await statusOf('/metrics/product', { authorization: `Bearer ${settings.METRICS_TOKEN}` })).toBe(
      200,
    );
    for (const path of [
      '/api/product/inner/getKeyHolders',
      '/api/product/inner/getSkuInfo/1/..%2f..%2fgetKeyHolders',
      '/admin/product/getCategory1',
      '/',
    ])
      expect(await statusOf(path)).toBe(404);
    expect((await call(`/api/product/inner/getSkuInfo/${skuId}`)).code).toBe(209);
  });

  it('lets the shop read order events from RabbitMQ, and nothing of ours', async () => {
    const connection = await connect(
      `amqp://shop:${settings.INNER_AMQP_PASSWORD}@127.0.0.1:${innerPort + 1}`,
    );
    try {
      const channel = await connection.createChannel();
      channel.on('error', () => undefined);
      const { queue } = await channel.assertQueue(`shop.${uniqueName()}`, { exclusive: true });
      await channel.bindQueue(queue, 'huojia.orders', 'order.paid');
      const orderId = await placeOrder(await newShopper(), await createSale(skuId));
      await pay(orderId);

      await eventuallyEquals(
        async () => JSON.parse((await channel.get(queue)).content ?? '{}').orderId,
        orderId,
      );
      await expect(channel.get('huojia.list.edit')).rejects.toThrow(/ACCESS.REFUSED/);
    } finally {
      await connection.close();
    }
  });
});

describe("beside the shop's own storefront", () => {
  beforeAll(async () => {
    const folder = join(home, 'built/plain-shop');
    mkdirSync(folder, { recursive: true });
    writeFileSync(join(folder, 'index.html'), '<!doctype html><h1>own shop</h1>');
    await changeSettings({ STOREFRONT_DIR: folder, CART_PAGE_URL: '' });
    reloadSettings();
  });

  it('our pages use its token and its visitor id, and survive a reload', async () => {
    const page = await open('/', { viewport: PHONE });
    const visitorId = '0b0f7c7e-6a7c-4f0e-9d53-2f4f6f1f9c11';
    await page.evaluate((id) => localStorage.setItem('UUIDTOKEN', id), visitorId);
    await page.goto(`/item/${skuId}`);
    await button(page, '加入购物车').click();
    expect(await link(page, '去购物车结算').getAttribute('href')).toBe('/#/shopcart');
    expect(oldShop.cart.at(-1)).toMatchObject({ owner: visitorId, quantity: 1 });

    await page.evaluate((token) => localStorage.setItem('TOKEN', token), await signInAtOldShop());
    for (const path of ['/sales', '/feed']) {
      await page.goto(path);
      await link(page, '老顾客').first().waitFor();
      await expectValidPage(page);
    }
    await page.getByRole('combobox').fill(title);
    await page.keyboard.press('Enter');
    await page.waitForURL('**/goods?*');
    await page.reload();
    await page.locator(`a[href="/item/${skuId}"]`).first().waitFor();

    await page.locator('a.logo').click();
    await waitForHeading(page, 'own shop');
  });
});

it('gives 503 for an old token while the old shop is down, so that the shopper stays signed in', async () => {
  const token = await signInAtOldShop();
  oldShop.stop();

  expect(await call('/api/activity/auth/orders', undefined, { token })).toMatchObject({
    status: 503,
    message: expect.stringContaining("old shop's sign-in"),
  });
  await dataOf((await newShopper()).ask('/api/activity/auth/orders'));
});
