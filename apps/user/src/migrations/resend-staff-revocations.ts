import { migration } from '@huojia/platform/mysql';

/** These once went to product through a queue that it no longer reads, where some may have been waiting. */
export const resendStaffRevocations = migration('ResendStaffRevocations1798761600000', [
  "UPDATE revocation SET is_announced = 0 WHERE subject NOT LIKE 'shopper:%'",
]);
