/** Fills a shop with every kind of data, using only the commands and routes that the first release documents. */
import { admin, PNG, signIn, upload } from '@huojia/testkit/admin';
import { asStaff, call, dataOf, itemPage, search, updateSku } from '@huojia/testkit/api';
import { eventually } from '@huojia/testkit/eventually';
import { home, scratchFile } from '@huojia/testkit/home';
import { cancel, pay, placeOrder, SALES } from '@huojia/testkit/sales';
import { newShopper } from '@huojia/testkit/shopper';
import { range } from 'es-toolkit';
import { join } from 'node:path';
import { createOutsideTables, INDEX_SONGS, MIRROR_SONGS, OUTSIDE_URL } from './outside-tables';

export const PASSWORD = 'a long enough password';
export const PASSPORT = '/api/user/passport';
export const HOUR_MS = 3_600_000;

export const staff = (url, body?, method?) => dataOf(asStaff(url, body, method));

const GOODS = `sku,product,title,brand,category,price,stock,onSale,description,attr:颜色
A-1,A,远山 保温杯 500ml 白色,远山,家居 > 水具 > 保温杯,59.90,12,1,"两行
说明 😀",白色
A-2,A,远山 保温杯 500ml 黑色,远山,家居 > 水具 > 保温杯,69.90,7,1,,黑色
B-1,B,远山户外 保温壶,远山户外,家居 > 水具 > 保温 杯,129,,1,,绿色
C-1,C,云栖竹径 西红柿酱,云栖,食品 > 调味 > 酱,12.5,0,1,,
D-1,D,Rain jacket,Northpine,Clothing > Coats > Jackets,399,50,1,,red
00417,E,露营灯,Northpine,户外 > 照明 > 灯,88,5,0,,
F-1,F,没有定价的帐篷,Northpine,户外 > 露营 > 帐篷,0,5,,,
G-1,G,搪瓷脸盆 大,,家居 > 洗漱 > 盆,30,5,1,,
G-2,H,搪瓷脸盆 小,,家居 > 洗漱 > 盆,20,5,1,,
H-1,I,藤椅,,家居 > 家具 > 椅,300,5,1,,
Z-0,Z,赠品,,家居 > 家具 > 椅,1,5,0,,
`;

async function fillCatalogue(command) {
  await command('import', '--gmall', OUTSIDE_URL);
  await command('import', scratchFile(GOODS));
  const { records } = await admin('list/1/100');
  const sku = Object.fromEntries(records.map((each) => [each.skuCode, each]));

  const picture = await dataOf(upload(PNG, { token: (await signIn()).token }));
  await updateSku({ id: sku['A-1'].id, price: 58, skuImageList: [{ imgUrl: picture, isDefault: 1 }] });
  await updateSku({ id: 2, price: 1888 });
  await admin('mergeBrands', { fromId: sku['B-1'].tmId, intoId: sku['A-1'].tmId });
  await admin('mergeCategories', {
    level: 3,
    fromId: sku['B-1'].category3Id,
    intoId: sku['A-1'].category3Id,
  });
  return { sku, picture };
}

async function fillSearch({ sku }) {
  await staff('/admin/list/dictionary', { words: ['云栖竹径'] });
  await staff('/admin/list/stopWords', { words: ['包邮'] });
  await staff('/admin/list/synonyms', { words: ['番茄', '西红柿'], oneWay: false });
  await staff('/admin/list/rules', { query: '保温', pin: [sku['D-1'].id], hide: [sku['A-2'].id] });
  await eventually(async () =>
    expect((await search({ keyword: '包邮 番茄', analytics: false })).total).toBe(1),
  );

  for (const visitor of ['a', 'b', 'c']) {
    for (const keyword of ['白色 保温杯', '潜水艇'])
      await dataOf(call('/api/list', { keyword }, { userTempId: visitor }));
  }
  await Promise.all(range(25).map(() => itemPage(sku['D-1'].id)));
  await eventually(async () => {
    expect((await search({ order: '4:desc' })).goodsList[0]).toMatchObject({ hotScore: 25 });
    expect(await dataOf(call('/api/list/suggest?q='))).toEqual([{ text: '白色 保温杯' }]);
  }, 90_000);
}

