/** Kills processes as the kernel would, and types no command afterwards. */
import { call, itemPage, search, updateSku } from '@huojia/testkit/api';
import { eventually } from '@huojia/testkit/eventually';
import { home, huojia, runtimeOf, statusOf, up } from '@huojia/testkit/home';
import { createSale, getOrder, getSale, placeOrder, stop } from '@huojia/testkit/sales';
import { newShopper } from '@huojia/testkit/shopper';
import { stock } from '@huojia/testkit/stock';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';

const NAMES = [
  'gateway',
  'product',
  'list',
  'item',
  'activity',
  'user',
  'mysql',
  'redis',
  'rabbitmq',
  'search',
];
const onlyNative = runtimeOf() === 'native' ? it : () => undefined;

/** Returns once the process has been restarted. */
async function crash(name) {
  const { pid, restarts } = await statusOf(name);
  process.kill(pid, 'SIGKILL');
  await eventually(async () =>
    expect(await statusOf(name)).toMatchObject({ up: true, restarts: restarts + 1 }),
  );
}

describe('with each process killed in turn', () => {
  const orders = [];
  let goods, saleId;
  beforeAll(async () => {
    goods = await stock([{ title: '砚台' }, { title: '镇纸' }]);
    saleId = await createSale(goods.ids[1], { stock: 100 });
  });
  afterAll(() => stop(saleId));

  it.each(NAMES)('serves again after %s, with the last edit and every order', async (name) => {
    const shopper = await newShopper();
    orders.push({ shopper, id: await placeOrder(shopper, saleId) });
    const price = 100 + orders.length;
    await updateSku({ id: goods.ids[0], price });

    await crash(name);

    await eventually(async () => {
      expect((await call('/health/ready')).status).toBe(200);
      expect((await search({ ...goods.within, priceMin: price })).goodsList).toMatchObject([{ price }]);
      expect((await itemPage(goods.ids[0])).price).toBe(price);
      expect(await getSale(saleId)).toMatchObject({ orders: orders.length, remaining: 100 - orders.length });
      expect((await shopper.ask('/api/user/auth/feed')).code).toBe(200);
    }, 100_000);
    for (const order of orders) expect((await getOrder(order.shopper, order.id)).state).toBe('placed');
  });
});

it('shows a crash loop in the status, until a command starts the process', async () => {
  while (!(await statusOf('user')).crashLoop) await crash('user');

  expect(await huojia('status')).toMatchObject({
    status: 1,
    stdout: expect.stringMatching(/^user .*crash loop after 3 restarts: see `huojia logs user`$/m),
  });
  expect((await huojia('restart', 'user')).status).toBe(0);
  expect(await statusOf('user')).toMatchObject({ up: true, restarts: 0, crashLoop: false });
});

it.each([
  ['list', 'Shoppers cannot search.'],
  ['item', 'Shoppers cannot open items.'],
  ['product', 'Shoppers cannot open items.'],
])('leaves %s stopped after `down`, and is not ready meanwhile', async (name, message) => {
  await huojia('down', name);
  try {
    // Another process's restart shows that there was time for one.
    await crash('activity');
    expect(await statusOf(name)).toMatchObject({ up: false, restarting: false });
    expect(await call('/health/ready')).toMatchObject({ status: 503, ok: false, message });
    expect((await call('/health/live')).status).toBe(200);
    for (const path of ['/health', `/health/of/${name}`]) expect((await call(path)).status).toBe(404);
  } finally {
    await huojia('down', 'activity');
    await up();
  }
  expect(await call('/health/ready')).toMatchObject({ status: 200, ok: true });
});

onlyNative('still restarts a process after the supervisor, or its shell, has been killed', async () => {
  const shellPid = () => JSON.parse(readFileSync(join(home, 'run/supervisor.json'), 'utf8')).pid;
  const childOf = (pid) => Number(readFileSync(`/proc/${pid}/task/${pid}/children`, 'utf8'));
  const first = shellPid();
  process.kill(childOf(first), 'SIGKILL');
  await crash('item');

  const orphan = childOf(first);
  process.kill(first, 'SIGKILL');
  await eventually(() => expect(shellPid()).not.toBe(first));
  await crash('item');
  expect(() => readFileSync(`/proc/${orphan}/exe`)).toThrow('ENOENT');
  await huojia('restart', 'item');
});
