import { call, dataOf } from '@huojia/testkit/api';
import { solveCaptcha } from '@huojia/testkit/guessing';
import { newShopperCredentials, userSql, useUserService } from './use-user-service';

const PASSPORT = '/api/user/passport';

useUserService();

const newSolvedCaptcha = async () => solveCaptcha(await dataOf(call(`${PASSPORT}/captcha`)));
const register = async (account) =>
  call(`${PASSPORT}/register`, { ...account, ...(await newSolvedCaptcha()) });

it('requires a captcha to register, and accepts each captcha once', async () => {
  const account = newShopperCredentials();
  const captcha = await newSolvedCaptcha();

  expect((await call(`${PASSPORT}/register`, account)).code).toBe(217);
  await dataOf(call(`${PASSPORT}/register`, { ...account, ...captcha }));
  expect((await call(`${PASSPORT}/register`, { ...newShopperCredentials(), ...captcha })).code).toBe(217);
});

it('rejects a phone number that is taken, a short password, and a nickname that contains the number', async () => {
  const account = newShopperCredentials();
  await dataOf(register(account));

  expect((await register(account)).message).toBe('phone: already has an account');
  expect((await register({ ...newShopperCredentials(), password: 'short' })).message).toMatch(/^password/);
  expect((await register({ ...account, nickName: `电话${account.phone}` })).message).toMatch(/^nickName/);
});

it('signs in with a formatted phone number, never shows the number, and stores an Argon2id hash', async () => {
  const account = newShopperCredentials();
  await dataOf(register(account));

  const formatted = `+86 ${account.phone.slice(0, 3)}-${account.phone.slice(3)}`;
  const { token } = await dataOf(call(`${PASSPORT}/login`, { ...account, phone: formatted }));

  const info = await dataOf(call(`${PASSPORT}/auth/getUserInfo`, undefined, { token }));
  expect(info).toEqual({
    id: expect.stringMatching(/^[\da-f-]{36}$/),
    loginName: info.name,
    name: expect.stringMatching(/^用户/),
    userName: info.name,
    nickName: info.name,
  });
  await dataOf(call('/api/user/auth/posts', { text: '你好' }, { token }));
  const posts = await dataOf(call(`/api/user/posts?authorId=${info.id}`));
  expect(JSON.stringify([token, posts])).not.toContain(account.phone);
  expect(await userSql('SELECT password_hash FROM shopper WHERE id = ?', [info.id])).toEqual([
    { password_hash: expect.stringMatching(/^\$argon2id\$/) },
  ]);
});

it('responds alike to a wrong password and an unknown phone number, and throttles both after ten failures', async () => {
  const account = newShopperCredentials();
  await dataOf(register(account));
  const guess = (phone) => call(`${PASSPORT}/login`, { phone, password: 'a guess' });

  for (const phone of [account.phone, newShopperCredentials().phone]) {
    for (let attempt = 0; attempt < 10; attempt++)
      expect(await guess(phone)).toMatchObject({ code: 201, message: 'phone or password: is wrong' });
    const burst = await Promise.all(Array.from({ length: 8 }, () => guess(phone)));
    expect(burst.map(({ code }) => code)).toContain(429);
  }
});
