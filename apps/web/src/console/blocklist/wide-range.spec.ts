import { findWideRange } from './wide-range';

it.each([
  ['0.0.0.0/0', { kind: 'everyone' }],
  [' ::/0 ', { kind: 'everyone' }],
  ['10.0.0.0/8', { kind: 'ipv4', addressCount: 16_777_216 }],
  ['203.0.0.0/16', { kind: 'ipv4', addressCount: 65_536 }],
  ['2000::/3', { kind: 'ipv6' }],
  ['::ffff:0:0/96', { kind: 'ipv6' }],
])('finds %s too wide to block without asking', (range, expected) => {
  expect(findWideRange(range)).toEqual(expected);
});

it.each(['203.0.113.7', '203.0.0.0/17', '2001:db8::/32', '::ffff:203.0.113.0/120', '1.2.3.4/', 'all/0'])(
  'asks nothing about %s',
  (text) => {
    expect(findWideRange(text)).toBeUndefined();
  },
);
