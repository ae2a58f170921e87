import { migration, unlessColumnExists } from '@huojia/platform/mysql';

export const fadeHotScores = migration(
  'FadeHotScores1799107200102',
  // The rows that exist get the time of this migration, so their scores start to fade only from here.
  unlessColumnExists(
    'hot_score',
    'faded_at',
    `ALTER TABLE hot_score
      ADD faded_at DATETIME(3) NOT NULL DEFAULT CURRENT_TIMESTAMP(3) AFTER score,
      ADD faded_from BIGINT NOT NULL DEFAULT 0 COMMENT 'The score before a fade that is not indexed yet' AFTER faded_at,
      ADD remainder DOUBLE NOT NULL DEFAULT 0 COMMENT 'What the last fade rounded off' AFTER faded_from,
      MODIFY behind TINYINT AS (score <> indexed_score OR faded_from > 0) STORED,
      ADD KEY (faded_at)`,
  ),
);
