import { signIn } from '@huojia/testkit/admin';
import { asStaff, call, credentials, dataOf, staffToken } from '@huojia/testkit/api';
import { eventually } from '@huojia/testkit/eventually';
import { latch } from '@huojia/testkit/extra-instance';
import { uniqueName } from '@huojia/testkit/stock';
import { createStaff, PASSWORD, useUserService } from './use-user-service';

const LOGIN = '/admin/acl/index/login';

const { product } = useUserService();

describe('a staff account', () => {
  it('is managed only by admins, and the built-in one only by the settings', async () => {
    const { account } = await createStaff('editor');
    const { token } = await signIn(account);
    const create = async (body) => (await asStaff('/admin/acl/staff', { ...body, role: 'admin' })).message;

    expect((await call('/admin/acl/staff', undefined, { token })).code).toBe(209);
    expect(await create(account)).toMatch(/^username: .* is taken/);
    expect(await create({ username: 'x', password: 'short' })).toMatch(/^password/);
    expect((await asStaff('/admin/acl/staff/1', undefined, 'DELETE')).message).toContain('ADMIN_USERNAME');
    expect(await dataOf(asStaff('/admin/acl/staff'))).toContainEqual({
      id: 1,
      username: credentials.username,
      role: 'admin',
      isBuiltIn: true,
    });
  });

  it('cannot be given a password of only spaces, and keeps its old one', async () => {
    const { id, account } = await createStaff();
    const { token } = await signIn(account);
    const spaces = ' '.repeat(12);

    const responses = [
      await asStaff(`/admin/acl/staff/${id}`, { password: spaces }, 'PUT'),
      await asStaff(`/admin/acl/staff/${id}`, { password: '\u3000'.repeat(12), role: 'viewer' }, 'PUT'),
      await asStaff('/admin/acl/staff', { username: uniqueName(), password: spaces, role: 'viewer' }),
      await asStaff('/admin/user/shoppers', { phone: '10912345678', password: spaces }),
      await call('/admin/acl/index/password', { oldPassword: PASSWORD, newPassword: spaces }, { token }),
    ];

    for (const { message } of responses) expect(message).toMatch(/password: must not be only spaces$/i);
    expect((await call('/admin/acl/index/info', undefined, { token })).data.roles).toEqual(['editor']);
  });

  it('keeps the spaces around a password', async () => {
    const { id, account } = await createStaff();
    await dataOf(asStaff(`/admin/acl/staff/${id}`, { password: ` ${PASSWORD} ` }, 'PUT'));

    expect((await call(LOGIN, account)).code).toBe(201);
    expect((await call(LOGIN, { ...account, password: ` ${PASSWORD} ` })).code).toBe(200);
  });

  it.each(['ADMIN', 'ａｄｍｉｎ', 'ad\u200bmin', 'Ad min'])(
    'cannot be named %s while admin exists',
    async (username) => {
      const { message } = await asStaff('/admin/acl/staff', { username, password: PASSWORD, role: 'admin' });
      expect(message).toBe('username: admin is taken');
    },
  );

  it('is created once by retries with one idempotency key, and a retry with another password is rejected', async () => {
    const account = { username: uniqueName(), password: PASSWORD, role: 'viewer' };
    const headers = { token: await staffToken(), 'idempotency-key': uniqueName() };
    const create = (changes?) => call('/admin/acl/staff', { ...account, ...changes }, headers);

    const [first, retry] = await Promise.all([dataOf(create()), dataOf(create())]);

    expect(retry).toEqual(first);
    expect((await create({ password: 'another long password' })).errors).toMatchObject([
      { code: 'input.reusedKey' },
    ]);
  });

  it('is created once when two spellings of its name arrive together', async () => {
    const name = uniqueName();
    const responses = await Promise.all(
      [name, name.toUpperCase()].map((username) =>
        asStaff('/admin/acl/staff', { username, password: PASSWORD, role: 'viewer' }),
      ),
    );
    expect(responses.map(({ code }) => code).sort()).toEqual([200, 201]);
  });
});

describe("the revocation of a deleted account's tokens", () => {
  const deleteStaff = (id) => asStaff(`/admin/acl/staff/${id}`, undefined, 'DELETE');
  const revocationOf = (id) => ({ subject: `staff:${id}:0`, expiresAt: expect.any(Number) });

  it('has reached product when the admin gets the response', async () => {
    const { id } = await createStaff();

    await dataOf(deleteStaff(id));

    expect(product.revoked).toContainEqual(revocationOf(id));
  });

  it('is delivered once product is back, and the admin is told of the delay', async () => {
    const { id } = await createStaff();

    expect(await product.whileDown(() => deleteStaff(id))).toMatchObject({
      code: 503,
      message: expect.stringMatching(/^The change is saved/),
    });

    await eventually(async () => expect(product.revoked).toContainEqual(revocationOf(id)));
  });

  it('is not held up by an earlier delivery that hangs', async () => {
    const first = await createStaff();
    const second = await createStaff();
    const hasStarted = latch();
    const mayFinish = latch();
    await product.whileDown(async () => {
      await deleteStaff(first.id);
      product.beforeRevoke = () => {
        product.beforeRevoke = async () => undefined;
        hasStarted.open();
        return mayFinish.opened;
      };
    });
    await hasStarted.opened;

    const { code } = await deleteStaff(second.id);
    const delivered = [...product.revoked];
    mayFinish.open();

    expect(code).toBe(200);
    expect(delivered).toEqual(expect.arrayContaining([first.id, second.id].map(revocationOf)));
  });
});
