import { createIdempotentRequests } from '@huojia/platform/idempotency';
import { createRevocations } from '@huojia/platform/revocations';
import { addShopperEpochs } from './add-shopper-epochs';
import { addStaffRoles } from './add-staff-roles';
import { createFeed } from './create-feed';
import { createStaff } from './create-staff';
import { resendStaffRevocations } from './resend-staff-revocations';

export const migrations = [
  createStaff,
  createRevocations,
  addStaffRoles,
  createFeed,
  resendStaffRevocations,
  createIdempotentRequests,
  addShopperEpochs,
];
