import { admin, PNG, signIn, upload } from '@huojia/testkit/admin';
import { asStaff, call, dataOf, search, staffToken } from '@huojia/testkit/api';
import { eventually } from '@huojia/testkit/eventually';
import { home, huojia, huojiaIn, program, settings } from '@huojia/testkit/home';
import { scratchFolder, somePort } from '@huojia/testkit/own-shop';
import { activitySql, buy, createSale, placeOrder, stop } from '@huojia/testkit/sales';
import { sql } from '@huojia/testkit/servers';
import { newShopper } from '@huojia/testkit/shopper';
import { stock } from '@huojia/testkit/stock';
import { range } from 'es-toolkit';
import { execFileSync, spawn } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { parseEnv } from 'node:util';

jest.setTimeout(300_000);
const UNITS = 5000;
const TITLE = `镇纸 🐼 'a' "b" \\! touch; -- \\n`;
const folder = scratchFolder();
const archive = join(folder, '备份 1.tar.gz');
const newHome = join(folder, '新 店');
const port = String(somePort());
const picture = Buffer.concat([PNG, randomBytes(100_000)]);
let goods, saleId, webhookId, pictureUrl, ordersBefore;

afterAll(async () => {
  await admin(`webhooks/${webhookId}`, undefined, 'DELETE');
  await huojiaIn(newHome, 'destroy', '--yes');
  rmSync(folder, { recursive: true });
});

it('backs up a shop while it takes edits and orders, into a file that only its owner can read', async () => {
  goods = await stock([
    { title: TITLE, stock: UNITS + 7 },
    ...range(40).map((n) => ({ title: `砚台 ${n}` })),
  ]);
  pictureUrl = await dataOf(upload(picture, { token: (await signIn()).token }));
  writeFileSync(join(home, 'files', '横幅.txt'), 'banner');
  for (const target of ['.env', 'config', 'missing'])
    symlinkSync(`../${target}`, join(home, 'files', `link-to-${target}`));
  saleId = await createSale(goods.ids[0], { stock: UNITS });
  // Nothing is deleted in this spec, so the webhook is never called.
  webhookId = (await admin('webhooks', { url: `http://127.0.0.1:${port}/`, events: ['sku.deleted'] })).id;
  await placeOrder(await newShopper(), saleId);

  let isBackingUp = true;
  const keepSending = async (send) => {
    const codes = new Set();
    for (let n = 1; isBackingUp; n++) {
      codes.add((await send(n)).code);
      await sleep(10);
    }
    return [...codes];
  };
  const traffic = Promise.all([
    keepSending(async () => buy(await newShopper(), saleId)),
    keepSending((n) => asStaff('/admin/product/updateSkuInfo', { id: goods.ids[1 + (n % 40)], price: n })),
  ]);
  await eventually(async () => {
    ordersBefore = await activitySql('SELECT id FROM sale_order WHERE sale_id = ?', [saleId]);
    expect(ordersBefore.length).toBeGreaterThan(20);
  });
  const { status, stderr } = await huojia('backup', archive).finally(() => (isBackingUp = false));

  expect({ status, stderr }).toMatchObject({ status: 0 });
  expect(await traffic).toEqual([[211], [200]]);
  await stop(saleId);
  expect(statSync(archive).mode & 0o777).toBe(0o600);
  expect(readdirSync(folder)).toEqual(['备份 1.tar.gz']);
});

it('refuses to put a backup where the gateway would serve it', async () => {
  expect((await huojia('backup', join(home, 'files/shop.tar.gz'))).status).toBe(2);
});

function repack(change) {
  const unpacked = join(folder, 'unpacked');
  mkdirSync(unpacked, { recursive: true });
  execFileSync('tar', ['-xzf', archive, '-C', unpacked]);
  change(unpacked);
  return execFileSync('tar', ['-cz', '-C', unpacked, ...readdirSync(unpacked)], { maxBuffer: 1 << 30 });
}

it.each([
  ['truncated', (bytes) => bytes.subarray(0, -3), 'is damaged'],
  [
    'changed in one bit',
    (bytes) => bytes.map((byte, at) => (at === bytes.length >> 1 ? byte ^ 1 : byte)),
    'is damaged',
  ],
  ['empty', () => '', 'is damaged'],
  ['a catalogue file', () => 'title,price\n', 'is not a backup'],
  ['without its dump', () => repack((at) => rmSync(join(at, 'databases.sql.gz'))), 'has no databases.sql.gz'],
  [
    'from a later release',
    () => repack((at) => writeFileSync(join(at, 'manifest.json'), '{"format":1,"release":"99.0.0"}')),
    'was made by Huojia 99.0.0',
  ],
])('refuses an archive that is %s, and creates nothing', async (_, damage, message) => {
  const path = join(folder, 'damaged');
  writeFileSync(path, damage(readFileSync(archive)));

  expect(await huojiaIn(newHome, 'restore', path)).toMatchObject({
    status: 1,
    stderr: expect.stringContaining(message),
  });
  expect(existsSync(newHome)).toBe(false);
});

