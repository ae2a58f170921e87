import { asStaff, call, dataOf, updateSku } from '@huojia/testkit/api';
import { newShopper } from '@huojia/testkit/shopper';
import { stock, uniqueName } from '@huojia/testkit/stock';
import { randomInt } from 'node:crypto';
import { PHONE, useBrowser } from './support/browser';
import {
  button,
  captchaField,
  eventuallyEquals,
  expectValidPage,
  hasFocus,
  link,
  signedInAs,
  solveCaptcha,
  waitForHeading,
} from './support/storefront';

const open = useBrowser();
const MARKUP = '<script>alert(1)</script><img src=x onerror=alert(2)> {0}';
const word = uniqueName();
const brand = uniqueName();
let ids;

beforeAll(async () => {
  ({ ids } = await stock(
    Array.from({ length: 10 }, (_, index) => ({ title: `${word} 茶盏 ${index}`, brand })),
  ));
});

const newAccount = () => ({
  phone: `199${randomInt(1e9, 1e10)}`,
  password: 'a long enough password',
  nickName: uniqueName(),
});

/** Creates a shopper who has an account in the user service, and therefore a name and a password. */
async function registeredShopper() {
  const account = newAccount();
  const { id } = await dataOf(asStaff('/admin/user/shoppers', account));
  return { ...account, ...(await newShopper(id)) };
}

const post = (author, text, skuIds?) => dataOf(author.ask('/api/user/auth/posts', { text, skuIds }));
const texts = (page) => page.locator('article .text').allInnerTexts();
const header = (page) => page.getByRole('banner');

it('goes from registering to reading a followed author’s post, and signs out', async () => {
  const author = await registeredShopper();
  await post(author, `新到的茶盏 ${MARKUP}`, [ids[0]]);
  await updateSku({ id: ids[0], price: 88.5 });
  const { phone, password, nickName } = newAccount();
  const page = await open('/feed/latest');
  let captchaId;
  await page.route('**/passport/captcha', async (route) => {
    const json = await (await route.fetch()).json();
    captchaId = json.data.captchaId;
    await route.fulfill({ json });
  });

  await link(header(page), '注册').click();
  await page.getByLabel('手机号').fill(phone);
  await page.getByLabel('密码').fill(password);
  await page.getByLabel('昵称').fill(nickName);
  await page.getByAltText('验证码图片').waitFor();
  const firstId = captchaId;
  await captchaField(page).fill('0');
  await button(page, '注册').click();
  await page.getByRole('alert').getByText('验证码：不正确').waitFor();
  await expectValidPage(page);
  await solveCaptcha(page, () => `captcha:${captchaId}`);
  expect(captchaId).not.toBe(firstId);
  await button(page, '注册').click();
  await page.waitForURL('/feed/latest');
  await link(header(page), nickName).waitFor();

  await link(page, '我的动态').click();
  await link(page, '看看大家的动态').click();
  await link(page, author.nickName).click();
  await waitForHeading(page, author.nickName);
  await button(page, `关注: ${author.nickName}`).click();
  await button(page, `取消关注: ${author.nickName}`).waitFor();
  await link(header(page), '动态').click();
  await waitForHeading(page, '我的动态');
  await eventuallyEquals(() => texts(page), [`新到的茶盏 ${MARKUP}`]);
  expect(await page.getByRole('link', { name: `${word} 茶盏 0` }).textContent()).toContain('¥88.50');
  await expectValidPage(page);

  const token = await page.evaluate('localStorage["huojia.shopperToken"]');
  await button(page, '退出').click();
  await page.getByRole('heading', { name: '登录后查看' }).waitFor();
  await eventuallyEquals(async () => (await call('/api/user/auth/feed', undefined, { token })).code, 208);
});

