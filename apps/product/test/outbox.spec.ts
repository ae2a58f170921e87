import { Publisher } from '@huojia/platform/messaging';
import { admin, rejectionOf } from '@huojia/testkit/admin';
import { updateSku } from '@huojia/testkit/api';
import { bootService } from '@huojia/testkit/boot-service';
import { eventually } from '@huojia/testkit/eventually';
import { latch } from '@huojia/testkit/extra-instance';
import { sql } from '@huojia/testkit/servers';
import { importGoods, uniqueName } from '@huojia/testkit/stock';
import { range } from 'es-toolkit';
import { ProductModule } from '../src/product.module';
import { Settings } from '../src/settings';
import { usePublishedEvents } from './published-events';
import { useProduct } from './use-product';

const product = useProduct();
const takeEvents = usePublishedEvents();
const skuIdsIn = (events) => events.flatMap(({ skuIds }) => skuIds).toSorted((a, b) => a - b);

afterEach(() => jest.restoreAllMocks());

it('publishes an import on the bulk lane, a save on the edit lane with its siblings, and nothing for a rejected save', async () => {
  await takeEvents();
  const { ids } = await importGoods(
    ['S', 'M'].map((size) => ({ product: 'p', title: '雨衣', 'attr:号': size })),
  );
  expect(await takeEvents()).toEqual([{ lane: 'bulk', skuIds: ids, siblingIds: [] }]);

  await updateSku({ id: ids[0], price: 11 });
  await rejectionOf('updateSkuInfo', { id: ids[1], tmId: 999_999_999 });

  expect(await takeEvents()).toEqual([{ lane: 'edit', skuIds: [ids[0]], siblingIds: [ids[1]] }]);
});

it('saves a change while publishing fails, and delivers it later', async () => {
  const { ids } = await importGoods([{ title: '草帽' }]);
  await takeEvents();
  const publish = jest
    .spyOn(product.get(Publisher), 'publish')
    .mockRejectedValue(new Error('RabbitMQ is down'));

  await updateSku({ id: ids[0], price: 12 });

  await eventually(() => expect(publish.mock.calls.length).toBeGreaterThanOrEqual(2));
  expect(await sql('SELECT lane FROM outbox')).toEqual([{ lane: 'edit' }]);
  publish.mockRestore();
  expect(await takeEvents()).toEqual([{ lane: 'edit', skuIds: ids, siblingIds: [] }]);
});

it('does not send a row twice when a second instance relays while the first is stuck in a batch', async () => {
  const publisher = product.get(Publisher);
  const publish = publisher.publish.bind(publisher);
  const stuck = latch();
  const resumed = latch();
  jest.spyOn(publisher, 'publish').mockImplementationOnce(async (...parameters) => {
    stuck.open();
    await resumed.opened;
    return publish(...parameters);
  });
  const addRows = (skuIds) =>
    sql('INSERT INTO outbox (lane, payload) VALUES ?', [
      skuIds.map((id) => ['edit', JSON.stringify({ skuIds: [id], siblingIds: [] })]),
    ]);
  await addRows(range(1, 11));
  await stuck.opened;
  await addRows(range(11, 501));

  const second = await bootService(ProductModule, Settings, { settings: { CHANGE_CAPTURE: 'none' } });
  try {
    await eventually(async () => expect(await sql('SELECT id FROM outbox')).toHaveLength(10), 10_000);
  } finally {
    resumed.open();
    await second.stop();
  }

  expect(skuIdsIn(await takeEvents())).toEqual(range(1, 501));
});

it("publishes a renamed brand's SKUs a page at a time, and resumes after a page that failed", async () => {
  const brand = uniqueName();
  const { ids } = await importGoods(range(1200).map(() => ({ title: '图钉', brand })));
  const { tmId } = await admin(`getSkuById/${ids[0]}`);
  await takeEvents();
  const publisher = product.get(Publisher);
  const publish = publisher.publish.bind(publisher);
  let pages = 0;
  jest.spyOn(publisher, 'publish').mockImplementation(async (exchange, messages) => {
    if (exchange !== '') pages += 1;
    if (pages === 2) throw new Error('RabbitMQ is down');
    return publish(exchange, messages);
  });

  await admin('baseTrademark/update', { id: tmId, tmName: `${brand}新` }, 'PUT');

  const events = await takeEvents();
  expect(events).toMatchObject([
    { lane: 'bulk', skuIds: { length: 1000 } },
    { lane: 'bulk', skuIds: { length: 200 } },
  ]);
  expect(skuIdsIn(events)).toEqual(ids);
});
