import { networkOf } from './network-of';

it.each([
  ['203.0.113.7', '::ffff:203.0.113.7'],
  ['2001:db8:1:200::1', '2001:0DB8:0001:02ff:aaaa:bbbb:cccc:dddd'],
])('counts %s and %s as one client', (one, other) => {
  expect(networkOf(one)).toBe(networkOf(other));
});

it.each([
  ['203.0.113.7', '203.0.113.8'],
  ['::ffff:203.0.113.7', '::ffff:203.0.113.8'],
  ['2001:db8:1:200::1', '2001:db8:1:300::1'],
])('counts %s and %s as two clients', (one, other) => {
  expect(networkOf(one)).not.toBe(networkOf(other));
});
