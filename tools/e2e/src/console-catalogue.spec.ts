import { admin, newCategories, PNG } from '@huojia/testkit/admin';
import { itemPage } from '@huojia/testkit/api';
import { eventually } from '@huojia/testkit/eventually';
import { stock, uniqueName } from '@huojia/testkit/stock';
import {
  button,
  chooseFiles,
  confirm,
  dialog,
  expectValidPage,
  field,
  fillAndEnter,
  MARKUP,
  region,
  selectOption,
  useConsole,
} from './support/console';

const open = useConsole();
const UPLOADED = expect.stringMatching(/^\/files\/uploads\/\w+\.png$/);

const namesIn = async (route) => (await admin(route)).map(({ name }) => name);

it('creates, moves, merges and deletes categories, and explains why one that is in use cannot be deleted', async () => {
  const { name, within, ids } = await stock([
    { title: `电视 ${MARKUP}`, category: '大家电 > 电视' },
    { title: '空调', category: '大家电 > 空调' },
    { title: '冰箱', category: '大 家 电 > 冰箱' },
  ]);
  const page = await open('/categories');
  const tree = region(page, '全部分类');
  await field(tree, '筛选').fill(name);

  await button(
    region(page, '疑似重复').getByRole('listitem').filter({ hasText: name }),
    '合并: 大家电、大 家 电',
  ).click();
  await dialog(page).getByRole('radio', { name: '大 家 电' }).check();
  await dialog(page).getByText('“大家电”随后被删除').waitFor();
  await expectValidPage(page);
  await confirm(page, '合并');
  expect(await namesIn(`getCategory2/${within.category1Id}`)).toEqual(['大 家 电']);

  await button(tree, `添加下级: ${name}`).click();
  await field(dialog(page), '名称').fill('影音');
  await confirm(page);
  await button(tree, '大 家 电').click();
  await button(tree, '编辑: 电视').click();
  await field(dialog(page), '名称').fill('电视机');
  await selectOption(page, '上级分类', `${name} › 影音`);
  await confirm(page);
  await eventually(async () =>
    expect((await itemPage(ids[0])).categoryView).toMatchObject({
      category2Name: '影音',
      category3Name: '电视机',
    }),
  );

  await button(tree, '影音').click();
  await expectValidPage(page);
  await button(tree, '删除: 电视机').click();
  await button(dialog(page), '删除').click();
  await dialog(page).getByText(`分类“电视机”下还有 1 个规格（“电视 ${MARKUP}”）`).waitFor();
  await confirm(page, '取消');

  await button(tree, '合并: 电视机').click();
  await selectOption(page, '并入', `${name} › 大 家 电 › 空调`);
  await confirm(page, '合并');
  expect((await admin(`getSkuById/${ids[0]}`)).category3Id).toBe(
    (await admin(`getSkuById/${ids[1]}`)).category3Id,
  );
  await button(tree, '删除: 影音').click();
  await confirm(page, '删除');
  expect(await namesIn(`getCategory2/${within.category1Id}`)).toEqual(['大 家 电']);
});

it('creates a brand with a logo, merges another into it, and deletes an unused one', async () => {
  const word = uniqueName();
  const { ids } = await stock([{ title: '手环', brand: `${word}-old` }]);
  await admin('baseTrademark/save', { tmName: `${word}-unused` });
  const brands = async () => (await admin(`baseTrademark/1/9?keyword=${word}`)).records;
  const page = await open('/brands');
  await fillAndEnter(field(page, '品牌名称'), word);

  await button(page, '新建品牌').click();
  await field(dialog(page), '名称').fill(`${word}-new`);
  await chooseFiles(button(page, '上传图片'), { 'logo.png': 'not a picture' });
  await dialog(page)
    .getByText(/logo.png 未上传：.*不是支持的图片/)
    .waitFor();
  await chooseFiles(button(page, '上传图片'), { 'logo.png': PNG });
  await dialog(page).getByRole('img', { name: '标志' }).waitFor();
  await expectValidPage(page);
  await confirm(page);
  await button(page, `编辑: ${word}-new`).click();
  await field(dialog(page), '名称').fill(`${word}-kept`);
  await confirm(page);

  await button(page, `合并: ${word}-old`).click();
  await selectOption(page, '并入', `${word}-kept`);
  await confirm(page, '合并');
  await button(page, `删除: ${word}-unused`).click();
  await confirm(page, '删除');

  const { tmId } = await admin(`getSkuById/${ids[0]}`);
  expect(await brands()).toEqual([{ id: tmId, tmName: `${word}-kept`, logoUrl: UPLOADED }]);
});

it('edits an attribute with thousands of values, and keeps their ids and a value that a colleague has just added', async () => {
  const top = uniqueName();
  const [, , leaf] = await newCategories([top, '中类', '小类']);
  const page = await open('/attributes');
  await selectOption(page, '所属分类', `${top} › 中类 › 小类`);
  await button(page, '新建属性').click();
  await field(dialog(page), '名称').fill('型号');
  await confirm(page);
  const [{ id }] = await admin(`attrInfoList/0/0/${leaf}`);
  const attrValueList = Array.from({ length: 2000 }, (_, index) => ({ valueName: `M${index}` }));
  await admin('saveAttrInfo', { id, attrValueList });
  const before = await admin(`getAttrValueList/${id}`);
  await page.reload();
  await page.getByText('共 2,000 个').waitFor();

  await button(page, '编辑: 型号').click();
  await expectValidPage(page);
  await admin('saveAttrInfo', { id, attrValueList: [...before, { valueName: '同事加的' }] });
  await field(dialog(page), '筛选').fill('m199');
  await field(page, '属性值: M1999').fill('旗舰');
  await button(page, '移除: M1998').click();
  await field(page, '新的属性值，每行一个').fill('1,5 米\nM7');
  await confirm(page);

  expect(await admin(`getAttrValueList/${id}`)).toMatchObject([
    ...before.slice(0, 1998),
    { id: before[1999].id, valueName: '旗舰' },
    { valueName: '同事加的' },
    { valueName: '1,5 米' },
  ]);
});
