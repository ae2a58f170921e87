import type { RevokedTokens } from '@huojia/contracts';
import { accountSubject, STAFF_TOKEN_SECONDS } from '@huojia/platform/auth';
import type { StaffEntity } from './staff.entity';

/** A sign-in that is running during the revocation may still be issued a token of the old epoch. */
const MARGIN_SECONDS = 60;

/** Returns the revocation of all tokens of an account's current epoch. It lasts until the last of them has expired. */
export function epochRevocationOf({ id, epoch }: StaffEntity): RevokedTokens[number] {
  return {
    subject: accountSubject(id, epoch),
    expiresAt: Math.ceil(Date.now() / 1000) + STAFF_TOKEN_SECONDS + MARGIN_SECONDS,
  };
}
