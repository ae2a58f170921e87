import { DependencyUnavailableError } from '@huojia/platform/runtime';
import { newShopper } from '@huojia/testkit/shopper';
import { BlocklistRepository } from '../src/blocklist/blocklist.repository';
import { withActivity } from './boot-activity';

it('reports that it is ready only once a shopper can try to buy, even if the blocklist is slow to load', async () => {
  let availableAt;
  const blocklist = {
    async getFingerprint() {
      // This is longer than the service needs to connect to its servers.
      availableAt ??= Date.now() + 3500;
      if (Date.now() < availableAt) throw new DependencyUnavailableError('mysql');
      return 'empty';
    },
    list: async () => [],
  };
  const shopper = await newShopper();

  // The work begins as soon as the readiness route reports every dependency as up.
  const response = await withActivity(
    ({ url }) => shopper.ask(`${url}/api/activity/auth/sales/999999999/buy`, {}),
    [[BlocklistRepository, blocklist]],
  );

  expect(response).toMatchObject({ code: 201, message: 'id: there is no sale 999999999' });
});
