import { call } from './api';
import { settings } from './home';
import { uniqueName } from './stock';
import { signJwt } from './tokens';

export function tokenFor(
  sub,
  { audience = 'shopper', expiresIn = 3600, secret = settings.SHOPPER_JWT_SECRET } = {},
) {
  return signJwt({ sub, aud: audience }, secret, expiresIn);
}

/** One of a shop that has its own login. */
export async function newShopper(id = uniqueName()) {
  const token = tokenFor(id);
  return {
    id,
    token,
    ask: (url, body?, method?, headers = {}) => call(url, body, { token, ...headers }, method),
  };
}

export const newShoppers = (count: number) => Promise.all(Array.from({ length: count }, () => newShopper()));
