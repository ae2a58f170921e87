import { ProductClient } from '@huojia/platform/clients';
import { bootService, useService } from '@huojia/testkit/boot-service';
import { eventually } from '@huojia/testkit/eventually';
import { ActivityModule } from '../src/activity.module';
import { BlocklistService } from '../src/blocklist/blocklist.service';
import { Settings } from '../src/settings';
import { FakeProductClient } from './fake-product-client';

/** Runs activity for the tests of one file, with a fake product service. */
export function useActivity() {
  const product = new FakeProductClient();
  const service = useService('activity', ActivityModule, Settings, { providers: [[ProductClient, product]] });
  // Attempts to buy get 503 until the blocklist is first loaded, which may be a second after MySQL is connected.
  beforeAll(() => eventually(() => service.get(BlocklistService).isBlocked({ ip: '127.0.0.1' })));
  return { service, product };
}

/** Runs activity only during `work`, for a test that must prepare the servers before it starts. */
export async function withActivity(work) {
  const service = await bootService(ActivityModule, Settings, {
    providers: [[ProductClient, new FakeProductClient()]],
  });
  try {
    return await work(service);
  } finally {
    await service.stop();
  }
}
