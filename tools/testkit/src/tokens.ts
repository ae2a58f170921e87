import { createHmac, randomUUID } from 'node:crypto';
import { settings } from './home';

/** Signs an HS256 token without the services' JWT library, as a shop's own login would, and with any claims. */
export function signJwt(claims, secret, expiresInSeconds) {
  const exp = expiresInSeconds === null ? undefined : Math.floor(Date.now() / 1000) + expiresInSeconds;
  const encode = (part) => Buffer.from(JSON.stringify(part)).toString('base64url');
  const signed = `${encode({ alg: 'HS256' })}.${encode({ ...claims, exp })}`;
  return `${signed}.${createHmac('sha256', secret).update(signed).digest('base64url')}`;
}

export function signStaffToken({ name = 'admin', role = 'admin', ...others } = {}) {
  const claims = { aud: 'staff', sub: '1', jti: randomUUID(), epoch: 0, name, role, ...others };
  return signJwt(claims, settings.STAFF_JWT_SECRET, 3600);
}
