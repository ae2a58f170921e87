/** What the sign-ins of staff and of shoppers have in common. */
import { z } from 'zod';

const password = z.string('is required').max(1000, 'must have at most 1000 characters');

/** A password that is given to sign in. Spaces are part of it, and are never trimmed. */
export const existingPassword = password.min(1, 'is required');

export const newPassword = (minLength: number): z.ZodString =>
  password
    .min(minLength, { error: `must have at least ${minLength} characters`, abort: true })
    .regex(/\S/, 'must not be only spaces');

/** Staff and shoppers have separate accounts, device cookies and sign-in throttles. */
export type Realm = 'staff' | 'shopper';

export const deviceCookieName = (realm: Realm): string => `huojia_${realm}_device`;

/** A device cookie holds the HMAC of this text under STAFF_JWT_SECRET. */
export const deviceTokenInput = (realm: Realm, account: string): string => `device:${realm}:${account}`;
