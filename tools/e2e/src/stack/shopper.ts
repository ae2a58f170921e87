import { SignJWT } from 'jose';
import { call } from './api';
import { settings } from './home';
import { uniqueName } from './stock';

export function tokenFor(
  sub,
  { audience = 'shopper', expiry = '1h', secret = settings.SHOPPER_JWT_SECRET } = {},
) {
  const claims = new SignJWT({ sub }).setProtectedHeader({ alg: 'HS256' }).setAudience(audience);
  return (expiry ? claims.setExpirationTime(expiry) : claims).sign(Buffer.from(secret));
}

/** One of a shop that has its own login. */
export async function newShopper(id = uniqueName()) {
  const token = await tokenFor(id);
  return {
    id,
    token,
    ask: (url, body?, method?, headers = {}) => call(url, body, { token, ...headers }, method),
  };
}

export const newShoppers = (count: number) => Promise.all(Array.from({ length: count }, () => newShopper()));
