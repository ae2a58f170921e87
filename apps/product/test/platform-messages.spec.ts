/** The messages that every service shares. The user service's tests provoke those that need shoppers or a failure. */
import { admin, ask } from '@huojia/testkit/admin';
import { call } from '@huojia/testkit/api';
import { settings } from '@huojia/testkit/home';
import { whileLocked } from '@huojia/testkit/locked-rows';
import { provokeEveryOverHttp } from '@huojia/testkit/provoke';
import { importGoods, uniqueName } from '@huojia/testkit/stock';
import { signStaffToken } from '@huojia/testkit/tokens';
import { useProduct } from './use-product';

const SAVE = '/admin/product/batchUpdate';
const KEYS = '/admin/product/apiKeys';

useProduct();

const newKey = async (scopes) => (await admin('apiKeys', { name: uniqueName(), scopes })).key;

provokeEveryOverHttp(
  'platform',
  {
    'access.notSignedIn': () => call(SAVE, {}),
    'access.expired': () => call(SAVE, {}, { token: 'old' }),
    'access.readOnly': () => call(SAVE, {}, { token: signStaffToken({ role: 'viewer' }) }),
    'access.adminOnly': () => call(KEYS, {}, { token: signStaffToken({ role: 'editor' }) }),
    'access.unknownKey': () => call(SAVE, {}, { token: 'hjk_unknown' }),
    'access.staffOnly': async () => call(KEYS, {}, { token: await newKey(['catalogue']) }),
    'access.missingScope': async () => call(SAVE, {}, { token: await newKey(['sales']) }),
    'access.unknownScope': () => ask('apiKeys', { name: uniqueName(), scopes: ['everything'] }),
    'access.noScope': () => ask('apiKeys', { name: uniqueName(), scopes: [] }),
    'access.wrongInnerKey': () => call('/api/product/inner/getSkuInfo/1'),
    'http.noSuchRoute': () => call('/nowhere'),
    'http.badPath': () => call('/api/product/inner/getSkuInfo/%E0'),
    'http.unknownParameter': () => ask('batchUpdate?dryRun=1', { items: [] }),
    'http.notUtf8': async () => {
      const headers = { token: signStaffToken(), 'accept-language': 'zh' };
      const gbk = Uint8Array.of(0x22, 0xb2, 0xe8, 0x22);
      return (await fetch(settings.HUOJIA_URL + SAVE, { method: 'POST', headers, body: gbk })).json();
    },
    'http.notJson': () => ask('batchUpdate', '{'),
    'http.tooLarge': () => ask('apiKeys', { name: 'x'.repeat(1024 * 1024) }),
    'outage.rowLocked': async () => {
      const { ids } = await importGoods([{ title: '台灯' }]);
      return whileLocked('sku_info', ids, () => ask('updateSkuInfo', { id: ids[0], price: 11 }));
    },
  },
  ['access.', 'http.', 'outage.rowLocked'],
);
