/** What the sign-ins of staff and of shoppers have in common. */
import { z } from 'zod';
import { issue } from '../http/issues';

const MAX_LENGTH = 1000;

const password = z
  .string(issue('input.required', {}))
  .max(MAX_LENGTH, issue('input.tooLong', { max: MAX_LENGTH }));

/** A password that is given to sign in. Spaces are part of it, and are never trimmed. */
export const existingPassword = password.min(1, issue('input.required', {}));

export const newPassword = (minLength: number): z.ZodString =>
  password
    .min(minLength, { error: issue('password.tooShort', { min: minLength }), abort: true })
    .regex(/\S/, issue('password.onlySpaces', {}));

/** Staff and shoppers have separate accounts, device cookies and sign-in throttles. */
export type Realm = 'staff' | 'shopper';

export const deviceCookieName = (realm: Realm): string => `huojia_${realm}_device`;

/** A device cookie holds the HMAC of this text under STAFF_JWT_SECRET. */
export const deviceTokenInput = (realm: Realm, account: string): string => `device:${realm}:${account}`;
