import { admin } from '@huojia/testkit/admin';
import { asStaff, credentials, dataOf } from '@huojia/testkit/api';
import { eventually } from '@huojia/testkit/eventually';
import { settings, whileStopped } from '@huojia/testkit/home';
import { stock, uniqueName } from '@huojia/testkit/stock';
import { signJwt } from '@huojia/testkit/tokens';
import { randomUUID } from 'node:crypto';
import {
  button,
  chooseFiles,
  confirm,
  dialog,
  expectValidPage,
  field,
  fillAndEnter,
  fillTime,
  selectOption,
  useConsole,
} from '../support/console';
import {
  answer,
  compose,
  createColleague,
  descriptionOf,
  loseNextResponse,
  question,
  recordWrites,
} from '../support/console-forms';

const open = useConsole();
const word = uniqueName();
const title = `${word} 砚台`;

const list = (path, body, method) => dataOf(asStaff(`/admin/list/${path}`, body, method));
const goTo = (page, name) => page.getByRole('navigation').getByRole('link', { name, exact: true }).click();

async function pickGoods(page) {
  await fillAndEnter(dialog(page).getByRole('textbox', { name: /^商品名称/ }), word);
  await button(page, `选择: ${title}`).click();
}

beforeAll(() => stock([{ title, brand: word, price: 200 }]));

afterAll(async () => {
  for (const kind of ['collections', 'synonyms'])
    for (const record of await list(kind))
      if (JSON.stringify(record).includes(word)) await list(`${kind}/${record.id}`, undefined, 'DELETE');
});

describe('what has been typed', () => {
  it('stays in the SQL box after leaving, reloading and an expired token', async () => {
    const sql = `SELECT id FROM goods WHERE title = '${word}'`;
    const claims = { aud: 'staff', sub: '1', jti: randomUUID(), epoch: 0, name: 'admin', role: 'admin' };
    const page = await open('/query');
    await field(page, '查询语句').fill(sql);
    await goTo(page, '品牌');
    await button(page, '新建品牌').waitFor();
    await page.evaluate(
      `localStorage.setItem('huojia.staffToken', '${signJwt(claims, settings.STAFF_JWT_SECRET, -600)}')`,
    );
    await page.goto('/console/query');
    await page.getByRole('dialog', { name: '登录已过期' }).waitFor();
    await expectValidPage(page);
    await fillAndEnter(field(page, '密码'), credentials.password);
    await dialog(page).waitFor({ state: 'hidden' });
    expect(await field(page, '查询语句').inputValue()).toBe(sql);
  });

  it('stays in a form on the page when another tab signs out, and is asked about before leaving', async () => {
    const { username, password, token } = await createColleague('editor');
    const page = await open('/workbench', { token, username });
    const synonyms = page.getByLabel('一组同义词');
    await synonyms.fill('番茄，西红');
    await fillAndEnter(page.getByLabel('顾客会搜的词'), word);
    await page.waitForURL(/q=/);
    await button(page, '退出').click();
    await answer(page, '还没有保存', '留下');

    const otherTab = await page.context().newPage();
    await otherTab.goto('/console/account');
    await button(otherTab, '退出').click();
    await page.bringToFront();
    await fillAndEnter(field(page, '密码'), password);
    await dialog(page).waitFor({ state: 'hidden' });
    expect(await synonyms.inputValue()).toBe('番茄，西红');

    await goTo(page, '品牌');
    await answer(page, '还没有保存', '离开');
    await button(page, '新建品牌').click();
    // A dialog with nothing in it closes at once.
    await field(page, '名称').press('Escape');
    await dialog(page).waitFor({ state: 'hidden' });
  });

  it('is saved by a second try after product was stopped', async () => {
    const name = uniqueName();
    const page = await open('/brands');
    await button(page, '新建品牌').click();
    await field(page, '名称').fill(name);
    await whileStopped(['product'], async () => {
      await button(page, '保存').click();
      await dialog(page).getByText('填写的内容还在').waitFor();
    });
    await eventually(() => admin('baseTrademark/1/1'));
    await confirm(page);
    expect((await admin(`baseTrademark/1/9?keyword=${name}`)).records).toHaveLength(1);
  });
});

