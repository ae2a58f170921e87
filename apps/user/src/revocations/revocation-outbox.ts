import type { Realm, RevokedTokens } from '@huojia/contracts';
import { SHOPPER_SUBJECT_PREFIX } from '@huojia/platform/auth';
import type { Database } from '@huojia/platform/mysql';
import { TableOutbox } from '@huojia/platform/outbox';
import { RevocationEntity } from '@huojia/platform/revocations';
import { Like, Not } from 'typeorm';

export const REVOCATION_BATCH_SIZE = 200;

/** The revocation table serves as its own outbox: a row is unsent until `isAnnounced` is set. */
export function createRevocationOutbox(database: Database, realm: Realm): TableOutbox<RevocationEntity> {
  const isShopper = Like(`${SHOPPER_SUBJECT_PREFIX}%`);
  return new TableOutbox(database, {
    entity: RevocationEntity,
    where: { isAnnounced: 0, subject: realm === 'shopper' ? isShopper : Not(isShopper) },
    markSent: { isAnnounced: 1 },
    // With locks, a flush would skip a row that another relay is still sending, and return before it was delivered.
    locksRows: false,
  });
}

export function toRevokedTokens(rows: readonly RevocationEntity[]): RevokedTokens {
  return rows.map(({ subject, expiresAt }) => ({ subject, expiresAt }));
}
