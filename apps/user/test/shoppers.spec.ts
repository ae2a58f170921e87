import { call, dataOf } from '@huojia/testkit/api';
import { solveCaptcha } from '@huojia/testkit/guessing';
import { newShopper, tokenFor } from '@huojia/testkit/shopper';
import { createShopper, newShopperCredentials, userSql, useUserService } from './use-user-service';

const PASSPORT = '/api/user/passport';
const PROFILE = '/api/user/auth/profile';
const PASSWORD_CHANGE = '/api/user/auth/password';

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

it('changes a name on earlier posts too, but not to the phone number', async () => {
  const shopper = await createShopper('小林');
  await dataOf(shopper.ask('/api/user/auth/posts', { text: '你好' }));

  expect(await dataOf(shopper.ask(PROFILE, { nickName: '林小姐' }, 'PUT'))).toMatchObject({
    nickName: '林小姐',
    isEditable: true,
  });
  expect((await shopper.ask(PROFILE, { nickName: shopper.account.phone }, 'PUT')).message).toMatch(
    /^nickName/,
  );

  expect((await dataOf(call(`/api/user/posts?authorId=${shopper.id}`))).posts).toMatchObject([
    { authorName: '林小姐' },
  ]);
});

it('changes a password, and ends every earlier sign-in, including one from an earlier release', async () => {
  const { id, account, token } = await createShopper();
  const tokens = [token, tokenFor(id), (await dataOf(call(`${PASSPORT}/login`, account))).token];
  const change = async (oldPassword, newPassword) => {
    const changed = await dataOf(
      call(PASSWORD_CHANGE, { oldPassword, newPassword }, { token: tokens.at(-1) }),
    );
    tokens.push(changed.token);
  };
  const codes = () =>
    Promise.all(tokens.map(async (each) => (await call(PROFILE, undefined, { token: each })).code));
  expect(await codes()).toEqual([200, 200, 200]);

  await change(account.password, 'the second password');
  expect(await codes()).toEqual([208, 208, 208, 200]);
  await change('the second password', 'the third password');

  expect((await call(`${PASSPORT}/login`, account)).code).toBe(201);
  tokens.push(
    (await dataOf(call(`${PASSPORT}/login`, { ...account, password: 'the third password' }))).token,
  );
  expect(await codes()).toEqual([208, 208, 208, 208, 200, 200]);
});

it('throttles guesses of the old password', async () => {
  const shopper = await createShopper();
  const guess = () => shopper.ask(PASSWORD_CHANGE, { oldPassword: 'a guess', newPassword: 'a new password' });

  const responses = await Promise.all(Array.from({ length: 18 }, guess));

  expect(new Set(responses.map(({ code }) => code))).toEqual(new Set([201, 429]));
  await dataOf(shopper.ask(PROFILE));
});

it("does not edit an account of the shop's own sign-in, even if its id resembles one of ours", async () => {
  const stranger = await newShopper(`${(await createShopper()).id} `);

  expect(await dataOf(stranger.ask(PROFILE))).toMatchObject({ isEditable: false });
  expect((await stranger.ask(PROFILE, { nickName: '别人' }, 'PUT')).code).toBe(209);
});
