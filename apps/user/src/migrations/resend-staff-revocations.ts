import { migration } from '@huojia/platform/mysql';

/** Staff revocations used to reach product through a queue that it no longer reads, and some may have been left there. */
export const resendStaffRevocations = migration('ResendStaffRevocations1798761600000', [
  "UPDATE revocation SET is_announced = 0 WHERE subject NOT LIKE 'shopper:%'",
]);
