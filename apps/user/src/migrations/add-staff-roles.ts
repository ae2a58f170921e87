import { migration, unlessColumnExists } from '@huojia/platform/mysql';

export const addStaffRoles = migration(
  'AddStaffRoles1798675200001',
  unlessColumnExists(
    'staff',
    'role',
    `ALTER TABLE staff ADD role ENUM('viewer', 'editor', 'admin') NOT NULL DEFAULT 'admin', ADD epoch INT NOT NULL DEFAULT 0`,
  ),
);