it('refuses a home that has data, and leaves it as it is', async () => {
  const before = readFileSync(join(home, '.env'), 'utf8');
  expect(await huojia('restore', archive)).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('already has data'),
  });
  expect(readFileSync(join(home, '.env'), 'utf8')).toBe(before);
  expect((await search(goods.within)).total).toBe(41);
});

it('does not load a backup of MySQL into MariaDB', async () => {
  const path = join(folder, 'of-mysql');
  const edit = (file) => writeFileSync(file, readFileSync(file, 'utf8').replace('MariaDB', 'MySQL'));
  writeFileSync(
    path,
    repack((at) => edit(join(at, 'manifest.json'))),
  );

  expect((await huojiaIn(newHome, 'restore', path, '--port', port)).stderr).toContain(
    'MariaDB cannot load it',
  );
  expect(existsSync(join(newHome, 'data'))).toBe(false);
});

it('starts no shop on the data of a restore that was killed', async () => {
  const child = spawn(process.execPath, [program, 'restore', archive, '--home', newHome, '--port', port]);
  child.stderr.on('data', (text) => String(text).includes('Loading the databases') && child.kill('SIGKILL'));
  await once(child, 'close');

  expect(await huojiaIn(newHome, 'up')).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('did not finish'),
  });
});

describe('the restored shop', () => {
  const restored = (path, body?, headers?) => dataOf(call(`http://127.0.0.1:${port}${path}`, body, headers));
  let restoredSettings;

  it('has all the goods in search as soon as the command returns, and a clean audit', async () => {
    const { status, stderr } = await huojiaIn(newHome, 'restore', archive, '--port', port, '--dev');
    expect({ status, stderr }).toMatchObject({ status: 0 });
    restoredSettings = parseEnv(readFileSync(join(newHome, '.env'), 'utf8'));

    expect((await restored('/api/list', {})).total).toBe((await search({})).total);
    expect((await restored(`/api/item/${goods.ids[0]}`)).skuInfo.skuName).toBe(TITLE);
    const audit = await huojiaIn(newHome, 'audit', '--json');
    expect(JSON.parse(audit.stdout)).toMatchObject({ missing: 0, stale: 0, extra: 0 });
  });

  it("calls no webhook until it is enabled, and reports its goods again after the original's last cursor", async () => {
    const token = await staffToken();
    const [{ version }] = await sql('SELECT version FROM feed_entry WHERE sku_id = ?', [goods.ids.at(-1)]);

    expect(await restored('/admin/product/webhooks', undefined, { token })).toMatchObject([
      { id: webhookId, isEnabled: false },
    ]);
    await eventually(async () => {
      const [entry] = await sql(
        'SELECT version FROM feed_entry WHERE sku_id = ?',
        [goods.ids.at(-1)],
        restoredSettings.PRODUCT_MYSQL_URL,
      );
      expect(entry.version).toBeGreaterThan(version);
    });
  });

  it('has every order from before the backup, and goes on with the sale and its stock', async () => {
    const token = await staffToken();
    const orders = await sql(
      'SELECT id FROM sale_order WHERE sale_id = ?',
      [saleId],
      restoredSettings.ACTIVITY_MYSQL_URL,
    );
    expect(orders).toEqual(expect.arrayContaining(ordersBefore));

    const buyer = { token: (await newShopper()).token };
    await eventually(async () => {
      await call(`http://127.0.0.1:${port}/api/activity/auth/sales/${saleId}/buy`, {}, buyer);
      expect(await restored(`/admin/activity/sales/${saleId}`, undefined, { token })).toMatchObject({
        orders: orders.length + 1,
        remaining: UNITS - orders.length - 1,
      });
    });
    await restored(`/admin/activity/sales/${saleId}/stop`, {}, { token });
    await eventually(async () => {
      const sku = await restored(`/admin/product/getSkuById/${goods.ids[0]}`, undefined, { token });
      expect(sku.stock).toBe(UNITS + 7 - orders.length - 1);
    });
  });

  it('has the pictures and files, and captures plain SQL on a server of its own', async () => {
    const read = async (path) =>
      Buffer.from(await (await fetch(`http://127.0.0.1:${port}${path}`)).arrayBuffer());
    expect((await read(pictureUrl)).equals(picture)).toBe(true);
    expect(String(await read('/files/横幅.txt'))).toBe('banner');
    for (const path of ['link-to-.env', 'link-to-config/redis/redis.conf'])
      expect(String(await read(`/files/${path}`))).toContain('http.noSuchRoute');

    expect(restoredSettings.PRODUCT_MYSQL_URL).not.toBe(settings.PRODUCT_MYSQL_URL);
    await sql(
      'UPDATE sku_info SET price = 98765 WHERE id = ?',
      [goods.ids[1]],
      restoredSettings.PRODUCT_MYSQL_URL,
    );
    await eventually(async () =>
      expect((await restored('/api/list', { ...goods.within, priceMin: 98765 })).total).toBe(1),
    );
  });
});
