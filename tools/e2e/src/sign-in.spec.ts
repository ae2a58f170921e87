import { signIn } from '@huojia/testkit/admin';
import { asStaff, call, credentials, dataOf } from '@huojia/testkit/api';
import { solveCaptcha, whileGuessing } from '@huojia/testkit/guessing';
import { huojia, settings } from '@huojia/testkit/home';
import { uniqueName } from '@huojia/testkit/stock';
import { countBy } from 'es-toolkit';
import { randomInt } from 'node:crypto';

const LOGIN = '/admin/acl/index/login';
const password = 'a long enough password';

/** Signs in from an address of the test's own, as the gateway would pass it on. */
function newOffice(path = LOGIN) {
  const address = `127.${randomInt(1, 255)}.${randomInt(1, 255)}.${randomInt(1, 255)}`;
  return (body, headers = {}) =>
    call(settings.USER_URL + path, body, { 'x-forwarded-for': address, ...headers });
}

const cookiesOf = ({ headers }) => ({
  cookie: headers
    .getSetCookie()
    .map((cookie) => cookie.split(';')[0])
    .join('; '),
});

async function newAccount() {
  const account = { username: uniqueName(), password };
  const { id } = await dataOf(asStaff('/admin/acl/staff', { ...account, role: 'editor' }));
  return { id, account };
}

describe('wrong passwords from a shared address', () => {
  it('do not lock the owner out', async () => {
    const { account } = await newAccount();
    const login = newOffice();

    for (let guess = 0; guess < 10; guess++)
      expect((await login({ ...account, password: 'x' })).code).toBe(201);

    expect((await login(account)).code).toBe(200);
  });

  it('are checked ten at once at most, and then one at a time', async () => {
    const { account } = await newAccount();
    const login = newOffice();
    const startedAt = Date.now();

    const responses = await Promise.all(
      Array.from({ length: 30 }, () => login({ ...account, password: 'x' })),
    );

    const turns = 1 + Math.ceil((Date.now() - startedAt) / 1000);
    const codes = countBy(responses, ({ code }) => code);
    expect(codes[201]).toBeGreaterThanOrEqual(10);
    expect(codes[201]).toBeLessThanOrEqual(10 + turns);
    expect(responses.find(({ code }) => code === 429)).toMatchObject({
      status: 429,
      message: 'Too many failed sign-ins; try again in 1 s',
    });
  });

  it.each([
    ['staff', LOGIN, async () => (await newAccount()).account],
    [
      'a shopper',
      '/api/user/passport/login',
      async () => {
        const account = { phone: `10${randomInt(1e8, 1e9)}`, password };
        await dataOf(asStaff('/admin/user/shoppers', account));
        return account;
      },
    ],
  ])(
    'never keep out %s who has signed in on that device before, or who solves a captcha',
    async (_, path, create) => {
      const account = await create();
      const login = newOffice(path);
      const device = cookiesOf(await login(account));

      await whileGuessing(
        () => login({ ...account, password: 'x' }),
        async () => {
          for (let turn = 0; turn < 3; turn++) expect((await login(account, device)).code).toBe(200);

          const { captchaId } = await dataOf(call('/admin/acl/index/captcha'));
          expect((await login({ ...account, captchaId, answer: 'wrong' })).code).toBe(217);
          for (let turn = 0; turn < 3; turn++) {
            const captcha = await dataOf(call('/admin/acl/index/captcha'));
            expect((await login({ ...account, ...(await solveCaptcha(captcha)) })).code).toBe(200);
          }
        },
      );
    },
  );

  it("are not excused by another account's device cookie", async () => {
    const [own, victim] = [await newAccount(), await newAccount()];
    const login = newOffice();
    const device = cookiesOf(await login(own.account));
    const guess = (headers?) => login({ ...victim.account, password: 'x' }, headers);
    await Promise.all(Array.from({ length: 10 }, () => guess()));

    const responses = await Promise.all(Array.from({ length: 8 }, () => guess(device)));

    expect(responses.map(({ code }) => code)).toContain(429);
  });

  it('at many accounts lock nobody out', async () => {
    const { account } = await newAccount();
    const login = newOffice();
    for (let guess = 0; guess < 100; guess++) await login({ username: uniqueName(), password: 'x' });

    expect((await login(account)).code).toBe(200);
    const responses = await Promise.all(
      Array.from({ length: 8 }, () => login({ username: uniqueName(), password: 'x' })),
    );
    expect(responses.map(({ code }) => code)).toContain(429);
  });

  it('do not stop the huojia command', async () => {
    const { status, stderr } = await whileGuessing(
      () => call(LOGIN, { ...credentials, password: 'x' }),
      () => huojia('sql', '--dsl', 'SELECT id FROM goods'),
    );

    expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
    // Other tests sign in from this address with no cookie, and a success clears the count.
    while ((await call(LOGIN, credentials)).code === 429);
  });
});

describe('a staff account', () => {
  it('cannot be given a password of only spaces, and keeps its old one', async () => {
    const { id, account } = await newAccount();
    const { token } = await signIn(account);
    const spaces = ' '.repeat(12);

    const responses = [
      await asStaff(`/admin/acl/staff/${id}`, { password: spaces }, 'PUT'),
      await asStaff(`/admin/acl/staff/${id}`, { password: '\u3000'.repeat(12), role: 'viewer' }, 'PUT'),
      await asStaff('/admin/acl/staff', { username: uniqueName(), password: spaces, role: 'viewer' }),
      await asStaff('/admin/user/shoppers', { phone: '10912345678', password: spaces }),
      await call('/admin/acl/index/password', { oldPassword: password, newPassword: spaces }, { token }),
    ];

    for (const { message } of responses) expect(message).toMatch(/password: must not be only spaces$/i);
    expect((await call('/admin/acl/index/info', undefined, { token })).data.roles).toEqual(['editor']);
  });

  it('keeps the spaces around a password', async () => {
    const { id, account } = await newAccount();
    await dataOf(asStaff(`/admin/acl/staff/${id}`, { password: ` ${password} ` }, 'PUT'));

    expect((await call(LOGIN, account)).code).toBe(201);
    expect((await call(LOGIN, { ...account, password: ` ${password} ` })).code).toBe(200);
  });

  it.each(['ADMIN', 'ａｄｍｉｎ', 'ad\u200bmin', 'Ad min'])(
    'cannot be called %s beside admin',
    async (username) => {
      const { message } = await asStaff('/admin/acl/staff', { username, password, role: 'admin' });
      expect(message).toBe('username: admin is taken');
    },
  );

  it('is created once when two spellings of its name arrive together', async () => {
    const name = uniqueName();
    const responses = await Promise.all(
      [name, name.toUpperCase()].map((username) =>
        asStaff('/admin/acl/staff', { username, password, role: 'viewer' }),
      ),
    );
    expect(responses.map(({ code }) => code).sort()).toEqual([200, 201]);
  });
});
