import { asStaff, dataOf } from '@huojia/testkit/api';
import { eventually } from '@huojia/testkit/eventually';
import { stock, uniqueName } from '@huojia/testkit/stock';
import { PHONE } from '../support/browser';
import { button, confirm, dialog, expectValidPage, region, useConsole } from '../support/console';

const open = useConsole();
const word = uniqueName();
/** A name is switched off for the whole shop, so this is one that no other test searches for. */
const RARE_NAME = '干手器';
let spuId;

const hit = (page, title) =>
  page
    .getByRole('region', { name: /^(搜索结果|Hits)$/ })
    .getByRole('listitem')
    .filter({ hasText: title });
const interpretation = (page) => page.getByRole('group', { name: '理解为' });

beforeAll(async () => {
  await stock([
    { title: `${word} 轻薄 智能手机` },
    { title: `${word} 星河 手机` },
    { title: `${word} ${RARE_NAME}` },
  ]);
  [{ spuId }] = (await dataOf(asStaff('/admin/list/explain', { keyword: `${word} 星河` }))).hits;
});

afterEach(async () => {
  for (const path of [`typeCorrections/${spuId}`, `ignoredNames/${RARE_NAME}`])
    await asStaff(`/admin/list/${path}`, undefined, 'DELETE');
});

it('shows the interpretation and the dropped words, and turns them off with a switch', async () => {
  const page = await open(`/workbench?q=${word} 防水 手机 500元以下`);
  await interpretation(page).waitFor();
  expect(await interpretation(page).innerText()).toMatch(/品类 手机[^]*价格 500元以下 → ≤ 500/);
  expect(await interpretation(page).getByRole('button', { name: '500' }).count()).toBe(0);
  expect(await region(page, '如何理解').innerText()).toMatch(/去掉的词\s+防水/);
  const best = await hit(page, '手机').first().innerText();
  for (const text of ['品类 手机', '品类、品牌或属性相符']) expect(best).toContain(text);

  await page.getByText('按原词搜索').click();
  await interpretation(page).waitFor({ state: 'hidden' });
  await page.reload();
  await region(page, '如何理解').waitFor();
  expect(await page.getByRole('switch', { includeHidden: true }).isChecked()).toBe(true);
  expect(await interpretation(page).count()).toBe(0);
});

it("corrects a product's type, lists the correction and undoes it", async () => {
  const page = await open(`/workbench?q=${word} 手机`);
  await page.getByRole('tab', { name: '纠正' }).click();
  await button(hit(page, '星河'), '纠正品类').click();
  await dialog(page).getByLabel('查找品类').fill('phone case');
  await dialog(page)
    .getByRole('radio', { name: /^手机壳 / })
    .check();
  await dialog(page).getByLabel('查找品类').fill(word);
  await dialog(page).getByText('没有这个品类').waitFor();
  expect(await button(dialog(page), '保存').isDisabled()).toBe(true);
  await dialog(page).getByLabel('查找品类').fill('手机壳');
  await dialog(page)
    .getByRole('radio', { name: /^手机壳 / })
    .check();
  await confirm(page);

  const listed = region(page, '已纠正的品类')
    .getByRole('listitem')
    .filter({ hasText: `${word} 星河` });
  await listed.getByText('手机壳').waitFor();
  await hit(page, '星河').getByText('品类 手机壳').waitFor();
  await hit(page, '星河').getByText('不是所搜的品类').waitFor({ state: 'attached' });

  await button(hit(page, '星河'), '撤销纠正').click();
  await listed.waitFor({ state: 'hidden' });
  await hit(page, '星河').getByText('已纠正').waitFor({ state: 'hidden' });
});

it('switches a name off from its chip, and on again from the list', async () => {
  const page = await open(`/workbench?q=${RARE_NAME}`);
  await page.getByRole('tab', { name: '纠正' }).click();
  await button(page, `停用: ${RARE_NAME}`).click();
  await button(page, `停用: ${RARE_NAME}`).waitFor({ state: 'hidden' });
  await button(region(page, '已停用的名称'), `删除: ${RARE_NAME}`).click();
  await button(page, `停用: ${RARE_NAME}`).waitFor();
});

it('removes a correction from the list, on a phone and in English', async () => {
  await dataOf(asStaff(`/admin/list/typeCorrections/${spuId}`, { typeId: 'phone case' }, 'PUT'));
  const page = await open(`/workbench?q=${word} 手机`, { viewport: PHONE, locale: 'en-GB' });
  await button(hit(page, '轻薄'), 'Correct the type').click();
  await dialog(page).getByLabel('Find a type').fill('jacket');
  await dialog(page)
    .getByRole('radio', { name: /^down jacket/ })
    .waitFor();
  await expectValidPage(page);
  await confirm(page, 'Cancel');

  await page.getByRole('tab', { name: 'Corrections' }).click();
  const remove = button(page, `Delete: ${word} 星河 手机`);
  await remove.waitFor();
  await expectValidPage(page);
  await remove.click();
  await button(page, `Really delete: ${word} 星河 手机`).click();
  await eventually(async () =>
    expect(await dataOf(asStaff('/admin/list/typeCorrections'))).not.toContainEqual(
      expect.objectContaining({ spuId }),
    ),
  );
});
