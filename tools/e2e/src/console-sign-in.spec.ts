import { credentials } from './stack/api';
import { button, enter, useConsole } from './stack/console';
import { eventually } from './stack/eventually';
import { whileStopped } from './stack/home';

const open = useConsole();

async function signIn(page, password = credentials.password) {
  await page.getByLabel('用户名').fill(credentials.username);
  await enter(page.getByLabel('密码'), password);
}

it('refuses a wrong password, signs in with the right one, and signs out', async () => {
  const page = await open('', { token: '' });
  await signIn(page, 'not the password');
  await page.getByText('用户名或密码不正确').waitFor();

  await signIn(page);
  await page.getByRole('heading', { name: '运行状态' }).waitFor();
  await page.reload();
  await button(page, '退出').click();
  await page.waitForURL(/sign-in/);
  await page.goto('/console/goods');
  await page.getByLabel('密码').waitFor();
});

it('returns to where one was after an expired token', async () => {
  const page = await open('/goods?q=towel&isSale=0', { token: 'expired' });
  await page.getByText('登录已过期').waitFor();
  await signIn(page);
  await page.waitForURL('/console/goods?q=towel&isSale=0');
  expect(await page.getByLabel('商品名称或货号').inputValue()).toBe('towel');
});

it('says how long to wait at the rate limit', async () => {
  const page = await open('', { token: '' });
  // A real limit would lock the other tests out.
  const json = { code: 429, message: 'Too many failed sign-ins; try again in 7 min', data: null, ok: false };
  await page.route('**/login', (route) => route.fulfill({ status: 429, json }));
  await signIn(page);
  await page.getByText('请 7 分钟后再试').waitFor();
});

it('shows services going down and coming back, and what cannot be done meanwhile', async () => {
  const health = await open('/health');
  const stateOf = (name) => health.getByRole('article', { name }).locator('.el-tag').innerText();
  await health.getByText('一切正常').waitFor();
  const needs = await health.getByRole('article', { name: 'user' }).getByRole('listitem').allInnerTexts();
  expect(needs.map((name) => name.trim()).sort()).toEqual(['mysql', 'product', 'rabbitmq', 'redis']);

  const goods = await whileStopped(['user', 'product'], async () => {
    await eventually(async () => {
      const names = [
        'user',
        'product',
        'list',
        'activity',
        'gateway',
        'mysql',
        'redis',
        'rabbitmq',
        'search',
      ];
      expect(await Promise.all(names.map(stateOf))).toEqual([
        '无响应',
        '无响应',
        '部分异常',
        '部分异常',
        ...Array(5).fill('正常'),
      ]);
    });

    const signedOut = await open('', { token: '' });
    await signIn(signedOut);
    await signedOut.getByText('登录服务暂时不可用').waitFor();

    const page = await open('/goods');
    await page.getByText('服务暂时没有响应').waitFor();
    return page;
  });

  await health.getByText('一切正常').waitFor();
  await button(goods, '重试').click();
  await goods.getByText(/共 [\d,]+ 个 SKU/).waitFor();
});
