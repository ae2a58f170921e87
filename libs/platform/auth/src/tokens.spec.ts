import 'reflect-metadata';
import { createHmac } from 'node:crypto';
import { ShopperTokens } from './shopper-tokens';
import { StaffTokens } from './staff-tokens';

const SECRET = 'x'.repeat(32);
const staffTokens = new StaffTokens({ STAFF_JWT_SECRET: SECRET });
const shopperTokens = new ShopperTokens({ SHOPPER_JWT_SECRET: SECRET });
const now = Math.floor(Date.now() / 1000);
const CLAIMS = { name: '店长', role: 'admin', epoch: 3, jti: 'j', sub: '7', iat: now, exp: now + 3600 };

const encode = (part) => Buffer.from(JSON.stringify(part)).toString('base64url');

/** By default the header has no `typ`, like that of the staff tokens that earlier releases issued. */
function sign(claims, header = { alg: 'HS256' }, secret = SECRET) {
  const signed = `${encode(header)}.${encode(claims)}`;
  return `${signed}.${createHmac('sha256', secret).update(signed).digest('base64url')}`;
}

it("accepts an earlier release's staff token", () => {
  expect(staffTokens.verify(sign({ ...CLAIMS, aud: 'staff' }), 'staff')).toEqual({
    staff: { kind: 'staff', id: '7', name: '店长', role: 'admin' },
    subjects: ['token:j', 'staff:7:3'],
    expiresAt: CLAIMS.exp,
  });
});

it('issues staff a token and an upload token, which last 12 hours and are revoked together', () => {
  const { staff, upload } = staffTokens.sign({ id: '7', name: '店长', role: 'admin' }, 3);
  const session = staffTokens.verify(staff, 'staff');

  expect((session.expiresAt - now) / 3600).toBeCloseTo(12, 1);
  expect(staffTokens.verify(upload, 'upload').subjects).toEqual(session.subjects);
  expect(staffTokens.verify(upload, 'staff')).toBeUndefined();
});

describe.each([
  ['staff', (token) => staffTokens.verify(token, 'staff')],
  ['shopper', (token) => shopperTokens.verify(token)],
])('a %s token', (aud, verify) => {
  const claims = { ...CLAIMS, aud };

  it('is accepted when it is valid', () => expect(verify(sign(claims))).toBeDefined());

  it.each([
    ['is not a JWT', '令牌'],
    ['has empty parts', '..'],
    ['has no signature', sign(claims).replace(/[^.]+$/, '')],
    ['has a truncated signature', sign(claims).slice(0, -5)],
    ['has another secret', sign(claims, undefined, 'y'.repeat(32))],
    ['names no algorithm', sign(claims, { alg: 'none' })],
    ['has a null header', sign(claims, null)],
    ['has null claims', sign(null)],
    ['has no audience', sign(CLAIMS)],
    ['has no expiry', sign({ ...claims, exp: undefined })],
    ['has expired', sign({ ...claims, exp: now - 1 })],
    ['expired before any date', sign({ ...claims, exp: -1e20 })],
    ['starts after any date', sign({ ...claims, nbf: 1e20 })],
  ])('is rejected, with no error thrown, when it %s', (_, token) => expect(verify(token)).toBeUndefined());
});
