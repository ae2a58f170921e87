import type { RevokedTokens } from '@huojia/contracts';
import { accountSubject, STAFF_TOKEN_SECONDS } from '@huojia/platform/auth';
import type { StaffEntity } from './staff.entity';

/** Extends the revocation, because a sign-in that is in progress may still be issued a token of the old epoch. */
const MARGIN_SECONDS = 60;

/**
 * Returns the revocation that signs a staff account out everywhere. It is used when the account is deleted, or its
 * password, role or username changes, and it lasts until the last token of that epoch has expired.
 *
 * Pass the account as it was before the change: its old epoch is the one that the existing tokens carry.
 */
export function epochRevocationOf({ id, epoch }: StaffEntity): RevokedTokens[number] {
  return {
    subject: accountSubject(id, epoch),
    expiresAt: Math.ceil(Date.now() / 1000) + STAFF_TOKEN_SECONDS + MARGIN_SECONDS,
  };
}