async function fillTeam() {
  const newAccount = async (username, role) => ({
    ...(await staff('/admin/acl/staff', { username, password: PASSWORD, role })),
    ...(await signIn({ username, password: PASSWORD })),
  });
  const editor = await newAccount('编辑', 'editor');
  const viewer = await newAccount('viewer', 'viewer');
  const deleted = await newAccount('left', 'admin');
  await staff(`/admin/acl/staff/${deleted.id}`, undefined, 'DELETE');
  const signedOut = await signIn();
  await dataOf(call('/admin/acl/index/logout', {}, { token: signedOut.token }));

  const key = await admin('apiKeys', { name: 'ERP' });
  const readOnlyKey = await admin('apiKeys', { name: 'Reports', readOnly: true });
  const revokedKey = await admin('apiKeys', { name: 'Old ERP' });
  await admin(`apiKeys/${revokedKey.id}`, undefined, 'DELETE');
  return { editor, viewer, key, readOnlyKey, endedTokens: [deleted.token, signedOut.token, revokedKey.key] };
}

export async function signInShopper(phone) {
  const { token } = await dataOf(call(`${PASSPORT}/login`, { phone, password: PASSWORD }));
  const ask = (url, body?, method?) => call(url, body, { token }, method);
  return { ...(await dataOf(ask(`${PASSPORT}/auth/getUserInfo`))), phone, token, ask };
}

async function fillFeed({ sku }) {
  const newAccount = async (phone, nickName) => {
    await staff('/admin/user/shoppers', { phone, password: PASSWORD, nickName });
    return signInShopper(phone);
  };
  const reader = await newAccount('13800000001', '读者');
  const author = await newAccount('13800000002', '作者');
  const signedOutShopper = await signInShopper(reader.phone);
  await dataOf(signedOutShopper.ask(`${PASSPORT}/logout`));

  const { tmId, id } = sku['A-1'];
  for (const authorId of [author.id, `brand:${tmId}`])
    await dataOf(reader.ask(`/api/user/auth/follows/${authorId}`, {}, 'PUT'));
  await dataOf(author.ask('/api/user/auth/posts', { text: '好用 👍', skuIds: [id] }));
  await staff('/admin/user/posts', { tmId, text: '新品', skuIds: [id] });
  await dataOf(reader.ask('/api/user/auth/posts', { text: '<b>自己的</b>' }));
  return { reader, author, signedOutShopper };
}

/** Three of five units are ordered. One order stays placed, one is paid and one is cancelled. */
async function fillSale({ sku }, { reader, author }) {
  const now = Date.now();
  const terms = { skuId: sku['D-1'].id, price: 199, stock: 5, captcha: false, payMinutes: 600 };
  const sale = await staff(SALES, { ...terms, startTime: now - 1000, endTime: now + HOUR_MS });
  await staff(SALES, {
    ...terms,
    skuId: sku['A-2'].id,
    price: 9,
    startTime: now + 2 * HOUR_MS,
    endTime: now + 3 * HOUR_MS,
  });
  await staff('/admin/activity/blocklist', { address: '203.0.113.0/24', note: '黄牛' });

  const guest = await newShopper('own-login-1');
  const placed = await placeOrder(reader, sale.id);
  const paid = await placeOrder(author, sale.id);
  const cancelled = await placeOrder(guest, sale.id);
  await dataOf(pay(paid));
  await dataOf(cancel(guest, cancelled));
  return { sale, guest, orders: { placed, paid, cancelled } };
}

export async function fillShop(command) {
  await createOutsideTables();
  const catalogue = await fillCatalogue(command);
  await fillSearch(catalogue);
  const team = await fillTeam();
  const feed = await fillFeed(catalogue);
  const sale = await fillSale(catalogue, feed);
  await command(...INDEX_SONGS);
  await command(...MIRROR_SONGS);

  const exports = ['goods.csv', 'goods.xlsx'].map((name) => join(home, name));
  for (const file of exports) await command('export', file);
  return { ...catalogue, ...team, ...feed, ...sale, exports };
}
