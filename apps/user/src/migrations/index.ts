import { createRevocations } from '@huojia/revocations';
import { addStaffRoles } from './add-staff-roles';
import { createFeed } from './create-feed';
import { createStaff } from './create-staff';

export const migrations = [createStaff, createRevocations, addStaffRoles, createFeed];
