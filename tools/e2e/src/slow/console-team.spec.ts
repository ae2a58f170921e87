import { signIn } from '@huojia/testkit/admin';
import { asStaff, call, credentials, dataOf, updateSku } from '@huojia/testkit/api';
import { eventually } from '@huojia/testkit/eventually';
import { newShopper } from '@huojia/testkit/shopper';
import { stock, uniqueName } from '@huojia/testkit/stock';
import {
  button,
  confirm,
  dialog,
  expectValidPage,
  field,
  fillAndEnter,
  region,
  useConsole,
} from '../support/console';
import { createColleague } from '../support/console-forms';
import { newSale } from '../support/storefront';

const open = useConsole();
const password = 'a long enough password';
const cleanUps = [];

afterAll(() => Promise.all(cleanUps.map((cleanUp) => cleanUp())));

const profileFor = (token) => call('/admin/acl/index/info', undefined, { token });
const waitUntilRevoked = (token) => eventually(async () => expect((await profileFor(token)).code).toBe(208));

it('adds a colleague, changes their role and removes them', async () => {
  const username = uniqueName();
  const currentRoles = async () =>
    (await profileFor((await signIn({ username, password })).token)).data.roles;
  const page = await open('/team');

  await button(page, '新建账号').click();
  await field(page, '用户名').fill(username);
  await field(page, '密码').fill(password);
  await expectValidPage(page);
  await confirm(page);
  expect(await currentRoles()).toEqual(['viewer']);

  await button(page, `编辑: ${username}`).click();
  await dialog(page).getByRole('radio', { name: /^编辑/ }).check();
  await confirm(page);
  expect(await currentRoles()).toEqual(['editor']);

  const { token } = await signIn({ username, password });
  await button(page, `删除: ${username}`).click();
  await confirm(page, '删除');
  await waitUntilRevoked(token);
});

it('shows an API key once, names it in the price history, and revokes it', async () => {
  const { name, ids } = await stock([{ title: '算盘' }, { title: '镇尺' }]);
  const page = await open('/team');
  await button(page, '新建密钥').click();
  await dialog(page).getByRole('checkbox', { name: /^支付/ }).check();
  await expectValidPage(page);
  await fillAndEnter(field(page, '名称'), name);
  const key = await field(dialog(page), '密钥').inputValue();
  await confirm(page, '关闭');
  await region(page, 'API 密钥')
    .getByText(`…${key.slice(-4)}`)
    .waitFor();
  expect(await page.content()).not.toContain(key);
  expect(await dataOf(asStaff('/admin/product/apiKeys'))).toContainEqual(
    expect.objectContaining({ name, scopes: ['catalogue', 'payments'] }),
  );

  const setPrice = () => call('/admin/product/updateSkuInfo', { id: ids[0], price: 8 }, { token: key });
  await dataOf(setPrice());
  await button(page, `吊销: ${name}`).click();
  await confirm(page, '吊销');
  expect((await setPrice()).code).toBe(208);

  for (const id of ids) await updateSku({ id, isSale: 0 });
  await page.goto(`/console/goods?q=${name}-0`);
  await page.getByRole('row').getByRole('link', { name: '变更记录' }).click();
  await page.getByText(`API 密钥 ${name}`).waitFor();
  expect(await page.locator('tbody td:nth-child(2), tbody td:nth-child(3)').allInnerTexts()).toEqual([
    '下架',
    credentials.username,
    '¥10.00 → ¥8.00',
    `API 密钥 ${name}`,
  ]);
  await button(page, '查看全部 SKU').click();
  await page.getByRole('link', { name: '镇尺' }).first().waitFor();
  await expectValidPage(page);
});

it("changes the user's own password, and revokes the token on sign-out", async () => {
  const { username, token } = await createColleague('viewer');
  const page = await open('/account', { token });
  await field(page, '当前密码').fill(password);
  await field(page, '新密码').fill(`another ${password}`);
  await fillAndEnter(field(page, '再输入一次'), 'a typo');
  await page.getByText('两次输入的新密码不一致').waitFor();
  await expectValidPage(page);
  await fillAndEnter(field(page, '再输入一次'), `another ${password}`);
  await waitUntilRevoked(token);

  await field(page, '用户名').fill(username);
  await fillAndEnter(field(page, '密码'), `another ${password}`);
  await button(page, '退出').waitFor();
  const second = await page.evaluate("localStorage.getItem('huojia.staffToken')");
  expect((await profileFor(second)).code).toBe(200);
  await button(page, '退出').click();
  await waitUntilRevoked(second);
});

it('shows read-only staff no controls that change anything', async () => {
  const word = uniqueName();
  const { ids } = await stock([{ title: word, brand: word, [`attr:${word}`]: '竹' }]);
  const saleId = await newSale(ids[0], { startTime: Date.now() + 300_000 });
  await dataOf((await newShopper()).ask('/api/user/auth/posts', { text: word }));
  const blocked = await dataOf(
    asStaff('/admin/activity/blocklist', { address: '198.51.100.201', note: word }),
  );
  cleanUps.push(() => asStaff(`/admin/activity/blocklist/${blocked.id}`, undefined, 'DELETE'));
  const page = await open(`/goods?q=${word}`, { token: (await createColleague('viewer')).token });
  await page.getByRole('banner').getByText('只读').waitFor();
  const main = page.getByRole('main');
  async function expectNoControls(readyText) {
    await main.getByText(readyText).first().waitFor();
    const changes =
      /新建|添加|编辑|修改|删除|移除|合并|保存|上传|选择文件|置顶|加权|沉底|批量|隐藏|纠正|停用|核对|重建|停止/;
    expect(await main.getByRole('button', { name: changes }).allInnerTexts()).toEqual([]);
  }

  await expectNoControls('¥10.00');
  expect(await main.locator('tbody input').count()).toBe(0);
  expect(await page.getByRole('link', { name: '团队' }).count()).toBe(0);
  await main.getByRole('link', { name: '所属 SPU' }).click();
  await region(page, '价格与库存').waitFor();
  await expectNoControls('¥10.00');
  for (const [path, readyText] of [
    ['categories', /\d+ 条/],
    [`brands?q=${word}`, word],
    ['attributes', /\d+ 条/],
    ['transfer', '导出 CSV'],
    [`workbench?q=${word}`, '得分明细'],
    ['rules', /\d+ 条|还没有内容/],
    ['facets', '顾客现在看到的'],
    ['prices', /\d+ 条/],
    ['tags', /\d+ 条|还没有内容/],
    ['collections', /\d+ 条|还没有内容/],
    ['sales', word],
    [`sales?id=${saleId}`, word],
    ['blocklist', word],
    ['posts', word],
    ['sync', '核对与重建'],
    ['team', '只有管理员'],
  ]) {
    await page.goto(`/console/${path}`);
    await expectNoControls(readyText);
  }
});

it("keeps an editor's controls while the user service is not responding", async () => {
  const page = await open('/brands', { token: (await createColleague('editor')).token });
  await button(page, '新建品牌').waitFor();
  await page.route('**/admin/acl/**', (route) => route.abort());
  await page.reload();
  await button(page, '新建品牌').waitFor();

  await button(page, '退出').click();
  await page.getByText('已在这个浏览器退出').waitFor();
  await page.waitForURL(/sign-in/);
});
