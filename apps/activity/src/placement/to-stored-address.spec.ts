import { toStoredAddress } from './to-stored-address';

it.each([
  ['203.0.113.9', '203.0.113.9'],
  ['::FFFF:203.0.113.9', '203.0.113.9'],
  ['2001:DB8::1', '2001:db8::1'],
  [`fe80::1%${'e'.repeat(60)}`, null],
  ['unknown', null],
  [undefined, null],
])('stores the address %s as %s', (given, stored) => expect(toStoredAddress(given)).toBe(stored));