describe('a second Save after a lost response', () => {
  it.each([
    {
      kind: 'price schedule',
      page: '/prices',
      path: '/admin/product/priceSchedules',
      buttons: ['新建调价', '保存'],
      async fill(page) {
        await field(page, '名称').fill(title);
        await fillTime(field(page, '开始时间'), Date.now() + 600_000);
        await fillTime(field(page, '结束时间'), Date.now() + 900_000);
        await field(page, '减价百分比').fill('10');
      },
      namesIn: ({ records }) => records.map(({ name }) => name),
    },
    {
      kind: 'sale',
      page: '/sales',
      path: '/admin/activity/sales',
      buttons: ['新建秒杀', '保存'],
      async fill(page) {
        await field(page, '秒杀价').fill('99');
        await field(page, '秒杀库存').fill('1');
      },
      namesIn: (sales) => sales.map(({ skuName }) => skuName),
    },
    {
      kind: 'post',
      page: '/posts',
      path: '/admin/user/posts',
      buttons: ['新建品牌动态', '发布'],
      async fill(page) {
        await selectOption(page, '品牌', word);
        await field(page, '内容').fill(title);
      },
      namesIn: ({ posts }) => posts.map(({ text }) => text),
    },
  ])('makes one $kind', async ({ page: pagePath, path, buttons: [create, save], fill, namesIn }) => {
    const count = async () => namesIn(await dataOf(asStaff(path))).filter((name) => name === title).length;
    const page = await open(pagePath);
    await button(page, create).click();
    await fill(page);
    await pickGoods(page);
    await loseNextResponse(page, path);
    await button(dialog(page), save).click();
    await dialog(page).getByText('填写的内容还在').waitFor();
    expect(await count()).toBe(1);
    await confirm(page, save);
    expect(await count()).toBe(1);
  });
});

describe('an edit of something that a colleague has changed meanwhile', () => {
  it('keeps their other fields, asks before overwriting the same one, and notices a deletion', async () => {
    const collection = { title, slug: word, search: { keyword: word } };
    const { id } = await list('collections', collection);
    const stored = async () => (await list('collections')).find((each) => each.id === id);
    const page = await open('/collections');
    await button(page, `编辑: ${title}`).click();
    await field(page, '标题').fill(`${word} 我的`);
    await list(
      `collections/${id}`,
      { ...collection, title: `${word} 同事的`, description: '同事写的' },
      'PUT',
    );

    await button(page, '保存').click();
    await answer(page, `标题：已被改为“${word} 同事的”`, '继续编辑');
    expect(await stored()).toMatchObject({ title: `${word} 同事的` });
    await button(page, '保存').click();
    await answer(page, '同事的', '覆盖');
    await button(page, `编辑: ${word} 我的`).click();
    expect(await stored()).toMatchObject({ title: `${word} 我的`, description: '同事写的' });

    await list(`collections/${id}`, undefined, 'DELETE');
    await fillAndEnter(field(page, '简介'), '再改一次');
    await dialog(page).getByText('这条记录已被删除').waitFor();
  });

  it("keeps their renaming and removal of an attribute's other values", async () => {
    const attrValueList = ['棉', '麻', '丝'].map((valueName) => ({ valueName }));
    const { id } = await admin('saveAttrInfo', { attrName: word, attrValueList });
    const [cotton, linen] = await admin(`getAttrValueList/${id}`);
    const page = await open('/attributes');
    await field(page, '筛选').fill(word);
    await button(page, `编辑: ${word}`).click();
    await field(page, '属性值: 棉').fill('纯棉');
    await admin('saveAttrInfo', {
      id,
      attrName: `${word} 材质`,
      attrValueList: [cotton, { ...linen, valueName: '亚麻' }],
    });
    await confirm(page);

    expect(await admin(`getAttrValueList/${id}`)).toMatchObject([
      { id: cotton.id, valueName: '纯棉' },
      { id: linen.id, valueName: '亚麻' },
    ]);
    await button(page, `编辑: ${word} 材质`).waitFor();
  });
});

