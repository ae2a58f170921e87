import { asStaff, call, credentials, dataOf } from '@huojia/testkit/api';
import { eventually } from '@huojia/testkit/eventually';
import { solveCaptcha, whileGuessing } from '@huojia/testkit/guessing';
import { whileStopped } from '@huojia/testkit/home';
import { uniqueName } from '@huojia/testkit/stock';
import { button, fillAndEnter, useConsole } from './support/console';

const open = useConsole();

async function signIn(page, password = credentials.password) {
  await page.getByLabel('用户名').fill(credentials.username);
  await fillAndEnter(page.getByLabel('密码'), password);
}

it('rejects a wrong password, signs in with the right one, and signs out', async () => {
  const page = await open('', { token: '' });
  await signIn(page, 'not the password');
  await page.getByText('用户名或密码不正确').waitFor();

  await signIn(page);
  await page.getByRole('heading', { name: '概览' }).waitFor();
  await page.reload();
  await button(page, '退出').click();
  await page.waitForURL(/sign-in/);
  await page.goto('/console/goods');
  await page.getByLabel('密码').waitFor();
});

it('returns to the same page after the token expires and the user signs in again', async () => {
  const page = await open('/goods?q=towel&isSale=0', { token: 'expired' });
  await page.getByText('登录已过期').waitFor();
  await signIn(page);
  await page.waitForURL('/console/goods?q=towel&isSale=0');
  expect(await page.getByLabel('商品名称或货号').inputValue()).toBe('towel');
});

it('offers a captcha while someone on the same IP address keeps guessing passwords, and signs in with it', async () => {
  const account = { username: uniqueName(), password: 'a long enough password' };
  await dataOf(asStaff('/admin/acl/staff', { ...account, role: 'viewer' }));
  const page = await open('', { token: '' });
  await page.getByLabel('用户名').fill(account.username);
  const captcha = page.waitForResponse('**/captcha');

  await whileGuessing(
    () => call('/admin/acl/index/login', { ...account, password: 'x' }),
    async () => {
      // The page's request sometimes gets in ahead of the guessers', so send a wrong password until it is rate limited.
      await eventually(async () => {
        await fillAndEnter(page.getByLabel('密码'), 'not the password');
        await page.getByLabel('验证码').waitFor({ timeout: 2000 });
      });
      await page.getByText(/请输入验证码，或在 \d+ 秒后再试/).waitFor();
      const { answer } = await solveCaptcha((await (await captcha).json()).data);
      await page.getByLabel('密码').fill(account.password);
      await fillAndEnter(page.getByLabel('验证码'), answer);
      await page.getByRole('heading', { name: '概览' }).waitFor();
    },
  );
});

it('shows services going down and coming back, and an error on the pages that need them', async () => {
  const health = await open('/health');
  const stateOf = (name) => health.getByRole('article', { name }).locator('.el-tag').innerText();
  await health.getByText('一切正常').waitFor();
  const dependencies = await health
    .getByRole('article', { name: 'user' })
    .getByRole('listitem')
    .allInnerTexts();
  expect(dependencies.map((name) => name.trim()).sort()).toEqual(['mysql', 'product', 'rabbitmq', 'redis']);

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
