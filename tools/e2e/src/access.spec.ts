import { call, credentials, dataOf, staffToken } from '@huojia/testkit/api';
import { eventually } from '@huojia/testkit/eventually';
import { logsOf, settings } from '@huojia/testkit/home';
import { sql } from '@huojia/testkit/servers';
import { uniqueName } from '@huojia/testkit/stock';
import { signJwt } from '@huojia/testkit/tokens';

const LOGIN = '/admin/acl/index/login';
const INFO = '/admin/acl/index/info';

describe('staff sign-in', () => {
  it('gives each gmall admin the token in the form that it reads', async () => {
    const vue2 = await dataOf(call(`/prod-api${LOGIN}`, credentials));
    const vue3 = await dataOf(call(`/api${LOGIN}`, credentials));

    const profile = await dataOf(call(`/dev-api${INFO}`, undefined, { token: vue2.token }));
    expect(profile).toMatchObject({
      name: credentials.username,
      routes: ['Product', 'Trademark', 'Attr', 'Spu', 'Sku'],
    });
    expect(profile.buttons).toEqual(
      expect.arrayContaining(['btn.Trademark.add', 'btn.Spu.remove', 'btn.Sku.updown']),
    );
    expect(await dataOf(call(`/api${INFO}`, undefined, { authorization: `Bearer ${vue3}` }))).toEqual(
      profile,
    );
    expect((await call('/admin/acl/index/logout', '', { token: 'dead' })).code).toBe(200);
  });

  it('responds alike to a wrong password and an unknown account, and stores only a slow hash', async () => {
    const wrongPassword = await call(LOGIN, { ...credentials, password: 'wrong' });
    const unknownAccount = await call(LOGIN, { ...credentials, username: uniqueName() });

    expect(wrongPassword).toMatchObject({ code: 201, data: null });
    expect(unknownAccount).toMatchObject({ code: 201, message: wrongPassword.message });
    expect(await sql('SELECT password_hash FROM staff WHERE id = 1', [], settings.USER_MYSQL_URL)).toEqual([
      { password_hash: expect.stringMatching(/^\$argon2id\$/) },
    ]);
  });

  it('throttles guessing after ten failures, whatever address the guesser claims, and delays nobody else', async () => {
    const username = uniqueName();
    const guess = async (_, attempt) =>
      (await call(LOGIN, { username, password: 'guess' }, { 'x-forwarded-for': `127.0.1.${attempt}` })).code;

    expect(await Promise.all(Array.from({ length: 10 }, guess))).toEqual(Array(10).fill(201));
    expect(await Promise.all(Array.from({ length: 8 }, guess))).toContain(429);
    expect((await call(LOGIN, credentials)).code).toBe(200);
  });

  it('never puts a token in a log', async () => {
    const token = await staffToken();
    const requestId = uniqueName();
    await call(`${INFO}?token=${token}`, undefined, { token, 'x-request-id': requestId });

    for (const name of ['gateway', 'user']) {
      await eventually(async () => expect(await logsOf(name)).toContain(requestId));
      expect(await logsOf(name)).not.toContain(token);
    }
  });
});

describe('each service checks by itself', () => {
  const tokenFor = (audience, secret, expiresIn) =>
    signJwt(
      { sub: '1', aud: audience, name: 'admin', role: 'admin', epoch: 99, jti: 'made by a test' },
      secret,
      expiresIn,
    );

  it.each([
    [`${settings.PRODUCT_URL}/admin/product/getSkuById/999999999`, undefined, 201],
    [`${settings.LIST_URL}/admin/list/pending`, { skus: [] }, 200],
    [`${settings.USER_URL}${INFO}`, undefined, 200],
  ])('that staff are signed in (%#)', async (url, body, signedInCode) => {
    const secret = settings.STAFF_JWT_SECRET;
    const invalidTokens = [
      '',
      'nonsense',
      tokenFor('staff', secret, -1),
      tokenFor('shopper', secret, 3600),
      tokenFor('staff', settings.SHOPPER_JWT_SECRET, 3600),
    ];
    for (const token of invalidTokens)
      expect(await call(url, body, { token })).toMatchObject({ status: 200, code: 208 });
    expect((await call(url, body, { token: tokenFor('staff', secret, 3600) })).code).toBe(signedInCode);
  });

  it.each([
    [settings.PRODUCT_URL, '/api/product/inner/getSkuInfo/1'],
    [settings.LIST_URL, '/api/list/inner/createIndex'],
    [settings.LIST_URL, '/api/list/%69nner/createIndex'],
  ])('that an inner call has the key, and the gateway lets none through (%#)', async (serviceUrl, path) => {
    expect((await call(serviceUrl + path)).code).toBe(209);
    expect((await call(serviceUrl + path, undefined, { 'x-inner-key': 'wrong' })).code).toBe(209);
    expect((await call(path, undefined, { 'x-inner-key': settings.INNER_KEY })).code).toBe(209);
  });
});
