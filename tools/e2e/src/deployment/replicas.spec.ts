/** Runs a shop with two instances of each service, through rolling restarts, crashes and overload. */
import { startOwnShop } from '@huojia/testkit/own-shop';
import { range } from 'es-toolkit';
import { readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';

startOwnShop(['--replicas', '2']);

const { asStaff, call, search } = jest.requireActual('@huojia/testkit/api');
const { eventually } = jest.requireActual('@huojia/testkit/eventually');
const { huojia, kill, restart, up } = jest.requireActual('@huojia/testkit/home');
const { stock } = jest.requireActual('@huojia/testkit/stock');

jest.setTimeout(300_000);
const SERVICES = ['product', 'list', 'item', 'activity', 'user'];
const processes = async () => JSON.parse((await huojia('status', '--json')).stdout).processes;
let goods;
beforeAll(async () => (goods = await stock(range(300).map((n) => ({ title: `茶杯 ${n}` })))));

const idOf = (n) => goods.ids[n % goods.ids.length];
const reads = [
  (n) => call('/api/list', { keyword: '茶杯', pageSize: 1 + (n % 50) }),
  (n) => call(`/api/item/${idOf(n)}`),
  () => call('/api/product/getBaseCategoryList'),
  () => call('/api/activity/sales'),
  () => asStaff('/admin/acl/index/info'),
];
const write = (n) => asStaff('/admin/product/updateSkuInfo', { id: idOf(n), price: 1 + n });

/** Runs the work while two clients send each kind of request, and returns the failed requests. */
async function underLoad(requests, work) {
  const failures = [];
  let sent = 0;
  let done = false;
  const clients = [...requests, ...requests].map(async (send) => {
    while (!done) {
      const { code, message } = await send(sent++).catch((error) => error);
      if (code !== 200) failures.push(`${send}: ${message}`);
      await sleep(20);
    }
  });
  await work().finally(() => (done = true));
  await Promise.all(clients);
  expect(sent).toBeGreaterThan(500);
  return failures;
}

it('fails no request while every service is restarted, one instance at a time', async () => {
  const before = (await processes()).filter(({ name }) => SERVICES.includes(name.replace('-2', '')));
  expect(before).toHaveLength(10);

  expect(
    await underLoad([...reads, write], async () => {
      for (const service of SERVICES) await restart(service);
    }),
  ).toEqual([]);

  expect((await processes()).filter(({ pid }) => before.some((old) => old.pid === pid))).toEqual([]);
});

it('fails no read when an instance of each service is killed', async () => {
  const failures = await underLoad(reads, async () => {
    for (const [index, service] of SERVICES.entries()) {
      await kill(index % 2 ? service : `${service}-2`);
      await write(index);
      await sleep(1000);
    }
    await up();
  });
  expect(failures).toEqual([]);
});

it('sheds load past its capacity with 429 or 503, in bounded memory, and recovers', async () => {
  const peakOf = ({ pid }) =>
    Number(/VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))[1]) / 1024;
  const statuses = new Set();
  await Promise.all(
    range(4000).map(async (client) => {
      for (const round of range(3))
        statuses.add(
          (await call('/api/list', { keyword: '茶杯', priceMax: 100 + client, priceMin: round })).status,
        );
    }),
  );

  expect([...statuses].filter((status) => status !== 429).sort()).toEqual([200, 503]);
  expect(
    Math.max(...(await processes()).filter(({ name }) => name.startsWith('list')).map(peakOf)),
  ).toBeLessThan(600);
  await eventually(async () => expect((await search({ keyword: '茶杯' })).total).toBe(300));
});

it('goes back to one instance when told to', async () => {
  const second = (await processes()).find(({ name }) => name === 'list-2');
  await huojia('up', '--replicas', '1');
  expect(await processes()).toHaveLength(10);
  expect(() => process.kill(second.pid, 0)).toThrow('ESRCH');
  expect((await search(goods.within)).total).toBe(300);
});
