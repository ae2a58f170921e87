import { createRevocations } from '@huojia/revocations';
import { createControls } from './create-controls';
import { createSearchLog } from './create-search-log';
import { createJobs } from './create-jobs';
import { createIndexState } from './create-index-state';
import { dropRevocations } from './drop-revocations';
import { moderateSuggestions } from './moderate-suggestions';
import { trackIndexWrites } from './track-index-writes';

export const migrations = [
  createIndexState,
  createControls,
  createSearchLog,
  createJobs,
  createRevocations,
  dropRevocations,
  moderateSuggestions,
  trackIndexWrites,
];
