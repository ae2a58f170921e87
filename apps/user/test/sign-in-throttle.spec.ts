import { call, dataOf } from '@huojia/testkit/api';
import { newAddress } from '@huojia/testkit/from-address';
import { solveCaptcha, whileGuessing } from '@huojia/testkit/guessing';
import { uniqueName } from '@huojia/testkit/stock';
import { countBy } from 'es-toolkit';
import { createShopper, createStaff, useUserService } from './use-user-service';

const STAFF_LOGIN = '/admin/acl/index/login';

useUserService();

/** Returns a function that signs in from an address of the test's own, as the gateway would forward it. */
function signInFromNewAddress(path = STAFF_LOGIN) {
  const address = newAddress();
  return (body, headers = {}) => call(path, body, { 'x-forwarded-for': address, ...headers });
}

const cookieHeaderOf = ({ headers }) => ({
  cookie: headers
    .getSetCookie()
    .map((cookie) => cookie.split(';')[0])
    .join('; '),
});

describe('wrong passwords from a shared address', () => {
  it('do not lock the owner out', async () => {
    const { account } = await createStaff();
    const signIn = signInFromNewAddress();

    for (let attempt = 0; attempt < 10; attempt++)
      expect((await signIn({ ...account, password: 'x' })).code).toBe(201);

    expect((await signIn(account)).code).toBe(200);
  });

  it('are checked at most ten at once, and then one a second', async () => {
    const { account } = await createStaff();
    const signIn = signInFromNewAddress();
    const startedAt = Date.now();

    const responses = await Promise.all(
      Array.from({ length: 30 }, () => signIn({ ...account, password: 'x' })),
    );

    const intervals = 1 + Math.ceil((Date.now() - startedAt) / 1000);
    const countByCode = countBy(responses, ({ code }) => code);
    expect(countByCode[201]).toBeGreaterThanOrEqual(10);
    expect(countByCode[201]).toBeLessThanOrEqual(10 + intervals);
    expect(responses.find(({ code }) => code === 429)).toMatchObject({
      status: 429,
      message: 'Too many failed sign-ins; try again in 1 s',
    });
  });

  it.each([
    ['a member of staff', STAFF_LOGIN, createStaff],
    ['a shopper', '/api/user/passport/login', createShopper],
  ])(
    'never keep out %s who has signed in on that device before, or who solves a captcha',
    async (_, path, createAccount) => {
      const { account } = await createAccount();
      const signIn = signInFromNewAddress(path);
      const deviceCookie = cookieHeaderOf(await signIn(account));

      await whileGuessing(
        () => signIn({ ...account, password: 'x' }),
        async () => {
          for (let attempt = 0; attempt < 3; attempt++)
            expect((await signIn(account, deviceCookie)).code).toBe(200);

          const { captchaId } = await dataOf(call('/admin/acl/index/captcha'));
          expect((await signIn({ ...account, captchaId, answer: 'wrong' })).code).toBe(217);
          for (let attempt = 0; attempt < 3; attempt++) {
            const captcha = await dataOf(call('/admin/acl/index/captcha'));
            expect((await signIn({ ...account, ...(await solveCaptcha(captcha)) })).code).toBe(200);
          }
        },
      );
    },
  );

  it("are still throttled with another account's device cookie", async () => {
    const own = await createStaff();
    const other = await createStaff();
    const signIn = signInFromNewAddress();
    const deviceCookie = cookieHeaderOf(await signIn(own.account));
    const guess = (headers?) => signIn({ ...other.account, password: 'x' }, headers);
    await Promise.all(Array.from({ length: 10 }, () => guess()));

    const responses = await Promise.all(Array.from({ length: 8 }, () => guess(deviceCookie)));

    expect(responses.map(({ code }) => code)).toContain(429);
  });

  it('for many accounts are throttled, and lock nobody out', async () => {
    const { account } = await createStaff();
    const signIn = signInFromNewAddress();
    const guess = () => signIn({ username: uniqueName(), password: 'x' });
    for (let attempt = 0; attempt < 100; attempt++) await guess();

    expect((await signIn(account)).code).toBe(200);
    const responses = await Promise.all(Array.from({ length: 8 }, guess));
    expect(responses.map(({ code }) => code)).toContain(429);
  });
});