it('redirects only within the shop after sign-in, follows a brand, and ends the session when its token is rejected', async () => {
  const shopper = await registeredShopper();
  const page = await open(`/item/${ids[1]}`, { viewport: PHONE, locale: 'en' });
  async function signIn(password) {
    await page.getByLabel('Phone number').fill(shopper.phone);
    await page.getByLabel('Password').fill(password);
    await button(page, 'Sign in').click();
  }

  await button(page, `Follow: ${brand}`).click();
  await signIn('not the password');
  await page.getByText('Phone or password: is wrong').waitFor();
  await signIn(shopper.password);
  await button(page, `Follow: ${brand}`).click();
  await button(page, `Unfollow: ${brand}`).waitFor();
  await page.goto('/feed/following');
  await link(page, brand).waitFor();
  await expectValidPage(page);
  await button(page, `Unfollow: ${brand}`).click();
  await button(page, `Follow: ${brand}`).waitFor();
  expect(await dataOf(shopper.ask('/api/user/auth/follows'))).toEqual([]);

  const token = await page.evaluate('localStorage["huojia.shopperToken"]');
  await call('/api/user/passport/logout', undefined, { token });
  await eventuallyEquals(async () => (await call('/api/user/auth/follows', undefined, { token })).code, 208);
  await button(page, `Follow: ${brand}`).click();
  await page.getByText('Your sign-in has ended').waitFor();
  expect(await page.evaluate('localStorage["huojia.shopperToken"]')).toBeUndefined();

  await page.goto('/sign-in?next=//example.com/feed');
  await signIn(shopper.password);
  await page.waitForURL('/');
});

it('posts within the limits of text and goods, and deletes the post', async () => {
  const shopper = await newShopper();
  const page = await open('/feed', { ...signedInAs(shopper), viewport: PHONE });
  const stored = async () => (await dataOf(call(`/api/user/posts?authorId=${shopper.id}`))).posts;

  await page.getByLabel('想说点什么').fill('🍵'.repeat(1001));
  await page.getByText('超出 1 个字').waitFor();
  expect(await button(page, '发布').isDisabled()).toBe(true);
  await page.getByLabel('想说点什么').fill('🍵'.repeat(1000));
  await button(page, '添加商品 0/9').click();
  await page.getByLabel('搜索要添加的商品').fill(word);
  await page.keyboard.press('Enter');
  const boxes = page.getByRole('checkbox');
  for (let index = 0; index < 9; index += 1) await boxes.nth(index).check();
  expect(await boxes.nth(9).isDisabled()).toBe(true);
  await expectValidPage(page);
  await button(page, '发布').dblclick();
  await eventuallyEquals(() => page.locator('article li').count(), 9);
  expect((await stored()).map(({ text }) => text)).toEqual(['🍵'.repeat(1000)]);

  await button(page, '删除').click();
  await button(page, '确定删除').click();
  await page.getByRole('heading', { name: '这里还没有动态' }).waitFor();
  expect(await stored()).toEqual([]);
});

it('loads more by scrolling and by keyboard, and restores the scroll position on Back', async () => {
  const author = await newShopper();
  const newestFirst = Array.from({ length: 43 }, (_, index) => `第 ${43 - index} 条`);
  for (const text of newestFirst.toReversed()) await post(author, text, text === '第 1 条' ? [ids[2]] : []);
  const page = await open(`/authors/${author.id}/posts`);
  await eventuallyEquals(() => texts(page), newestFirst.slice(0, 20));

  await page.evaluate('scrollTo(0, document.body.scrollHeight)');
  await eventuallyEquals(() => texts(page), newestFirst.slice(0, 40));
  // Focus without scrolling, because scrolling would load the next page by itself.
  await button(page, '加载更多').evaluate((element) => element.focus({ preventScroll: true }));
  await page.keyboard.press('Enter');
  await eventuallyEquals(() => texts(page), newestFirst);
  await eventuallyEquals(() => hasFocus(page.getByRole('article').nth(40)), true);

  await page.getByRole('link', { name: `${word} 茶盏 2` }).click();
  await waitForHeading(page, `${word} 茶盏 2`);
  await page.goBack();
  await eventuallyEquals(() => texts(page), newestFirst);
  await eventuallyEquals(
    () => page.getByText('没有更多了').evaluate((end) => end.getBoundingClientRect().top < innerHeight),
    true,
  );
});

it('shows a post whose goods cannot be loaded', async () => {
  const author = await newShopper();
  await post(author, '配这只茶盏', [ids[3]]);
  const page = await open();
  await page.route('**/api/user/posts?*', async (route) => {
    const json = await (await route.fetch()).json();
    json.data.posts[0].goods = null;
    await route.fulfill({ json });
  });
  await page.goto(`/authors/${author.id}/posts`);
  await page.getByText('商品暂时无法显示').waitFor();
  expect(await texts(page)).toEqual(['配这只茶盏']);
});
