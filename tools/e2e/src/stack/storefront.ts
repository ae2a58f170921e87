import { eventually } from './eventually';

/** Waits until what is read from the page equals the expected value. */
export const sees = (read, expected) =>
  eventually(async () => expect(await read()).toEqual(expected), 30_000);

export async function loaded(page) {
  await page.locator('main h1').waitFor();
  await sees(() => page.locator('[aria-busy=true]').count(), 0);
}

export const button = (within, name) => within.getByRole('button', { name, exact: true });
export const link = (within, name) => within.getByRole('link', { name, exact: true });
export const group = (within, name) => within.getByRole('group', { name, exact: true });

export const seesHeading = (page, text) => sees(() => page.locator('h1').allInnerTexts(), [text]);

/** The titles on the cards, in order. */
export const seesGoods = (within, titles) => sees(() => within.locator('h3').allInnerTexts(), titles);

export const queryOf = (page) => Object.fromEntries(new URL(page.url()).searchParams);

export const hasFocus = (control) => control.evaluate((element) => element === document.activeElement);

/** Narrows every search to one `stock()`, since the home page would otherwise show any other test's goods. */
export const keepTo = (page, { within }) =>
  page.route('**/api/list', (route) =>
    route.continue({ postData: { ...within, ...route.request().postDataJSON() } }),
  );
