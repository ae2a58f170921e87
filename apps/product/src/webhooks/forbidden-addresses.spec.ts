import { ForbiddenAddressError, resolveAllowed } from './forbidden-addresses';

/** No test here asks a resolver or opens a connection. */
const check = (url, addresses = []) =>
  resolveAllowed(new URL(url), async () => addresses.map((address) => ({ address })));

it.each([
  'http://169.254.0.1/',
  'http://0xa9fe0001/',
  'http://2851995649/',
  'http://169.254.1/',
  'http://[fe80::1]/',
  'http://[::ffff:169.254.0.1]/',
  'http://[64:ff9b::169.254.0.1]/',
])('refuses %s', (url) => expect(check(url)).rejects.toThrow(ForbiddenAddressError));

it('refuses a name if any of its addresses is link-local', async () => {
  for (const address of ['169.254.0.1', 'fe80::1%eth0'])
    await expect(check('https://erp.example/', ['192.0.2.1', address])).rejects.toThrow(
      ForbiddenAddressError,
    );
});

it('allows private and public addresses', async () => {
  for (const url of [
    'http://127.0.0.1/',
    'http://10.0.0.5:8080/',
    'http://[fd12::1]/',
    'http://169.255.0.1/',
  ])
    expect(await check(url)).toHaveLength(1);
  expect(await check('https://erp.example/', ['192.0.2.1'])).toEqual([{ address: '192.0.2.1' }]);
});
