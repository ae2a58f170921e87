import { call } from './api';
import { settings } from './home';
import { uniqueName } from './stock';
import { signJwt } from './tokens';

/** Signs a shopper's token. The options make one that the services should reject. */
export function tokenFor(
  sub,
  { audience = 'shopper', expiresIn = 3600, secret = settings.SHOPPER_JWT_SECRET } = {},
) {
  return signJwt({ sub, aud: audience }, secret, expiresIn);
}

/** Returns a shopper with a token such as a shop's own login would issue. `ask` is `call` with that token. */
export async function newShopper(id = uniqueName()) {
  const token = tokenFor(id);
  return {
    id,
    token,
    ask: (url, body?, method?, headers = {}) => call(url, body, { token, ...headers }, method),
  };
}

export const newShoppers = (count: number) => Promise.all(Array.from({ length: count }, () => newShopper()));
