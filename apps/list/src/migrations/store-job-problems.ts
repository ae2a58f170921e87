import { migration, unlessColumnExists } from '@huojia/platform/mysql';

export const storeJobProblems = migration(
  'StoreJobProblems1799020800401',
  unlessColumnExists('job', 'problem', 'ALTER TABLE job ADD COLUMN problem TEXT'),
);
