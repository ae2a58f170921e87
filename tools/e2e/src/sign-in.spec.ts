import { call, credentials } from '@huojia/testkit/api';
import { whileGuessing } from '@huojia/testkit/guessing';
import { huojia } from '@huojia/testkit/home';

const LOGIN = '/admin/acl/index/login';

it('lets the huojia command sign in while wrong passwords from the same address are being throttled', async () => {
  const { status, stderr } = await whileGuessing(
    () => call(LOGIN, { ...credentials, password: 'x' }),
    () => huojia('sql', '--dsl', 'SELECT id FROM goods'),
  );

  expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
  // Other tests sign in from this address with no device cookie, so a successful sign-in must clear the failures.
  while ((await call(LOGIN, credentials)).code === 429);
});
