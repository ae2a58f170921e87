import { call, dataOf } from '@huojia/testkit/api';
import { eventually } from '@huojia/testkit/eventually';
import { withInstance } from '@huojia/testkit/extra-instance';
import { solveCaptcha } from '@huojia/testkit/guessing';
import { settings, stateOf } from '@huojia/testkit/home';
import { redis } from '@huojia/testkit/servers';
import { newShopper } from '@huojia/testkit/shopper';
import { randomInt } from 'node:crypto';

const PASSPORT = '/api/user/passport';

/** Returns the codes that user and activity respond with. activity gives 201 to a valid token, as there is no such order. */
async function codesFor(token, activityUrl = '') {
  const urls = [`${PASSPORT}/auth/getUserInfo`, `${activityUrl}/api/activity/auth/orders/x`];
  return Promise.all(urls.map(async (url) => (await call(url, undefined, { token })).code));
}

it("revokes a token in every service for good on signing out, whether we or a shop's own login issued it", async () => {
  const account = { phone: `10${randomInt(1e8, 1e9)}`, password: 'a good password' };
  const captcha = await solveCaptcha(await dataOf(call(`${PASSPORT}/captcha`)));
  const { token: ourToken } = await dataOf(call(`${PASSPORT}/register`, { ...account, ...captcha }));
  const { token: shopsToken } = await newShopper();
  const { token: otherDevicesToken } = await dataOf(call(`${PASSPORT}/login`, account));

  for (const token of [ourToken, shopsToken, 'invalid', ''])
    expect((await call(`${PASSPORT}/logout`, undefined, { token })).code).toBe(200);

  for (const token of [ourToken, shopsToken])
    await eventually(async () => expect(await codesFor(token)).toEqual([208, 208]));
  await redis('FLUSHALL');
  await withInstance('activity', {}, async ({ url }) => {
    expect(await codesFor(ourToken, url)).toEqual([208, 208]);
    expect(await codesFor(otherDevicesToken, url)).toEqual([200, 201]);
  });
});

it('has a demo account only if the shop has the demo goods', async () => {
  const demoAccount = { phone: '10000000001', password: settings.DEMO_SHOPPER_PASSWORD };
  expect((await call(`${PASSPORT}/login`, demoAccount)).code).toBe(stateOf().demo === 'loaded' ? 200 : 201);
});
