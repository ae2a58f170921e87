import 'reflect-metadata';
import { ListClient, ProductClient } from '@huojia/platform/clients';
import { QUEUES } from '@huojia/platform/messaging';
import { call, dataOf } from '@huojia/testkit/api';
import { bootService } from '@huojia/testkit/boot-service';
import { eventually } from '@huojia/testkit/eventually';
import { withChannel } from '@huojia/testkit/servers';
import { PageInvalidationLog } from '../src/invalidation/page-invalidation-log';
import { ItemModule } from '../src/item.module';
import { Settings } from '../src/settings';
import { FakeListClient } from './fake-clients';

/** Boots an instance of item, and waits until its probes come back, since it caches almost nothing before that. */
export async function bootItem(product, { list = new FakeListClient(), settings = {} } = {}) {
  const providers = [
    [ProductClient, product],
    [ListClient, list],
  ];
  const instance = await bootService(ItemModule, Settings, { settings, providers });
  const waitUntilUpToDate = () =>
    eventually(async () => expect(instance.get(PageInvalidationLog).isUpToDate()).toBe(true));
  await waitUntilUpToDate();
  const getPage = (skuId, headers?) => call(`${instance.url}/api/item/${skuId}`, undefined, headers);
  const getPrice = async (skuId) => (await dataOf(getPage(skuId))).price;
  return { ...instance, waitUntilUpToDate, getPage, getPrice };
}

/** Runs two instances for the tests of a `describe` block. They share only Redis, RabbitMQ and the fake of product. */
export function useTwoInstances(product, settings = {}) {
  const instances = [];
  const boot = () => bootItem(product, { settings: { REQUEST_DEADLINE_MS: '60000', ...settings } });
  beforeAll(async () => instances.push(await boot(), await boot()));
  beforeEach(() => Promise.all(instances.map((instance) => instance.waitUntilUpToDate())));
  afterAll(() => Promise.all(instances.map((instance) => instance.stop())));
  return instances;
}

/** Changes a price, and publishes the event that product would. */
export async function changePrice(product, skuId, price) {
  product.skus.set(skuId, { ...product.skus.get(skuId), price });
  const event = Buffer.from(JSON.stringify({ skuIds: [skuId], siblingIds: [] }));
  await withChannel(async (channel) => {
    channel.sendToQueue(QUEUES.itemEdits.name, event);
    await channel.waitForConfirms();
  });
}
