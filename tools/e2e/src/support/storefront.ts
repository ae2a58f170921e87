import { asStaff, dataOf } from '@huojia/testkit/api';
import { eventually } from '@huojia/testkit/eventually';
import { settings } from '@huojia/testkit/home';
import { redis } from '@huojia/testkit/servers';
import { seriousViolations } from './browser';

/** Waits until what is read from the page equals the expected value. */
export const eventuallyEquals = (read, expected) =>
  eventually(async () => expect(await read()).toEqual(expected), 30_000);

export async function loaded(page) {
  await page.locator('main h1').waitFor();
  await eventuallyEquals(() => page.locator('[aria-busy=true]').count(), 0);
}

export const button = (within, name) => within.getByRole('button', { name, exact: true });
export const link = (within, name) => within.getByRole('link', { name, exact: true });
export const group = (within, name) => within.getByRole('group', { name, exact: true });

export const seesHeading = (page, text) => eventuallyEquals(() => page.locator('h1').allInnerTexts(), [text]);

/** The titles on the cards, in order. */
export const seesGoods = (within, titles) =>
  eventuallyEquals(() => within.locator('h3').allInnerTexts(), titles);

export const queryOf = (page) => Object.fromEntries(new URL(page.url()).searchParams);

export const hasFocus = (control) => control.evaluate((element) => element === document.activeElement);

/** Narrows every search to one `stock()`, since the home page would otherwise show any other test's goods. */
export const keepTo = (page, { within }) =>
  page.route('**/api/list', (route) =>
    route.continue({ postData: { ...within, ...route.request().postDataJSON() } }),
  );

/** The options that open a page as this shopper. */
export function signedInAs({ token }) {
  const localStorage = [{ name: 'huojia.shopperToken', value: token }];
  return { storageState: { cookies: [], origins: [{ origin: settings.HUOJIA_URL, localStorage }] } };
}

/** A sale that is on now, unless the terms say otherwise. Gives its id. */
export async function newSale(skuId, terms = {}) {
  const usual = {
    price: 9.9,
    stock: 3,
    startTime: Date.now() - 1000,
    endTime: Date.now() + 600_000,
    captcha: false,
  };
  return (await dataOf(asStaff('/admin/activity/sales', { skuId, ...usual, ...terms }))).id;
}

export const captchaField = (page) => page.getByRole('textbox', { name: /验证码|Digits in the picture/ });

/** Types the answer to the captcha on the page. `keyOf` says where Redis holds it. */
export async function solveCaptcha(page, keyOf) {
  await page.locator('form img').waitFor();
  await captchaField(page).fill((await redis('GET', keyOf())).split(' ')[1]);
}

/** The page fits its window, passes axe, has all its phrases and has kept users' markup as text. */
export async function expectValidPage(page) {
  await loaded(page);
  expect(await page.locator('#app script, [onerror]').count()).toBe(0);
  expect(await page.evaluate('document.documentElement.scrollWidth > innerWidth')).toBe(false);
  expect(await seriousViolations(page)).toEqual([]);
  // A phrase that is missing shows as its key.
  expect(await page.locator('body').innerText()).not.toMatch(
    /\b(frame|account|captcha|problems|sales|order|feed|follows|composer)\.[a-z]/,
  );
}
