import { admin } from '@huojia/testkit/admin';
import { call } from '@huojia/testkit/api';
import { eventually } from '@huojia/testkit/eventually';
import { uniqueName } from '@huojia/testkit/stock';
import { button, confirm, dialog, expectValidPage, field, fillAndEnter, useConsole } from './support/console';
import { answer, createColleague, descriptionOf, loseNextResponse } from './support/console-forms';

const open = useConsole();
const brandsCalled = async (name) => (await admin(`baseTrademark/1/9?keyword=${name}`)).records;

it('keeps a half-filled dialog through Esc, Back and a revoked sign-in, and then saves it', async () => {
  const name = uniqueName();
  const { username, password, token } = await createColleague('editor');
  const page = await open('/health', { token, username });
  await page.getByRole('link', { name: '品牌', exact: true }).click();
  await button(page, '新建品牌').click();
  await field(page, '名称').fill(name);

  await page.keyboard.press('Escape');
  await answer(page, '还没有保存', '继续编辑');
  await page.evaluate('history.back()');
  await answer(page, '还没有保存', '留下');
  await page.waitForURL(/brands/);

  await call('/admin/acl/index/logout', {}, { token });
  await eventually(async () =>
    expect((await call('/admin/product/baseTrademark/1/1', undefined, { token })).code).toBe(208),
  );
  await button(page, '保存').click();
  await page.getByRole('dialog', { name: '登录已过期' }).waitFor();
  await page.keyboard.press('Escape');
  await fillAndEnter(field(page, '密码'), password);

  await page.getByText('已保存').waitFor();
  expect(await brandsCalled(name)).toHaveLength(1);
  expect(await page.evaluate('JSON.stringify([localStorage, sessionStorage])')).not.toContain(password);
});

it('shows an error beside its field, and takes a second Save after a lost response for the same brand', async () => {
  const name = uniqueName();
  await admin('baseTrademark/save', { tmName: `${name}甲` });
  const page = await open('/brands');
  await button(page, '新建品牌').click();
  await field(page, '名称').fill(`${name}甲`);
  await button(page, '保存').click();
  await page.locator('input[aria-invalid=true]:focus').waitFor();
  expect(await descriptionOf(field(page, '名称'))).toContain(`${name}甲`);
  await expectValidPage(page);

  await loseNextResponse(page, '/baseTrademark/save');
  await fillAndEnter(field(page, '名称'), `${name}乙`);
  await dialog(page).getByText('填写的内容还在').waitFor();
  expect(await brandsCalled(`${name}乙`)).toHaveLength(1);
  await confirm(page);
  expect(await brandsCalled(`${name}乙`)).toHaveLength(1);
});
