import { call, dataOf } from '@huojia/testkit/api';
import { eventually } from '@huojia/testkit/eventually';
import { withInstance } from '@huojia/testkit/extra-instance';
import { solveCaptcha } from '@huojia/testkit/guessing';
import { settings } from '@huojia/testkit/home';
import { redis, sql } from '@huojia/testkit/servers';
import { newShopper } from '@huojia/testkit/shopper';
import { randomInt } from 'node:crypto';

const PASSPORT = '/api/user/passport';
const newAccount = () => ({ phone: `10${randomInt(1e8, 1e9)}`, password: 'a good password' });
const infoOf = (token) => call(`${PASSPORT}/auth/getUserInfo`, undefined, { token });

const solvedCaptcha = async () => solveCaptcha(await dataOf(call(`${PASSPORT}/captcha`)));
const register = async (account) => call(`${PASSPORT}/register`, { ...account, ...(await solvedCaptcha()) });

it('registers behind a captcha that works once, and never shows the phone', async () => {
  const [account, proof] = [newAccount(), await solvedCaptcha()];
  expect((await call(`${PASSPORT}/register`, account)).code).toBe(217);
  await dataOf(call(`${PASSPORT}/register`, { ...account, ...proof }));
  expect((await call(`${PASSPORT}/register`, { ...newAccount(), ...proof })).code).toBe(217);
  expect((await register(account)).message).toBe('phone: already has an account');
  expect((await register({ ...newAccount(), password: 'short' })).message).toMatch(/^password/);
  expect((await register({ ...account, nickName: `电话${account.phone}` })).message).toMatch(/^nickName/);

  const typed = `+86 ${account.phone.slice(0, 3)}-${account.phone.slice(3)}`;
  const { token } = await dataOf(call(`${PASSPORT}/login`, { ...account, phone: typed }));

  const info = await dataOf(infoOf(token));
  expect(info).toEqual({
    id: expect.stringMatching(/^[\da-f-]{36}$/),
    loginName: info.name,
    name: expect.stringMatching(/^用户/),
    userName: info.name,
    nickName: info.name,
  });
  await dataOf(call('/api/user/auth/posts', { text: '你好' }, { token }));
  expect(JSON.stringify([token, await dataOf(call(`/api/user/posts?authorId=${info.id}`))])).not.toContain(
    account.phone,
  );
  expect(
    await sql('SELECT password_hash FROM shopper WHERE id = ?', [info.id], settings.USER_MYSQL_URL),
  ).toEqual([{ password_hash: expect.stringMatching(/^\$argon2id\$/) }]);
});

it('answers a wrong password and an unknown phone alike, and slows guessing after ten', async () => {
  const account = newAccount();
  await dataOf(register(account));
  const guess = async (phone) => {
    const { code, message } = await call(`${PASSPORT}/login`, { phone, password: 'a guess' });
    return [code, message];
  };

  for (const phone of [account.phone, newAccount().phone]) {
    for (let turn = 0; turn < 10; turn++)
      expect(await guess(phone)).toEqual([201, 'phone or password: is wrong']);
    const burst = await Promise.all(Array.from({ length: 8 }, () => guess(phone)));
    expect(burst.map(([code]) => code)).toContain(429);
  }
});

it("ends a token in every service on signing out, for good, be it ours or a shop's own", async () => {
  const account = newAccount();
  const [ours, theirs] = [(await dataOf(register(account))).token, (await newShopper()).token];
  const other = (await dataOf(call(`${PASSPORT}/login`, account))).token;
  const codes = (token, activityUrl = '') =>
    Promise.all([
      infoOf(token),
      call(`${activityUrl}/api/activity/auth/orders/x`, undefined, { token }),
    ]).then((answers) => answers.map(({ code }) => code));

  for (const token of [ours, theirs, 'dead', ''])
    expect((await call(`${PASSPORT}/logout`, undefined, { token })).code).toBe(200);

  for (const token of [ours, theirs])
    await eventually(async () => expect(await codes(token)).toEqual([208, 208]));
  await redis('FLUSHALL');
  await withInstance('activity', {}, async ({ url }) =>
    expect([await codes(ours, url), await codes(other, url)]).toEqual([
      [208, 208],
      [200, 201],
    ]),
  );
});

it('has no demo account in a shop started with --no-demo', async () => {
  expect(
    (await call(`${PASSPORT}/login`, { phone: '10000000001', password: settings.DEMO_SHOPPER_PASSWORD }))
      .code,
  ).toBe(201);
});