it('shows an error in a part of a search at that part alone, and a mistake in a sheet with its line', async () => {
  const page = await open('/collections');
  await button(page, '新建专题').click();
  await field(page, '标题').fill(uniqueName());
  await fillAndEnter(field(page, '最低价'), '便宜');
  await page.locator('input[aria-invalid=true]:focus').waitFor();
  expect(await descriptionOf(field(page, '最低价'))).toContain('数字');
  expect(await page.locator('.field-error').count()).toBe(1);
  await confirm(page, '取消');

  await goTo(page, '定时调价');
  await button(page, '新建调价').click();
  await field(page, '名称').fill(word);
  await fillTime(field(page, '结束时间'), Date.now() + 600_000);
  await dialog(page).locator('.el-radio-button').last().click();
  await chooseFiles(button(page, '选择文件'), { '调价.csv': `sku,price\n${word}-none,5\n` });
  await dialog(page).getByText('调价.csv').waitFor();
  await button(page, '保存').click();
  await page.locator('fieldset:focus').waitFor();
  expect(await descriptionOf(page.locator('fieldset:focus'))).toMatch(new RegExp(`^第 2 行：.*${word}-none`));
  await expectValidPage(page);
});

it('links an error to a select, whose choice a colleague has deleted', async () => {
  const [from, into] = [uniqueName(), uniqueName()];
  await admin('baseTrademark/save', { tmName: from });
  const { id } = await admin('baseTrademark/save', { tmName: into });
  const page = await open(`/brands?q=${from}`);
  await button(page, `合并: ${from}`).click();
  await selectOption(page, '并入', into);
  await dataOf(asStaff(`/admin/product/baseTrademark/remove/${id}`, undefined, 'DELETE'));
  await button(dialog(page), '合并').click();
  await page.locator('[role=combobox][aria-invalid=true]').waitFor();
  expect(await descriptionOf(page.getByRole('combobox', { name: '并入' }))).toContain(String(id));
});

it('leaves the Enter and the Esc of an input method to the input method', async () => {
  const page = await open('/workbench');
  const writes = recordWrites(page, '/admin/list/');
  await page.getByLabel('一组同义词').fill(`${word}a，${word}b，`);
  await compose(page.getByLabel('一组同义词'), 'yantai', 'Enter', '砚台');
  expect(await page.getByLabel('一组同义词').inputValue()).toBe(`${word}a，${word}b，砚台`);
  expect(writes).toEqual([]);
  await page.getByLabel('一组同义词').fill('');

  await goTo(page, '动态');
  await button(page, '新建品牌动态').click();
  const brand = page.getByRole('combobox', { name: '品牌' });
  await brand.focus();
  await brand.fill(word.slice(0, -1));
  await page.getByRole('option', { name: word }).waitFor();
  await compose(brand, word.slice(-1), 'Enter', word.slice(-1));
  expect(await button(page, '发布').isDisabled()).toBe(true);
  await page.getByRole('option', { name: word }).click();

  const searches = [];
  page.on('request', (request) => request.url().includes('/product/list/') && searches.push(request.url()));
  const goods = dialog(page).getByRole('textbox', { name: /^商品名称/ });
  await goods.fill(`${word} `);
  await compose(goods, 'yan', 'Enter', '砚');
  await compose(goods, 'tai', 'Escape', '台');
  expect(await question(page).count()).toBe(0);
  await goods.press('Enter');
  await button(page, `选择: ${title}`).waitFor();
  expect(searches.map((url) => new URL(url).searchParams.get('keyword'))).toEqual([title]);
});
