import { asStaff, dataOf } from '@huojia/testkit/api';
import { eventually } from '@huojia/testkit/eventually';
import { withChannel } from '@huojia/testkit/servers';
import { stock, uniqueName } from '@huojia/testkit/stock';
import { PHONE } from '../support/browser';
import {
  button,
  confirm,
  dialog,
  expectValidPage,
  field,
  fillAndEnter,
  fillTime,
  useConsole,
} from '../support/console';
import { answer, createColleague, question, recordWrites } from '../support/console-forms';

const open = useConsole();
const word = uniqueName();
const title = `${word} 砚台`;
const DAY_MS = 86_400_000;

async function pickGoods(page) {
  await fillAndEnter(dialog(page).getByRole('textbox', { name: /^商品名称/ }), word);
  await button(page, `选择: ${title}`).click();
}

beforeAll(() => stock([{ title, price: 200 }]));

it('asks before a sale that is free, dearer than usual or started yesterday, and before a raised price', async () => {
  const page = await open('/sales');
  const writes = recordWrites(page, '/admin/activity/sales');
  await button(page, '新建秒杀').click();
  await pickGoods(page);
  await field(page, '秒杀库存').fill('1');
  await fillAndEnter(field(page, '秒杀价'), '０');
  await question(page).waitFor();
  // A second Enter must not answer a question that has not been read.
  await page.keyboard.press('Enter');
  await answer(page, '顾客可以免费得到', '继续编辑');
  await fillTime(field(page, '开始时间'), Date.now() - DAY_MS);
  await fillAndEnter(field(page, '秒杀价'), '299');
  await question(page).getByText('保存后会立即开始').waitFor();
  await answer(page, `¥299.00 高于“${title}”的现价 ¥200.00`, '继续编辑');
  expect(writes).toEqual([]);
  await confirm(page, '取消');

  await page.getByRole('link', { name: '定时调价' }).click();
  await button(page, '新建调价').click();
  await field(page, '名称').fill(word);
  await fillTime(field(page, '结束时间'), Date.now() + DAY_MS);
  await pickGoods(page);
  await fillAndEnter(field(page, '减价百分比'), '80');
  await answer(page, '1 个 SKU 的活动价只有日常价的三折或更低', '继续编辑');
  await field(page, '调价方式').selectOption({ label: '统一价格' });
  await fillAndEnter(field(page, '活动价'), '201');
  await answer(page, '1 个 SKU 的活动价高于日常价', '继续编辑');
});

it('opens the dialog for the address in a link, and asks before blocking everyone', async () => {
  const address = '203.0.113.77';
  const page = await open(`/blocklist?address=${address}`, { viewport: PHONE });
  const writes = recordWrites(page, '/blocklist');
  expect(await field(page, 'IP 地址或网段').inputValue()).toBe(address);
  await fillAndEnter(field(page, 'IP 地址或网段'), '0.0.0.0/0');
  await question(page).waitFor();
  await expectValidPage(page);
  await answer(page, '包含所有地址', '继续编辑');
  expect(writes).toEqual([]);

  await field(page, 'IP 地址或网段').fill(address);
  await confirm(page);
  await page.waitForURL('/console/blocklist');
  await button(page, `删除: ${address}`).click();
  await confirm(page, '删除');
});

it('warns an admin who demotes or deletes their own account, and before an uncopied secret is closed', async () => {
  const { username, token } = await createColleague('admin');
  const page = await open('/team', { token, username });
  await button(page, '新建密钥').click();
  await fillAndEnter(field(page, '名称'), word);
  await field(dialog(page), '密钥').press('Escape');
  await answer(page, '密钥还没有复制', '留下');
  const secret = await field(dialog(page), '密钥').inputValue();
  expect(await page.evaluate('JSON.stringify([localStorage, sessionStorage])')).not.toContain(secret);
  await confirm(page, '关闭');

  await button(page, `编辑: ${username}`).click();
  await dialog(page).getByRole('radio', { name: /^只读/ }).check();
  await button(page, '保存').click();
  await answer(page, '无法自己改回来', '继续编辑');
  await confirm(page, '取消');

  await button(page, `删除: ${username}`).click();
  await dialog(page).getByText('这是你自己正在使用的账号').waitFor();
  await confirm(page, '删除');
  await page.waitForURL(/sign-in/);
});

it('deletes no synonyms on a double click, a held Enter or an unconfirmed load', async () => {
  await dataOf(asStaff('/admin/list/synonyms', { words: [`${word}a`, `${word}b`] }));
  const page = await open('/workbench');
  const writes = recordWrites(page, '/synonyms');
  const really = page.getByRole('button', { name: `确认删除: ${word}a` });
  await page.getByRole('button', { name: `删除: ${word}a` }).dblclick();
  await really.blur();
  await page.getByRole('button', { name: `删除: ${word}a` }).focus();
  await page.keyboard.down('Enter');
  await page.keyboard.down('Enter');
  await page.keyboard.up('Enter');
  await really.waitFor();

  await button(page, '批量导入').click();
  await field(page, '同义词（Solr 格式）').fill('番茄, 西红柿');
  await dialog(page).getByText('删除这里没有的同义词').click();
  await button(dialog(page), '导入').click();
  await answer(page, /现有 \d+ 组同义词/, '继续编辑');
  await confirm(page, '取消');
  expect(writes).toEqual([]);

  await page.getByRole('button', { name: `删除: ${word}a` }).click();
  await really.click();
  await page.getByText(`${word}a`).waitFor({ state: 'detached' });
});

it('says how many dead letters it will discard, and starts one rebuild on a double click', async () => {
  const queue = 'huojia.list.edit';
  const status = () => dataOf(asStaff('/admin/list/sync'));
  const deadCount = async () => (await status()).queues.find(({ name }) => name === queue).dead;
  await withChannel((channel) => {
    channel.sendToQueue(`${queue}.dead`, Buffer.from('{}'));
    return channel.waitForConfirms();
  });
  const page = await open('/sync');
  await button(page.getByRole('row').filter({ hasText: queue }), '丢弃').dblclick();
  await dialog(page)
    .getByText(`丢弃 ${await deadCount()} 条死信？`)
    .waitFor();
  expect(await deadCount()).toBeGreaterThan(0);
  await confirm(page, '丢弃');
  await eventually(async () => expect(await deadCount()).toBe(0));

  const rebuilds = recordWrites(page, '/reindex');
  await button(page, '重建索引').dblclick();
  await page.getByText('已保存').waitFor();
  await eventually(async () => expect((await status()).jobs.filter((job) => !job.finishTime)).toEqual([]));
  expect(rebuilds).toHaveLength(1);
});
