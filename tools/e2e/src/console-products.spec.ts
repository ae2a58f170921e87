import { admin, PNG } from '@huojia/testkit/admin';
import { itemPage, search, updateSku } from '@huojia/testkit/api';
import { eventually } from '@huojia/testkit/eventually';
import { stock, uniqueName } from '@huojia/testkit/stock';
import { PHONE } from './support/browser';
import {
  button,
  chooseFiles,
  confirm,
  dialog,
  expectValidPage,
  field,
  fillAndEnter,
  MARKUP,
  selectOption,
  useConsole,
} from './support/console';
import { addOption, saved, startProduct } from './support/product-editor';

const open = useConsole();

/** Uploads are named by their content, so each picture needs other bytes. */
const picture = (name) => ({ [`${name}.png`]: Buffer.concat([PNG, Buffer.from(name)]) });
const urlsOf = ({ skuInfo }) => skuInfo.skuImageList.map(({ imgUrl }) => imgUrl);

async function upload(page, label, files) {
  const group = page.getByRole('group', { name: label, exact: true });
  const count = await group.locator('img[alt]:not([alt=""])').count();
  await chooseFiles(button(group, '上传图片'), files);
  await group
    .locator('img[alt]:not([alt=""])')
    .nth(count + Object.keys(files).length - 1)
    .waitFor();
}

it('makes a product of 3 colours and 4 sizes with pictures in one form and one save', async () => {
  const brand = uniqueName();
  await admin('baseTrademark/save', {
    tmName: brand,
    logoUrl: `data:image/png;base64,${PNG.toString('base64')}`,
  });
  const { page, productsMade } = await startProduct(open, `衬衫 ${MARKUP}`);
  const saves = [];
  page.on('request', (request) => /\/(save|update)/.test(request.url()) && saves.push(request.url()));

  await selectOption(page, '品牌', brand);
  await field(page, '描述').fill('长绒棉，免烫');
  await upload(page, '商品图片', { ...picture('front'), ...picture('back') });
  await button(page, '添加参数').click();
  await field(page, '第 1 项参数名').fill('面料');
  await field(page, '第 1 项参数值').fill('棉');
  await addOption(page, '颜色', '白，蓝，黑');
  await addOption(page, '尺码', 'S, M, XL, L');
  await button(page, '前移: L').click();
  await upload(page, '“白”的图片', picture('white'));
  await upload(page, '“蓝”的图片', picture('blue'));
  await field(page, '价格: 白 / S').fill('９９。５');
  await button(page, '向下填充价格: 白 / S').click();
  await field(page, '批量库存').fill('7');
  await button(page, '填入 12 个规格').click();
  await field(page, '按尺码筛选').selectOption('XL');
  await fillAndEnter(field(page, '批量价格'), '109');
  await fillAndEnter(field(page, '条码: 蓝 / XL'), '6901234567892');
  await expectValidPage(page);
  await saved(page);

  expect(saves).toHaveLength(1);
  const [{ id, category3Id }] = await productsMade();
  const skus = await admin(`findBySpuId/${id}`);
  expect(skus.map(({ price, stock: units }) => [price, units])).toEqual(
    Array(3)
      .fill([99.5, 99.5, 99.5, 109].map((price) => [price, 7]))
      .flat(),
  );
  const [white, blue, black] = await Promise.all([0, 7, 8].map((index) => itemPage(skus[index].id)));
  expect(blue.skuInfo).toMatchObject({
    skuName: `衬衫 ${MARKUP} 蓝 XL`,
    skuDesc: '长绒棉，免烫',
    barcode: '6901234567892',
  });
  expect(blue.skuAttrList.map(({ attrValue }) => attrValue).sort()).toEqual(['XL', '棉', '蓝']);
  expect(urlsOf(black)).toHaveLength(2);
  expect(urlsOf(blue).slice(1)).toEqual(urlsOf(black));
  expect(urlsOf(blue)[0]).not.toBe(urlsOf(white)[0]);
  await eventually(async () => {
    const { goodsList } = await search({ category3Id, pageSize: 20 });
    expect(goodsList.find((goods) => goods.id === skus[8].id).defaultImg).toBe(urlsOf(black)[0]);
  });

  await page.goto(`/item/${skus[8].id}`);
  await page.getByText('长绒棉，免烫').waitFor();
  await page.locator('.summary .brand img').waitFor();
});

it('edits an imported product on a phone, says what removing a colour destroys, and keeps a sale’s stock', async () => {
  const { ids } = await stock(
    ['黑色', '灰色'].map((colour) => ({
      title: `棉袜 ${colour} 三双装`,
      product: 'socks',
      description: '吸汗',
      stock: 9,
      'attr:颜色': colour,
    })),
  );
  const { spuId } = (await itemPage(ids[0])).skuInfo;
  const page = await open(`/spus?id=${spuId}`, { viewport: PHONE });
  expect(await field(page, '商品名称').inputValue()).toBe('棉袜 三双装');
  expect(await field(page, '描述').inputValue()).toBe('吸汗');

  await updateSku({ id: ids[0], stock: 8 });
  await field(page, '商品名称').fill('羊毛袜');
  await field(page, '描述').fill('保暖');
  await upload(page, '商品图片', picture('wool'));
  await field(page, '第 1 个规格值').fill('墨黑');
  await button(page, '移除: 灰色').click();
  await button(page, '更多: 墨黑').click();
  await expectValidPage(page);
  await button(page, '保存').click();
  await dialog(page).getByText('永久删除 1 个规格：灰色。其中 1 个在售，库存共 9 件').waitFor();
  await saved(page, () => confirm(page, '删除并保存'));

  await eventually(async () =>
    expect(await itemPage(ids[0])).toMatchObject({
      skuInfo: {
        skuName: '羊毛袜 墨黑',
        skuDesc: '保暖',
        stock: 8,
        skuDefaultImg: expect.stringContaining('/files/'),
      },
      skuAttrList: [{ attrName: '颜色', attrValue: '墨黑' }],
      spuSaleAttrList: [{ spuSaleAttrValueList: [{ saleAttrValueName: '墨黑' }] }],
    }),
  );
});
