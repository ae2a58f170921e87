import { ProductClient } from '@huojia/platform/clients';
import { bootService, useService } from '@huojia/testkit/boot-service';
import { ActivityModule } from '../src/activity.module';
import { Settings } from '../src/settings';
import { FakeProductClient } from './fake-product-client';

/** Runs activity for the tests of one file, with a fake product service. */
export function useActivity() {
  const product = new FakeProductClient();
  const service = useService('activity', ActivityModule, Settings, { providers: [[ProductClient, product]] });
  return { service, product };
}

/**
 * Runs activity only during `work`, for a test that must prepare the servers before it starts.
 * @param providers further pairs of a token and the value that replaces its provider
 */
export async function withActivity(work, providers = []) {
  const service = await bootService(ActivityModule, Settings, {
    providers: [[ProductClient, new FakeProductClient()], ...providers],
  });
  try {
    return await work(service);
  } finally {
    await service.stop();
  }
}
