import { createStaff } from './create-staff';

export const migrations = [createStaff];
