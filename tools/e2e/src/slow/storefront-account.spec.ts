import { asStaff, call, dataOf } from '@huojia/testkit/api';
import { buy } from '@huojia/testkit/sales';
import { newShopper } from '@huojia/testkit/shopper';
import { stock, uniqueName } from '@huojia/testkit/stock';
import { randomInt } from 'node:crypto';
import { PHONE, useBrowser } from '../support/browser';
import {
  button,
  eventuallyEquals,
  expectValidPage,
  link,
  signedInAs,
  waitForHeading,
} from '../support/storefront';

const open = useBrowser();
const brand = uniqueName();
let skuId;

beforeAll(async () => {
  [skuId] = (await stock([{ title: `${brand} 茶盏`, brand }])).ids;
});

const postsBy = async ({ id }) =>
  (await dataOf(call(`/api/user/posts?authorId=${id}`))).posts.map(({ text }) => text);
const loseNextPostResponse = (page) =>
  page.route('**/auth/posts', (route) => route.fetch().then(() => route.abort()), { times: 1 });

it('changes a name and a password, shows each error beside its field, and signs other devices out', async () => {
  const account = { phone: `199${randomInt(1e9, 1e10)}`, password: 'a long enough password' };
  const { id } = await dataOf(asStaff('/admin/user/shoppers', { ...account, nickName: '小林' }));
  const otherDevice = await newShopper(id);
  const page = await open('/', {
    ...signedInAs(await dataOf(call('/api/user/passport/login', account))),
    viewport: PHONE,
  });
  async function expectErrorBeside(label, text) {
    await page.getByRole('alert').getByText(text).waitFor();
    const errorId = await page.getByLabel(label).getAttribute('aria-describedby');
    expect(await page.locator(`[id="${errorId}"]`).innerText()).toContain(text);
  }

  await link(page.getByRole('banner'), '小林').click();
  await link(page, '账号设置').click();
  await page.getByLabel('昵称').fill(account.phone);
  await button(page, '保存昵称').click();
  await expectErrorBeside('昵称', '不能包含手机号');
  await page.getByLabel('昵称').fill('林小姐');
  await button(page, '保存昵称').click();
  await link(page.getByRole('banner'), '林小姐').waitFor();

  await page.getByLabel('当前密码').fill('not the password');
  await page.getByLabel('新密码').fill('the second password');
  await button(page, '修改密码').click();
  await expectErrorBeside('当前密码', '不正确');
  await expectValidPage(page);
  await page.getByLabel('当前密码').fill(account.password);
  await button(page, '修改密码').click();
  await page.getByText('密码已修改').waitFor();

  await eventuallyEquals(async () => (await buy(otherDevice, 999_999_999)).code, 208);
  await page.reload();
  expect(await page.getByLabel('昵称').inputValue()).toBe('林小姐');
  await dataOf(call('/api/user/passport/login', { ...account, password: 'the second password' }));
});

it('makes one post of a lost response and a second click, and says so if the text was edited in between', async () => {
  const shopper = await newShopper();
  const page = await open('/feed', signedInAs(shopper));
  async function publish(text, outcome) {
    await page.getByLabel('想说点什么').fill(text);
    await button(page, '发布').click();
    await page.getByText(outcome).waitFor();
  }

  await loseNextPostResponse(page);
  await publish('好茶', '不会重复发布');
  await publish('好茶', '已发布');
  expect(await postsBy(shopper)).toEqual(['好茶']);

  await loseNextPostResponse(page);
  await publish('好茶', '不会重复发布');
  await publish('好茶好水', '修改前的内容已经发布了');
  expect(await postsBy(shopper)).toEqual(['好茶', '好茶']);
  await publish('好茶好水', '已发布');
  expect(await postsBy(shopper)).toEqual(['好茶好水', '好茶', '好茶']);
});

it('does not search for goods to post on the Enter that confirms a composition', async () => {
  const page = await open('/feed', signedInAs(await newShopper()));
  await button(page, '添加商品 0/9').click();
  await page.getByLabel('搜索要添加的商品').fill(`${brand} `);
  await page.evaluate('window.submits = 0; addEventListener("submit", () => submits++)');
  const devtools = await page.context().newCDPSession(page);

  await devtools.send('Input.imeSetComposition', { text: 'chazhan', selectionStart: 7, selectionEnd: 7 });
  await page.keyboard.press('Enter');
  expect(await page.evaluate('submits')).toBe(0);

  await devtools.send('Input.insertText', { text: '茶盏' });
  await page.keyboard.press('Enter');
  await page.getByRole('checkbox', { name: `${brand} 茶盏` }).waitFor();
});

it('names a brand that has no posts, and has no page for a made-up author', async () => {
  const { tmId } = await dataOf(asStaff(`/admin/product/getSkuById/${skuId}`));
  const page = await open(`/authors/brand:${tmId}/posts`);
  await waitForHeading(page, brand);

  for (const authorId of [uniqueName(), 'brand:999999999']) {
    await page.goto(`/authors/${authorId}/posts`);
    await waitForHeading(page, '找不到这位用户或这个品牌');
    expect(await page.getByRole('button', { name: '关注' }).count()).toBe(0);
  }
});
