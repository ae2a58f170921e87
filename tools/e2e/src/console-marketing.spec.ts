import { asStaff, call, dataOf } from '@huojia/testkit/api';
import { newShopper } from '@huojia/testkit/shopper';
import { stock, uniqueName } from '@huojia/testkit/stock';
import { PHONE } from './support/browser';
import {
  button,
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
import { answer, descriptionOf } from './support/console-forms';
import { eventuallyEquals } from './support/storefront';

const open = useConsole();
const word = uniqueName();
const brand = uniqueName();
const title = `${word} 砚台 ${MARKUP}`;
let skuId;

beforeAll(async () => {
  [skuId] = (await stock([{ title, brand, price: 200 }])).ids;
});

it('creates a sale in the device’s time zone, edits it, watches an order arrive and stops it', async () => {
  const page = await open('/sales', { timezoneId: 'America/St_Johns' });
  await button(page, '新建秒杀').click();
  await fillAndEnter(field(page, '商品名称或货号'), word);
  await button(page, `选择: ${title}`).click();
  await field(page, '秒杀价').fill('１９。９');
  await field(page, '秒杀库存').fill('5');
  await field(page, '开始时间').fill('2090-01-10T10:00');
  await field(page, '结束时间').fill('2090-01-10T09:00');
  await dialog(page).getByText('抢购前需输入验证码').click();
  await button(page, '保存').click();
  await field(page, '结束时间').and(page.locator('[aria-invalid=true]')).waitFor();
  expect(await descriptionOf(field(page, '结束时间'))).toContain('必须晚于开始时间');
  await dialog(page).getByText('在保存时从 SKU 的库存里扣除').waitFor();
  await expectValidPage(page);
  await field(page, '结束时间').fill('2090-07-10T10:00');
  await confirm(page);

  await page.getByRole('link', { name: title }).click();
  await page.waitForURL(/id=/);
  const saleId = new URL(page.url()).searchParams.get('id');
  const stored = () => dataOf(asStaff(`/admin/activity/sales/${saleId}`));
  // The end falls in daylight saving time, so its UTC offset differs from the start's.
  expect(await stored()).toMatchObject({
    skuId,
    price: 19.9,
    stock: 5,
    captcha: false,
    startTime: '2090-01-10T13:30:00.000Z',
    endTime: '2090-07-10T12:30:00.000Z',
  });

  await button(page, `编辑: ${title}`).click();
  expect(await field(page, '结束时间').inputValue()).toMatch(/^2090-07-10T10:00/);
  await field(page, '秒杀库存').fill('4');
  await field(page, '开始时间').fill('2020-01-01T00:00');
  await button(page, '保存').click();
  await answer(page, '保存后会立即开始', '仍然保存');
  await page.getByText('进行中').waitFor();
  expect(await button(page, `编辑: ${title}`).count()).toBe(0);

  const { data } = await (await newShopper()).ask(`/api/activity/auth/sales/${saleId}/buy`, {});
  await region(page, '订单').getByText(data.orderId).waitFor();
  const [{ address }] = await dataOf(asStaff(`/admin/activity/sales/${saleId}/orders`));
  await region(page, '订单').getByText(`IP 地址 ${address}`).waitFor();
  const blockLink = region(page, '订单').getByRole('link', { name: '加入黑名单' });
  expect(await blockLink.getAttribute('href')).toBe(`/console/blocklist?address=${address}`);
  await eventuallyEquals(() => page.locator('dd').allInnerTexts(), ['3', '1', '0']);

  await button(page, `停止: ${title}`).click();
  await confirm(page, '停止');
  await page.getByRole('main').getByText('已停止').waitFor();
  expect(await stored()).toMatchObject({ stopped: true, orders: 1 });
  await page.setViewportSize(PHONE);
  await expectValidPage(page);
});

it('blocks a range and unblocks it, on a phone, in English', async () => {
  const range = '203.0.113.192/27';
  const stored = async () =>
    (await dataOf(asStaff('/admin/activity/blocklist'))).filter(({ address }) => address === range);
  const page = await open('/blocklist', { viewport: PHONE, locale: 'en-GB' });
  await button(page, 'Block an address').click();
  await fillAndEnter(field(page, 'IP address or range'), '203.0.113');
  await dialog(page).getByText('must be an IP address').waitFor();
  await field(page, 'IP address or range').fill(range);
  await field(page, 'Note (optional)').fill(MARKUP);
  await confirm(page, 'Save');
  await page.getByText(MARKUP).waitFor();
  expect(await stored()).toMatchObject([{ note: MARKUP }]);
  await expectValidPage(page);

  await button(page, `Delete: ${range}`).click();
  await confirm(page, 'Delete');
  await page.getByText(MARKUP).waitFor({ state: 'detached' });
  expect(await stored()).toEqual([]);
});

it('posts for a brand, and removes a shopper’s post', async () => {
  const shopper = await newShopper();
  await dataOf(shopper.ask('/api/user/auth/posts', { text: `${word} 广告` }));
  const stored = async () =>
    (await dataOf(call('/api/user/posts'))).posts.filter(({ text }) => text.startsWith(word));
  const page = await open('/posts');

  await button(page, '新建品牌动态').click();
  await selectOption(page, '品牌', brand);
  await field(page, '内容').fill(`${word} 上新 ${MARKUP}`);
  await fillAndEnter(field(page, '商品名称或货号'), word);
  await button(page, `选择: ${title}`).click();
  await confirm(page, '发布');
  await page.getByText(`${word} 上新 ${MARKUP}`).waitFor();
  await expectValidPage(page);

  await button(page, `删除: ${word} 广告`).click();
  await confirm(page, '删除');
  await page.getByText(`${word} 广告`).waitFor({ state: 'detached' });
  expect(await stored()).toMatchObject([{ authorName: brand, skuIds: [skuId] }]);
});
