import { asStaff, dataOf } from '@huojia/testkit/api';
import { eventually } from '@huojia/testkit/eventually';
import { settings } from '@huojia/testkit/home';
import { redis } from '@huojia/testkit/servers';
import { seriousViolations } from './browser';

/** Polls `read` until it returns the expected value. */
export const eventuallyEquals = (read, expected) =>
  eventually(async () => expect(await read()).toEqual(expected), 30_000);

export async function waitForLoad(page) {
  await page.locator('main h1').waitFor();
  await eventuallyEquals(() => page.locator('[aria-busy=true]').count(), 0);
}

export const button = (within, name) => within.getByRole('button', { name, exact: true });
export const link = (within, name) => within.getByRole('link', { name, exact: true });
export const group = (within, name) => within.getByRole('group', { name, exact: true });

export const waitForHeading = (page, text) =>
  eventuallyEquals(() => page.locator('h1').allInnerTexts(), [text]);

/** Waits until the product cards have exactly these titles, in order. */
export const waitForGoods = (within, titles) =>
  eventuallyEquals(() => within.locator('h3').allInnerTexts(), titles);

export const queryOf = (page) => Object.fromEntries(new URL(page.url()).searchParams);

export const hasFocus = (control) => control.evaluate((element) => element === document.activeElement);

/** Narrows every search to one `stock()`, since the home page would otherwise show any other test's goods. */
export const limitSearchesTo = (page, { within }) =>
  page.route('**/api/list', (route) =>
    route.continue({ postData: { ...within, ...route.request().postDataJSON() } }),
  );

/** Returns the browser options that open a page signed in as this shopper. */
export function signedInAs({ token }) {
  const localStorage = [{ name: 'huojia.shopperToken', value: token }];
  return { storageState: { cookies: [], origins: [{ origin: settings.HUOJIA_URL, localStorage }] } };
}

/** Creates a flash sale and returns its id. The sale is open now, unless `terms` override its times. */
export async function newSale(skuId, terms = {}) {
  const defaults = {
    price: 9.9,
    stock: 3,
    startTime: Date.now() - 1000,
    endTime: Date.now() + 600_000,
    captcha: false,
  };
  return (await dataOf(asStaff('/admin/activity/sales', { skuId, ...defaults, ...terms }))).id;
}

export const captchaField = (page) => page.getByRole('textbox', { name: /验证码|Digits in the picture/ });

/** Fills in the page's captcha with the solution from Redis. `getRedisKey` returns the key that holds it. */
export async function solveCaptcha(page, getRedisKey) {
  await page.locator('form img').waitFor();
  await captchaField(page).fill((await redis('GET', getRedisKey())).split(' ')[1]);
}

/** Asserts that the page fits its window, passes axe, has all its translations and renders users' markup as text. */
export async function expectValidPage(page) {
  await waitForLoad(page);
  expect(await page.locator('#app script, [onerror]').count()).toBe(0);
  expect(await page.evaluate('document.documentElement.scrollWidth > innerWidth')).toBe(false);
  expect(await seriousViolations(page)).toEqual([]);
  // A missing translation is rendered as its key.
  expect(await page.locator('body').innerText()).not.toMatch(
    /\b(layout|home|goods|list|collection|filters|chips|item|interpretation|account|captcha|errors|sales|order|feed|follows|composer|cart)\.[a-z]/,
  );
}
