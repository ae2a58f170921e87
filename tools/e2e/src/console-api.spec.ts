import { asStaff, call, dataOf, staffToken } from '@huojia/testkit/api';
import { whileFrozen } from '@huojia/testkit/home';

describe('health for staff', () => {
  it.each([
    ['product', 'rabbitmq'],
    ['list', 'search'],
    ['item', 'redis'],
    ['activity', 'redis'],
    ['user', 'mysql'],
  ])('reports on %s and its %s, to staff only', async (service, dependency) => {
    expect(await dataOf(asStaff(`/admin/health/${service}`))).toMatchObject({
      ready: true,
      uptimeSeconds: expect.any(Number),
      dependencies: { [dependency]: 'up' },
    });
    expect(await call(`/admin/health/${service}`)).toMatchObject({ code: 208, data: null });
  });

  it('knows no other name', async () => {
    expect((await asStaff('/admin/health/mysql')).status).toBe(404);
  });

  it('still reports on the others while user is frozen', async () => {
    await staffToken();
    await whileFrozen('user', async () => {
      expect((await asStaff('/admin/health/user')).code).toBe(503);
      expect((await dataOf(asStaff('/admin/health/product'))).ready).toBe(true);
    });
  });
});
