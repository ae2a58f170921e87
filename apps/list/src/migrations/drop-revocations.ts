import { migration } from '@huojia/platform/mysql';

/** list asks product whether a staff token was revoked, and has no route for shoppers. */
export const dropRevocations = migration('DropRevocations1798761600000', ['DROP TABLE IF EXISTS revocation']);
